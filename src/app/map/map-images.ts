// A level from above, as pictures that follow its edits: the cost of a frame does not grow with the map.

import { typesInUse } from '../../level/cell-types.ts';
import { tracked } from '../../level/changes.ts';
import { cellTypeAt, SKY, type CellType, type Level } from '../../level/level.ts';
import type { Area } from '../../level/solids.ts';
import { averageOf } from './tiles.ts';

const SLATE = [36, 45, 76];
/** How much of its own colour a wall keeps. */
const WALL_TINT = 0.04;
/** The rise over which most of the brightening happens, in units. */
const RELIEF_HEIGHT = 4;

/** Walls have a picture of their own, since light and shadow go between the two. */
export type MapLayer = 'floors' | 'walls';

interface MapImages {
  /** The height of the floor where the level starts. Higher ground is brighter, as on a relief map. */
  readonly ground: number;
  /** One pixel per cell, and then each half the size of the last, as far as they have been needed. */
  readonly layers: Record<MapLayer, ImageData[]>;
}

/** Whether a map shows a cell as filled: a wall, or a room with no gap. */
export function isFilled(type: CellType | undefined): boolean {
  return type?.kind === 'open'
    ? type.ceiling !== SKY && type.ceilingHeight <= type.floorHeight
    : Boolean(type);
}

/** An opaque pixel, with red in its lowest byte. */
function recolored(color: readonly number[], change: (value: number, channel: number) => number): number {
  const channel = (i: number): number => Math.min(255, Math.round(change(color[i], i))) << (8 * i);
  return channel(0) | channel(1) | channel(2) | (255 << 24);
}

function colorOf(level: Level, type: CellType, part: MapLayer, ground: number): number {
  const average = averageOf(level, type.kind === 'wall' ? type.south : type.floor);
  if (part === 'walls')
    return isFilled(type) ? recolored(average, (value, i) => SLATE[i] + (value - SLATE[i]) * WALL_TINT) : 0;
  if (type.kind === 'wall') return 0;
  return recolored(
    average,
    (value) => value * (1 + 0.5 * Math.tanh((type.floorHeight - ground) / RELIEF_HEIGHT)),
  );
}

/** Each pixel is the mean of four, weighed by their alpha. Skipping pixels instead would lose thin walls. */
function halve(fine: ImageData, { width, data }: ImageData, [left, top, right, bottom]: Area): void {
  const { width: fineWidth, height: fineHeight, data: source } = fine;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let fineY = 2 * y; fineY < Math.min(2 * y + 2, fineHeight); fineY++) {
        for (let fineX = 2 * x; fineX < Math.min(2 * x + 2, fineWidth); fineX++) {
          const at = 4 * (fineY * fineWidth + fineX);
          const weight = source[at + 3];
          red += source[at] * weight;
          green += source[at + 1] * weight;
          blue += source[at + 2] * weight;
          alpha += weight;
        }
      }
      const at = 4 * (y * width + x);
      data[at] = red / (alpha || 1);
      data[at + 1] = green / (alpha || 1);
      data[at + 2] = blue / (alpha || 1);
      data[at + 3] = alpha / 4;
    }
  }
}

const imagesOf = /* @__PURE__ */ tracked(
  (level): MapImages => {
    const { width, height, cells, cellTypes, start } = level;
    const under = cellTypeAt(level, start.x, start.y);
    const ground = under?.kind === 'open' ? under.floorHeight : 0;
    const used = typesInUse(level);
    function paint(part: MapLayer): ImageData[] {
      const colors = Int32Array.from(cellTypes, (type, i) =>
        used[i] ? colorOf(level, type, part, ground) : 0,
      );
      const image = new ImageData(width, height);
      const texels = new Int32Array(image.data.buffer);
      for (let i = 0; i < cells.length; i++) texels[i] = colors[cells[i]];
      return [image];
    }
    return { ground, layers: { floors: paint('floors'), walls: paint('walls') } };
  },
  ({ ground, layers }, change, level) => {
    if (change.kind !== 'cell') return change.kind !== 'texture';
    for (const part of ['floors', 'walls'] as const) {
      const color = colorOf(level, cellTypeAt(level, change.x, change.y) as CellType, part, ground);
      layers[part].forEach((image, depth, all) => {
        const [x, y] = [change.x >> depth, change.y >> depth];
        if (depth > 0) halve(all[depth - 1], image, [x, y, x + 1, y + 1]);
        else new Int32Array(image.data.buffer)[y * level.width + x] = color;
      });
    }
    return true;
  },
);

/** The picture in which each pixel stands for 2^depth cells a side. */
export function mapImageOf(level: Level, part: MapLayer, depth: number): ImageData {
  const layers = imagesOf(level).layers[part];
  while (layers.length <= depth) {
    const fine = layers[layers.length - 1];
    const coarse = new ImageData(Math.ceil(fine.width / 2), Math.ceil(fine.height / 2));
    halve(fine, coarse, [0, 0, coarse.width, coarse.height]);
    layers.push(coarse);
  }
  return layers[depth];
}
