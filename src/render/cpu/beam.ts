// All the shadow rays from one light to one chart make a beam. Most beams are clear, or are wholly stopped by one
// cell. The rest meet a few bounding boxes, and their rays need test only those. Every test keeps a margin, and
// leaves what is within it to the core, so the result is always that of `castShadow`.

import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { aimShadowRay, castShadow, type Receiver } from '../../core/light.ts';
import { fetchCell, fetchList, type LevelTables } from '../../core/tables.ts';
import { meetEntry } from '../../core/trace.ts';
import type { Pool } from './pool.ts';

/** In Q20. It covers the rounding of a ray that is up to MAX_CELLS long. */
const MARGIN = 128;
const MAX_CELLS = 48;

/** A box is its lower and upper bound along x, y and z, and then the entry of its thing, or 0, and its cell. */
const BOX_ENTRY = 6;
const BOX_CELL = 7;
const BOX_SIZE = 8;

/** For x, y and z: the light's place, and how far the beam's lower side and its upper side move from there. */
const beam = /* @__PURE__ */ new Float64Array(9);

/** Whether the beam touches a box. With `within`, whether it somewhere lies wholly inside. */
function meetsBox(boxes: Int32Array, box: number, within: number): boolean {
  const margin = within ? -MARGIN : MARGIN;
  let from = 0;
  let to = within ? 1 - 1 / MAX_CELLS : 1;
  // Each bound keeps the share of the beam's length at which `rate * share <= limit`.
  for (let bound = 0; bound < 6 && from <= to; bound++) {
    const axis = 3 * (bound >> 1);
    const upper = bound & 1;
    const rate = upper ? beam[axis + 1 + within] : -beam[axis + 2 - within];
    const limit = (upper ? boxes[box + bound] - beam[axis] : beam[axis] - boxes[box + bound]) + margin;
    if (rate > 0) to = Math.min(to, limit / rate);
    else if (rate < 0) from = Math.max(from, limit / rate);
    else if (limit < 0) return false;
  }
  return from <= to;
}

function aimAxis(axis: number, light: number, a: number, b: number): void {
  beam[3 * axis] = light;
  beam[3 * axis + 1] = Math.min(a, b) - light;
  beam[3 * axis + 2] = Math.max(a, b) - light;
}

/** Adds a box that fills a cell between two heights. */
function addBox(boxes: Pool, x: number, y: number, bottom: number, top: number, entry: number): number {
  const box = boxes.claim(BOX_SIZE);
  const { data } = boxes;
  data[box] = x << C.UNIT_BITS;
  data[box + 1] = data[box] | C.FRACTION_MASK;
  data[box + 2] = y << C.UNIT_BITS;
  data[box + 3] = data[box + 2] | C.FRACTION_MASK;
  data[box + 4] = bottom;
  data[box + 5] = top;
  data[box + BOX_ENTRY] = entry;
  data[box + BOX_CELL] = x | (y << C.HALF_BITS);
  return box;
}

/**
 * For the points between two opposite corners of a chart: UNLIT, or else LIT after adding the boxes that the beam
 * meets, or 0 if it is too long for that.
 */
export function findBoxes(
  tables: LevelTables,
  light: number,
  first: Receiver,
  last: Receiver,
  boxes: Pool,
): number {
  const { cells, lights } = tables;
  const lightX = lights[light + C.LIGHT_X] & ~C.LIGHT_SPARE_MASK;
  const lightY = lights[light + C.LIGHT_Y] & ~C.LIGHT_SPARE_MASK;
  const lightZ = lights[light + C.LIGHT_Z];
  const left = Math.max(Math.min(lightX, first.x, last.x) - MARGIN, 0) >> C.UNIT_BITS;
  const top = Math.max(Math.min(lightY, first.y, last.y) - MARGIN, 0) >> C.UNIT_BITS;
  const right = (Math.max(lightX, first.x, last.x) + MARGIN) >> C.UNIT_BITS;
  const bottom = (Math.max(lightY, first.y, last.y) + MARGIN) >> C.UNIT_BITS;
  const lowest = (Math.min(lightZ, first.z, last.z) - MARGIN) >> C.HEIGHT_SHIFT;
  const highest = (Math.max(lightZ, first.z, last.z) + MARGIN) >> C.HEIGHT_SHIFT;
  const inMap = (first.x | first.y | last.x | last.y | right | bottom) >= 0;
  if (!inMap || right >= tables.mapWidth || bottom >= tables.mapHeight) return 0;
  if (right - left + bottom - top + ((highest - lowest) >> (C.UNIT_BITS - C.HEIGHT_SHIFT)) > MAX_CELLS)
    return 0;
  aimAxis(0, lightX, first.x, last.x);
  aimAxis(1, lightY, first.y, last.y);
  aimAxis(2, lightZ, first.z, last.z);

  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const cell = fetchCell(tables, x, y);
      for (let part = 0; part < 2; part++) {
        // The ground, and then the roof.
        const under = part === 0 ? C.NO_FLOOR : cells[cell + C.CELL_CEILING];
        const over = cells[cell + (part === 0 ? C.CELL_FLOOR : C.CELL_TOP)];
        if (over <= lowest || under > highest) continue;
        const box = addBox(boxes, x, y, under << C.HEIGHT_SHIFT, over << C.HEIGHT_SHIFT, 0);
        if (!meetsBox(boxes.data, box, 0)) boxes.length = box;
        else if (meetsBox(boxes.data, box, 1)) return C.UNLIT;
      }
      const things = tables.hasThings ? fetchList(tables, x, y, C.LIST_THINGS) : 0;
      if (things !== 0) addThings(tables, things, x, y, first, last, boxes);
    }
  }
  return C.LIT;
}

function addThings(
  tables: LevelTables,
  list: number,
  x: number,
  y: number,
  first: Receiver,
  last: Receiver,
  boxes: Pool,
): void {
  const { entries, things } = tables;
  const start = (list >>> C.COUNT_BITS) * C.TEXEL_SIZE;
  const cell = addBox(boxes, x, y, C.NO_FLOOR << C.HEIGHT_SHIFT, C.NO_CEILING << C.HEIGHT_SHIFT, 0);
  boxes.length = cell;
  if (!meetsBox(boxes.data, cell, 0)) return;
  for (let entry = start; entry < start + (list & C.COUNT_MASK) * C.TEXEL_SIZE; entry += C.TEXEL_SIZE) {
    const thing = entries[entry + C.ENTRY_THING] * C.THING_SIZE;
    const flags = things[thing + C.THING_FLAGS];
    if ((flags & C.NO_SHADOW) !== 0 || thing === first.skipThing) continue;
    const box = addBox(boxes, x, y, entries[entry + C.ENTRY_BOTTOM], entries[entry + C.ENTRY_TOP], entry);
    const { data } = boxes;
    const thingX = things[thing + C.THING_X] * (1 << C.THING_SHIFT);
    const thingY = things[thing + C.THING_Y] * (1 << C.THING_SHIFT);
    const length = things[thing + C.THING_LENGTH] * (1 << C.THING_SHIFT);
    if ((flags & C.HORIZONTAL) !== 0) data[box + 4] = data[box + 5] = thingY;
    else if ((flags & C.SPRITE) !== 0) {
      // A sprite's width is right to 1 part in 5000.
      const radius = things[thing + C.THING_RADIUS] * (1 << C.THING_SHIFT) + length / 1000;
      narrow(data, box, thingX - radius, thingX + radius);
      narrow(data, box + 2, thingY - radius, thingY + radius);
    } else {
      const gradient = things[thing + C.THING_GRADIENT] / (1 << C.GRADIENT_BITS);
      const east = (flags & C.ALONG_Y) !== 0 ? gradient : 1;
      const south = (flags & C.ALONG_Y) !== 0 ? 1 : gradient;
      narrow(data, box, thingX, thingX + east * length);
      narrow(data, box + 2, thingY, thingY + south * length);
      // The beam misses it if the light and the whole chart are on one side.
      const side = (beam[0] - thingX) * south - (beam[3] - thingY) * east;
      const a = (first.x - thingX) * south - (first.y - thingY) * east;
      const b = (last.x - thingX) * south - (last.y - thingY) * east;
      const spread = first.normalZ === 0 ? 0 : Math.abs(last.x - first.x);
      if (Math.min(side, a - spread, b - spread) > MARGIN || Math.max(side, a + spread, b + spread) < -MARGIN)
        boxes.length = box;
    }
    if (boxes.length > box && !meetsBox(data, box, 0)) boxes.length = box;
  }
}

function narrow(data: Int32Array, at: number, a: number, b: number): void {
  data[at] = Math.max(data[at], Math.min(a, b, data[at + 1]));
  data[at + 1] = Math.min(data[at + 1], Math.max(a, b, data[at]));
}

/** `castShadow` for a point of a beam that meets the boxes from `first` up to `end`. */
export function castInBeam(
  tables: LevelTables,
  light: number,
  point: Receiver,
  boxes: Int32Array,
  first: number,
  end: number,
): number {
  const { lights } = tables;
  const x = lights[light + C.LIGHT_X] & ~C.LIGHT_SPARE_MASK;
  const y = lights[light + C.LIGHT_Y] & ~C.LIGHT_SPARE_MASK;
  const z = lights[light + C.LIGHT_Z];
  // The half keeps these finite.
  const perX = 1 / (point.x - x + 0.5);
  const perY = 1 / (point.y - y + 0.5);
  const perZ = 1 / (point.z - z + 0.5);
  const marginX = MARGIN * Math.abs(perX);
  const marginY = MARGIN * Math.abs(perY);
  const marginZ = MARGIN * Math.abs(perZ);
  let found = C.LIT;
  for (let box = first; box < end; box += BOX_SIZE) {
    // The shares of the ray's length at which it enters and leaves the box, along each axis.
    const inX = (boxes[box + +(perX < 0)] - x) * perX;
    const outX = (boxes[box + +(perX > 0)] - x) * perX;
    const inY = (boxes[box + 2 + +(perY < 0)] - y) * perY;
    const outY = (boxes[box + 2 + +(perY > 0)] - y) * perY;
    const enters = Math.max(inX - marginX, inY - marginY);
    const leaves = Math.min(outX + marginX, outY + marginY);
    if (enters > leaves || enters > 1 || leaves < 0) continue;
    const inZ = (boxes[box + 4 + +(perZ < 0)] - z) * perZ;
    const outZ = (boxes[box + 4 + +(perZ > 0)] - z) * perZ;
    if (inZ - marginZ > Math.min(leaves, 1) || outZ + marginZ < Math.max(enters, 0)) continue;
    const entry = boxes[box + BOX_ENTRY];
    if (entry === 0) {
      // It is stopped if it surely crosses the box's top or bottom, or is surely inside.
      const from = Math.max(inX + marginX, inY + marginY, 0);
      const to = Math.min(outX - marginX, outY - marginY, 1 - 1 / C.DEPTH_UNIT);
      const stopped = from < to && from < outZ - marginZ && to > inZ + marginZ;
      return stopped ? C.UNLIT : castShadow(tables, light, point);
    }
    const ray = aimShadowRay(tables, light, point);
    const met = meetEntry(tables, ray, entry, 0, ray.maxDepth, C.NO_FLOOR, C.NO_CEILING);
    if (met === C.LIT) continue;
    const { depth } = ray.slice;
    const cellX = positionAt(x, ray.dirX, depth) >> C.UNIT_BITS;
    if ((cellX | ((positionAt(y, ray.dirY, depth) >> C.UNIT_BITS) << C.HALF_BITS)) !== boxes[box + BOX_CELL])
      continue;
    if (met === C.UNLIT) return C.UNLIT;
    found = C.PARTLY_LIT;
  }
  return found;
}
