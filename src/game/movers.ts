// The level's moving parts: starts doors and lifts, and steps them and the secret walls each tick.

import { cellTypeAt } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { cellOf, centerOf, openCell } from './physics/cells.ts';
import { startDoor, stepDoor } from './physics/doors.ts';
import { rideFrom, stepLift } from './physics/lifts.ts';
import { TICK } from './physics/player.ts';
import { stepPush, type Push } from './physics/push-walls.ts';
import type { State } from './state.ts';

/** A lift waits this long after the player steps onto it. */
const BOARDING_TICKS = 0.6 / TICK;

export function moveDoor(state: State, cell: number, opening: boolean): void {
  if (startDoor(state.level, state.progress.swings, cell, opening))
    state.world.sound('door', centerOf(state.level, cell));
}

export function sendLift(state: State, cell: number, wait: number): void {
  const { rides } = state.progress;
  if (rides.some(({ cells }) => cells.includes(cell))) return;
  rides.push(rideFrom(state.level, cell, wait));
  state.world.sound('lift', centerOf(state.level, cell));
}

export function open(state: State, x: number, y: number): void {
  const type = cellTypeAt(state.level, x, y);
  if (type?.kind !== 'open' || !(type.door ?? type.lift))
    throw new RangeError(`There is no door or lift at (${x}, ${y})`);
  if (type.door) moveDoor(state, cellOf(state.level, { x, y }), true);
  else sendLift(state, cellOf(state.level, { x, y }), 0);
}

export function isOnLift({ level, player }: State): boolean {
  const type = openCell(level, cellOf(level, player));
  return type?.lift !== undefined && player.z < type.ceilingHeight;
}

/** A secret wall slides over actors that are not solid. Those in its final cell are moved back by one cell. */
function freeBuriedActors({ level, records }: State, { x, y, east, south }: Push): void {
  for (const actor of records.keys()) {
    if (Math.floor(actor.x) !== x || Math.floor(actor.y) !== y || actor.z >= floorAt(level, x, y)) continue;
    actor.x -= east;
    actor.y -= south;
    actor.z = Math.max(actor.z, floorAt(level, actor.x, actor.y));
  }
}

export function stepFixtures(state: State): void {
  const { level, player, progress } = state;
  const { swings, rides, pushes } = progress;
  const { bodies } = state.solidBodies;
  const onLift = isOnLift(state);
  if (onLift && !progress.onLift && progress.ticks > 0)
    sendLift(state, cellOf(level, player), BOARDING_TICKS);
  progress.onLift = onLift;

  for (let i = swings.length - 1; i >= 0; i--) {
    const { opening, cells } = swings[i];
    if (!stepDoor(level, swings[i], bodies)) swings.splice(i, 1);
    else if (opening && !swings[i].opening) state.world.sound('door', centerOf(state.level, cells[0]));
  }
  const { z } = player;
  for (let i = rides.length - 1; i >= 0; i--) if (!stepLift(level, rides[i], bodies)) rides.splice(i, 1);
  // A lift rises in discrete steps, which the eye smooths as it does on stairs.
  player.eyeLag += z - player.z;
  for (let i = pushes.length - 1; i >= 0; i--) {
    if (!stepPush(level, pushes[i], bodies)) freeBuriedActors(state, pushes.splice(i, 1)[0]);
  }
}
