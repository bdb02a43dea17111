// Revises a level's warnings once the rules are known, since they may supply the kinds and textures that it names.

import { actorNameWarning, BUILT_IN_KINDS, unknownKind } from '../formats/actor-names.ts';
import { missingTexture } from '../formats/wording.ts';
import type { Level } from '../level/level.ts';
import type { Rules } from './types.ts';

export function warningsFor({ warnings, sprites }: Level, { kinds = {}, textures = {} }: Rules): string[] {
  const names = [...Object.keys(kinds), ...BUILT_IN_KINDS];
  const supplied = [...Object.keys(kinds).map(unknownKind), ...Object.keys(textures).map(missingTexture)];
  const kept = warnings.filter((warning) => !supplied.some((cause) => warning.includes(cause)));
  const named = new Map(sprites.map((sprite) => [sprite.name, sprite]));
  for (const [name = '', sprite] of named) {
    const doubt = actorNameWarning(sprite, names);
    if (doubt && !kept.some((warning) => warning.includes(unknownKind(name)))) kept.push(doubt);
  }
  return kept;
}
