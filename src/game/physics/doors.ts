// Doors open, wait and close again. Only those that are moving or waiting are stepped.

import { doorAt, setDoor } from '../../level/edit.ts';
import type { Level } from '../../level/level.ts';
import { approach } from '../../level/scalar.ts';
import { runsEastward } from '../../level/thin-walls.ts';
import { overlapsBox, type Body } from './body.ts';
import { centerOf, joinedCells, openCell } from './cells.ts';
import { TICK } from './player.ts';

/** A door in motion or standing open. Adjacent doors with the same key move as one. */
export interface DoorMove {
  readonly cells: number[];
  opening: boolean;
  /** Ticks left to stand open. */
  wait: number;
}

/** A power of two, so that the steps add up exactly. */
const OPENING_PER_TICK = 1 / 64;
const OPEN_TICKS = 4 / TICK;
/** A door does not close this near to anyone. */
const MARGIN = 0.05;

export function doorMoveAt(swings: readonly DoorMove[], cell: number): DoorMove | undefined {
  return swings.find(({ cells }) => cells.includes(cell));
}

/** Starts a door opening or closing. Returns `false` if it was doing so already. */
export function startDoor(level: Level, swings: DoorMove[], cell: number, opening: boolean): boolean {
  const move = doorMoveAt(swings, cell);
  const turned = move?.opening !== opening;
  const key = openCell(level, cell)?.door?.key;
  if (move) Object.assign(move, { opening, wait: OPEN_TICKS });
  else {
    const cells = joinedCells(level, cell, ({ door }) => door !== undefined && door.key === key);
    swings.push({ cells, opening, wait: OPEN_TICKS });
  }
  return turned;
}

/** One tick. Returns whether the door has more to do. */
export function stepDoor(level: Level, move: DoorMove, bodies: readonly Body[]): boolean {
  const due = !move.opening || move.wait === 0;
  if (due) move.opening = move.cells.some((cell) => isOccupied(level, cell, bodies));
  const goal = Number(move.opening);
  let arrived = true;
  for (const cell of move.cells) {
    const x = cell % level.width;
    const y = Math.floor(cell / level.width);
    // The game may have replaced the door.
    const open = doorAt(level, x, y) ?? goal;
    if (open !== goal) setDoor(level, x, y, approach(open, goal, OPENING_PER_TICK));
    arrived &&= open === goal;
  }
  if (due && move.opening) move.wait = OPEN_TICKS / 4;
  else if (arrived && move.opening) move.wait--;
  return move.opening || !arrived;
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
