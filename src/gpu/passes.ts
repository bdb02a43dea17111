// The draw calls of a frame, and the GL objects that they need. All of it goes with a lost context.

import { HEAD_BAND_BITS, LAYER_COLOR, TILE_BITS } from '../core/constants.ts';
import { ANY_FEATURES, ANY_SHAPE, type Frame } from '../scene/frame.ts';
import { createPrograms, type Define, type Pass } from './programs.ts';
import type { ShaderFiles } from './shader-files.ts';
import { createTarget, type Target } from './target.ts';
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

/** The least that a frame needs. */
function featuresOf({ lit, hasLights, hasSlices }: Frame, layer?: number): Define[] {
  const switches = { LIT: lit, LIGHTS: hasLights, SLICES: hasSlices, LAYERS: layer !== undefined };
  return (Object.keys(switches) as (keyof typeof switches)[]).filter((name) => switches[name]);
}

/** How many pieces of `2^bits` it takes to cover a length. */
const piecesOf = (length: number, bits: number): number => ((length - 1) >> bits) + 1;

export function createPasses(gl: WebGL2RenderingContext, files: ShaderFiles): Passes {
  const programs = createPrograms(gl, files);
  const tables = createTableTextures(gl);
  /** The name of the texture on each unit. */
  const units: string[] = [...TABLES];
  const unitsOf = (...names: string[]): number[] => names.map((name) => units.push(name) - 1);
  const targets = {
    wideStarts: createTarget(gl, unitsOf('wideStarts')),
    headStarts: createTarget(gl, unitsOf('headStarts')),
    columnLines: createTarget(gl, unitsOf('bands', 'columnLines')),
    tiles: createTarget(gl, unitsOf('tiles')),
    rowLines: createTarget(gl, unitsOf('rowLines')),
    bandHeads: createTarget(gl, unitsOf('bandHeads')),
    layers: createTarget(gl, unitsOf('layers'), true),
  };
  /** The map of the level in play. */
  let cells: Frame['cells'] | undefined;
  gl.disable(gl.DITHER);

  function run(
    pass: Pass,
    defines: readonly Define[],
    frame: Frame,
    layer = LAYER_COLOR,
    vertices = 3,
  ): void {
    const { program, uniforms } = programs.get(pass, defines);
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

  /** Runs the small passes, which shaders/lines.glsl explains, and returns the number of tiles. */
  function findLines(frame: Frame): number {
    const { width, height, wideBandBits, bandBits } = frame;
    const across = piecesOf(width, TILE_BITS);
    const fill = (target: Target, columns: number, bits: number, pass: Pass, ...defines: Define[]): void => {
      target.bind(columns, piecesOf(height, bits));
      run(pass, defines, frame);
    };
    const twoRounds = wideBandBits > bandBits;
    fill(twoRounds ? targets.wideStarts : targets.headStarts, width, wideBandBits, 'prepass', 'WIDE');
    if (twoRounds) fill(targets.headStarts, width, bandBits, 'prepass');
    fill(targets.columnLines, width, bandBits, 'column-lines');
    fill(targets.tiles, across, bandBits, 'tiles');
    fill(targets.rowLines, across, 0, 'row-lines');
    if (frame.hasLights || frame.hasSlices) fill(targets.bandHeads, width, HEAD_BAND_BITS, 'band-heads');
    return across * piecesOf(height, bandBits);
  }

  function paint(frame: Frame, prepass: boolean, layer?: number): void {
    const features = featuresOf(frame, layer);
    const tiles = prepass ? findLines(frame) : 0;
    if (layer === undefined) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    else targets.layers.bind(frame.width, frame.height);
    gl.viewport(0, 0, frame.width, frame.height);
    if (!prepass) return run('pixel', features, frame, layer);
    run('pixel', ['LINES', ...features], frame, layer);
    run('pixel', ['PREPASS', ...features], frame, layer, 6 * tiles);
  }

  return {
    files,
    upload: (frame) => tables.upload(frame),
    draw(frame, { prepass, layer, exact }) {
      if (exact || !prepass) return paint(frame, prepass, layer);
      // Drivers put off the last of the compiling until a shader first draws, so the general ones draw a pixel now.
      if (!cells) paint({ ...frame, ...ANY_SHAPE, ...ANY_FEATURES, width: 1, height: 1 }, true);
      // A level's own shaders compile when it is first drawn. If play outgrows them, the general ones take over.
      const outgrown = cells === frame.cells && !programs.has('pixel', ['PREPASS', ...featuresOf(frame)]);
      paint(outgrown ? { ...frame, ...ANY_FEATURES } : frame, true);
      cells = frame.cells;
    },
    dispose: () => [programs, tables, ...Object.values(targets)].forEach((part) => part.dispose()),
  };
}
