// Adds or replaces a texture in play. One that is refused leaves the level as it was.

import { cached } from './cached.ts';
import { changesOf } from './changes.ts';
import { checked } from './checked.ts';
import { MAX_IMAGE_SIDE, type Bitmap, type Level, type TextureName, type TextureSet } from './level.ts';
import {
  canHold,
  completeEntry,
  FINISH_KEYS,
  MEMBER_KEYS,
  namesItself,
  NESTING_RULE,
  type TextureEntry,
} from './texture-entries.ts';
import { checkTexture, membersOf, textureSetOf } from './textures.ts';

/** For each texture, the names of the sets that have it as a member. Stale entries are harmless, and stay. */
type Parents = Map<TextureName, Set<TextureName>>;

function addParent(parents: Parents, name: TextureName, set: TextureSet): void {
  for (const member of membersOf(set))
    parents.set(member, (parents.get(member) ?? new Set<TextureName>()).add(name));
}

const parentsOf = /* @__PURE__ */ cached((textures: Level['textures']): Parents => {
  const parents: Parents = new Map();
  for (const [name, set] of textures) addParent(parents, name, set);
  return parents;
});

/** Applies the nesting rule of level files, so that the level can still be written to one. */
function checkSet(level: Level, name: TextureName): void {
  const set = level.textures.get(name);
  if (!set) return;
  checkTexture(level, name);
  for (const member of membersOf(set)) {
    if (!canHold(name, set, member, textureSetOf(level, member)))
      throw new RangeError(`"${name}" cannot hold the set "${member}": ${NESTING_RULE}`);
  }
}

/** Checks only the set and those that hold it, so that the cost does not grow with the number of sets. */
function putSet(level: Level, name: TextureName, set: TextureSet): void {
  const textures = level.textures as Map<TextureName, TextureSet>;
  const parents = parentsOf(textures);
  const before = textures.get(name);
  textures.set(name, set);
  try {
    for (const each of [name, ...(parents.get(name) ?? [])]) checkSet(level, each);
  } catch (error) {
    if (before) textures.set(name, before);
    else textures.delete(name);
    throw error;
  }
  addParent(parents, name, set);
}

/** A picture, or an entry as in a level file's `textures`. */
export type TextureSource = Bitmap | TextureEntry;

export function checkTextureSource(name: TextureName, texture: TextureSource): void {
  if (['data', ...MEMBER_KEYS, ...FINISH_KEYS].some((key) => key in Object(texture))) return;
  const hint =
    texture instanceof Promise ? 'it is a promise, so await it' : 'for a file, use await loadImage(url)';
  throw new TypeError(
    `The texture "${name}" must be a picture, { image }, { frames } or { directions }; ${hint}`,
  );
}

/** Adds or replaces a picture or a set of them, everywhere that the name is used. */
export function setTexture(level: Level, name: TextureName, texture: TextureSource): void {
  checkTextureSource(name, texture);
  if ('data' in texture) {
    const { width, height, data } = texture;
    const area =
      checked("image's width", width, 1, MAX_IMAGE_SIDE) *
      checked("image's height", height, 1, MAX_IMAGE_SIDE);
    if (data.length !== area * 4)
      throw new RangeError(`Expected ${area * 4} bytes of RGBA, found ${data.length}`);
    (level.images as Map<TextureName, Bitmap>).set(name, { width, height, data: new Uint8Array(data) });
    if (!namesItself(name, level.textures.get(name)))
      (level.textures as Map<TextureName, TextureSet>).delete(name);
  } else {
    const set = completeEntry(name, texture, textureSetOf(level, name));
    for (const key of ['reflect', 'ripple'] as const) checked(`texture's ${key}`, set[key] ?? 0, 0, 1);
    if (membersOf(set).length === 0) throw new RangeError(`The texture "${name}" needs at least one picture`);
    if ('frames' in set) checked('fps', set.fps, 0, 1000);
    putSet(level, name, set);
  }
  changesOf(level).record({ kind: 'texture', name });
}
