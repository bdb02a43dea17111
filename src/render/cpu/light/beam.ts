// All the shadow rays from one light to one chart make a beam. Most beams are clear, or are wholly stopped by one
// cell. The rest meet a few bounding boxes, and their rays need test only those. Every test keeps a margin, and
// leaves what is within it to the core, so the result is always that of `castShadow`.

import * as C from '../../../core/constants.ts';
import { highHalf, lowHalf, positionAt } from '../../../core/fixed.ts';
import { kindOf } from '../../../core/light.ts';
import type { Receiver } from '../../../core/receiver.ts';
import { aimShadowRay, castShadow } from '../../../core/shadow.ts';
import { fetchCell, fetchList, type LevelTables } from '../../../core/tables.ts';
import { testEntry } from '../../../core/trace.ts';
import { CHANGE_SIZE, CHANGES_KEPT } from '../../tables/shadow-changes.ts';
import type { Arena } from '../../tables/arena.ts';

/** In Q20. It covers the rounding of a ray from a lamp that is up to MAX_CELLS long. The sun's are exact. */
const MARGIN = 128;
const MAX_CELLS = 48;

/**
 * A box is its lower and upper bound along x, y and z, and then a copy of its thing's entry, since entries move.
 * That has the cell in place of the key, and NO_THING for the cell's own ground or roof.
 */
const BOX_ENTRY = 6;
const BOX_CELL = BOX_ENTRY + C.ENTRY_ORDER;
const BOX_THING = BOX_ENTRY + C.ENTRY_THING;
const BOX_SIZE = BOX_ENTRY + C.TEXEL_SIZE;
const NO_THING = -1;

/** For x, y and z: where the beam's lower side starts and how far it moves, and the same for its upper side. */
const LOW = 0;
const LOW_RATE = 1;
const HIGH = 2;
const HIGH_RATE = 3;
const AXIS_SIZE = 4;
const X_AXIS = 0;
const Y_AXIS = AXIS_SIZE;
const Z_AXIS = 2 * AXIS_SIZE;
const beam = /* @__PURE__ */ new Float64Array(3 * AXIS_SIZE);
/** A part of the beam, as shares of its length. */
const part = /* @__PURE__ */ new Float64Array(2);

/** Keeps that much of `part` where `rate * share <= limit`. */
function clip(rate: number, limit: number): void {
  if (rate > 0) part[1] = Math.min(part[1], limit / rate);
  else if (rate < 0) part[0] = Math.max(part[0], limit / rate);
  else if (limit < 0) part[1] = -1;
}

/** Keeps that much where the beam touches a range along an axis, or with `within` lies wholly inside it. */
function clipTo(axis: number, low: number, high: number, within: boolean): boolean {
  const margin = within ? -MARGIN : MARGIN;
  const under = axis + (within ? LOW : HIGH);
  const over = axis + (within ? HIGH : LOW);
  clip(-beam[under + 1], beam[under] - low + margin);
  clip(beam[over + 1], high - beam[over] + margin);
  return part[0] <= part[1];
}

/** Whether the beam touches a box. With `within`, whether it somewhere lies wholly inside. */
function meetsBox(boxes: Int32Array, box: number, within: boolean): boolean {
  part[0] = 0;
  part[1] = within ? 1 - 1 / MAX_CELLS : 1;
  return (
    clipTo(Z_AXIS, boxes[box + 4], boxes[box + 5], within) &&
    clipTo(X_AXIS, boxes[box], boxes[box + 1], within) &&
    clipTo(Y_AXIS, boxes[box + 2], boxes[box + 3], within)
  );
}

/** The least and the most that `part` of the beam has along an axis. */
function least(axis: number): number {
  return beam[axis + LOW] + beam[axis + LOW_RATE] * part[+(beam[axis + LOW_RATE] < 0)] - MARGIN;
}

function most(axis: number): number {
  return beam[axis + HIGH] + beam[axis + HIGH_RATE] * part[+(beam[axis + HIGH_RATE] > 0)] + MARGIN;
}

/** Where one shadow ray starts, and then how far it moves. One to the sun ends once it is above everything. */
const line = /* @__PURE__ */ new Float64Array(6);

function aimLine(tables: LevelTables, light: number, { x, y, z }: Receiver, from = z): void {
  const { lights } = tables;
  if (kindOf(tables, light) === C.SUN) {
    const rise = highHalf(lights[light + C.LIGHT_KIND]);
    const length = Math.max((tables.summit << C.HEIGHT_SHIFT) - from, 0) / rise + 1;
    line[0] = x;
    line[1] = y;
    line[2] = z;
    line[3] = length * lowHalf(lights[light + C.LIGHT_AXIS]);
    line[4] = length * highHalf(lights[light + C.LIGHT_AXIS]);
    line[5] = length * rise;
  } else {
    line[3] = x - (line[0] = lights[light + C.LIGHT_X] & ~C.LIGHT_SPARE_MASK);
    line[4] = y - (line[1] = lights[light + C.LIGHT_Y] & ~C.LIGHT_SPARE_MASK);
    line[5] = z - (line[2] = lights[light + C.LIGHT_Z]);
  }
}

/** The rays to the two corners are its sides. */
function aimBeam(tables: LevelTables, light: number, first: Receiver, last: Receiver): void {
  aimLine(tables, light, first);
  for (let axis = 0; axis < 3; axis++) {
    beam[axis * AXIS_SIZE + LOW] = line[axis];
    beam[axis * AXIS_SIZE + LOW_RATE] = line[axis + 3];
  }
  aimLine(tables, light, last, first.z);
  for (let axis = 0, at = 0; axis < 3; axis++, at += AXIS_SIZE) {
    beam[at + HIGH] = Math.max(beam[at + LOW], line[axis]);
    beam[at + LOW] = Math.min(beam[at + LOW], line[axis]);
    beam[at + HIGH_RATE] = Math.max(beam[at + LOW_RATE], line[axis + 3]);
    beam[at + LOW_RATE] = Math.min(beam[at + LOW_RATE], line[axis + 3]);
  }
}

/** Adds a box that fills a cell between two heights. */
function addBox(boxes: Arena, x: number, y: number, bottom: number, top: number, thing = NO_THING): number {
  const box = boxes.allocate(BOX_SIZE);
  const { data } = boxes;
  data[box] = x << C.UNIT_BITS;
  data[box + 1] = data[box] | C.FRACTION_MASK;
  data[box + 2] = y << C.UNIT_BITS;
  data[box + 3] = data[box + 2] | C.FRACTION_MASK;
  data[box + 4] = data[box + BOX_ENTRY + C.ENTRY_BOTTOM] = bottom;
  data[box + 5] = data[box + BOX_ENTRY + C.ENTRY_TOP] = top;
  data[box + BOX_THING] = thing;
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
  boxes: Arena,
): number {
  const { cells, mapWidth, mapHeight } = tables;
  const kind = kindOf(tables, light);
  if (kind === C.AMBIENT) return C.LIT;
  const inMap = (first.x | first.y | last.x | last.y) >= 0;
  if (!inMap || tables.lights[light + C.LIGHT_PORTAL] !== 0) return 0;
  if (
    Math.max(first.x, last.x) >> C.UNIT_BITS >= mapWidth ||
    Math.max(first.y, last.y) >> C.UNIT_BITS >= mapHeight
  )
    return 0;
  aimBeam(tables, light, first, last);
  part[0] = 0;
  part[1] = 1;
  const top = Math.floor(least(Y_AXIS) / C.UNIT);
  const bottom = Math.floor(most(Y_AXIS) / C.UNIT);
  const length = Math.abs(line[3]) + Math.abs(line[4]) + Math.abs(line[5]);
  if (kind !== C.SUN && length > MAX_CELLS * C.UNIT) return 0;
  const leaves = top < 0 || bottom >= mapHeight || least(X_AXIS) < 0 || most(X_AXIS) >= mapWidth * C.UNIT;
  if (leaves && tables.outsideThings !== 0) return 0;

  for (let y = Math.max(top, 0) | 0; y <= bottom && y < mapHeight; y++) {
    part[0] = 0;
    part[1] = 1;
    if (!clipTo(Y_AXIS, y * C.UNIT, (y + 1) * C.UNIT, false)) continue;
    const right = Math.min(most(X_AXIS) / C.UNIT, mapWidth - 1);
    const lowest = least(Z_AXIS) >> C.HEIGHT_SHIFT;
    const highest = most(Z_AXIS) >> C.HEIGHT_SHIFT;
    for (let x = Math.min(Math.max(least(X_AXIS) / C.UNIT, 0), mapWidth) | 0; x <= right; x++) {
      const cell = fetchCell(tables, x, y);
      for (let solid = 0; solid < 2; solid++) {
        // The ground, and then the roof.
        const under = solid === 0 ? C.NO_FLOOR : cells[cell + C.CELL_CEILING];
        const over = cells[cell + (solid === 0 ? C.CELL_FLOOR : C.CELL_TOP)];
        if (over <= lowest || under > highest) continue;
        const box = addBox(boxes, x, y, under << C.HEIGHT_SHIFT, over << C.HEIGHT_SHIFT);
        if (!meetsBox(boxes.data, box, false)) boxes.length = box;
        else if (meetsBox(boxes.data, box, true)) return C.UNLIT;
      }
      const things = tables.hasThings ? fetchList(tables, x, y, C.LIST_THINGS) : 0;
      if (things !== 0) addThings(tables, things, x, y, first, last, boxes);
    }
  }
  return C.LIT;
}

/** Whether a beam touches any of the boxes of `ShadowChanges` between two counts. */
export function meetsChanges(
  tables: LevelTables,
  light: number,
  first: Receiver,
  last: Receiver,
  boxes: Int32Array,
  since: number,
  count: number,
): boolean {
  aimBeam(tables, light, first, last);
  for (let change = since; change < count; change++)
    if (meetsBox(boxes, (change & (CHANGES_KEPT - 1)) * CHANGE_SIZE, false)) return true;
  return false;
}

function addThings(
  tables: LevelTables,
  list: number,
  x: number,
  y: number,
  first: Receiver,
  last: Receiver,
  boxes: Arena,
): void {
  const { entries, things } = tables;
  const start = (list >>> C.COUNT_BITS) * C.TEXEL_SIZE;
  const cell = addBox(boxes, x, y, C.NO_FLOOR << C.HEIGHT_SHIFT, C.NO_CEILING << C.HEIGHT_SHIFT);
  boxes.length = cell;
  if (!meetsBox(boxes.data, cell, false)) return;
  for (let entry = start; entry < start + (list & C.COUNT_MASK) * C.TEXEL_SIZE; entry += C.TEXEL_SIZE) {
    const thing = entries[entry + C.ENTRY_THING] * C.THING_SIZE;
    const flags = things[thing + C.THING_FLAGS];
    if ((flags & C.NO_SHADOW) !== 0 || thing === first.skipThing) continue;
    const box = addBox(
      boxes,
      x,
      y,
      entries[entry + C.ENTRY_BOTTOM],
      entries[entry + C.ENTRY_TOP],
      entries[entry + C.ENTRY_THING],
    );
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
      // The beam misses it if both its ends are on one side. `line` is the ray of the chart's last corner.
      const start = (line[0] - thingX) * south - (line[1] - thingY) * east;
      const end = start + line[3] * south - line[4] * east;
      const width = Math.abs((last.x - first.x) * south) + Math.abs((last.y - first.y) * east);
      const fromSun = line[0] === last.x && line[1] === last.y;
      const margin = MARGIN + (fromSun ? width : 0);
      const clear = (start > margin && end > MARGIN + width) || (start < -margin && end < -MARGIN - width);
      if (clear) boxes.length = box;
    }
    if (boxes.length > box && !meetsBox(data, box, false)) boxes.length = box;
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
  aimLine(tables, light, point);
  const x = line[0];
  const y = line[1];
  const z = line[2];
  // The half keeps these finite.
  const perX = 1 / (line[3] || 0.5);
  const perY = 1 / (line[4] || 0.5);
  const perZ = 1 / (line[5] || 0.5);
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
    if (boxes[box + BOX_THING] === NO_THING) {
      // It is stopped if it surely crosses the box's top or bottom, or is surely inside.
      const from = Math.max(inX + marginX, inY + marginY, 0);
      const to = Math.min(outX - marginX, outY - marginY, 1 - 1 / C.DEPTH_UNIT);
      const stopped = from < to && from < outZ - marginZ && to > inZ + marginZ;
      return stopped ? C.UNLIT : castShadow(tables, light, point);
    }
    const ray = aimShadowRay(tables, light, point);
    const met = testEntry(tables, ray, boxes, box + BOX_ENTRY, 0, ray.maxDepth, C.NO_FLOOR, C.NO_CEILING);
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
