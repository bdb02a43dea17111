// In a level file, a sprite's `name` is the kind of actor that it becomes: a built-in one, or the game's own.

import type { Sprite } from '../level/level.ts';
import { nearestWord, quote } from './wording.ts';

// prettier-ignore
export const BUILT_IN_KINDS = ['guard', 'brute', 'exit', 'gem', 'health', 'ammo', 'barrel', 'fireball', 'spark'] as const;
export const KEY_KIND = 'key:';
/** The placeholder for a sprite with a `name` and no texture. In a game, the actor's own texture replaces it. */
export const KIND_MARKER = 'kind-marker';

/** A warning if a sprite's name looks like a misspelt kind. Other names are fine on a sprite that has a texture. */
export function actorNameWarning(
  { name, texture }: Pick<Sprite, 'name' | 'texture'>,
  kinds: readonly string[],
): string | undefined {
  if (name === undefined || name.startsWith(KEY_KIND) || kinds.includes(name)) return undefined;
  // An edit distance of 2 would match real words, such as "armor" for "ammo".
  const meant = nearestWord(name, [...kinds, `${KEY_KIND}gold`, `${KEY_KIND}silver`], 1);
  if (meant) return `${unknownKind(name)}; did you mean ${quote(meant)}?`;
  return texture === KIND_MARKER ? `${unknownKind(name)}, and the sprite has no texture` : undefined;
}

export const unknownKind = (name: string): string => `there is no kind of actor ${quote(name)}`;
