// The rules for an entry of a level's `textures`, whether it comes from a file or is set in play.

import { DEFAULT_FPS, type Finish, type TextureName, type TextureSet } from './level.ts';

/** An entry as it is written. One with only `reflect`, `ripple` or `glow` modifies the texture of the same name. */
export interface TextureEntry extends Finish {
  readonly image?: TextureName;
  readonly frames?: readonly TextureName[];
  readonly fps?: number;
  readonly loop?: boolean;
  readonly directions?: readonly TextureName[];
}

export const MEMBER_KEYS = ['image', 'frames', 'directions'] as const;
export const FINISH_KEYS = ['reflect', 'ripple', 'glow'] as const;

export const NESTING_RULE =
  'frames hold pictures, directions hold pictures or frames, and an image is any of those three';

/** Whether an entry only adds a finish to the picture of the same name. It then counts as a picture, not a set. */
export const namesItself = (name: TextureName, set?: TextureEntry): boolean => set?.image === name;

/** Fills in the defaults. `existing` is the set that has the name so far, if any. */
export function completeEntry(name: TextureName, entry: TextureEntry, existing?: TextureSet): TextureSet {
  const { image = name, frames, fps = DEFAULT_FPS, loop = true, directions } = entry;
  const given = FINISH_KEYS.filter((key) => entry[key] !== undefined);
  const finish: Finish = Object.fromEntries(given.map((key) => [key, entry[key]]));
  if (frames) return { frames, fps, loop, ...finish };
  if (directions) return { directions, ...finish };
  return { ...((image === name && existing) || { image }), ...finish };
}

const depthOf = (name: TextureName, set?: TextureSet): number =>
  !set || namesItself(name, set) ? 0 : 'frames' in set ? 1 : 'directions' in set ? 2 : 3;

/** Whether a set may hold a member, which is `inner` if it is a set too. */
export function canHold(
  name: TextureName,
  set: TextureSet,
  member: TextureName,
  inner?: TextureSet,
): boolean {
  return namesItself(name, set) || depthOf(member, inner) < depthOf(name, set);
}
