// Compiles and links shaders. Asking for a program's status waits for the driver, so that is put off.

import type { EffectPass } from '../effects/effect.ts';
import { checkAlive, nextPoll, whenDone } from './context.ts';
import { ShaderError } from './shader-error.ts';
import type { ShaderFiles } from './shader-files.ts';
import { sourcesOf, type Variant } from './variants.ts';

export type Shader = Variant | EffectPass;

export interface Program {
  readonly program: WebGLProgram;
  /** Each has its name, less the `u_`, and the value that it was given last. Missing until the link is checked. */
  uniforms?: readonly {
    readonly name: string;
    readonly location: WebGLUniformLocation | null;
    value: number;
  }[];
}

export interface Programs {
  /** Whether the driver links on other threads, and draws meanwhile. */
  readonly parallel: boolean;
  /** Hands the driver those that are new, all at once, which lets it use every core. */
  start(shaders: readonly Shader[]): void;
  /** Whether it has been started. */
  has(this: void, shader: Shader): boolean;
  /** Starts them. Unless `get` would already return each at once, gives a promise for when it would. */
  link(shaders: readonly Shader[]): Promise<void> | undefined;
  /** Blocks until it is linked. Throws a `ShaderError` if it cannot be. */
  get(this: void, shader: Shader): Required<Program>;
  dispose(): void;
}

const keyOf = (shader: Shader): string => (typeof shader === 'string' ? shader : shader.source);

export function createPrograms(gl: WebGL2RenderingContext, files: ShaderFiles): Programs {
  const extension = gl.getExtension('KHR_parallel_shader_compile');
  const programs = new Map<string, Program>();

  function start(shader: Shader): Program {
    let started = programs.get(keyOf(shader));
    if (started) return started;
    const sources =
      typeof shader === 'string'
        ? sourcesOf(files, shader)
        : [`#version 300 es\n${files['triangle.glsl']}`, shader.source];
    const program = gl.createProgram();
    [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((type, index) => {
      const stage = gl.createShader(type);
      if (!stage) return checkAlive(gl);
      gl.shaderSource(stage, sources[index]);
      gl.compileShader(stage);
      gl.attachShader(program, stage);
    });
    gl.linkProgram(program);
    programs.set(keyOf(shader), (started = { program }));
    return started;
  }

  const isLinking = ({ program, uniforms }: Program): boolean =>
    !uniforms && !(extension && gl.getProgramParameter(program, extension.COMPLETION_STATUS_KHR) !== false);

  async function whenLinked(started: readonly Program[]): Promise<void> {
    // Without the extension, drivers link in turn with the other commands, so a fence tells when they are through.
    if (!extension) return whenDone(gl);
    while (programs.size > 0 && started.some(isLinking)) await nextPoll();
  }

  function faultsIn(shader: Shader, program: WebGLProgram): string {
    const logs = gl.getAttachedShaders(program)?.map((stage) => gl.getShaderInfoLog(stage)) ?? [];
    const log = [...logs, gl.getProgramInfoLog(program)].join('').trim();
    const nameOf = (file: number): string =>
      typeof shader === 'string' ? Object.keys(files)[file] : `${shader.name}.glsl`;
    const faults = [...log.matchAll(/ERROR: (\d+):(\d+): (.*)/g)].map(
      ([, file, line, cause]) => `${nameOf(+file)}:${line}: ${cause}`,
    );
    return [...new Set(faults)].join('\n') || log;
  }

  return {
    parallel: extension !== null,
    start: (shaders) => shaders.forEach(start),
    has: (shader) => programs.has(keyOf(shader)),
    link(shaders) {
      const started = shaders.map(start);
      return started.some(isLinking) ? whenLinked(started) : undefined;
    },
    get(shader) {
      const started = start(shader);
      if (!started.uniforms && !gl.getProgramParameter(started.program, gl.LINK_STATUS)) {
        checkAlive(gl);
        throw new ShaderError(faultsIn(shader, started.program));
      }
      started.uniforms ??= uniformsOf(gl, started.program);
      return started as Required<Program>;
    },
    dispose() {
      for (const { program } of programs.values()) {
        gl.getAttachedShaders(program)?.forEach((stage) => gl.deleteShader(stage));
        gl.deleteProgram(program);
      }
      programs.clear();
    },
  };
}

function uniformsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Program['uniforms'] {
  const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
  return Array.from({ length }, (_, index) => {
    const name = gl.getActiveUniform(program, index)?.name ?? '';
    return { name: name.replace(/^u_|\[0]/g, ''), location: gl.getUniformLocation(program, name), value: 0 };
  });
}
