// Puts the shader files together and compiles their variants.

// Node gets twgl as CommonJS, from which it cannot import by name.
import * as twgl from 'twgl.js';
import { ShaderError } from './shader-error.ts';
import type { ShaderFiles } from './shader-files.ts';

/** The switches at the top of shaders/prepass.glsl and shaders/pixel.glsl. */
export type Define = 'WIDE' | 'PREPASS' | 'LINES' | 'LIT' | 'LIGHTS' | 'SLICES' | 'LAYERS';
/** The file that holds a fragment shader's `main`. */
export type Pass = 'prepass' | 'column-lines' | 'tiles' | 'row-lines' | 'band-heads' | 'pixel';

/** GLSL needs each function before its first use, so the order matters. */
const SHARED = [
  'constants',
  'tables',
  'fixed',
  'ray',
  'height',
  'walk',
  'head-start',
  'texture',
  'hit',
  'lines',
  'shade',
  'light',
  'slices',
];

export interface Program {
  readonly program: WebGLProgram;
  /** By name, less the `u_`. */
  readonly uniforms: ReadonlyMap<string, WebGLUniformLocation | null>;
}

export interface Programs {
  has(pass: Pass, defines: readonly Define[]): boolean;
  /** Compiles a variant the first time that it is asked for. */
  get(pass: Pass, defines: readonly Define[]): Program;
  dispose(): void;
}

export function createPrograms(gl: WebGL2RenderingContext, files: ShaderFiles): Programs {
  const compiled = new Map<string, Program>();
  const keyOf = (pass: Pass, defines: readonly Define[]): string => [pass, ...defines].join();
  return {
    has: (pass, defines) => compiled.has(keyOf(pass, defines)),
    get(pass, defines) {
      const key = keyOf(pass, defines);
      if (!compiled.has(key)) compiled.set(key, compile(gl, files, pass, defines));
      return compiled.get(key) as Program;
    },
    dispose() {
      for (const { program } of compiled.values()) {
        gl.getAttachedShaders(program)?.forEach((shader) => gl.deleteShader(shader));
        gl.deleteProgram(program);
      }
      compiled.clear();
    },
  };
}

function compile(
  gl: WebGL2RenderingContext,
  files: ShaderFiles,
  pass: Pass,
  defines: readonly Define[],
): Program {
  const names: string[] = [];
  // `#line` gives each file a number, by which the compiler's messages lead back to it.
  const sourceOf = (part: string): string => {
    const name = `${part}.glsl`;
    if (!(name in files)) throw new ShaderError(`${name}: the file is missing`);
    return `#line 1 ${names.push(name) - 1}\n${files[name]}\n`;
  };
  const vertex = defines.includes('PREPASS') ? [...SHARED, 'gaps'] : ['triangle'];
  const fragment = [...SHARED, pass];
  const header = `#version 300 es\n${defines.map((name) => `#define ${name}\n`).join('')}`;
  let log = '';
  const sources = [vertex, fragment].map((parts) => header + parts.map(sourceOf).join(''));
  const program = twgl.createProgram(
    gl,
    sources,
    (message: string) => (log += message),
  ) as WebGLProgram | null;
  if (program) return { program, uniforms: uniformsOf(gl, program) };
  if (gl.isContextLost()) throw new Error('The WebGL context was lost');
  const faults = [...log.matchAll(/ERROR: (\d+):(\d+): (.*)/g)].map(
    ([, file, line, cause]) => `${names[+file]}:${line}: ${cause}`,
  );
  throw new ShaderError([...new Set(faults)].join('\n') || log);
}

function uniformsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Program['uniforms'] {
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
  const names = Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index)?.name ?? '');
  return new Map(names.map((name) => [name.replace('u_', ''), gl.getUniformLocation(program, name)]));
}
