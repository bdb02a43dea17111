// Lifts are floors that move. One that would squeeze anyone goes back instead.

import { setHeights } from '../../level/edit.ts';
import { HEIGHT_STEPS, type Level, type OpenCell } from '../../level/level.ts';
import { approach } from '../../level/scalar.ts';
import { isOver, type Body } from './body.ts';
import { addShapedCells, joinedCells, openCell } from './cells.ts';
import { findContacts, fits } from './obstacles.ts';

export interface LiftRide {
  readonly cells: number[];
  readonly from: number;
  to: number;
  /** Ticks until its next step. */
  wait: number;
}

const STEP = 1 / HEIGHT_STEPS;
const TICKS_PER_STEP = 2;

/** A trip to the stop that the lift in a cell is further from. */
export function rideFrom(level: Level, cell: number, wait: number): LiftRide {
  const { lift, floorHeight } = openCell(level, cell) as Required<OpenCell>;
  const [low, high] = lift;
  const cells = joinedCells(level, cell, (type) => type.lift?.[0] === low && type.lift[1] === high);
  return { cells, from: floorHeight, to: floorHeight - low <= high - floorHeight ? high : low, wait };
}

/** One tick. Returns whether the lift has further to go. */
export function stepLift(level: Level, ride: LiftRide, bodies: readonly Body[]): boolean {
  if (--ride.wait > 0) return true;
  ride.wait = TICKS_PER_STEP;
  const cells = ride.cells.filter((cell) => openCell(level, cell)?.lift);
  const before = cells.map((cell) => (openCell(level, cell) as OpenCell).floorHeight);
  if (before.every((floor) => floor === ride.to)) return false;
  const setFloors = (step: number): void =>
    cells.forEach((cell, i) =>
      setHeights(level, cell % level.width, cell / level.width, {
        floor: approach(before[i], ride.to, step),
      }),
    );

  const platform = new Set(cells);
  const around = new Set<number>();
  for (const cell of cells) addShapedCells(level, cell % level.width, Math.floor(cell / level.width), around);
  // A lift also moves the thin walls and roofs beside it, so those there count too, unless they are stuck already.
  const watched = bodies.filter(
    (body) => isOver(level, body, around) && (isOver(level, body, platform) || fits(level, body, STEP)),
  );
  setFloors(STEP);
  if (watched.every((body) => fits(level, body, STEP))) {
    for (const body of watched) body.z = Math.max(body.z, findContacts(level, body, STEP).floor);
    return true;
  }
  setFloors(0);
  const turnsBack = ride.to !== ride.from;
  ride.to = ride.from;
  return turnsBack;
}
