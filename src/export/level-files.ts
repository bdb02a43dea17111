// A level as the files that `loadLevel` reads: its JSON, and a PNG for each image that it uses.

import { strToU8, zipSync } from 'fflate';
import { parse } from 'pathe';
import { encodePng } from '../formats/images/write-png.ts';
import type { LevelJson } from '../formats/level-schema.ts';
import { levelToJson } from '../formats/write-level.ts';
import { SKY, type Level } from '../level/level.ts';
import { picturesOf } from '../level/textures.ts';
import { skyOf } from '../render/tables/sky.ts';

export const LEVEL_FILE = 'level.json';
/** Hangul syllables: letters of one code unit each, which no map is written with. */
const SPARE_SYMBOLS = 0xac00;
const FILE_DATE = '2000-01-01T12:00';

/** The keys of a level file whose values name textures. */
// prettier-ignore
const TEXTURE_KEYS = new Set([
  'wall', 'north', 'south', 'east', 'west', 'top', 'floor', 'ceiling', 'side', 'pane', 'texture', 'frame', 'sky',
  'lid', 'image', 'frames', 'directions',
]);
const namesTexture = (key: string, value: unknown): boolean =>
  TEXTURE_KEYS.has(key) && !(key === 'ceiling' && value === SKY);

/** A path that means the same on every system, and stays in the level's folder. */
const PORTABLE = /^(\w[\w-]*\/)*\w[\w.-]*\.png$/;

/** Letters and digits of any script, with hyphens between the words. */
export const slugOf = (text: string): string =>
  text
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);

/** Where an image is saved, unless another is there. A name that is fit to be a path stays as it is. */
export function portablePathOf(name: string, copy = 1): string {
  if (copy === 1 && PORTABLE.test(name) && !name.startsWith('__')) return name;
  return `images/${slugOf(parse(name).name) || 'image'}${copy > 1 ? `-${copy}` : ''}.png`;
}

function pathsOf(names: readonly string[]): Map<string, string> {
  const paths = new Map<string, string>();
  // Two names that differ only in case would be one file on most disks.
  const taken = new Set<string>();
  for (const name of names.toSorted((a, b) => Number(PORTABLE.test(b)) - Number(PORTABLE.test(a)))) {
    let path = portablePathOf(name);
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = portablePathOf(name, copy);
    taken.add(path.toLowerCase());
    paths.set(name, path);
  }
  return paths;
}

/** One line for each row, legend entry and thing, so that the file reads and compares well. */
function format(json: LevelJson, replacer: (key: string, value: unknown) => unknown): string {
  const entry = (key: string, value: unknown): string =>
    JSON.stringify({ [key]: value }, replacer).slice(1, -1);
  const lines = Object.entries(json).map(([key, value]) => {
    const list = Array.isArray(value);
    if (!list && key !== 'legend' && key !== 'textures') return entry(key, value);
    const items = list
      ? value.map((item) => JSON.stringify(item, replacer))
      : Object.entries(value).map(([name, item]) => entry(name, item));
    return `"${key}":${list ? '[' : '{'}\n    ${items.join(',\n    ')}\n  ${list ? ']' : '}'}`;
  });
  return `{\n  ${lines.join(',\n  ')}\n}\n`;
}

/** A loader reads only the images that a level names, so those that nothing uses get legend entries of their own. */
function withSpareImages(json: LevelJson, names: readonly string[]): LevelJson {
  const spare = names.map((wall, i) => [String.fromCharCode(SPARE_SYMBOLS + i), { wall }] as const);
  return { ...json, legend: { ...json.legend, ...Object.fromEntries(spare) } };
}

/** By their paths, with `LEVEL_FILE` first. Images that the level does not use are left out, unless `keepsAll`. */
export function filesOf(level: Level, keepsAll = false): Record<string, Uint8Array> {
  const paths = pathsOf([...level.images.keys()].filter((name) => picturesOf(level, name).includes(name)));
  const used = new Set<string>();
  function renamed(name: unknown): unknown {
    if (Array.isArray(name)) return name.map(renamed);
    if (typeof name !== 'string' || !paths.has(name)) return name;
    used.add(name);
    return paths.get(name);
  }
  // An image that replaces the default sky gets a path like any other, so the file must name it.
  const sky = paths.has(SKY) && skyOf(level) === SKY ? SKY : level.sky;
  const json = levelToJson({ ...level, sky });
  // An entry that gives an image a finish has that image's name.
  json.textures &&= Object.fromEntries(
    Object.entries(json.textures).map(([name, entry]) => [paths.get(name) ?? name, entry]),
  );
  const write = (from: LevelJson): string =>
    format(from, (key, value) => (namesTexture(key, value) ? renamed(value) : value));
  let text = write(json);
  const spare = keepsAll ? [...paths.keys()].filter((name) => !used.has(name)) : [];
  if (spare.length > 0) text = write(withSpareImages(json, spare));
  const files: Record<string, Uint8Array> = { [LEVEL_FILE]: strToU8(text) };
  for (const [name, bitmap] of level.images)
    if (used.has(name)) files[paths.get(name) as string] = encodePng(bitmap);
  return files;
}

/** Its files with no compression and a fixed date, so that the same level gives the same bytes. */
export function storedZipOf(level: Level): Uint8Array<ArrayBuffer> {
  return zipSync(filesOf(level), { level: 0, mtime: FILE_DATE });
}

/** The name of a level's file, without its extension. */
export const stemOf = ({ name = '' }: Level): string => slugOf(name).toLowerCase() || 'level';

/** What Save writes: the JSON alone, or a zip if the level has images. */
export function savedFileOf(level: Level): File {
  const files = filesOf(level, true);
  const name = stemOf(level);
  return Object.keys(files).length === 1
    ? new File([files[LEVEL_FILE] as BlobPart], `${name}.json`, { type: 'application/json' })
    : new File([zipSync(files)], `${name}.zip`, { type: 'application/zip' });
}
