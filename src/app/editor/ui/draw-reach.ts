// Shows on the editor's map where the player cannot go, and where the problems are.

import { REACH, type Level, type Problem } from '../../../index.ts';
import { element } from '../../dom.ts';
import { cellsInView } from '../../map/draw-map.ts';
import { disc, fill, INK, ink, stroke, type Pen } from '../../map/pen.ts';
import type { Editor } from '../state.ts';

type Playability = NonNullable<Editor['playability']>;

/** In pixels per cell. Further out, the lines would run together. */
const HATCHED_FROM = 12;

const wordOf = (...rgba: number[]): number => new Uint32Array(Uint8Array.from(rgba).buffer)[0];
const TINTS = {
  [REACH.none]: wordOf(150, 10, 40, 130),
  [REACH.crouching]: wordOf(255, 190, 40, 110),
  [REACH.standing]: 0,
};

const tints = new WeakMap<Playability, HTMLCanvasElement>();

/** One pixel for each cell. */
function tintOf({ reach, width, height }: Playability, { cells, cellTypes }: Level): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const words = new Uint32Array(image.data.buffer);
  const isOpen = cellTypes.map(({ kind }) => kind === 'open');
  for (let cell = 0; cell < words.length; cell++)
    if (isOpen[cells[cell]]) words[cell] = TINTS[reach[cell] as 0];
  const canvas = element('canvas', { width, height });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** Tells ground that is out of reach from a red floor or wall. */
function hatch(pen: Pen, level: Level, { reach }: Playability): void {
  const { width, cells, cellTypes } = level;
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  const lines = new Path2D();
  for (let y = minY; y < maxY; y++) {
    for (let x = minX; x < maxX; x++) {
      if (reach[y * width + x] !== REACH.none || cellTypes[cells[y * width + x]].kind !== 'open') continue;
      lines.moveTo(x, y + 1);
      lines.lineTo(x + 1, y);
    }
  }
  stroke(pen, ink(INK.night, 0.6), 1.5, lines);
}

/** Open cells that cannot be reached are red and hatched, and those that take a crouch are amber. */
export function drawReach(pen: Pen, level: Level, playability: Playability): void {
  const { context } = pen;
  if (playability.width !== level.width || playability.height !== level.height) return;
  if (!tints.has(playability)) tints.set(playability, tintOf(playability, level));
  context.save();
  context.imageSmoothingEnabled = false;
  context.drawImage(tints.get(playability) as HTMLCanvasElement, 0, 0);
  context.restore();
  if (pen.viewport.scale >= HATCHED_FROM) hatch(pen, level, playability);
}

export function drawProblem(pen: Pen, { x, y }: Problem): void {
  fill(pen, ink(INK.alert, 0.4), disc(pen, [x, y], 15));
  stroke(pen, ink(INK.white), 2, disc(pen, [x, y], 15), 3);
}
