// A snapshot is one zip file that holds all that decides a picture, and the picture that the CPU drew.
//
//   snapshot.json   the version, the quantised camera, the settings, and the level as it stood at that moment
//   textures/N.png  every picture that the level uses, built-in ones too, since those may be redrawn
//   frame.png       the CPU's frame

import { strFromU8, strToU8, zipSync, type Zippable } from 'fflate';
import * as v from 'valibot';
import { MAX_FRAME_SIDE, UNIT } from '../core/constants.ts';
import { decodePng } from '../formats/images/png.ts';
import { encodePng } from '../formats/images/write-png.ts';
import { wrapErrors, LevelError } from '../formats/level-error.ts';
import { buildLevel } from '../formats/level-json.ts';
import { checkUnpackedSize, createTexelBudget } from '../formats/limits.ts';
import { levelToJson } from '../formats/write-level.ts';
import { isColor } from '../level/color.ts';
import { MAX_HEIGHT, MAX_MAP_SIDE, type Bitmap, type Level, type TextureName } from '../level/level.ts';
import { bitmapOf, membersOf, picturesOf, textureSetOf, texturesOfCell } from '../level/textures.ts';
import { skyOf } from '../render/tables/sky.ts';
import { drawOnCpu } from './compare.ts';
import { pictureOfWords } from './diff.ts';
import { decodePicture } from './pictures.ts';
import { frameOfShot, type SceneShot } from './shot.ts';

export const SNAPSHOT_EXTENSION = '.twinray';
const FORMAT = 'twinray-snapshot';
const VERSION = 1;
/** Rises with each release that draws some level differently. A file without it has revision 1. */
const RENDERER_REVISION = 2;
const MANIFEST = 'snapshot.json';
const FRAME = 'frame.png';
/** Where a zip has the name of its first entry. */
const NAME_AT = 30;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the manifest's type is inferred from it
function defineManifest() {
  const place = whole(-UNIT, MAX_MAP_SIDE * UNIT);
  const color = v.optional(v.pipe(v.string(), v.check(isColor)));
  return v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION, ({ input, received }) =>
      Number(input) > VERSION
        ? 'it is from a newer release of Twinray'
        : `expected ${VERSION}, found ${received}`,
    ),
    renderer: v.optional(whole(1, Infinity), 1),
    view: v.pipe(
      v.object({
        x: place,
        y: place,
        z: whole(-2 * MAX_HEIGHT * UNIT, 2 * MAX_HEIGHT * UNIT),
        forwardX: whole(-UNIT, UNIT),
        forwardY: whole(-UNIT, UNIT),
        spread: whole(UNIT / 4, 1.75 * UNIT),
        look: v.pipe(v.number(), v.minValue(-1), v.maxValue(1)),
        pitch: v.optional(v.pipe(v.number(), v.minValue(-90), v.maxValue(90))),
      }),
      v.check(
        ({ forwardX, forwardY }) => Math.abs(Math.hypot(forwardX, forwardY) - UNIT) < 2,
        'the direction must have length 1',
      ),
    ),
    settings: v.object({
      width: whole(1, MAX_FRAME_SIDE),
      height: whole(1, MAX_FRAME_SIDE),
      strips: v.optional(whole(0, Infinity)),
      time: v.optional(v.pipe(v.number(), v.finite())),
      prepass: v.optional(v.boolean()),
      mipmaps: v.optional(v.boolean()),
      floorColor: color,
      ceilingColor: color,
    }),
    /** The name of each picture in textures/, in order. */
    textures: v.array(v.string()),
    level: v.unknown(),
  });
}

/** Every name that a level uses, and the members of every set among them. */
function textureNamesOf(level: Level): Set<TextureName> {
  const names = new Set([
    skyOf(level),
    ...level.textures.keys(),
    ...level.cellTypes.flatMap(texturesOfCell),
    ...[...level.segments].flatMap(({ wall, lid }) => [wall, lid ?? wall]),
    ...[...level.decals, ...level.sprites].map(({ texture }) => texture),
  ]);
  for (const name of names) {
    const set = textureSetOf(level, name);
    if (set) for (const member of membersOf(set)) names.add(member);
  }
  return names;
}

/** Draws the shot on the CPU, and returns the file. Throws rather than write one that would not open. */
export function writeSnapshot(shot: SceneShot): Uint8Array {
  const { level, view, width, height, strips, time, prepass, mipmaps, floorColor, ceilingColor } = shot;
  const names = [...textureNamesOf(level)].filter((name) => level.images.has(name) || !isColor(name));
  const sets = names.filter((name) => textureSetOf(level, name));
  const textures = names.filter((name) => picturesOf(level, name).includes(name));
  const json = levelToJson({ ...level, sky: skyOf(level) });
  const manifest: v.InferInput<ReturnType<typeof defineManifest>> = {
    format: FORMAT,
    version: VERSION,
    renderer: RENDERER_REVISION,
    view,
    settings: { width, height, strips, time, prepass, mipmaps, floorColor, ceilingColor },
    textures,
    level: {
      ...json,
      textures: {
        ...Object.fromEntries(sets.map((name) => [name, textureSetOf(level, name)])),
        ...json.textures,
      },
    },
  };
  // A game may give its sprites and lights values that a level file does not allow.
  buildLevel(manifest.level, new Map(textures.map((name) => [name, bitmapOf(level, name)])));
  const frame = frameOfShot(shot);
  const packed = (picture: Bitmap): Zippable[string] => [encodePng(picture), { level: 0 }];
  return zipSync({
    [MANIFEST]: strToU8(JSON.stringify(manifest)),
    [FRAME]: packed(pictureOfWords(frame, drawOnCpu(frame))),
    ...Object.fromEntries(
      textures.map((name, index) => [`textures/${index}.png`, packed(bitmapOf(level, name))]),
    ),
  });
}

/** Goes by the name of the zip's first entry, so that a snapshot is known whatever it has been renamed to. */
export function isSnapshot(bytes: Uint8Array): boolean {
  return (
    strFromU8(bytes.subarray(0, 2)) === 'PK' &&
    strFromU8(bytes.subarray(NAME_AT, NAME_AT + MANIFEST.length)) === MANIFEST
  );
}

/** A file that only has the name of a snapshot counts too, so that its fault is told. */
export async function isSnapshotFile(name: string, file: Blob): Promise<boolean> {
  const head = await file.slice(0, NAME_AT + MANIFEST.length).arrayBuffer();
  return name.toLowerCase().endsWith(SNAPSHOT_EXTENSION) || isSnapshot(new Uint8Array(head));
}

/** Rejects with a `LevelError` that names the fault. */
export function readSnapshot(bytes: Uint8Array, file: string): Promise<SceneShot & { stored: Bitmap }> {
  return wrapErrors({ file }, 'the snapshot cannot be read', async () => {
    const { unzip } = await import('../formats/files/unzip.ts');
    const listed = await unzip(bytes, file);
    checkUnpackedSize(listed, file);
    const entries = new Map(listed.map((each) => [each.name, each]));
    const entry = (name: string): Promise<Uint8Array> =>
      entries.get(name)?.read() ?? Promise.reject(new Error(`${name} is missing`));
    const parsed = v.safeParse(defineManifest(), JSON.parse(strFromU8(await entry(MANIFEST))), {
      abortEarly: true,
    });
    if (!parsed.success)
      throw new Error(`${v.getDotPath(parsed.issues[0]) ?? MANIFEST}: ${parsed.issues[0].message}`);
    const { renderer, view, settings, textures, level } = parsed.output;
    const otherRelease = renderer !== RENDERER_REVISION;

    const claim = createTexelBudget();
    const images = new Map<TextureName, Bitmap>();
    for (const [index, name] of textures.entries())
      images.set(name, await decodePng(await entry(`textures/${index}.png`), file, claim));
    const stored = await decodePicture(await entry(FRAME), file);
    if (stored.width !== settings.width || stored.height !== settings.height) {
      throw new LevelError(
        `the stored frame is ${stored.width}x${stored.height}, not ${settings.width}x${settings.height}`,
        { file },
      );
    }
    try {
      return { name: file, level: buildLevel(level, images), view, ...settings, stored, otherRelease };
    } catch (cause) {
      throw new Error(`level: ${(cause as Error).message}`, { cause });
    }
  });
}
