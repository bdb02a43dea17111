// Puts the shader files together and compiles their variants.

// Node gets twgl as CommonJS, from which it cannot import by name.
import * as twgl from 'twgl.js';
import { ShaderError } from './shader-error.ts';
import type { ShaderFiles } from './shader-files.ts';

/** The file that holds a fragment shader's `main`, then the switches at its top that are on: `pixel LINES LIT`. */
export type Variant = string;

/** Every pass has these files. GLSL needs each function before its first use, so the order matters. */
const SHARED = 'constants tables fixed ray height walk head-start texture hit lines shade light slices';

export interface Program {
  readonly program: WebGLProgram;
  /** By name, less the `u_`. */
  readonly uniforms: ReadonlyMap<string, WebGLUniformLocation | null>;
}

export interface Programs {
  /** Compiles those that are new all at once, which lets a driver use every core. */
  compile(variants: readonly Variant[]): void;
  has(variant: Variant): boolean;
  get(variant: Variant): Program;
  dispose(): void;
}

export function createPrograms(gl: WebGL2RenderingContext, files: ShaderFiles): Programs {
  const compiled = new Map<Variant, Program>();
  return {
    compile(variants) {
      const fresh = variants.filter((variant) => !compiled.has(variant));
      if (fresh.length === 0) return;
      for (const [variant, program] of Object.entries(link(gl, files, fresh)))
        compiled.set(variant, { program, uniforms: uniformsOf(gl, program) });
    },
    has: (variant) => compiled.has(variant),
    get: (variant) => compiled.get(variant) as Program,
    dispose() {
      for (const { program } of compiled.values()) {
        gl.getAttachedShaders(program)?.forEach((shader) => gl.deleteShader(shader));
        gl.deleteProgram(program);
      }
      compiled.clear();
    },
  };
}

/** The vertex and the fragment shader. `#line` numbers each file, by which the compiler's messages lead back to it. */
function sourcesOf(files: ShaderFiles, variant: Variant): string[] {
  const [pass, ...defines] = variant.split(' ');
  const header = `#version 300 es\n${defines.map((name) => `#define ${name}\n`).join('')}`;
  const sourceOf = (part: string): string => {
    const name = `${part}.glsl`;
    if (!(name in files)) throw new ShaderError(`${name}: the file is missing`);
    return `#line 1 ${Object.keys(files).indexOf(name)}\n${files[name]}\n`;
  };
  const stages = [/PREPASS|_WALL/.test(variant) ? `${SHARED} boxes` : 'triangle', `${SHARED} ${pass}`];
  return stages.map((parts) => header + parts.split(' ').map(sourceOf).join(''));
}

function link(
  gl: WebGL2RenderingContext,
  files: ShaderFiles,
  variants: readonly Variant[],
): Record<Variant, WebGLProgram> {
  let log = '';
  const sources = Object.fromEntries(variants.map((variant) => [variant, sourcesOf(files, variant)]));
  const programs = twgl.createPrograms(gl, sources, { errorCallback: (message: string) => (log += message) });
  if (programs) return programs;
  if (gl.isContextLost()) throw new Error('The WebGL context was lost');
  const faults = [...log.matchAll(/ERROR: (\d+):(\d+): (.*)/g)].map(
    ([, file, line, cause]) => `${Object.keys(files)[+file]}:${line}: ${cause}`,
  );
  throw new ShaderError([...new Set(faults)].join('\n') || log);
}

function uniformsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Program['uniforms'] {
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
  const names = Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index)?.name ?? '');
  return new Map(names.map((name) => [name.replace('u_', ''), gl.getUniformLocation(program, name)]));
}
