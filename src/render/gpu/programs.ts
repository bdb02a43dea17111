// Puts the shader files together and compiles their variants.

// Node gets twgl as CommonJS, from which it cannot import by name.
import * as twgl from 'twgl.js';
import { ShaderError } from './shader-error.ts';
import type { ShaderFiles } from './shader-files.ts';

/** The file that holds a fragment shader's `main`, then the switches that are on: `pixel SHORTCUTS SHADED`. */
export type Variant = string;

/** GLSL needs each function before its first use, so the order matters. */
const CORE = 'constants tables fixed ray cell thing surface shade trace camera light luxel'.split(' ');
const SHORTCUTS = ['band-walk', 'spans', 'slices', 'charts'].map((name) => `shortcuts/${name}`);

/** Between them these take both sides of every `#ifdef`. The fullest comes first, since it finds most faults. */
export const EVERY_BRANCH: readonly Variant[] = [
  'pixel BOXES SHORTCUTS RESUME SHADED LIGHTS THINGS LAYERS',
  'pixel BOXES SHADED LIGHTS',
  'pixel SHORTCUTS',
  'prepass WIDE',
  'prepass',
  ...'column-spans tiles row-spans slice-ids slice-spans slice-masks chart-corners lightmap'.split(' '),
];

export interface Program {
  readonly program: WebGLProgram;
  /** Each has its name, less the `u_`, and the value that it was given last. */
  readonly uniforms: readonly {
    readonly name: string;
    readonly location: WebGLUniformLocation | null;
    value: number;
  }[];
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
  const vertex = defines.includes('BOXES') ? [...CORE, ...SHORTCUTS, 'shortcuts/boxes'] : ['triangle'];
  const lookUps = defines.includes('SHORTCUTS') ? [...SHORTCUTS, 'shortcuts/look-ups'] : [];
  const fragment = pass === 'pixel' ? [pass, ...lookUps] : [...SHORTCUTS, `shortcuts/${pass}`];
  return [vertex, [...CORE, ...fragment]].map((parts) => header + parts.map(sourceOf).join(''));
}

function link(
  gl: WebGL2RenderingContext,
  files: ShaderFiles,
  variants: readonly Variant[],
): Record<Variant, WebGLProgram> {
  let log = '';
  const sources = Object.fromEntries(variants.map((variant) => [variant, sourcesOf(files, variant)]));
  const programs = twgl.createPrograms(gl, sources, {
    errorCallback: (message: string) => (log += message),
  });
  if (programs) return programs;
  if (gl.isContextLost()) throw new Error('The WebGL context was lost');
  const faults = [...log.matchAll(/ERROR: (\d+):(\d+): (.*)/g)].map(
    ([, file, line, cause]) => `${Object.keys(files)[+file]}:${line}: ${cause}`,
  );
  throw new ShaderError([...new Set(faults)].join('\n') || log);
}

function uniformsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Program['uniforms'] {
  const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
  return Array.from({ length }, (_, index) => {
    const name = gl.getActiveUniform(program, index)?.name ?? '';
    return { name: name.slice('u_'.length), location: gl.getUniformLocation(program, name), value: 0 };
  });
}
