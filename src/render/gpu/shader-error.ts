/** Its message has one line for each fault, such as `trace.glsl:12: 'foo' : undeclared identifier`. */
export class ShaderError extends Error {
  override name = 'ShaderError';
}
