// Shows on the editor's map where the player cannot go, and where the problems are.

import { REACH, type Level, type Problem } from '../../../index.ts';
import { element } from '../../dom.ts';
import { disc, fill, INK, ink, stroke, type Pen } from '../../map/pen.ts';
import type { Editor } from '../state.ts';

type Playability = NonNullable<Editor['playability']>;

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

/** Open cells that cannot be reached are red, and those that take a crouch are amber. */
export function drawReach({ context }: Pen, level: Level, playability: Playability): void {
  if (playability.width !== level.width || playability.height !== level.height) return;
  if (!tints.has(playability)) tints.set(playability, tintOf(playability, level));
  context.save();
  context.imageSmoothingEnabled = false;
  context.drawImage(tints.get(playability) as HTMLCanvasElement, 0, 0);
  context.restore();
}

export function drawProblem(pen: Pen, { x, y }: Problem): void {
  fill(pen, ink(INK.alert, 0.4), disc(pen, [x, y], 15));
  stroke(pen, ink(INK.white), 2, disc(pen, [x, y], 15), 3);
}
