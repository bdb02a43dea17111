// Doors open, wait and close again. Only those that are at it cost anything.

import { doorAt, setDoor } from '../../level/edit.ts';
import type { Level } from '../../level/level.ts';
import { approach } from '../../level/scalar.ts';
import { runsEastward } from '../../level/thin-walls.ts';
import { overlapsBox, type Body } from './body.ts';
import { centerOf, joinedCells, openCell } from './cells.ts';
import { TICK } from './player.ts';

/** A door, with those beside it that make one gate. */
export interface Swing {
  readonly cells: number[];
  opening: boolean;
  /** Ticks left to stand open. */
  wait: number;
}

/** A power of two, so that the steps add up exactly. */
const SHARE_PER_TICK = 1 / 64;
const OPEN_TICKS = 4 / TICK;
/** A door does not close this near to anyone. */
const MARGIN = 0.05;

export function swingAt(swings: readonly Swing[], cell: number): Swing | undefined {
  return swings.find(({ cells }) => cells.includes(cell));
}

/** Sets a door moving, and returns whether that is news to it. */
export function swingDoor(level: Level, swings: Swing[], cell: number, opening: boolean): boolean {
  const swing = swingAt(swings, cell);
  const turned = swing?.opening !== opening;
  const key = openCell(level, cell)?.door?.key;
  if (swing) Object.assign(swing, { opening, wait: OPEN_TICKS });
  else {
    const cells = joinedCells(level, cell, ({ door }) => door !== undefined && door.key === key);
    swings.push({ cells, opening, wait: OPEN_TICKS });
  }
  return turned;
}

/** One tick. Returns whether the door has more to do. */
export function stepDoor(level: Level, swing: Swing, bodies: readonly Body[]): boolean {
  const due = !swing.opening || swing.wait === 0;
  if (due) swing.opening = swing.cells.some((cell) => isOccupied(level, cell, bodies));
  const goal = Number(swing.opening);
  let arrived = true;
  for (const cell of swing.cells) {
    const x = cell % level.width;
    const y = Math.floor(cell / level.width);
    // The game may have replaced the door.
    const open = doorAt(level, x, y) ?? goal;
    if (open !== goal) setDoor(level, x, y, approach(open, goal, SHARE_PER_TICK));
    arrived &&= open === goal;
  }
  if (due && swing.opening) swing.wait = OPEN_TICKS / 4;
  else if (arrived && swing.opening) swing.wait--;
  return swing.opening || !arrived;
}

function isOccupied(level: Level, cell: number, bodies: readonly Body[]): boolean {
  const { x, y } = centerOf(level, cell);
  const eastward = runsEastward(level, x, y);
  const halfX = eastward ? 0.5 : 0;
  const halfY = eastward ? 0 : 0.5;
  // Someone who leans on a door that is nearly shut is not in its way.
  const margin = (doorAt(level, x, y) ?? 0) > 0.5 ? MARGIN : 0;
  return bodies.some((body) =>
    overlapsBox(body, x - halfX - margin, y - halfY - margin, x + halfX + margin, y + halfY + margin),
  );
}
