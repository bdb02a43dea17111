// What a frame asks for, counted with the TypeScript twin. These figures hold on any hardware.

import { aimAtPixel } from '../src/core/camera.ts';
import * as C from '../src/core/constants.ts';
import { Receiver, shareOf } from '../src/core/light.ts';
import { cellOf, countLights, lightIn, placeReceiver } from '../src/core/luxel.ts';
import { findLuxel, Pixel, sampleHit, thingHit } from '../src/core/pixel.ts';
import { fetchList } from '../src/core/tables.ts';
import { trace } from '../src/core/trace.ts';
import type { Camera, Level } from '../src/level/level.ts';
import type { FrameTables } from '../src/render/tables/frame.ts';
import { frameFor } from '../src/validation/trace.ts';

export interface Census {
  /** Per pixel: the cells that the plain DDA visits. */
  readonly steps: number;
  /** Per pixel: the lights that are near enough to fall on it, shadows aside. */
  readonly lights: number;
  /** The share of the frame that sprites cover, and how many of them show. */
  readonly spriteCover: number;
  readonly sprites: number;
}

/** Every so many columns and rows are counted. */
const SAMPLING = 6;

function lightsAt(frame: FrameTables, pixel: Pixel): number {
  const point = new Receiver();
  sampleHit(frame, pixel);
  findLuxel(frame, pixel, thingHit(frame, pixel), pixel.surface.width, pixel.luxel);
  placeReceiver(frame, pixel.luxel, pixel.luxel.s, pixel.luxel.t, point);
  const list = fetchList(
    frame,
    cellOf(point.x, frame.mapWidth),
    cellOf(point.y, frame.mapHeight),
    C.LIST_LIGHTS,
  );
  const lights = Array.from({ length: countLights(frame, list) }, (_, index) => lightIn(frame, list, index));
  return lights.filter((light) => shareOf(frame, light, point, 0) > 0).length;
}

function countFrame(level: Level, camera: Camera, width: number, height: number): Census {
  const frame = frameFor(level, camera, { width, height });
  const pixel = new Pixel();
  const sprites = new Set<number>();
  let [pixels, steps, lights, covered] = [0, 0, 0, 0];
  for (let column = SAMPLING / 2; column < width; column += SAMPLING) {
    for (let row = SAMPLING / 2; row < height; row += SAMPLING) {
      aimAtPixel(frame, pixel, column, row);
      trace(frame, pixel);
      const thing = thingHit(frame, pixel);
      pixels++;
      steps +=
        1 + Math.abs(pixel.cellX - Math.floor(camera.x)) + Math.abs(pixel.cellY - Math.floor(camera.y));
      if (thing >= 0 && (frame.things[thing + C.THING_FLAGS] & C.SPRITE) !== 0) {
        covered++;
        sprites.add(thing);
      } else if (frame.hasLights && pixel.face !== C.FACE_SKY) lights += lightsAt(frame, pixel);
    }
  }
  return {
    steps: steps / pixels,
    lights: lights / pixels,
    spriteCover: covered / pixels,
    sprites: sprites.size,
  };
}

/** The mean over some cameras. */
export function takeCensus(level: Level, cameras: readonly Camera[], width: number, height: number): Census {
  const counts = cameras.map((camera) => countFrame(level, camera, width, height));
  const mean = (key: keyof Census) => counts.reduce((sum, count) => sum + count[key], 0) / counts.length;
  return {
    steps: mean('steps'),
    lights: mean('lights'),
    spriteCover: mean('spriteCover'),
    sprites: mean('sprites'),
  };
}
