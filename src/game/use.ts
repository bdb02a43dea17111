// The use key: finds what the player is facing, and activates it.

import { cos, sin } from '../level/angles.ts';
import { doorAt } from '../level/edit.ts';
import { cellTypeAt, type Door, type Point } from '../level/level.ts';
import { turned } from '../level/portals.ts';
import { lengthOf } from '../level/scalar.ts';
import { clearShare, type Spot } from '../render/line-of-sight.ts';
import { holdsKey } from './kinds/items.ts';
import { isOnLift, moveDoor, sendLift } from './movers.ts';
import { gapInCell, overlapsBox } from './physics/body.ts';
import { cellOf, centerOf } from './physics/cells.ts';
import { between, exitOf } from './physics/crossing.ts';
import { swingAt } from './physics/doors.ts';
import { eyeOf } from './physics/player.ts';
import { startPush } from './physics/push-walls.ts';
import { HAIR, portalAhead, reaches } from './physics/reach.ts';
import type { State } from './state.ts';
import type { UseTarget } from './types.ts';

const REACH = 1.6;
/** The hand feels its way in steps of this length. */
const PROBE = 1 / 32;

/** What a hand gets to, and where it came from: the eye, or the last portal on its way. */
type Felt = readonly [target: UseTarget, from: Spot];

/** The first actor, door, lift or wall along a level line, or else the cell underfoot. */
function feel(state: State, eye: Spot, [east, south]: Point, reach: number, feet: number): Felt {
  const { level, player, world, roles } = state;
  const end = { x: eye.x + east * reach, y: eye.y + south * reach, z: eye.z };
  const share = clearShare(level, eye, end);
  const free = reach * share;
  const usable = world.actors.filter((actor) => roles.get(actor)?.kind.use && Math.abs(actor.z - feet) < 1);
  const riding = isOnLift(state);
  // The last probe goes just into a cell that stopped the hand, but stays on this side of a thin wall.
  const [column, row] = [eye.x + east * (free + HAIR), eye.y + south * (free + HAIR)].map(Math.floor);
  const { floor, ceiling } = gapInCell(level, column, row, eye.z);
  const last = free < reach && floor <= eye.z && eye.z < ceiling ? free - HAIR : free + HAIR;
  let wall: UseTarget | undefined;
  for (let along = 0; along < free + HAIR + PROBE && !wall; along += PROBE) {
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
  const crossing = portalAhead(level, eye, end, share);
  if (!crossing) return [(!riding && wall) || { x: Math.floor(player.x), y: Math.floor(player.y) }, eye];
  const { passage } = crossing;
  const exit = exitOf(passage, between(eye, end, crossing.share));
  return feel(
    state,
    exit,
    turned([east, south], passage.turns),
    Math.max(reach - free - HAIR, 0),
    feet + passage.rise,
  );
}

export function use(state: State): void {
  const { level, world, player } = state;
  const eye = { x: player.x, y: player.y, z: eyeOf(player) };
  const [target, from] = feel(state, eye, [cos(player.angle), sin(player.angle)], REACH, player.z);
  for (const { hook } of state.hooks.lists.use) if (hook(target) === true) return;
  if (target.actor) return state.roles.get(target.actor)?.kind.use?.(target.actor, world);
  const type = cellTypeAt(level, target.x, target.y);
  if (type?.kind === 'wall') pushWall(state, target, from);
  else if (type?.door) useDoor(state, target, type.door);
  else if (type?.lift) sendLift(state, cellOf(level, target), 0);
}

function useDoor(state: State, target: UseTarget, { key }: Door): void {
  const { level, world } = state;
  const cell = cellOf(level, target);
  // A second press on a door that is still opening is impatience, not a change of mind.
  const opening = doorAt(level, target.x, target.y) !== 1;
  const unlocked = key === undefined || holdsKey(world, key);
  if (unlocked) return moveDoor(state, cell, opening);
  if (!opening || swingAt(state.progress.swings, cell)?.opening) return;
  world.sound('locked', centerOf(state.level, cell));
  world.say(`You need the ${key} key`);
}

function pushWall({ level, crowd, progress, hooks, world }: State, { x, y }: UseTarget, from: Spot): void {
  // A low wall stays put under someone's feet.
  if (crowd.bodies.some((body) => overlapsBox(body, x, y, x + 1, y + 1))) return;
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
