// Light belongs to points of the world. Every surface has a grid of luxels, the texels of a lightmap, each a few
// pixels wide. A light's falloff is taken at a luxel's middle, and shadow rays go to its four corners:
//
//    o-----o-----x-----x      o  the light reaches this corner
//    |     |  ,' |     |      x  it does not
//    o-----o'----x-----x      Only where the corners disagree does each pixel cast a shadow ray of its own.

import { facesAlongX, isPlane } from './cell.ts';
import * as C from './constants.ts';
import { mulShift } from './fixed.ts';
import { addLight, LightSum, attenuationOf, tintOfSum } from './light.ts';
import { Receiver } from './receiver.ts';
import { castShadow } from './shadow.ts';
import { logPixel } from './surface.ts';
import { fetchList, type LevelTables } from './tables.ts';

/** A luxel is 4 to 8 pixels wide, at most 1/16 of a unit, and no finer than a texture that hides it. */
const LUXEL_PIXEL_BITS = 3;
const COARSEST = C.UNIT_BITS - 4;
const FINEST_TEXTURED = C.UNIT_BITS - 6;
const FINEST_PLAIN = C.UNIT_BITS - 9;
const PLAIN_WIDTH = 16;
/** A texture also hides the steps that a frame of over about 2000 pixels would resolve. */
const FINEST_FOCAL = (21 << C.LOG_BITS) / 2;
/** On a plane that is seen at a lower slope than this it is twice as wide, since it covers so few rows. */
const GRAZING = C.UNIT / 8;
/** Points are lit this far off their surface, and this far inside their cell. */
const OFFSET = 1 << (C.POINT_SHIFT - 1);

/** A point on a surface, and the size of the luxels there. */
export class Luxel {
  /** A side of a cell, FACE_FLOOR, FACE_CEILING, or a side of a thin wall. */
  face = 0;
  /** The surface's Q20 coordinate along its normal, or where a thin wall starts in `things`. */
  plane = 0;
  /** In Q20: x and y on a plane. Otherwise the one of those along which the wall runs, and z. */
  s = 0;
  t = 0;
  /** Their side in Q20, as a power of two. */
  bits = 0;
}

export function luxelBits(
  depth: number,
  logFocal: number,
  level: boolean,
  slope: number,
  textureWidth: number,
): number {
  const plain = textureWidth < PLAIN_WIDTH;
  const pixel = logPixel(depth, plain ? logFocal : Math.min(logFocal, FINEST_FOCAL));
  const bits = C.UNIT_BITS + (pixel >> C.LOG_BITS) + LUXEL_PIXEL_BITS;
  const finest = plain ? FINEST_PLAIN : FINEST_TEXTURED;
  return Math.max(finest, Math.min(bits, COARSEST)) + +(level && Math.abs(slope) < GRAZING);
}

/** Puts a receiver just off the luxel's surface, at `s` and `t`. */
export function placeReceiver(
  { things }: LevelTables,
  { face, plane }: Luxel,
  s: number,
  t: number,
  point: Receiver,
): void {
  const sign = 2 * (face & 1) - 1;
  const level = isPlane(face);
  const thin = face >= C.FACE_THING;
  const alongY = thin ? (things[plane + C.THING_FLAGS] & C.ALONG_Y) !== 0 : !level && facesAlongX(face);
  let across = plane;
  if (thin) {
    const along = (s >> C.THING_SHIFT) - things[plane + (alongY ? C.THING_Y : C.THING_X)];
    const drift = mulShift(along, things[plane + C.THING_GRADIENT], C.GRADIENT_BITS);
    across = (things[plane + (alongY ? C.THING_X : C.THING_Y)] + drift) << C.THING_SHIFT;
  }
  across = (across + Math.imul(level ? -sign : sign, OFFSET)) | 0;
  point.x = alongY ? across : s;
  point.y = alongY ? s : level ? t : across;
  point.z = level ? across : t;
  point.normalX = !thin && alongY ? sign : 0;
  point.normalY = !thin && !alongY && !level ? sign : 0;
  point.normalZ = level ? -sign : 0;
  point.skipThing = thin && (things[plane + C.THING_FLAGS] & C.SOLID) === 0 ? plane : -1;
}

/** The grid line that is `steps` on from the start of the luxel that holds a coordinate, kept inside its cell. */
export function cornerOf(coordinate: number, bits: number, steps: number): number {
  const within = (((coordinate & C.FRACTION_MASK) >> bits) + steps) << bits;
  return (coordinate & ~C.FRACTION_MASK) + Math.max(OFFSET, Math.min(within, C.UNIT - OFFSET));
}

export function middleOf(coordinate: number, bits: number): number {
  return ((coordinate >> bits) << bits) + (1 << (bits - 1));
}

/** The cell whose lights a receiver takes, along one axis. */
export function cellOf(coordinate: number, side: number): number {
  return Math.max(0, Math.min(coordinate >> C.UNIT_BITS, side - 1));
}

/** Where the light at some place in a cell's list starts in `lights`. The wide lights follow every list. */
export function lightIn({ lightEntries, wideLights }: LevelTables, list: number, index: number): number {
  const own = list & C.COUNT_MASK;
  const entry = index < own ? (list >>> C.COUNT_BITS) + index : (wideLights >>> C.COUNT_BITS) + index - own;
  return lightEntries[entry] * C.LIGHT_SIZE;
}

export function countLights({ wideLights }: LevelTables, list: number): number {
  return (list & C.COUNT_MASK) + (wideLights & C.COUNT_MASK);
}

const middle = /* @__PURE__ */ new Receiver();
const point = /* @__PURE__ */ new Receiver();

/** What the lights add to a surface's tint. */
export function lightOn(tables: LevelTables, luxel: Luxel): number {
  const { s, t, bits } = luxel;
  placeReceiver(tables, luxel, middleOf(s, bits), middleOf(t, bits), middle);
  const cellX = cellOf(middle.x, tables.mapWidth);
  const list = fetchList(tables, cellX, cellOf(middle.y, tables.mapHeight), C.LIST_LIGHTS);
  const sum = new LightSum();
  for (let index = 0, count = countLights(tables, list); index < count; index++) {
    const light = lightIn(tables, list, index);
    const share = attenuationOf(tables, light, middle, 0);
    if (share === 0) continue;
    let found = 0;
    for (let corner = 0; corner < 4; corner++) {
      placeReceiver(tables, luxel, cornerOf(s, bits, corner & 1), cornerOf(t, bits, corner >> 1), point);
      found |= castShadow(tables, light, point);
    }
    if (found === C.PARTLY_LIT) {
      placeReceiver(tables, luxel, s, t, point);
      found = castShadow(tables, light, point);
    }
    if ((found & C.LIT) !== 0) addLight(tables, light, share, sum);
  }
  return tintOfSum(sum);
}
