// The cameras from which a learner's shader is checked.

import { cos, sin } from '../../level/angles.ts';
import { DEFAULT_FOV } from '../../level/level.ts';
import { createRandom, type Random } from '../random.ts';
import { isWall, type FlatLevel } from './flat-level.ts';

/** A camera at eye height, in the units of `Camera`, and the size of its frame. */
export interface LabView {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly fov: number;
  readonly look: number;
  readonly width: number;
  readonly height: number;
}

type Size = Pick<LabView, 'width' | 'height'>;

/** Both are odd, so that the middle column's ray can run exactly along an axis, and the middle row's is level. */
export const CHECK_SIZE: Size = { width: 161, height: 101 };
const CHECK_CAMERAS = 13;

/** Positions on this grid are exact in a 32-bit float, anywhere in the largest map. */
const POSITION_STEPS = 1024;
const TRIES = 200;

/** The numbers that a view's rays are made from. */
export function lensOf({ angle, fov, look, width, height }: LabView): Projection {
  return {
    forwardX: cos(angle),
    forwardY: sin(angle),
    focal: width / 2 / Math.tan((fov * Math.PI) / 360),
    // The reference moves the horizon by whole pixels.
    lookRows: Math.floor(look * height + 0.5),
  };
}

export interface Projection {
  readonly forwardX: number;
  readonly forwardY: number;
  /** In pixels. */
  readonly focal: number;
  readonly lookRows: number;
}

export const snapPosition = (position: number): number =>
  Math.floor(position * POSITION_STEPS) / POSITION_STEPS;

export function startView({ level: { start } }: FlatLevel, size: Size): LabView {
  const { x, y, angle, fov = DEFAULT_FOV } = start;
  return { x: snapPosition(x), y: snapPosition(y), angle, fov, look: 0, ...size };
}

/** An open cell whose neighbour one way is open too. It is the start's, if none turns up. */
function openCell(flat: FlatLevel, random: Random, east: number, south: number): [x: number, y: number] {
  for (let tries = 0; tries < TRIES; tries++) {
    const [x, y] = [random.whole(1, flat.width - 2), random.whole(1, flat.height - 2)];
    if (!isWall(flat, x, y) && !isWall(flat, x + east, y + south)) return [x, y];
  }
  return [Math.floor(flat.level.start.x), Math.floor(flat.level.start.y)];
}

/**
 * Camera 0 is the level's start. Of the rest, every third faces along an axis, from a grid line where there is
 * room. Some have another field of view, and some look up or down.
 */
function seededView(flat: FlatLevel, index: number, seed: number, size: Size): LabView {
  const start = startView(flat, size);
  if (index === 0) return start;
  const random = createRandom(seed + index);

  const lens = {
    ...start,
    fov: index % 5 === 0 ? [45, 90][(index / 5) % 2] : start.fov,
    look: index % 4 === 0 ? random.between(0.1, 0.3) * (index % 8 === 0 ? -1 : 1) : 0,
  };
  if (index % 3 === 0) {
    const turns = (index / 3 - 1) % 4;
    const [east, south] = turns % 2 ? [-1, 0] : [0, -1];
    const [x, y] = openCell(flat, random, east, south);
    const share = isWall(flat, x + east, y + south) ? 0 : 0.5;
    return { ...lens, x: x + 0.5 + east * share, y: y + 0.5 + south * share, angle: 90 * turns };
  }
  const [x, y] = openCell(flat, random, 0, 0);
  const within = (cell: number): number => snapPosition(cell + random.between(0.2, 0.8));
  return { ...lens, x: within(x), y: within(y), angle: random.whole(0, 3599) / 10 };
}

export function* seededViews(
  flat: FlatLevel,
  { count = CHECK_CAMERAS, seed = 0, size = CHECK_SIZE } = {},
): Generator<LabView> {
  for (let index = 0; index < count; index++) yield seededView(flat, index, seed, size);
}

export function describeView({ x, y, angle, fov, look }: LabView): string {
  const short = (value: number): number => Number(value.toFixed(3));
  return `at ${short(x)},${short(y)}, angle ${short(angle)}, fov ${short(fov)}, look ${short(look)}`;
}
