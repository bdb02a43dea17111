// Runs a frame's draw calls, and holds the GL objects that they need. All of it goes with a lost context.

import { LAYER_COLOR } from '../../core/constants.ts';
import { GENERAL, type Frame } from '../tables/frame.ts';
import { createPrograms } from './programs.ts';
import type { ShaderFiles } from './shader-files.ts';
import { stepsOf, TARGETS, type Step } from './steps.ts';
import { createTarget } from './target.ts';
import { createTableTextures, TABLES } from './textures.ts';

export interface DrawOptions {
  readonly prepass: boolean;
  readonly layer?: number;
  /** Always runs the frame's own variant, as validation must, even if that means compiling it. */
  readonly exact?: boolean;
}

export interface Passes {
  readonly files: ShaderFiles;
  upload(frame: Frame): void;
  /** Draws the uploaded frame's colours to the canvas, or one layer to a texture, and leaves that bound. */
  draw(frame: Frame, options: DrawOptions): void;
  dispose(): void;
}

export function createPasses(gl: WebGL2RenderingContext, files: ShaderFiles): Passes {
  const programs = createPrograms(gl, files);
  const tables = createTableTextures(gl);
  /** The name of the texture on each unit. */
  const units: string[] = [...TABLES];
  const targets = TARGETS.map((names) =>
    createTarget(
      gl,
      names.split(' ').map((name) => units.push(name) - 1),
      names === 'layers',
    ),
  );
  /** The map of the level in play. */
  let cells: Frame['cells'] | undefined;
  gl.disable(gl.DITHER);

  function run(steps: readonly Step[], frame: Frame, layer = LAYER_COLOR): void {
    for (const { variant, target, width, height, vertices } of steps) {
      if (target) targets[TARGETS.indexOf(target)].bind(width, height);
      else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, width, height);
      const { program, uniforms } = programs.get(variant);
      gl.useProgram(program);
      // Each uniform is the sampler of a table, or one of the frame's own numbers, with `u_` before its name.
      uniforms.forEach((location, name) => {
        const unit = units.indexOf(name);
        gl.uniform1i(
          location,
          unit >= 0 ? unit : name === 'layer' ? layer : Number(frame[name as keyof Frame] ?? 0),
        );
      });
      gl.drawArrays(gl.TRIANGLES, 0, vertices);
    }
  }

  return {
    files,
    upload: (frame) => tables.upload(frame),
    draw(frame, { prepass, layer, exact }) {
      const inPlay = prepass && !exact;
      // A level's own shaders compile when it is first drawn. If play outgrows them, the general ones take over.
      const own = stepsOf(frame, prepass, layer !== undefined);
      const outgrown = inPlay && cells === frame.cells && !own.every(({ variant }) => programs.has(variant));
      const drawn = outgrown ? { ...frame, ...GENERAL } : frame;
      const steps = outgrown ? stepsOf(drawn, true) : own;
      // Drivers put off the last of the compiling until a shader first draws, so those draw one pixel at the start.
      const dot = inPlay && !cells && { ...frame, ...GENERAL, width: 1, height: 1 };
      const trial = dot ? stepsOf(dot, true) : [];
      programs.compile([...trial, ...steps].map(({ variant }) => variant));
      if (dot) run(trial, dot);
      run(steps, drawn, layer);
      if (inPlay) cells = frame.cells;
    },
    dispose: () => [programs, tables, ...targets].forEach((part) => part.dispose()),
  };
}
