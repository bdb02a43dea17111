// The use key: finds what the player is facing, and activates it.

import { cos, sin } from '../level/angles.ts';
import { doorAt } from '../level/edit.ts';
import { cellTypeAt, type Door, type Point } from '../level/level.ts';
import { turned } from '../level/portals.ts';
import { lengthOf } from '../level/scalar.ts';
import { clearFraction, type Spot } from '../render/line-of-sight.ts';
import { holdsKey } from './kinds/items.ts';
import { isOnLift, moveDoor, sendLift } from './movers.ts';
import { gapInCell, overlapsBox } from './physics/body.ts';
import { cellOf, centerOf } from './physics/cells.ts';
import { exitOf, lerpPoint } from './physics/crossing.ts';
import { doorMoveAt } from './physics/doors.ts';
import { eyeOf } from './physics/player.ts';
import { startPush } from './physics/push-walls.ts';
import { portalAhead, reaches, TRACE_EPSILON } from './physics/reach.ts';
import type { State } from './state.ts';
import type { UseTarget } from './types.ts';

const REACH = 1.6;
/** The ray is marched in steps of this length. */
const PROBE = 1 / 32;

/** The target, and where the last leg of the ray started: the eye, or the exit of a portal. */
type Found = readonly [target: UseTarget, from: Spot];

/** The first actor, door, lift or wall along a horizontal ray, or else the cell that the player stands in. */
function findTarget(state: State, eye: Spot, [east, south]: Point, reach: number, feet: number): Found {
  const { level, player, world, records } = state;
  const end = { x: eye.x + east * reach, y: eye.y + south * reach, z: eye.z };
  const fraction = clearFraction(level, eye, end);
  const free = reach * fraction;
  const usable = world.actors.filter((actor) => records.get(actor)?.kind.use && Math.abs(actor.z - feet) < 1);
  const riding = isOnLift(state);
  // The last sample goes just inside a cell that stopped the ray, but stays on this side of a thin wall.
  const [column, row] = [eye.x + east * (free + TRACE_EPSILON), eye.y + south * (free + TRACE_EPSILON)].map(
    Math.floor,
  );
  const { floor, ceiling } = gapInCell(level, column, row, eye.z);
  const last =
    free < reach && floor <= eye.z && eye.z < ceiling ? free - TRACE_EPSILON : free + TRACE_EPSILON;
  let wall: UseTarget | undefined;
  for (let along = 0; along < free + TRACE_EPSILON + PROBE && !wall; along += PROBE) {
    const distance = Math.min(along, last);
    const [x, y] = [eye.x + east * distance, eye.y + south * distance];
    const target = { x: Math.floor(x), y: Math.floor(y) };
    const actor = usable.find(
      (actor) => lengthOf(actor.x - x, actor.y - y) < actor.radius + 0.1 && reaches(level, player, actor),
    );
    if (actor) return [{ ...target, actor }, eye];
    const type = cellTypeAt(level, x, y);
    if (type?.kind === 'open' ? (type.door ?? (!riding && type.lift)) : type?.push) return [target, eye];
    if (type?.kind === 'wall' || (along >= free && free < reach)) wall = target;
  }
  const crossing = portalAhead(level, eye, end, fraction);
  if (!crossing) return [(!riding && wall) || { x: Math.floor(player.x), y: Math.floor(player.y) }, eye];
  const { passage } = crossing;
  const exit = exitOf(passage, lerpPoint(eye, end, crossing.fraction));
  return findTarget(
    state,
    exit,
    turned([east, south], passage.turns),
    Math.max(reach - free - TRACE_EPSILON, 0),
    feet + passage.rise,
  );
}

export function use(state: State): void {
  const { level, world, player } = state;
  const eye = { x: player.x, y: player.y, z: eyeOf(player) };
  const [target, from] = findTarget(state, eye, [cos(player.angle), sin(player.angle)], REACH, player.z);
  for (const { hook } of state.hooks.lists.use) if (hook(target) === true) return;
  if (target.actor) return state.records.get(target.actor)?.kind.use?.(target.actor, world);
  const type = cellTypeAt(level, target.x, target.y);
  if (type?.kind === 'wall') pushWall(state, target, from);
  else if (type?.door) useDoor(state, target, type.door);
  else if (type?.lift) sendLift(state, cellOf(level, target), 0);
}

function useDoor(state: State, target: UseTarget, { key }: Door): void {
  const { level, world } = state;
  const cell = cellOf(level, target);
  // Only a fully open door closes, so that pressing twice does not reverse one that is opening.
  const opening = doorAt(level, target.x, target.y) !== 1;
  const unlocked = key === undefined || holdsKey(world, key);
  if (unlocked) return moveDoor(state, cell, opening);
  if (!opening || doorMoveAt(state.progress.swings, cell)?.opening) return;
  world.sound('locked', centerOf(state.level, cell));
  world.say(`You need the ${key} key`);
}

function pushWall(
  { level, solidBodies, progress, hooks, world }: State,
  { x, y }: UseTarget,
  from: Spot,
): void {
  // A low wall does not move while someone stands on it.
  if (solidBodies.bodies.some((body) => overlapsBox(body, x, y, x + 1, y + 1))) return;
  const place = { x: x + 0.5, y: y + 0.5 };
  const [dx, dy] = [place.x - from.x, place.y - from.y];
  const eastward = Math.abs(dx) > Math.abs(dy);
  const push = startPush(level, x, y, eastward ? Math.sign(dx) : 0, eastward ? 0 : Math.sign(dy));
  if (!push) return;
  progress.pushes.push(push);
  world.sound('secret', place);
  world.say('You found a secret');
  for (const { hook } of hooks.lists.secret) hook(place);
}
