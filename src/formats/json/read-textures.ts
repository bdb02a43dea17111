// The `textures` of a level file: aliases, animations and directional sprites, each with an optional finish.

import { builtInTextureSet } from '../../assets/textures/built-in.ts';
import type { Level, TextureName, TextureSet } from '../../level/level.ts';
import {
  canHold,
  completeEntry,
  FINISH_KEYS,
  MEMBER_KEYS,
  NESTING_RULE,
} from '../../level/texture-entries.ts';
import { membersOf } from '../../level/textures.ts';
import type { LevelJson } from '../level-schema.ts';
import { quote } from '../wording.ts';
import type { Reporter } from './read-cell.ts';

/** A picture in `images` replaces the built-in set of the same name, as it does in play. */
export function readTextureSets(
  { textures = {} }: LevelJson,
  images: Level['images'],
  reporter: Reporter,
): Map<TextureName, TextureSet> {
  const builtInSet = (name: TextureName): TextureSet | undefined =>
    images.has(name) ? undefined : builtInTextureSet(name);
  const sets = new Map<TextureName, TextureSet>();
  for (const [name, entry] of Object.entries(textures)) {
    const { length } = MEMBER_KEYS.filter((key) => entry[key]);
    if (length > 1 || (length === 0 && !FINISH_KEYS.some((key) => key in entry)))
      throw reporter.fault(['textures', name], 'expected one of "image", "frames" and "directions"');
    sets.set(name, completeEntry(name, entry, builtInSet(name)));
  }
  for (const [name, set] of sets) {
    const key = MEMBER_KEYS.find((key) => key in set) as string;
    membersOf(set).forEach((member, index) => {
      const path = key === 'image' ? ['textures', name, key] : ['textures', name, key, index];
      if (!canHold(name, set, member, sets.get(member) ?? builtInSet(member)))
        throw reporter.fault(path, `${quote(member)} is itself a set; ${NESTING_RULE}`);
      reporter.use(path, member);
    });
  }
  return sets;
}
