// A level is loaded before the rules are known. They may supply what it seemed to lack, or lack what it names.

import { BUILT_IN_KINDS, doubtAbout, noKind } from '../formats/actor-names.ts';
import { noTexture } from '../formats/wording.ts';
import type { Level } from '../level/level.ts';
import type { Rules } from './types.ts';

export function warningsUnder({ warnings, sprites }: Level, { kinds = {}, textures = {} }: Rules): string[] {
  const names = [...Object.keys(kinds), ...BUILT_IN_KINDS];
  const supplied = [...Object.keys(kinds).map(noKind), ...Object.keys(textures).map(noTexture)];
  const kept = warnings.filter((warning) => !supplied.some((cause) => warning.includes(cause)));
  const named = new Map(sprites.map((sprite) => [sprite.name, sprite]));
  for (const [name = '', sprite] of named) {
    const doubt = doubtAbout(sprite, names);
    if (doubt && !kept.some((warning) => warning.includes(noKind(name)))) kept.push(doubt);
  }
  return kept;
}
