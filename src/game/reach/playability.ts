// Whether a level can be played: where the player can go, and what stands in the way.

import type { CellType, Level, OpenCell, Sprite } from '../../level/level.ts';
import { floorAt } from '../../level/solids.ts';
import { isKeyTo } from '../kinds/items.ts';
import { JUMP_HEIGHT, MAX_STEP, STANDING_HEIGHT } from '../physics/player.ts';
import { CROUCHING, Flood, ON_FLOOR } from './flood.ts';
import { listProblems, type Problem } from './problems.ts';

/** The values of `Playability.reach`. */
export const REACH = { none: 0, crouching: 1, standing: 2 } as const;

export interface Playability {
  /** How the player gets to the floor of each cell, row by row: one of `REACH`. */
  readonly reach: Uint8Array;
  readonly problems: readonly Problem[];
}

/** The page runs after each this many milliseconds of work. */
const SLICE_MS = 12;
/** Steps of the flood between two looks at the clock. */
const BATCH = 256;
/** How far above the floor a jumping player's hand gets. */
const HAND = JUMP_HEIGHT + STANDING_HEIGHT + MAX_STEP;
/** From a sprite, the points at which a player touches it. */
const AROUND = /* @__PURE__ */ [0, -0.3, 0.3].flatMap((east, _, all) => all.map((south) => [east, south]));

type LockedCell = OpenCell & { readonly door: { readonly key: string } };

/** A body squeezes past a leaf that is more than half open. */
const isLocked = (type: CellType): type is LockedCell =>
  type.kind === 'open' && type.door?.key !== undefined && type.door.open <= 0.5;

/** To the player, a door that stays locked is a pane. */
async function floodOf(level: Level, locked: readonly CellType[], signal?: AbortSignal): Promise<Flood> {
  const cellTypes = level.cellTypes.map((type) =>
    isLocked(type) && locked.includes(type) ? { ...type, door: undefined, pane: type.door.texture } : type,
  );
  const flood = new Flood(locked.length > 0 ? { ...level, cellTypes } : level);
  let due = performance.now() + SLICE_MS;
  for (let step = 1; flood.advance(); step++) {
    if (step % BATCH > 0 || performance.now() < due) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    due = performance.now() + SLICE_MS;
  }
  return flood;
}

/**
 * Works out what the player can reach from the start, under the built-in rules, and lists what keeps the level from
 * being played. The page stays responsive meanwhile. If you change the level before it is done, abort it.
 */
export async function checkPlayability(
  level: Level,
  { signal }: { readonly signal?: AbortSignal } = {},
): Promise<Playability> {
  signal?.throwIfAborted();
  const keys = level.sprites.filter(({ name }) => name?.startsWith('key:'));
  let locked = level.cellTypes.filter(isLocked);
  let flood = await floodOf(level, locked, signal);

  function canTouch({ x, y, z = floorAt(level, x, y), size = 1 }: Sprite): boolean {
    // The head of a sprite that is as tall as its room is level with the roof, so its foot is tried too.
    return AROUND.some(([east, south]) =>
      [z + size, z].some((height) => {
        const footing = flood.footingAt(x + east, y + south, height);
        return footing !== undefined && z <= footing + HAND;
      }),
    );
  }

  for (;;) {
    const held = keys.filter(canTouch).map(({ name = '' }) => name);
    const left = locked.filter(({ door }) => !held.some((item) => isKeyTo(item, door.key)));
    if (left.length === locked.length) break;
    flood = await floodOf(level, (locked = left), signal);
  }

  const reach = new Uint8Array(level.cells.length);
  for (let cell = 0; cell < reach.length; cell++) {
    const mark = flood.marks[cell];
    if (mark & ON_FLOOR) reach[cell] = mark & CROUCHING ? REACH.crouching : REACH.standing;
  }
  const tooLow = new Map([...flood.tooLow].filter(([cell]) => reach[cell] === REACH.none));
  return { reach, problems: listProblems(level, tooLow, canTouch) };
}
