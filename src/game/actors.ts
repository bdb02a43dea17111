// Actors come, move, fall and go. Each has a sprite in the level, which trails it by part of a tick.

import { checked } from '../level/checked.ts';
import { checkTexture } from '../level/edit.ts';
import { MAX_COORDINATE, MAX_HEIGHT, type Sprite } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { slide } from './physics/collision.ts';
import type { Body } from './physics/obstacles.ts';
import { MAX_STEP, TICK } from './physics/player.ts';
import { lengthOf } from '../level/scalar.ts';
import { makeRoom } from './physics/spawn.ts';
import { freshRest, settle } from './footing.ts';
import { builtInKind, BUILT_IN_KINDS } from './kinds/built-in.ts';
import { freshActor, refillList, type Role, type State } from './state.ts';
import type { Actor, ActorOptions, Kind, Place } from './types.ts';

/** How far past its own edge a body's touch reaches. Solid bodies never overlap. */
const TOUCH = 0.05;

function kindNamed({ rules: { kinds = {} } }: State, name: string): Kind | undefined {
  return Object.hasOwn(kinds, name) ? kinds[name] : builtInKind(name);
}

export function requireKind(state: State, name: string): Kind {
  const kind = kindNamed(state, name);
  if (kind) return kind;
  const names = [...Object.keys(state.rules.kinds ?? {}), ...BUILT_IN_KINDS].join(', ');
  throw new RangeError(`There is no kind of actor "${name}". There are ${names}`);
}

export function spawn(state: State, name: string, options: ActorOptions & Place): Actor {
  const { level, progress } = state;
  const kind = requireKind(state, name);
  const given = [...Object.entries(kind), ...Object.entries(options)].filter(
    ([key, value]) => key !== 'poses' && value !== undefined && typeof value !== 'function',
  );
  const x = checked("actor's x", options.x, -MAX_COORDINATE, MAX_COORDINATE);
  const y = checked("actor's y", options.y, -MAX_COORDINATE, MAX_COORDINATE);
  const solid = options.solid ?? kind.solid ?? false;
  const actor = Object.assign(
    freshActor(),
    { z: floorAt(level, x, y), since: state.world.time, flies: !solid && options.z !== undefined },
    Object.fromEntries(given) as ActorOptions,
    { id: progress.spawns, kind: name, data: structuredClone({ ...kind.data, ...options.data }) },
  );
  checked("actor's z", actor.z, -2 * MAX_HEIGHT, 2 * MAX_HEIGHT);
  checked("actor's radius", actor.radius, 0.01, 8);
  checkTexture(level, actor.texture);
  if (solid) makeRoom(level, actor);
  progress.spawns++;
  enlist(state, actor);
  return actor;
}

export function enlist(state: State, actor: Actor): Role {
  const { x, y, z, texture, kind: name } = actor;
  const role = {
    kind: requireKind(state, name),
    sprite: { x, y, z, texture, name },
    data: actor.data,
    x,
    y,
    z,
    rest: freshRest(),
    route: undefined,
  };
  state.roles.set(actor, role);
  state.actors.push(actor);
  state.level.sprites.push(role.sprite);
  show(actor, role, 1);
  return role;
}

/** Turns the level's sprites that are named after a kind into actors. */
export function adoptSprites(state: State): void {
  const { sprites } = state.level;
  const isCast = ({ name }: Sprite): boolean => name !== undefined && kindNamed(state, name) !== undefined;
  const cast = sprites.filter(isCast);
  const scenery = sprites.filter((sprite) => !isCast(sprite));
  refillList(sprites, scenery);
  for (const { name, ...options } of cast) spawn(state, name as string, options);
}

export function remove(state: State, actor: Actor): void {
  const role = state.roles.get(actor);
  if (!role) return;
  state.roles.delete(actor);
  state.actors = state.actors.filter((other) => other !== actor);
  const index = state.level.sprites.indexOf(role.sprite);
  if (index >= 0) state.level.sprites.splice(index, 1);
}

export function move({ level, crowd }: State, actor: Actor, east: number, south: number): boolean {
  const x = actor.x + checked('move', east);
  const y = actor.y + checked('move', south);
  const traffic = actor.solid ? crowd.around(actor, lengthOf(east, south)) : undefined;
  slide(level, actor, east, south, actor.flies ? 0 : MAX_STEP, traffic);
  return lengthOf(actor.x - x, actor.y - y) < 1e-6;
}

export function stepActor(state: State, actor: Actor): void {
  const { world, player } = state;
  const role = state.roles.get(actor);
  if (!role) return;
  role.kind.update?.(actor, world, TICK);
  settle(state.level, actor, role.rest);
  const touched = role.kind.touch && touches(player, actor);
  if (touched && world.status === 'playing' && state.roles.has(actor)) role.kind.touch?.(actor, world);
}

/** Whether a body can lay a hand on another. It reaches a step above its head. */
export function touches(body: Body, other: Body): boolean {
  return (
    lengthOf(other.x - body.x, other.y - body.y) < other.radius + body.radius + TOUCH &&
    other.z <= body.z + body.height + MAX_STEP &&
    body.z <= other.z + other.height
  );
}

/** Puts each actor's sprite a `share` of the way from where the actor was a tick ago. */
export function showActors({ actors, roles }: State, share: number): void {
  for (const actor of actors) show(actor, roles.get(actor) as Role, share);
}

function show(actor: Actor, { sprite, x, y, z }: Role, share: number): void {
  sprite.x = actor.x + (x - actor.x) * (1 - share);
  sprite.y = actor.y + (y - actor.y) * (1 - share);
  sprite.z = actor.z + (z - actor.z) * (1 - share);
  sprite.texture = actor.texture;
  sprite.size = actor.size;
  sprite.angle = actor.angle;
  sprite.opacity = actor.opacity;
  sprite.glow = actor.glow;
  sprite.since = actor.since;
}
