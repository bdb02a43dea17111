// Actors come, move, fall and go. Each has a sprite in the level, which trails it by part of a tick.

import { BUILT_IN_KINDS, KEY_KIND, KIND_MARKER } from '../formats/actor-names.ts';
import { signedAngle } from '../level/angles.ts';
import { checked } from '../level/checked.ts';
import { MAX_COORDINATE, MAX_HEIGHT, type Level, type Sprite } from '../level/level.ts';
import { carry } from '../level/portals.ts';
import { lengthOf } from '../level/scalar.ts';
import { floorAt } from '../level/solids.ts';
import { checkTexture } from '../level/textures.ts';
import { builtInKind } from './kinds/built-in.ts';
import { showLights } from './lights.ts';
import { cellOf } from './physics/cells.ts';
import { firstContact, slide } from './physics/collision.ts';
import { carried, endOf, type Transform } from './physics/crossing.ts';
import { MAX_STEP, TICK } from './physics/player.ts';
import { HAIR, touches } from './physics/reach.ts';
import { makeRoom } from './physics/spawn.ts';
import { freshRest, settle } from './sleep.ts';
import { freshActor, refillList, type Role, type State } from './state.ts';
import type { Actor, ActorOptions, Impact, Kind, Place, Player } from './types.ts';

function kindNamed({ rules: { kinds = {} } }: State, name: string): Kind | undefined {
  return Object.hasOwn(kinds, name) ? kinds[name] : builtInKind(name);
}

export function requireKind(state: State, name: string): Kind {
  const kind = kindNamed(state, name);
  if (kind) return kind;
  const names = [...Object.keys(state.rules.kinds ?? {}), ...BUILT_IN_KINDS, `${KEY_KIND}NAME`].join(', ');
  throw new RangeError(`There is no kind of actor "${name}". There are ${names}`);
}

export function checkPose({ level, poses }: State, texture: string): void {
  if (!poses.has(texture)) checkTexture(level, texture);
  poses.add(texture);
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
  actor.light &&= { ...actor.light };
  checked("actor's z", actor.z, -2 * MAX_HEIGHT, 2 * MAX_HEIGHT);
  checked("actor's radius", actor.radius, 0.01, 8);
  checkPose(state, actor.texture);
  if (solid) makeRoom(level, actor);
  progress.spawns++;
  enlist(state, actor);
  return actor;
}

export function enlist(state: State, actor: Actor): Role {
  const { x, y, z, texture, kind: name } = actor;
  const role = {
    actor,
    kind: requireKind(state, name),
    sprite: { x, y, z, texture, name },
    data: actor.data,
    x,
    y,
    z,
    rest: freshRest(),
    route: undefined,
    light: undefined,
  };
  state.roles.set(actor, role);
  state.actors?.push(actor);
  state.isShown = false;
  state.cast.add(state.level.sprites, role.sprite, actor);
  file(state, actor);
  show(state.level, role, 1);
  return role;
}

/** For a body that is new, or has moved to another cell. */
export function file({ crowd, targets }: State, body: Actor | Player): void {
  crowd.add(body);
  targets.add(body);
}

/** Files every body where it is now. */
export function gatherBodies({ crowd, targets, player, roles }: State): void {
  crowd.gather(player, roles.keys());
  targets.gather(player, roles.keys());
}

/** Forgets every actor. Their sprites are the caller's to take from the level. */
export function dismissActors(state: State): void {
  state.roles.clear();
  state.cast.clear();
  state.actors = undefined;
}

/** Turns the level's sprites that are named after a kind into actors. */
export function adoptSprites(state: State): void {
  const { sprites } = state.level;
  const isCast = ({ name }: Sprite): boolean => name !== undefined && kindNamed(state, name) !== undefined;
  const cast = sprites.filter(isCast);
  const scenery = sprites.filter((sprite) => !isCast(sprite));
  refillList(sprites, scenery);
  for (const { name, texture, ...options } of cast)
    spawn(state, name as string, { ...options, texture: texture === KIND_MARKER ? undefined : texture });
}

export function remove(state: State, actor: Actor): void {
  const role = state.roles.get(actor);
  if (!role) return;
  state.roles.delete(actor);
  state.actors = undefined;
  state.isShown = false;
  state.cast.delete(state.level.sprites, role.sprite);
}

/** Follows up an actor's move through a portal. */
export function cross(state: State, actor: Actor, transform: Transform): void {
  actor.angle = signedAngle(actor.angle + 90 * transform.turns);
  file(state, actor);
  const role = state.roles.get(actor);
  if (!role) return;
  Object.assign(role, carried(transform, role));
  const { route } = role;
  const next = route?.points.pop();
  if (!route || !next) return;
  // A walker that meant to go through was heading for the image of the cell that it is now in.
  const [x, y] = carry(transform, next);
  if (cellOf(state.level, { x, y }) !== cellOf(state.level, actor)) role.route = undefined;
}

export function move(
  state: State,
  actor: Actor,
  east: number,
  south: number,
  onHit?: (impact: Impact) => void,
): boolean {
  const { level, crowd } = state;
  const { x, y, z, height, radius } = actor;
  const distance = lengthOf(checked('move', east), checked('move', south));
  const traffic = actor.solid ? crowd.traffic(level, actor, distance) : undefined;
  const step = actor.flies ? 0 : MAX_STEP;
  const crossed = slide(level, actor, east, south, step, traffic);
  if (crossed) cross(state, actor, crossed);
  else if (Math.floor(actor.x) !== Math.floor(x) || Math.floor(actor.y) !== Math.floor(y)) file(state, actor);
  const aim = crossed && carry(crossed, [x + east, y + south]);
  const miss = aim
    ? lengthOf(actor.x - aim[0], actor.y - aim[1])
    : lengthOf(actor.x - x - east, actor.y - y - south);
  // Coming out of a portal may shift it a little.
  if (miss < (crossed ? HAIR : 1e-6)) return true;
  if (onHit) {
    const { body, ...point } = firstContact(level, { x, y, z, height, radius }, east, south, step, traffic);
    onHit({ ...point, actor: body as Actor | Player | undefined });
  }
  return false;
}

export function stepActor(state: State, actor: Actor, role: Role): void {
  const { world, player, level } = state;
  role.kind.update?.(actor, world, TICK);
  settle(level, actor, role.rest);
  const touched = role.kind.touch && touches(level, player, actor);
  if (touched && world.status === 'playing' && state.roles.has(actor)) role.kind.touch?.(actor, world);
}

/** Puts each actor's sprite a `share` of the way from where the actor was a tick ago. */
export function showActors(state: State, share: number): void {
  for (const role of state.roles.values()) show(state.level, role, share);
  showLights(state);
  state.isShown = share === 1;
}

function show(level: Level, { actor, sprite, x, y, z }: Role, share: number): void {
  sprite.x = actor.x + (x - actor.x) * (1 - share);
  sprite.y = actor.y + (y - actor.y) * (1 - share);
  sprite.z = actor.z + (z - actor.z) * (1 - share);
  sprite.texture = actor.texture;
  sprite.size = actor.size;
  sprite.angle = actor.angle;
  sprite.opacity = actor.opacity;
  sprite.glow = actor.glow;
  sprite.since = actor.since;
  if (!level.portals || share === 1) return;
  // One that has just come through a portal may not have reached it at this moment.
  const lift = actor.height / 2;
  const end = endOf(
    level,
    { x: actor.x, y: actor.y, z: actor.z + lift },
    { x: sprite.x, y: sprite.y, z: sprite.z + lift },
  );
  Object.assign(sprite, { x: end.x, y: end.y, z: end.z - lift, angle: actor.angle + 90 * end.turns });
}
