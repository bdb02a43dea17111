// Runs a frame's draw calls, and holds the GL objects that they need. All of it goes with a lost context.

import { LAYER_COLOR, LAYER_LIGHT } from '../../core/constants.ts';
import type { EffectPass } from '../effects/effect.ts';
import { GENERAL, type FrameTables } from '../tables/frame.ts';
import { createPrograms, type Shader } from './programs.ts';
import type { ShaderFiles } from './shader-files.ts';
import { stepsOf, TARGETS, type DrawCall } from './steps.ts';
import { colorFormat, createTarget, integerFormat, type RenderTarget } from './target.ts';
import { createTableTextures } from './textures.ts';
import { VisibleCharts } from './visible-charts.ts';

export interface DrawOptions {
  readonly prepass: boolean;
  readonly layer?: number;
  /** Always runs the frame's own variant, as validation must, even if that means compiling it. */
  readonly exact?: boolean;
  /** Draws only this column of the picture. */
  readonly column?: number;
  readonly effects?: readonly EffectPass[];
}

export interface Passes {
  readonly files: ShaderFiles;
  upload(frame: FrameTables, options: DrawOptions): void;
  /** If drawing would block on the compiler, gives a promise for when it would not. */
  link(frame: FrameTables, options: DrawOptions): Promise<void> | undefined;
  /** Draws the uploaded frame's colours to the canvas, or one layer to a texture, and leaves that bound. */
  draw(frame: FrameTables, options: DrawOptions): void;
  dispose(): void;
}

/** The other layers spare the frame its shadow rays. */
const showsLight = (layer = LAYER_COLOR): boolean => layer === LAYER_COLOR || layer === LAYER_LIGHT;

export function createPasses(gl: WebGL2RenderingContext, files: ShaderFiles): Passes {
  const programs = createPrograms(gl, files);
  const tables = createTableTextures(gl);
  const charts = new VisibleCharts();
  /** The first takes layers, and the picture before its effects. Those go back and forth between the two. */
  const pictures = [0, 1].map(() => createTarget(gl, colorFormat(gl)));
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
  const spareUnit = Object.keys(units).length;
  /** The map of the level in play. */
  let cells: FrameTables['cells'] | undefined;
  gl.disable(gl.DITHER);

  /** No target is the canvas. */
  function bind(target: RenderTarget | undefined, width: number, height: number): void {
    if (target) target.bind(width, height);
    else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
  }

  function run(
    steps: readonly DrawCall[],
    frame: FrameTables,
    { layer, column }: DrawOptions,
    picture?: RenderTarget,
  ): void {
    // Each uniform is a texture, one of these, or one of the frame's own numbers, with `u_` before its name.
    const own: Record<string, number> = {
      layer: layer ?? LAYER_COLOR,
      slotBits: charts.slotBits,
      chartCount: charts.count,
      hasLights: +(frame.hasLights && showsLight(layer)),
    };
    for (const { variant, target, width, height, vertices } of steps) {
      bind(target ? targets.get(target) : picture, width, height);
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

  function runEffects(effects: readonly EffectPass[], { width, height }: FrameTables): void {
    effects.forEach((effect, index) => {
      bind(index < effects.length - 1 ? pictures[(index + 1) % 2] : undefined, width, height);
      gl.bindTexture(gl.TEXTURE_2D, pictures[index % 2].textures[0]);
      const { program, uniforms } = programs.get(effect);
      gl.useProgram(program);
      for (const { name, location } of uniforms)
        gl.uniform1iv(location, name === 'picture' ? [spareUnit] : (effect.uniforms[name] ?? [0]));
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
  }

  const isInPlay = ({ prepass, exact, layer }: DrawOptions): boolean =>
    prepass && !exact && layer === undefined;
  const variantsOf = (steps: readonly DrawCall[]): Shader[] => steps.map(({ variant }) => variant);

  /** A level's own shaders compile when it is first drawn. If it gains a feature that they lack, the general ones take over, if they are at hand. */
  function plan(
    own: FrameTables,
    options: DrawOptions,
  ): { frame: FrameTables; steps: DrawCall[]; shaders: Shader[] } {
    const { prepass, layer, effects = [] } = options;
    const stepsIn = (frame: FrameTables): DrawCall[] =>
      stepsOf(frame, prepass, layer !== undefined, charts.count);
    const isStarted = (frame: FrameTables): boolean => variantsOf(stepsIn(frame)).every(programs.has);
    const lacking = isInPlay(options) && cells === own.cells && !isStarted(own);
    const frame = lacking && isStarted({ ...own, ...GENERAL }) ? { ...own, ...GENERAL } : own;
    const steps = stepsIn(frame);
    return { frame, steps, shaders: [...variantsOf(steps), ...effects] };
  }

  return {
    files,
    upload(frame, { layer, prepass }) {
      if (prepass && showsLight(layer)) charts.collect(frame);
      else charts.clear();
      tables.upload(frame, charts);
    },
    link: (frame, options) => programs.link(plan(frame, options).shaders),
    draw(own, options) {
      const { frame, steps, shaders } = plan(own, options);
      programs.start(shaders);
      shaders.forEach(programs.get);
      const effects = options.effects?.filter(({ enabled }) => enabled) ?? [];
      run(steps, frame, options, options.layer !== undefined || effects.length > 0 ? pictures[0] : undefined);
      runEffects(effects, frame);
      if (!isInPlay(options)) return;
      // Only a driver that compiles in the background can make those ready without holding up frames.
      if (cells !== frame.cells && programs.parallel)
        programs.start(variantsOf(stepsOf({ ...frame, ...GENERAL }, true, false, 0)));
      cells = frame.cells;
    },
    dispose: () => [programs, tables, ...pictures, ...targets.values()].forEach((part) => part.dispose()),
  };
}
