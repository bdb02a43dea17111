// Compares a shader's pixels with the reference's. Floats round, so a pixel also passes if it is right for some ray
// very near its own: near enough that an offset of half a pixel still fails.

import { EYE_HEIGHT } from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';
import { isSameColor } from '../mistakes/colors.ts';
import type { Pause } from '../mistakes/search.ts';
import { lensOf, type LabView } from './cameras.ts';
import { OUTPUTS, sampleAt, stoppedLoopAt, type Drawing, type Output, type Sample } from './drawing.ts';
import { FLOOR, texelOf, WEST, NORTH, type FlatTables } from './flat-level.ts';
import { floatRaycaster, isAlongY, runsBackwards, type FloatRay } from './float-raycaster.ts';

/** How far a ray may stray: in pixels, or in radians, which is as far as a GPU's `sin` and `cos` may be off. */
const SLACK_PIXELS = 1 / 8;
const SLACK_RADIANS = 2 ** -11;
/** How far a point of a surface may be off, in cells, and a depth, as a share of itself. */
const POINT_ERROR = 1 / 2048;
const DEPTH_ERROR = 1 / 1024;
/** Where so many texels across lie within the slack, any colour passes. */
const MAX_TEXELS_ACROSS = 16;
/** How often the gap between two rays that hit different planes is halved, to find a sliver between them. */
const BISECTIONS = 6;

/** Sets of outputs have a bit for each. */
export const outputSet = (outputs: readonly Output[]): number =>
  outputs.reduce((set, output) => set | (1 << OUTPUTS.indexOf(output)), 0);
const [CELL, FACE, DEPTH, UV, COLOR] = OUTPUTS.map((output) => outputSet([output]));

/** Which outputs count where. */
export interface Scope {
  readonly walls: readonly Output[];
  readonly planes: readonly Output[];
  /** Only the row at the horizon counts, which shows a wall in every column. */
  readonly horizonOnly?: boolean;
}

export interface DrawingComparison {
  readonly view: LabView;
  readonly expected: Drawing;
  readonly actual: Drawing;
  /** For each pixel, the set of outputs that count, and of those that are wrong. */
  readonly counted: Uint8Array;
  readonly wrong: Uint8Array;
  readonly wrongPixels: number;
}

/** The values from `min` to `max`. */
interface Range {
  min: number;
  max: number;
}

function rangeOf(values: number[], margin: number): Range {
  const range = { min: Infinity, max: -Infinity };
  for (const value of values) {
    range.min = Math.min(range.min, value - margin);
    range.max = Math.max(range.max, value + margin);
  }
  return range;
}

const isIn = (value: number, { min, max }: Range): boolean => value >= min && value <= max;
/** Whether the range holds a number with this fraction. */
const holdsFraction = (fraction: number, { min, max }: Range): boolean =>
  !(Math.ceil(min - fraction) + fraction > max);
const isNearFraction = (a: number, b: number): boolean => Math.abs(a - b - Math.round(a - b)) <= POINT_ERROR;

/** The set of outputs in which two samples differ by more than the last digits. */
export function differingOutputs(a: Sample, b: Sample): number {
  return (
    (a.cellX === b.cellX && a.cellY === b.cellY ? 0 : CELL) |
    (a.face === b.face ? 0 : FACE) |
    (Math.abs(a.depth - b.depth) <= a.depth * DEPTH_ERROR ? 0 : DEPTH) |
    (isNearFraction(a.u, b.u) && isNearFraction(a.v, b.v) ? 0 : UV) |
    (isSameColor(a.color, b.color) ? 0 : COLOR)
  );
}

/** What some rays cover of one surface's plane. `u` and `v` run on from cell to cell. */
interface Footprint {
  readonly face: number;
  readonly cellX: Range;
  readonly cellY: Range;
  readonly depth: Range;
  readonly u: Range;
  readonly v: Range;
}

const floored = ({ min, max }: Range, scale = 1): Range => ({
  min: Math.floor(min * scale),
  max: Math.floor(max * scale),
});

function footprintOf(view: LabView, hit: Sample, rays: readonly FloatRay[]): Footprint {
  const { face, cellX, cellY } = hit;
  const alongY = isAlongY(face);
  const gap = alongY ? cellX + Number(face !== WEST) - view.x : cellY + Number(face !== NORTH) - view.y;
  const depths = rays.map(({ dirX, dirY, slope }) => {
    const depth =
      face >= FLOOR ? EYE_HEIGHT / (face === FLOOR ? -slope : slope) : gap / (alongY ? dirX : dirY);
    // A ray that misses the plane stands for those that meet it very far away.
    return depth >= 0 ? Math.min(depth, Number.MAX_SAFE_INTEGER) : Number.MAX_SAFE_INTEGER;
  });
  const cover = (coordinate: (ray: FloatRay, depth: number) => number): Range =>
    rangeOf(
      rays.map((ray, i) => coordinate(ray, depths[i])),
      POINT_ERROR,
    );
  const x = cover(({ dirX }, depth) => view.x + dirX * depth);
  const y = cover(({ dirY }, depth) => view.y + dirY * depth);
  const depth = rangeOf(depths, hit.depth * DEPTH_ERROR + POINT_ERROR);
  if (face >= FLOOR) return { face, cellX: floored(x), cellY: floored(y), depth, u: x, v: y };
  const along = alongY ? y : x;
  return {
    face,
    cellX: alongY ? rangeOf([cellX], 0) : floored(x),
    cellY: alongY ? floored(y) : rangeOf([cellY], 0),
    depth,
    u: runsBackwards(face) ? { min: -along.max, max: -along.min } : along,
    v: cover(({ slope }, depth) => clamp(1 - EYE_HEIGHT - slope * depth)),
  };
}

function someIn(across: Range, down: Range, test: (x: number, y: number) => boolean): boolean {
  for (let y = down.min; y <= down.max; y++)
    for (let x = across.min; x <= across.max; x++) if (test(x, y)) return true;
  return false;
}

/** On a grid line, a shader may take its cell from one side and its texel from the other. */
function showsColor(flat: FlatTables, { face, cellX, cellY, u, v }: Footprint, color: number): boolean {
  const side = flat.textureSide;
  if (Math.max(u.max - u.min, v.max - v.min) * side >= MAX_TEXELS_ACROSS) return true;
  return someIn(cellX, cellY, (x, y) =>
    someIn(floored(u, side), floored(v, side), (column, row) =>
      isSameColor(texelOf(flat, x, y, face, column / side, row / side), color),
    ),
  );
}

/** Those of the `differing` outputs whose actual value occurs nowhere in a footprint. */
function outsideFootprint(flat: FlatTables, footprint: Footprint, actual: Sample, differing: number): number {
  const { face, cellX, cellY, depth, u, v } = footprint;
  const outside =
    (isIn(actual.cellX, cellX) && isIn(actual.cellY, cellY) ? 0 : CELL) |
    (actual.face === face ? 0 : FACE) |
    (isIn(actual.depth, depth) ? 0 : DEPTH) |
    (holdsFraction(actual.u, u) && holdsFraction(actual.v, v) ? 0 : UV) |
    (differing & COLOR && !showsColor(flat, footprint, actual.color) ? COLOR : 0);
  return outside & differing;
}

const isSamePlane = (a: Sample, b: Sample): boolean =>
  a.face === b.face && (a.face >= FLOOR || (isAlongY(a.face) ? a.cellX === b.cellX : a.cellY === b.cellY));

export async function compareDrawings(
  flat: FlatTables,
  view: LabView,
  { expected, actual }: Pick<DrawingComparison, 'expected' | 'actual'>,
  scope: Scope,
  pause?: Pause,
): Promise<DrawingComparison> {
  const { width, height } = view;
  const { focal, lookRows } = lensOf(view);
  const slack = Math.max(SLACK_PIXELS, SLACK_RADIANS * focal);
  const raycaster = floatRaycaster(flat, view);
  // A flat level is closed, so every ray hits.
  const hitAt = (x: number, y: number): Sample => raycaster.sampleAt(x, y) as Sample;

  function hitsBetween(left: number, right: number, y: number, bisections: number): Sample[] {
    const ends = [hitAt(left, y), hitAt(right, y)];
    if (bisections === 0 || isSamePlane(ends[0], ends[1])) return ends;
    const middle = (left + right) / 2;
    return [
      ...hitsBetween(left, middle, y, bisections - 1),
      ...hitsBetween(middle, right, y, bisections - 1),
    ];
  }

  /** Those of the `differing` outputs that match none of the planes hit by rays within the slack of a point. */
  function wrongForNearbyRays(x: number, y: number, want: Sample, got: Sample, differing: number): number {
    const rays = [
      raycaster.rayAt(x - slack, y - slack),
      raycaster.rayAt(x + slack, y - slack),
      raycaster.rayAt(x - slack, y + slack),
      raycaster.rayAt(x + slack, y + slack),
    ];
    const planes = [want];
    for (const row of [y - slack, y + slack])
      for (const hit of hitsBetween(x - slack, x + slack, row, BISECTIONS))
        if (!planes.some((plane) => isSamePlane(plane, hit))) planes.push(hit);
    return planes.reduce(
      (left, hit) => outsideFootprint(flat, footprintOf(view, hit, rays), got, left),
      differing,
    );
  }

  const [onWalls, onPlanes] = [outputSet(scope.walls), outputSet(scope.planes)];
  const horizonRow = Math.floor(height / 2) + lookRows;
  const counted = new Uint8Array(width * height);
  const wrong = new Uint8Array(counted.length);
  let wrongPixels = 0;
  for (let pixel = 0; pixel < counted.length; pixel++) {
    const column = pixel % width;
    const row = (pixel - column) / width;
    if (column === 0 && pause) await pause();
    if (scope.horizonOnly && row !== horizonRow) continue;
    const want = sampleAt(expected, pixel);
    const got = sampleAt(actual, pixel);
    counted[pixel] = want.face >= FLOOR ? onPlanes : onWalls;
    const differing = differingOutputs(want, got) & counted[pixel];
    if (stoppedLoopAt(actual, pixel)) wrong[pixel] = counted[pixel];
    else if (differing) wrong[pixel] = wrongForNearbyRays(column + 0.5, row + 0.5, want, got, differing);
    if (wrong[pixel]) wrongPixels++;
  }
  return { view, expected, actual, counted, wrong, wrongPixels };
}
