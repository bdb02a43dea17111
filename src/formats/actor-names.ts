// What a level file knows of actors: a sprite's `name` is a kind, which may be built in or the game's own.

import type { Sprite } from '../level/level.ts';
import { nearestWord, quote } from './wording.ts';

// prettier-ignore
export const BUILT_IN_KINDS = ['guard', 'brute', 'exit', 'gem', 'health', 'ammo', 'barrel', 'fireball', 'spark'] as const;
export const KEY_KIND = 'key:';
/** The picture of a sprite that names a kind and no texture. In play it takes that kind's. */
export const KIND_MARKER = 'kind-marker';

/** Why a sprite's name may be a mistake, given the kinds that there are. Scenery may have any other name. */
export function actorNameWarning(
  { name, texture }: Pick<Sprite, 'name' | 'texture'>,
  kinds: readonly string[],
): string | undefined {
  if (name === undefined || name.startsWith(KEY_KIND) || kinds.includes(name)) return undefined;
  // Two slips away lie real words, such as "armor" from "ammo".
  const meant = nearestWord(name, [...kinds, `${KEY_KIND}gold`, `${KEY_KIND}silver`], 1);
  if (meant) return `${unknownKind(name)}; did you mean ${quote(meant)}?`;
  return texture === KIND_MARKER ? `${unknownKind(name)}, and the sprite has no texture` : undefined;
}

export const unknownKind = (name: string): string => `there is no kind of actor ${quote(name)}`;
