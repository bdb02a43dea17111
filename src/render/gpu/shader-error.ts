/** Its message has one line for each fault, such as `walk.glsl:12: 'foo' : undeclared identifier`. */
export class ShaderError extends Error {
  override name = 'ShaderError';
}
