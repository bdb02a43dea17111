// WebGL2 over OpenGL ES 3. A method calls the C function of its name, unless the two take different arguments.

import { GL } from '@luma.gl/constants';
import type { EglCanvas } from './canvas.ts';
import { integerFrom, native, type Argument } from './native.ts';

class WebGLObject {
  readonly id: number;
  constructor(id: number) {
    this.id = id;
  }
}

/** The objects that C makes by the array, each with its plural. */
const KINDS = {
  Buffer: 'Buffers',
  Framebuffer: 'Framebuffers',
  Query: 'Queries',
  Renderbuffer: 'Renderbuffers',
  Texture: 'Textures',
  VertexArray: 'VertexArrays',
};

type Numbers = Int32Array | Uint32Array | Float32Array;
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each method has parameters of its own
type Method = (...args: any[]) => unknown;

const MAX_TEXEL_BYTES = 16;
const TEXT_SIZE = 1 << 16;
const STRINGS = [GL.VENDOR, GL.RENDERER, GL.VERSION, GL.SHADING_LANGUAGE_VERSION];
const RECTANGLES = [GL.VIEWPORT, GL.SCISSOR_BOX, GL.MAX_VIEWPORT_DIMS];
const BINDINGS = [GL.FRAMEBUFFER_BINDING, GL.READ_FRAMEBUFFER_BINDING, GL.CURRENT_PROGRAM];
const STATUSES = [GL.COMPILE_STATUS, GL.LINK_STATUS];
/** These have to do with the browser's images. */
const IMAGE_SETTINGS = [
  GL.UNPACK_FLIP_Y_WEBGL,
  GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
  GL.UNPACK_COLORSPACE_CONVERSION_WEBGL,
];

function textFrom(call: (size: number, length: 0, text: Buffer) => unknown): string {
  const text = Buffer.alloc(TEXT_SIZE);
  call(TEXT_SIZE, 0, text);
  return text.toString('utf8', 0, text.indexOf(0));
}

const statusOr = (name: number, value: number) => (STATUSES.includes(name) ? value !== 0 : value);

const describeActive = (what: string) => (program: number, index: number) => {
  const [size, type] = [new Int32Array(1), new Int32Array(1)];
  const name = textFrom((room, length, text) =>
    native[`glGetActive${what}`](program, index, room, length, size, type, text),
  );
  return { name, size: size[0], type: type[0] };
};

/** WebGL takes an array and an offset into it, where C takes a pointer as the last of so many arguments. */
const withPixels =
  (name: string, count: number): Method =>
  (...args) => {
    const [pixels, offset] = args.splice(count - 1);
    return native[name](...args, offset ? pixels.subarray(offset) : pixels);
  };

/** WebGL promises that a texture that is given no pixels holds zeros, and GL does not. */
const texImage =
  (dimensions: number): Method =>
  (...args) => {
    const size = args.slice(3, 3 + dimensions).reduce((bytes, side) => bytes * side, MAX_TEXEL_BYTES);
    args[6 + dimensions] ||= new Uint8Array(size);
    withPixels(`glTexImage${dimensions}D`, 7 + dimensions)(...args);
  };

/** Likewise for a shader's variables. */
const zeroGlobals = (source: string): string =>
  source.replace(/^(u?int|bool|float|[iub]?vec\d) (\w+);/gm, '$1 $2 = $1(0);');

/** Their arguments are as C takes them: objects are their ids, and null is 0. */
const METHODS: Record<string, Method> = {
  createProgram: () => new WebGLObject(native.glCreateProgram()),
  createShader: (type) => new WebGLObject(native.glCreateShader(type)),
  shaderSource: (shader, source) => native.glShaderSource(shader, 1, [zeroGlobals(source)], 0),
  getShaderSource: (shader) => {
    const text = Buffer.alloc(integerFrom(native.glGetShaderiv, shader, 0x8b88 /* SHADER_SOURCE_LENGTH */));
    native.glGetShaderSource(shader, text.length, 0, text);
    return text.toString('utf8', 0, text.length - 1);
  },
  getShaderInfoLog: (shader) => textFrom((...into) => native.glGetShaderInfoLog(shader, ...into)),
  getProgramInfoLog: (program) => textFrom((...into) => native.glGetProgramInfoLog(program, ...into)),
  getShaderParameter: (shader, name) => statusOr(name, integerFrom(native.glGetShaderiv, shader, name)),
  getProgramParameter: (program, name) => statusOr(name, integerFrom(native.glGetProgramiv, program, name)),
  getAttachedShaders: (program) => {
    const shaders = new Int32Array(2);
    native.glGetAttachedShaders(program, shaders.length, 0, shaders);
    return [...shaders].filter(Boolean).map((id) => new WebGLObject(id));
  },
  getShaderPrecisionFormat: (shader, type) => {
    const range = new Int32Array(2);
    const precision = integerFrom(native.glGetShaderPrecisionFormat, shader, type, range);
    return { rangeMin: range[0], rangeMax: range[1], precision };
  },
  getActiveUniform: describeActive('Uniform'),
  getActiveAttrib: describeActive('Attrib'),
  // Null would become 0, which is a location. GL ignores -1.
  getUniformLocation: (program, name) => new WebGLObject(native.glGetUniformLocation(program, name)),
  getParameter: (name) => {
    if (STRINGS.includes(name)) return native.glGetString(name);
    const values = new Int32Array(4);
    native.glGetIntegerv(name, values);
    if (BINDINGS.includes(name)) return values[0] ? new WebGLObject(values[0]) : null;
    return RECTANGLES.includes(name) ? values.slice(0, name === GL.MAX_VIEWPORT_DIMS ? 2 : 4) : values[0];
  },
  getQueryParameter: (query, name) => integerFrom(native.glGetQueryObjectuiv, query, name) >>> 0,
  getSyncParameter: (sync, name) => integerFrom(native.glGetSynciv, sync, name, 1, 0),
  pixelStorei: (name, value) => IMAGE_SETTINGS.includes(name) || native.glPixelStorei(name, value),
  clearDepth: (depth) => native.glClearDepthf(depth),
  drawBuffers: (buffers) => native.glDrawBuffers(buffers.length, Int32Array.from(buffers)),
  invalidateFramebuffer: (target, attachments) =>
    native.glInvalidateFramebuffer(target, attachments.length, Int32Array.from(attachments)),
  bufferData: (target, data, usage) =>
    typeof data === 'number'
      ? native.glBufferData(target, data, 0, usage)
      : native.glBufferData(target, data.byteLength, data, usage),
  bufferSubData: (target, at, data: Numbers, start = 0, length = data.length - start) =>
    native.glBufferSubData(target, at, length * data.BYTES_PER_ELEMENT, data.subarray(start)),
  texImage2D: texImage(2),
  texImage3D: texImage(3),
  texSubImage2D: withPixels('glTexSubImage2D', 9),
  texSubImage3D: withPixels('glTexSubImage3D', 11),
  readPixels: withPixels('glReadPixels', 7),
};

for (const [kind, plural] of Object.entries(KINDS)) {
  METHODS[`create${kind}`] = () => new WebGLObject(integerFrom(native[`glGen${plural}`], 1));
  METHODS[`delete${kind}`] = (id) => native[`glDelete${plural}`](1, Int32Array.of(id));
}

for (const size of [1, 2, 3, 4]) {
  for (const [type, Values] of Object.entries({ f: Float32Array, i: Int32Array, ui: Uint32Array })) {
    const call = native[`glUniform${size}${type}v`];
    METHODS[`uniform${size}${type}v`] = (at, values) => call(at, values.length / size, new Values(values));
  }
  const call = native[`glUniformMatrix${size}fv`];
  METHODS[`uniformMatrix${size}fv`] = (at, transpose, values) =>
    call(at, values.length / size ** 2, transpose, new Float32Array(values));
}

function argumentOf(value: unknown): Argument {
  if (value instanceof WebGLObject) return value.id;
  return value === null || value === undefined || typeof value === 'boolean' ? +!!value : (value as Argument);
}

export function createWebGl(canvas: EglCanvas): WebGL2RenderingContext {
  let lost = false;
  const loseContext = (): void => {
    if (!lost) canvas.destroy();
    lost = true;
  };
  const context = {
    ...GL,
    canvas,
    get drawingBufferWidth() {
      return canvas.width;
    },
    get drawingBufferHeight() {
      return canvas.height;
    },
    getContextAttributes: () => ({}),
    getExtension: (name: string) => (name === 'WEBGL_lose_context' ? { loseContext } : null),
    isContextLost: () => lost,
  };
  // Any other name is a method, which is made when it is first asked for.
  const methods = new Proxy(Object.prototype, {
    get(inherited, name, receiver) {
      if (typeof name === 'symbol' || name in inherited || name === 'then')
        return Reflect.get(inherited, name);
      const call: Method = METHODS[name] ?? native[`gl${name[0].toUpperCase()}${name.slice(1)}`];
      const method = (...args: unknown[]) => {
        if (lost) return null;
        canvas.makeCurrent();
        return call(...args.map(argumentOf));
      };
      Object.defineProperty(receiver, name, { value: method, writable: true });
      return method;
    },
  });
  return Object.setPrototypeOf(context, methods);
}
