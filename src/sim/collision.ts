// Collides upright cylinders with the geometry that the renderers draw. `nearestContact` knows what stands
// in the way and `gapAround` what is underfoot and overhead. The rest needs no knowledge of cells.

import { HEIGHT_STEPS, type Level } from '../level/level.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, CELL_TOP, NO_CEILING, solidsOf } from '../level/solids.ts';
import { clamp } from './scalar.ts';

export interface Body {
  x: number;
  y: number;
  /** The height of the feet. */
  z: number;
  height: number;
  readonly radius: number;
}

/** Open air between two heights. */
export interface Gap {
  readonly floor: number;
  readonly ceiling: number;
}

/** The point of an obstacle that is nearest to a body's axis. */
interface Contact {
  readonly x: number;
  readonly y: number;
  readonly distance: number;
}

/** Bodies rest exactly against things, so an overlap this small is rounding and does not count. */
const SLACK = 1e-9;
/** A corner takes two pushes. A body that still overlaps after this many is wedged. */
const MAX_PUSHES = 4;
const OFF_THE_MAP: Gap = { floor: Infinity, ceiling: -Infinity };

/** The air in a cell for feet that can get as high as `reach`: on the roof if that is in reach, else under it. */
export function gapInCell(level: Level, column: number, row: number, reach: number): Gap {
  if (column < 0 || row < 0 || column >= level.width || row >= level.height) return OFF_THE_MAP;
  const { cells } = solidsOf(level);
  const at = (row * level.width + column) * CELL_SIZE;
  const floor = cells[at + CELL_FLOOR] / HEIGHT_STEPS;
  if (cells[at + CELL_CEILING] === NO_CEILING) return { floor, ceiling: Infinity };
  const top = cells[at + CELL_TOP] / HEIGHT_STEPS;
  if (top <= reach + SLACK) return { floor: top, ceiling: Infinity };
  return { floor, ceiling: cells[at + CELL_CEILING] / HEIGHT_STEPS };
}

function forCellsUnder(level: Level, body: Body, step: number, visit: (gap: Gap, at: Contact) => void): void {
  const { radius } = body;
  for (let row = Math.floor(body.y - radius); row < body.y + radius; row++) {
    for (let column = Math.floor(body.x - radius); column < body.x + radius; column++) {
      const x = clamp(body.x, column, column + 1);
      const y = clamp(body.y, row, row + 1);
      const distance = Math.sqrt((body.x - x) ** 2 + (body.y - y) ** 2);
      if (distance < radius - SLACK) visit(gapInCell(level, column, row, body.z + step), { x, y, distance });
    }
  }
}

/** The highest floor under a body and the lowest ceiling over it, counting floors up to `step` above its feet. */
export function gapAround(level: Level, body: Body, step = 0): Gap {
  const gap = { floor: -Infinity, ceiling: Infinity };
  forCellsUnder(level, body, step, ({ floor, ceiling }) => {
    gap.floor = Math.max(gap.floor, floor);
    gap.ceiling = Math.min(gap.ceiling, ceiling);
  });
  return gap;
}

function admits({ floor, ceiling }: Gap, body: Body, step: number): boolean {
  return floor <= body.z + step + SLACK && Math.max(floor, body.z) + body.height <= ceiling + SLACK;
}

function nearestContact(level: Level, body: Body, step: number): Contact | undefined {
  let nearest: Contact | undefined;
  forCellsUnder(level, body, step, (gap, contact) => {
    if (!admits(gap, body, step) && contact.distance < (nearest?.distance ?? Infinity)) nearest = contact;
  });
  return nearest;
}

/**
 * Puts a body at a point, pushed clear of obstacles and lifted onto a floor up to `step` above its feet.
 * If there is no room, it stays where it was and the result is `false`.
 */
export function tryPlace(level: Level, body: Body, x: number, y: number, step: number): boolean {
  const moved: Body = { x, y, z: body.z, height: body.height, radius: body.radius };
  for (let pushes = 0; pushes < MAX_PUSHES; pushes++) {
    // Nearest first: a wall's face then clears the body before the seams between its cells can catch it.
    const contact = nearestContact(level, moved, step);
    if (!contact || contact.distance === 0) break;
    // Measured from the contact, the result is the same on every tick, so a body at rest does not tremble.
    moved.x = contact.x + ((moved.x - contact.x) / contact.distance) * body.radius;
    moved.y = contact.y + ((moved.y - contact.y) / contact.distance) * body.radius;
  }
  const gap = gapAround(level, moved, step);
  if (!admits(gap, moved, step)) return false;
  body.x = moved.x;
  body.y = moved.y;
  body.z = Math.max(body.z, gap.floor);
  return true;
}

/** Moves a body across the floor, sliding along obstacles and climbing steps up to `step` high. */
export function slide(level: Level, body: Body, dx: number, dy: number, step: number): void {
  // In strides of half a radius the axis never reaches an obstacle, however thin, so nothing tunnels.
  const strides = Math.ceil(Math.sqrt(dx * dx + dy * dy) / (body.radius / 2));
  for (let i = 0; i < strides; i++) {
    const x = body.x + dx / strides;
    const y = body.y + dy / strides;
    // A step that would lift the head into a neighbouring ceiling is a wall to slide along.
    if (!tryPlace(level, body, x, y, step) && !tryPlace(level, body, x, y, 0)) return;
  }
}
