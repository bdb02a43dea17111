// Spawns, moves and removes actors. Each has a sprite in the level, which is interpolated between ticks.

import { BUILT_IN_KINDS, KEY_KIND, KIND_MARKER } from '../formats/actor-names.ts';
import { signedAngle } from '../level/angles.ts';
import { checked } from '../level/checked.ts';
import { MAX_COORDINATE, MAX_HEIGHT, type Level, type Sprite } from '../level/level.ts';
import { carry } from '../level/portals.ts';
import { lengthOf } from '../level/scalar.ts';
import { floorAt } from '../level/solids.ts';
import { checkTexture } from '../level/textures.ts';
import { builtInKind } from './kinds/built-in.ts';
import { syncLights } from './lights.ts';
import { cellOf } from './physics/cells.ts';
import { firstContact, slide } from './physics/collision.ts';
import { endOf, transformPoint, type Transform } from './physics/crossing.ts';
import { MAX_STEP, TICK } from './physics/player.ts';
import { touches, TRACE_EPSILON } from './physics/reach.ts';
import { makeRoom } from './physics/spawn.ts';
import { applyGravity, freshSleepState } from './sleep.ts';
import { freshActor, refillList, type ActorRecord, type State } from './state.ts';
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
  registerActor(state, actor);
  return actor;
}

export function registerActor(state: State, actor: Actor): ActorRecord {
  const { x, y, z, texture, kind: name } = actor;
  const record = {
    actor,
    kind: requireKind(state, name),
    sprite: { x, y, z, texture, name },
    data: actor.data,
    x,
    y,
    z,
    sleep: freshSleepState(),
    route: undefined,
    light: undefined,
  };
  state.records.set(actor, record);
  state.actors?.push(actor);
  state.areSpritesSynced = false;
  state.actorSprites.add(state.level.sprites, record.sprite, actor);
  addToGrids(state, actor);
  syncSprite(state.level, record, 1);
  return record;
}

/** For a body that is new, or has moved to another cell. */
export function addToGrids({ solidBodies, targets }: State, body: Actor | Player): void {
  solidBodies.add(body);
  targets.add(body);
}

/** Rebuilds both spatial hashes from the bodies' current positions. */
export function rebuildGrids({ solidBodies, targets, player, records }: State): void {
  solidBodies.rebuild(player, records.keys());
  targets.rebuild(player, records.keys());
}

/** Removes every actor. The caller must remove their sprites from the level. */
export function clearActors(state: State): void {
  state.records.clear();
  state.actorSprites.clear();
  state.actors = undefined;
}

/** Turns the level's sprites that are named after a kind into actors. */
export function adoptSprites(state: State): void {
  const { sprites } = state.level;
  const isActor = ({ name }: Sprite): boolean => name !== undefined && kindNamed(state, name) !== undefined;
  const named = sprites.filter(isActor);
  const scenery = sprites.filter((sprite) => !isActor(sprite));
  refillList(sprites, scenery);
  for (const { name, texture, ...options } of named)
    spawn(state, name as string, { ...options, texture: texture === KIND_MARKER ? undefined : texture });
}

export function remove(state: State, actor: Actor): void {
  const record = state.records.get(actor);
  if (!record) return;
  state.records.delete(actor);
  state.actors = undefined;
  state.areSpritesSynced = false;
  state.actorSprites.delete(state.level.sprites, record.sprite);
}

/** Updates an actor's heading, previous position and path once it has passed through a portal. */
export function followThroughPortal(state: State, actor: Actor, transform: Transform): void {
  actor.angle = signedAngle(actor.angle + 90 * transform.turns);
  addToGrids(state, actor);
  const record = state.records.get(actor);
  if (!record) return;
  Object.assign(record, transformPoint(transform, record));
  const { route } = record;
  const next = route?.points.pop();
  if (!route || !next) return;
  // If its path led through this portal, that waypoint is done. If not, the path is no longer valid.
  const [x, y] = carry(transform, next);
  if (cellOf(state.level, { x, y }) !== cellOf(state.level, actor)) record.route = undefined;
}

export function move(
  state: State,
  actor: Actor,
  east: number,
  south: number,
  onHit?: (impact: Impact) => void,
): boolean {
  const { level, solidBodies } = state;
  const { x, y, z, height, radius } = actor;
  const distance = lengthOf(checked('move', east), checked('move', south));
  const colliders = actor.solid ? solidBodies.colliders(level, actor, distance) : undefined;
  const step = actor.flies ? 0 : MAX_STEP;
  const crossed = slide(level, actor, east, south, step, colliders);
  if (crossed) followThroughPortal(state, actor, crossed);
  else if (Math.floor(actor.x) !== Math.floor(x) || Math.floor(actor.y) !== Math.floor(y))
    addToGrids(state, actor);
  const aim = crossed && carry(crossed, [x + east, y + south]);
  const miss = aim
    ? lengthOf(actor.x - aim[0], actor.y - aim[1])
    : lengthOf(actor.x - x - east, actor.y - y - south);
  // Coming out of a portal may shift it a little.
  if (miss < (crossed ? TRACE_EPSILON : 1e-6)) return true;
  if (onHit) {
    const { body, ...point } = firstContact(level, { x, y, z, height, radius }, east, south, step, colliders);
    onHit({ ...point, actor: body as Actor | Player | undefined });
  }
  return false;
}

export function stepActor(state: State, actor: Actor, record: ActorRecord): void {
  const { world, player, level } = state;
  record.kind.update?.(actor, world, TICK);
  applyGravity(level, actor, record.sleep);
  const touched = record.kind.touch && touches(level, player, actor);
  if (touched && world.status === 'playing' && state.records.has(actor)) record.kind.touch?.(actor, world);
}

/** Interpolates each actor's sprite: a `fraction` of 0 is its position a tick ago, and 1 its position now. */
export function syncSprites(state: State, fraction: number): void {
  for (const record of state.records.values()) syncSprite(state.level, record, fraction);
  syncLights(state);
  state.areSpritesSynced = fraction === 1;
}

function syncSprite(level: Level, { actor, sprite, x, y, z }: ActorRecord, fraction: number): void {
  sprite.x = actor.x + (x - actor.x) * (1 - fraction);
  sprite.y = actor.y + (y - actor.y) * (1 - fraction);
  sprite.z = actor.z + (z - actor.z) * (1 - fraction);
  sprite.texture = actor.texture;
  sprite.size = actor.size;
  sprite.angle = actor.angle;
  sprite.opacity = actor.opacity;
  sprite.glow = actor.glow;
  sprite.since = actor.since;
  if (!level.portals || fraction === 1) return;
  // The interpolated position may still be on the other side of a portal that the actor has just crossed.
  const lift = actor.height / 2;
  const end = endOf(
    level,
    { x: actor.x, y: actor.y, z: actor.z + lift },
    { x: sprite.x, y: sprite.y, z: sprite.z + lift },
  );
  Object.assign(sprite, { x: end.x, y: end.y, z: end.z - lift, angle: actor.angle + 90 * end.turns });
}
