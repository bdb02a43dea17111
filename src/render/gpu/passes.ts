// Runs a frame's draw calls, and holds the GL objects that they need. All of it goes with a lost context.

import { LAYER_COLOR } from '../../core/constants.ts';
import { GENERAL, type FrameTables } from '../tables/frame.ts';
import { createPrograms } from './programs.ts';
import type { ShaderFiles } from './shader-files.ts';
import { stepsOf, TARGETS, type Step } from './steps.ts';
import { createTarget, integerFormat } from './target.ts';
import { createTableTextures } from './textures.ts';
import { VisibleCharts } from './visible-charts.ts';

export interface DrawOptions {
  readonly prepass: boolean;
  readonly layer?: number;
  /** Always runs the frame's own variant, as validation must, even if that means compiling it. */
  readonly exact?: boolean;
  /** Draws only this column of the picture. */
  readonly column?: number;
}

export interface Passes {
  readonly files: ShaderFiles;
  upload(frame: FrameTables): void;
  /** Draws the uploaded frame's colours to the canvas, or one layer to a texture, and leaves that bound. */
  draw(frame: FrameTables, options: DrawOptions): void;
  dispose(): void;
}

export function createPasses(gl: WebGL2RenderingContext, files: ShaderFiles): Passes {
  const programs = createPrograms(gl, files);
  const tables = createTableTextures(gl);
  const charts = new VisibleCharts();
  const layers = createTarget(gl, gl.RGBA8);
  const textures = { ...tables.textures };
  const targets = new Map(
    Object.entries(TARGETS).map(([key, size]) => {
      const names = key.split(' ');
      const target = createTarget(gl, integerFormat(gl, size), names.length);
      names.forEach((name, index) => (textures[name] = target.textures[index]));
      return [key, target];
    }),
  );
  // Each texture keeps a unit to itself. The unit after those stays active, for whatever binds one to change it.
  const units = Object.fromEntries(Object.keys(textures).map((name, unit) => [name, unit]));
  for (const [name, unit] of Object.entries(units)) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(name === 'texels' ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D, textures[name]);
    gl.activeTexture(gl.TEXTURE0 + unit + 1);
  }
  /** The map of the level in play. */
  let cells: FrameTables['cells'] | undefined;
  gl.disable(gl.DITHER);

  function run(
    steps: readonly Step[],
    frame: FrameTables,
    { layer, column }: Partial<DrawOptions> = {},
  ): void {
    // Each uniform is a texture, one of these, or one of the frame's own numbers, with `u_` before its name.
    const own: Record<string, number> = {
      layer: layer ?? LAYER_COLOR,
      slotBits: charts.slotBits,
      chartCount: charts.count,
    };
    for (const { variant, target, width, height, vertices } of steps) {
      const into = target ? targets.get(target) : layer === undefined ? undefined : layers;
      if (into) into.bind(width, height);
      else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, width, height);
      if (column !== undefined && !target) {
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(column, 0, 1, height);
      }
      const { program, uniforms } = programs.get(variant);
      gl.useProgram(program);
      for (const uniform of uniforms) {
        const { name, location } = uniform;
        const value = units[name] ?? own[name] ?? Number(frame[name as keyof FrameTables] ?? 0);
        if (value !== uniform.value) gl.uniform1i(location, (uniform.value = value));
      }
      gl.drawArrays(gl.TRIANGLES, 0, vertices);
    }
    if (column !== undefined) gl.disable(gl.SCISSOR_TEST);
  }

  return {
    files,
    upload(frame) {
      charts.collect(frame);
      tables.upload(frame, charts);
    },
    draw(frame, options) {
      const { prepass, layer, exact } = options;
      const inPlay = prepass && !exact;
      // A level's own shaders compile when it is first drawn. If it gains a feature that they lack, the general ones take over.
      const own = stepsOf(frame, prepass, layer !== undefined, charts.count);
      const lacking = inPlay && cells === frame.cells && !own.every(({ variant }) => programs.has(variant));
      const drawn = lacking ? { ...frame, ...GENERAL } : frame;
      const steps = lacking ? stepsOf(drawn, true, false, charts.count) : own;
      // Drivers put off the last of the compiling until a shader first draws, so those draw one pixel at the start.
      const dot = inPlay && !cells && { ...frame, ...GENERAL, width: 1, height: 1 };
      const trial = dot ? stepsOf(dot, true, false, 0) : [];
      programs.compile([...trial, ...steps].map(({ variant }) => variant));
      if (dot) run(trial, dot);
      run(steps, drawn, options);
      if (inPlay) cells = frame.cells;
    },
    dispose: () => [programs, tables, layers, ...targets.values()].forEach((part) => part.dispose()),
  };
}
