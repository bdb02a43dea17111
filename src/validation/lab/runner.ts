// Runs learners' shaders, in a WebGL context of their own.

import * as twgl from 'twgl.js';
import { createSerialQueue } from '../../formats/load/serial-queue.ts';
import { RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import { closeContext, openContext, rendererName, whenDone } from '../../render/gpu/context.ts';
import { lensOf, type LabView } from './cameras.ts';
import { HIT_SIZE, stoppedLoopAt, type Drawing, type Output } from './drawing.ts';
import { FACES, type FlatTables } from './flat-level.ts';
import { faultsInLog, instrument, MAX_ITERATIONS, ShaderFaults, type CompileError } from './instrument.ts';

/** A frame that takes longer is given up, and the context with it. */
const MAX_SECONDS = 20;
/** A new shader first draws this few pixels, so that loops which never end waste little time. */
const TRIAL_SIZE = { width: 8, height: 6 };

const TRIANGLE = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

/** The type of each uniform, by its name in GLSL and in WebGL. */
const UNIFORMS = {
  u_resolution: ['vec2', 'FLOAT_VEC2'],
  u_position: ['vec2', 'FLOAT_VEC2'],
  u_direction: ['vec2', 'FLOAT_VEC2'],
  u_angle: ['float', 'FLOAT'],
  u_fov: ['float', 'FLOAT'],
  u_look: ['float', 'FLOAT'],
  u_map: ['sampler2D', 'SAMPLER_2D'],
  u_faces: ['usampler2DArray', 'UNSIGNED_INT_SAMPLER_2D_ARRAY'],
  u_textures: ['sampler2DArray', 'SAMPLER_2D_ARRAY'],
} as const;
type Uniform = keyof typeof UNIFORMS;

export interface LabShader {
  readonly outputs: readonly Output[];
  draw(flat: FlatTables, view: LabView): Promise<Drawing>;
}

export interface Runner {
  /** The driver's. */
  readonly name: string;
  /** Once it is, every call fails. */
  readonly isLost: boolean;
  /** Compiles a shader and tries it on a view. Rejects with `ShaderFaults`, or because the context is lost. */
  compile(text: string, flat: FlatTables, view: LabView): Promise<LabShader & { dispose(): void }>;
  dispose(): void;
}

const LOST = 'The browser took the WebGL context away, as it does when a shader runs for too long';
const TOO_SLOW = `The shader took over ${MAX_SECONDS} seconds for one frame`;
const ENDLESS = `This loop does not end: it was stopped after ${MAX_ITERATIONS} iterations in one pixel`;

/** Integer textures can only be read whole, texel by texel. */
function textureOptions(gl: WebGL2RenderingContext, internalFormat: number): twgl.TextureOptions {
  return { internalFormat, minMag: gl.NEAREST, wrap: gl.CLAMP_TO_EDGE, auto: false };
}

function flipRows(words: Int32Array, height: number): Int32Array {
  const row = words.length / height;
  const flipped = new Int32Array(words.length);
  for (let at = 0; at < words.length; at += row)
    flipped.set(words.subarray(at, at + row), words.length - row - at);
  return flipped;
}

function uploadLevel(gl: WebGL2RenderingContext, flat: FlatTables): Record<string, WebGLTexture> {
  const { width, height, textureSide: side } = flat;
  const target = gl.TEXTURE_2D_ARRAY;
  const grid = { width, height, unpackAlignment: 1 };
  return twgl.createTextures(gl, {
    u_map: { ...textureOptions(gl, gl.R8), ...grid, src: flat.walls },
    u_faces: { ...textureOptions(gl, gl.R8UI), ...grid, target, depth: FACES.length, src: flat.faces },
    u_textures: {
      ...textureOptions(gl, gl.RGBA8),
      ...{ target, width: side, height: side, depth: flat.textures.length / (4 * side * side) },
      ...{ wrap: gl.REPEAT, src: flat.textures },
    },
  });
}

function uniformsOf(view: LabView): Partial<Record<Uniform, number | number[]>> {
  const { forwardX, forwardY, lookRows } = lensOf(view);
  return {
    u_resolution: [view.width, view.height],
    u_position: [view.x, view.y],
    u_direction: [forwardX, forwardY],
    u_angle: view.angle * RADIANS_PER_DEGREE,
    u_fov: view.fov * RADIANS_PER_DEGREE,
    u_look: lookRows / view.height,
  };
}

function uniformFaults(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  lineOf: (name: string) => number,
): CompileError[] {
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
  return Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index)).flatMap(
    (uniform) => {
      if (!uniform) return [];
      const [name] = uniform.name.split(/\W/);
      const [type, constant] = Object.hasOwn(UNIFORMS, name) ? UNIFORMS[name as Uniform] : [];
      if (constant && uniform.type === gl[constant] && uniform.name === name) return [];
      const message = type
        ? `${name} has another type: uniform ${type} ${name};`
        : `The lab sets no uniform ${name}. It sets ${Object.keys(UNIFORMS).join(', ')}`;
      return [{ line: lineOf(name), message }];
    },
  );
}

/** `onLost` hears of a context that is lost while nothing is drawn, too. */
export function createRunner(onLost?: (error: Error) => void): Runner {
  const context = openContext();
  if (!context) throw new Error('This browser gives the page no WebGL2 context, so no shader can run');
  const gl = context;
  const life = new AbortController();
  if (onLost)
    gl.canvas.addEventListener('webglcontextlost', () => onLost(new Error(LOST)), { signal: life.signal });
  gl.disable(gl.DITHER);
  const attachments = [gl.RGBA8, gl.RGBA32I].map((format) => textureOptions(gl, format));
  const target = twgl.createFramebufferInfo(gl, attachments, 1, 1);
  let uploaded: { flat: FlatTables; textures: Record<string, WebGLTexture> } | undefined;
  let isAbandoned = false;

  function checkContext(): void {
    if (isAbandoned) throw new Error(TOO_SLOW);
    if (gl.isContextLost()) throw new Error(LOST);
  }

  function link(source: string, text: string): WebGLProgram {
    const program = gl.createProgram();
    const [, fragment] = [TRIANGLE, source].map((code, i) => {
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
      checkContext();
      gl.shaderSource(shader, code);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      // It goes when the program does.
      gl.deleteShader(shader);
      return shader;
    });
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
    const log = gl.getShaderInfoLog(fragment) || gl.getProgramInfoLog(program);
    gl.deleteProgram(program);
    checkContext();
    throw new ShaderFaults(faultsInLog(log ?? '', text));
  }

  /** Only polls: any call that waits for a busy GPU, closing the context too, would hang the page with it. */
  async function finish(): Promise<void> {
    const done = whenDone(gl);
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<boolean>(
      (resolve) => (watchdog = setTimeout(resolve, MAX_SECONDS * 1000, true)),
    );
    isAbandoned = (await Promise.race([done, late])) === true;
    clearTimeout(watchdog);
    if (isAbandoned) void done.then(() => closeContext(gl));
    checkContext();
  }

  async function draw(program: twgl.ProgramInfo, flat: FlatTables, view: LabView): Promise<Drawing> {
    checkContext();
    const { width, height } = view;
    if (uploaded?.flat !== flat) {
      for (const texture of Object.values(uploaded?.textures ?? {})) gl.deleteTexture(texture);
      uploaded = { flat, textures: uploadLevel(gl, flat) };
    }
    if (target.width !== width || target.height !== height)
      twgl.resizeFramebufferInfo(gl, target, attachments, width, height);
    twgl.bindFramebufferInfo(gl, target);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 1]);
    gl.clearBufferiv(gl.COLOR, 1, [0, 0, 0, 0]);
    gl.useProgram(program.program);
    twgl.setUniforms(program, { ...uniformsOf(view), ...uploaded.textures });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    await finish();
    const colors = new Int32Array(width * height);
    const hits = new Int32Array(colors.length * HIT_SIZE);
    gl.readBuffer(gl.COLOR_ATTACHMENT0);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(colors.buffer));
    gl.readBuffer(gl.COLOR_ATTACHMENT1);
    gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.INT, hits);
    checkContext();
    return { colors: flipRows(colors, height), hits: flipRows(hits, height) };
  }

  const inTurn = createSerialQueue();
  return {
    name: rendererName(gl),
    get isLost() {
      return isAbandoned || gl.isContextLost();
    },
    async compile(text, flat, view) {
      const { source, outputs, unguarded, lineOf } = instrument(text);
      const program = link(source, text);
      const dispose = (): void => gl.deleteProgram(program);
      try {
        const faults = [...unguarded, ...uniformFaults(gl, program, lineOf)];
        if (faults.length > 0) throw new ShaderFaults(faults);
        const info = twgl.createProgramInfoFromProgram(gl, program);
        const shader: LabShader = { outputs, draw: (...args) => inTurn(() => draw(info, ...args)) };
        const trial = await shader.draw(flat, { ...view, ...TRIAL_SIZE });
        const stopped = trial.colors.map((_, pixel) => stoppedLoopAt(trial, pixel)).filter(Boolean);
        if (stopped.length > trial.colors.length / 4)
          throw new ShaderFaults([{ line: stopped[0], message: ENDLESS }]);
        return { ...shader, dispose: () => void inTurn(() => Promise.resolve(dispose())) };
      } catch (error) {
        dispose();
        throw error;
      }
    },
    dispose() {
      life.abort();
      void inTurn(() => Promise.resolve(isAbandoned || closeContext(gl)));
    },
  };
}
