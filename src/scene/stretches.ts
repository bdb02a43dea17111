// Shadows. Each light's area is a polygon, and a column's ray enters and leaves it at exact depths:
//
//    eye ----------[====lit====]---shadow---[==lit==]----| wall
//
// Those depths, for all the lights, cut the ray into stretches that are each reached by one set of lights.

import * as C from '../core/constants.ts';
import { MAX_COORDINATE, MAX_HEIGHT, type Level } from '../level/level.ts';
import { litAreaOf, MAX_RADIUS, type LitArea } from '../visibility/lit-area.ts';
import type { Frame } from './frame.ts';
import { brightnessOf, LightSets, packLight } from './light-sets.ts';
import { columnOf } from './rays.ts';
import { checked } from './view.ts';

/** Of more lights in view than this, the nearest are drawn. */
const LIGHT_INDEX_BITS = 8;
const MAX_LIGHTS = 1 << LIGHT_INDEX_BITS;
/** A wall is the edge of the area that lights it. Crossings count as this much later, so that it lies within. */
const LATE = 4;
const DEPTH_UNIT = 2 ** C.DEPTH_BITS;
/** Edges are cut off this far in front of the eye. */
const NEAR = 1e-7;

/** Crossings as linked lists, one for each column. The arrays are kept from frame to frame. */
const crossings = { firsts: new Int32Array(0), table: new Int32Array(0), count: 0 };
/** For the light in hand: per column, whether an odd number of edges lies ahead, and where its circle starts and ends. */
const circle = { inside: new Uint8Array(0), nears: new Int32Array(0), fars: new Int32Array(0) };

export function addStretches(level: Level, frame: Frame): void {
  const { width } = frame;
  if (crossings.firsts.length < width) {
    crossings.firsts = new Int32Array(width);
    Object.assign(circle, {
      inside: new Uint8Array(width),
      nears: new Int32Array(width),
      fars: new Int32Array(width),
    });
  }
  crossings.firsts.fill(0);
  crossings.count = 1;

  const texels: number[][] = [];
  for (const { index, x, y, radius } of lightsInView(level, frame)) {
    const light = level.lights[index];
    const [first, last] = fitCircle(frame, x, y, radius);
    const brightness = first < last ? brightnessOf(light, index, frame.time) : 0;
    if (brightness === 0) continue;
    if (light.z !== undefined) checked("light's z", light.z, -2 * MAX_HEIGHT, 2 * MAX_HEIGHT);
    const area = litAreaOf(level, light);
    const before = crossings.count;
    crossArea(frame, area, texels.length, first, last);
    if (crossings.count > before && texels.push(packLight(light, area, brightness)) === MAX_LIGHTS) break;
  }
  const sets = new LightSets(texels, frame.builder);
  for (let column = 0; column < width; column++)
    if (crossings.firsts[column] !== 0) writeColumn(frame, sets, column);
}

interface Candidate {
  readonly index: number;
  /** From the eye. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly gap: number;
}

/** The lights whose circles reach into the view, nearest first. */
function lightsInView({ lights }: Level, frame: Frame): Candidate[] {
  const spread = frame.width / 2 / frame.focal;
  const slant = Math.sqrt(1 + spread * spread);
  const found: Candidate[] = [];
  lights.forEach((light, index) => {
    const x = checked("light's x", light.x, -MAX_COORDINATE, MAX_COORDINATE) - frame.eyeX / C.UNIT;
    const y = checked("light's y", light.y, -MAX_COORDINATE, MAX_COORDINATE) - frame.eyeY / C.UNIT;
    const radius = Math.min(checked("light's radius", light.radius, 0), MAX_RADIUS);
    const depth = (x * frame.forwardX + y * frame.forwardY) / C.UNIT;
    const right = (y * frame.forwardX - x * frame.forwardY) / C.UNIT;
    if (depth > -radius && Math.abs(right) - spread * depth < radius * slant) {
      found.push({ index, x, y, radius, gap: Math.sqrt(x * x + y * y) - radius });
    }
  });
  return found.sort((a, b) => a.gap - b.gap);
}

/** Finds the depths between which each ray is in a circle and not yet hidden, and returns the columns that have any. */
function fitCircle(frame: Frame, x: number, y: number, radius: number): [first: number, last: number] {
  const { columns, builder } = frame;
  const { inside, nears, fars } = circle;
  const depth = (x * frame.forwardX + y * frame.forwardY) / C.UNIT;
  const right = (y * frame.forwardX - x * frame.forwardY) / C.UNIT;
  // The square round the circle bounds its columns.
  const [nearest, furthest] = [Math.max(depth - radius, NEAR), depth + radius];
  const from = columnOf(frame, (right - radius) / (right < radius ? nearest : furthest));
  const to = columnOf(frame, (right + radius) / (right > -radius ? nearest : furthest));
  const beyond = x * x + y * y - radius * radius;
  const nearestDepth = (depth - radius) * DEPTH_UNIT;
  let first = to;
  let last = from;
  for (let column = from; column < to; column++) {
    inside[column] = nears[column] = fars[column] = 0;
    if (nearestDepth > builder.farDepths[column]) continue;
    const dirX = columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X] / C.UNIT;
    const dirY = columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y] / C.UNIT;
    const square = dirX * dirX + dirY * dirY;
    const along = dirX * x + dirY * y;
    const reach = along * along - square * beyond;
    if (reach <= 0) continue;
    const near = Math.max(0, Math.min(((along - Math.sqrt(reach)) * DEPTH_UNIT) / square, C.NEVER)) | 0;
    const far = Math.max(0, Math.min(((along + Math.sqrt(reach)) * DEPTH_UNIT) / square, C.NEVER)) | 0;
    if (near >= far || near > builder.farDepths[column]) continue;
    nears[column] = near;
    fars[column] = Math.min(far, builder.farDepths[column] + 1);
    first = Math.min(first, column);
    last = column + 1;
  }
  return [first, last];
}

/** Notes each depth at which a light comes on or goes off, in the columns from `first` up to `last`. */
function crossArea(frame: Frame, { polygon }: LitArea, light: number, first: number, last: number): void {
  const { columns, forwardX, forwardY } = frame;
  const { inside, nears, fars } = circle;
  for (let i = 0; i < polygon.length; i++) {
    const [from, to] = [polygon[i], polygon[(i + 1) % polygon.length]];
    const [x1, y1] = [from[0] - frame.eyeX / C.UNIT, from[1] - frame.eyeY / C.UNIT];
    const [x2, y2] = [to[0] - frame.eyeX / C.UNIT, to[1] - frame.eyeY / C.UNIT];
    const [depth1, depth2] = [
      (x1 * forwardX + y1 * forwardY) / C.UNIT,
      (x2 * forwardX + y2 * forwardY) / C.UNIT,
    ];
    if (depth1 < NEAR && depth2 < NEAR) continue;
    const [right1, right2] = [
      (y1 * forwardX - x1 * forwardY) / C.UNIT,
      (y2 * forwardX - x2 * forwardY) / C.UNIT,
    ];
    // Edges that share a corner find the same column for it, so every ray crosses the outline consistently.
    const atNear = (right1 + ((right2 - right1) * (NEAR - depth1)) / (depth2 - depth1)) / NEAR;
    const a = columnOf(frame, depth1 < NEAR ? atNear : right1 / depth1);
    const b = columnOf(frame, depth2 < NEAR ? atNear : right2 / depth2);
    const area = (x1 * y2 - y1 * x2) * C.UNIT;
    const [nearest, furthest] = [
      Math.max(Math.min(depth1, depth2) - 0.01, 0),
      Math.min(Math.max(depth1, depth2) + 0.01, 4095),
    ];
    for (
      let column = Math.max(Math.min(a, b), first), end = Math.min(Math.max(a, b), last);
      column < end;
      column++
    ) {
      const closing =
        columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X] * (y2 - y1) -
        columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y] * (x2 - x1);
      const depth = ((Math.max(nearest, Math.min(area / closing, furthest)) * DEPTH_UNIT) | 0) + LATE;
      if (depth <= nears[column]) continue;
      inside[column] ^= 1;
      if (depth < fars[column]) addCrossing(column, depth, light);
      else inside[column] ^= 2;
    }
  }
  // A point is in the polygon if an odd number of edges lies beyond it.
  for (let column = first; column < last; column++) {
    if (nears[column] === fars[column]) continue;
    if (inside[column] & 1) addCrossing(column, nears[column], light);
    if (inside[column] & 2 && fars[column] <= frame.builder.farDepths[column])
      addCrossing(column, fars[column], light);
  }
}

const CROSSING_SIZE = 2;

function addCrossing(column: number, depth: number, light: number): void {
  const at = crossings.count++ * CROSSING_SIZE;
  if (at >= crossings.table.length) {
    const longer = new Int32Array(2 * at + 4096);
    longer.set(crossings.table);
    crossings.table = longer;
  }
  crossings.table[at] = depth;
  crossings.table[at + 1] = (crossings.firsts[column] << LIGHT_INDEX_BITS) | light;
  crossings.firsts[column] = at / CROSSING_SIZE;
}

/** One column's crossings, each a depth with a light below it, in one double. */
let sorted = new Float64Array(64);

function writeColumn({ builder }: Frame, sets: LightSets, column: number): void {
  const { table } = crossings;
  let count = 0;
  for (
    let next = crossings.firsts[column];
    next !== 0;
    next = table[next * CROSSING_SIZE + 1] >>> LIGHT_INDEX_BITS
  ) {
    if (count === sorted.length) sorted = Float64Array.of(...sorted, ...sorted);
    const crossing =
      table[next * CROSSING_SIZE] * MAX_LIGHTS + (table[next * CROSSING_SIZE + 1] & (MAX_LIGHTS - 1));
    // The list runs from far lights to near ones, so this order, far first, needs few moves.
    let at = count++;
    for (; at > 0 && sorted[at - 1] < crossing; at--) sorted[at] = sorted[at - 1];
    sorted[at] = crossing;
  }

  const first = builder.claim(count + 1);
  if (first === 0) return;
  let stretches = 0;
  let set = sets.empty;
  for (let start = 0, i = count - 1; start !== C.NEVER; i--) {
    const end = i < 0 ? C.NEVER : (sorted[i] / MAX_LIGHTS) | 0;
    if (end > start) {
      const word = sets.wordOf(set);
      const at = (first + stretches++) * C.TEXEL_SIZE;
      builder.table[at + C.STRETCH_START] = start;
      builder.table[at + C.STRETCH_END] = start = end;
      builder.table[at + C.STRETCH_SET] = word;
    }
    if (i >= 0) set = sets.toggle(set, sorted[i] & (MAX_LIGHTS - 1));
  }
  builder.heads[column * C.TEXEL_SIZE + C.HEAD_STRETCH] = first;
  builder.heads[column * C.TEXEL_SIZE + C.HEAD_STRETCHES] = stretches;
}
