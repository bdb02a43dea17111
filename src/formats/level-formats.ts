// The formats of level files. To add one, add a line to the table: its reader loads when a file needs it.

import { extname } from 'pathe';
import type { Draft } from './draft.ts';
import { isImagePath } from './images/decode-image.ts';
import { LevelError } from './level-error.ts';
import { draftLevel } from './level-json.ts';
import type { ReadNeighbour } from './neighbours.ts';
import type { Pace } from './progress.ts';
import { looksLikeGrid } from './text/grid-lines.ts';

export interface ReadOptions {
  /** Puts a cub3D scene's `NO` on the faces that point north, seen when looking south, and likewise the others. */
  readonly swapSides?: boolean;
}

/** What a reader knows of its file, beside the text. */
export interface Source extends ReadOptions {
  readonly path: string;
  /** As messages name it. */
  readonly file: string;
  /** Whether a cub3D scene is judged as an evaluator would. */
  readonly strict?: boolean;
  readonly readNeighbour: ReadNeighbour;
  readonly pace: Pace;
}

interface LevelFormat {
  /** The extensions that mean this format, whatever the text. */
  readonly own?: readonly string[];
  /** Those that it shares with other formats or programs. It is the guess for them if no text fits. */
  readonly shared?: readonly string[];
  readonly fits: (text: string) => boolean;
  read(text: string, source: Source): Promise<Draft>;
}

const FORMATS: readonly LevelFormat[] = [
  {
    own: ['.tmx', '.tmj'],
    fits: (text) =>
      /^\s*</.test(text)
        ? /<map\s[^<]*\btilewidth\b/.test(text)
        : /^\s*\{/.test(text) && /"layers"\s*:/.test(text) && /"tilewidth"\s*:/.test(text),
    read: async (text, source) => (await import('./tiled/read-tiled.ts')).readTiled(text, source),
  },
  {
    shared: ['.json'],
    fits: (text) => /^\s*(\[\s*["[]|[{/][^]*"(map"\s*:\s*\[|legend"\s*:))/.test(text),
    async read(text, { file }) {
      const { value, locate } = (await import('./json-file.ts')).parseJson(text, file);
      return draftLevel(value, locate);
    },
  },
  {
    own: ['.cub'],
    fits: (text) =>
      /^[ \t]*(NO|SO|WE|EA)[ \t]+[^\s/]{0,99}(\/|\.xpm|\.png)/m.test(text.slice(0, 2 ** 16)) &&
      /^[ \t]*1[1 ]+$/m.test(text),
    read: async (text, source) => (await import('./cub/read-cub.ts')).readCub(text, source),
  },
  {
    shared: ['.map', '.txt', '.csv', '.tsv'],
    fits: looksLikeGrid,
    read: async (text, { file }) => (await import('./text/read-text.ts')).readText(text, file),
  },
];

/** Tiled's tilesets and templates. */
const PART_EXTENSIONS = ['.tsx', '.tsj', '.tx', '.tj'];

export const LEVEL_KINDS = 'JSON, cub3D, Tiled, Moving AI or a text grid';

const extensionOf = (path: string): string => extname(path).toLowerCase();
const formatBy = (kind: 'own' | 'shared', path: string): LevelFormat | undefined =>
  FORMATS.find((format) => format[kind]?.includes(extensionOf(path)));

export const isPartPath = (path: string): boolean =>
  [...PART_EXTENSIONS, '.json', '.xml'].includes(extensionOf(path));

/** Whether a file may be a level or a part of one, going by its name. */
export const isMapPath = (path: string): boolean =>
  isPartPath(path) || (formatBy('own', path) ?? formatBy('shared', path)) !== undefined;

/** Whether a file met in a folder is a level, as `package.json` and `README.txt` are not. */
export async function isLevelFile(
  path: string,
  read: () => Promise<Uint8Array | undefined>,
): Promise<boolean> {
  if (!formatBy('shared', path)) return formatBy('own', path) !== undefined;
  const text = new TextDecoder().decode(await read().catch(() => undefined));
  return FORMATS.some(({ fits }) => fits(text));
}

export function toText(bytes: Uint8Array, file: string): string {
  try {
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Reported below.
  }
  throw new LevelError(`this is not UTF-8 text; a level is ${LEVEL_KINDS}, saved as UTF-8`, { file });
}

/** Reads a level file by its extension or, if that does not decide, by its text. */
export function readLevelFile(bytes: Uint8Array, source: Source): Promise<Draft> {
  const { path, file } = source;
  if (isImagePath(path) || PART_EXTENSIONS.includes(extensionOf(path))) {
    const kind = isImagePath(path) ? 'an image' : 'a tileset or template';
    throw new LevelError(`this is ${kind}, not a level; open the level that uses it`, { file });
  }
  const text = toText(bytes, file);
  if (!/\S/.test(text)) throw new LevelError('the file is empty', { file });
  const format = formatBy('own', path) ?? FORMATS.find(({ fits }) => fits(text)) ?? formatBy('shared', path);
  if (!format) throw new LevelError(`this is not a level; expected ${LEVEL_KINDS}`, { file });
  return format.read(text, source);
}
