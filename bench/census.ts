// What a frame asks for, counted with the TypeScript twin. These figures hold on any hardware.

import * as C from '../src/core/constants.ts';
import { findStretch } from '../src/core/light.ts';
import { resumeColumn } from '../src/render/cpu/reference.ts';
import type { Camera, Level } from '../src/level/level.ts';
import { CELL_SIZE } from '../src/level/solids.ts';
import { sceneOf } from '../src/render/tables/scene.ts';
import { scout } from '../src/render/tables/scout.ts';
import { frameFor } from '../src/validation/trace.ts';

export interface Census {
  /** Per pixel, counting the pre-pass and the walk in TypeScript. A pixel that has a line needs none, but counts as one. */
  readonly mapFetches: number;
  /** Per pixel. */
  readonly lights: number;
  /** The share of the frame that sprites cover, and how many are in view and not behind a wall. */
  readonly spriteCover: number;
  readonly sprites: number;
}

/** Every so many columns are counted. */
const SAMPLING = 24;

function countFrame(level: Level, camera: Camera, width: number, height: number): Census {
  let fetches = 0;
  let last = -1;
  const drawn = frameFor(level, camera, { width, height });
  const cells = new Proxy(drawn.cells, {
    get(table, key) {
      const cell = Math.floor(Number(key) / CELL_SIZE);
      if (cell !== last) fetches++;
      last = cell;
      return table[Number(key)];
    },
  });
  const frame = { ...drawn, cells };
  let [pixels, lights, covered] = [0, 0, 0];
  for (let column = SAMPLING / 2; column < width; column += SAMPLING) {
    resumeColumn(frame, column, (pixel) => {
      pixels++;
      last = -1;
      lights +=
        frame.lists[findStretch(frame.heads, frame.lists, column, pixel.depth) + C.STRETCH_SET] & C.SET_MASK;
      const source = pixel.slice !== 0 && frame.builder.sources[pixel.slice >> 1];
      if (source && 'x' in source) covered++;
    });
  }
  const perPixel = fetches / pixels;
  fetches = 0;
  if (frame.hasSlices || frame.hasLights) scout(level, frame, sceneOf(level).atlas);
  const inView = frame.builder.sources
    .slice(0, drawn.lists.length / C.TEXEL_SIZE / 2)
    .filter((source) => 'x' in source);
  return {
    mapFetches: perPixel + fetches / (width * height),
    lights: lights / pixels,
    spriteCover: covered / pixels,
    sprites: new Set(inView).size,
  };
}

/** The mean over some cameras. */
export function takeCensus(level: Level, cameras: readonly Camera[], width: number, height: number): Census {
  const counts = cameras.map((camera) => countFrame(level, camera, width, height));
  const mean = (key: keyof Census) => counts.reduce((sum, count) => sum + count[key], 0) / counts.length;
  return {
    mapFetches: mean('mapFetches'),
    lights: mean('lights'),
    spriteCover: mean('spriteCover'),
    sprites: mean('sprites'),
  };
}
