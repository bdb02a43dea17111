// The formats of level files. To add one, add a line to the table: its reader loads when a file needs it.

import type { Draft } from './draft.ts';
import { extensionOf, isPartPath, PART_EXTENSIONS } from './extensions.ts';
import { isImagePath, unsupportedImage } from './images/decode-image.ts';
import { LevelError, passOver } from './level-error.ts';
import { draftLevel } from './level-json.ts';
import type { Source } from './reader-source.ts';
import { isPastedList, looksLikeGrid } from './text/grid-lines.ts';
import { toText } from './to-text.ts';
import { LEVEL_KINDS } from './wording.ts';

interface LevelFormat {
  /** The extensions that mean this format, whatever the text. */
  readonly own?: readonly string[];
  /** Those that it shares with other formats or programs. It is the guess for them if no text fits. */
  readonly shared?: readonly string[];
  readonly fits: (text: string) => boolean;
  /** Text that it takes under a `shared` extension, even if another format fits. */
  readonly claims?: (text: string) => boolean;
  read(text: string, source: Source): Promise<Draft>;
}

const isTiled = (text: string): boolean =>
  /^\s*</.test(text)
    ? /<map\s[^<]*\btilewidth\b/.test(text)
    : /^\s*\{/.test(text) && /"layers"\s*:/.test(text) && /"tilewidth"\s*:/.test(text);

const FORMATS: readonly LevelFormat[] = [
  {
    own: ['.tmx', '.tmj'],
    fits: isTiled,
    read: async (text, source) => (await import('./tiled/read-tiled.ts')).readTiled(text, source),
  },
  {
    shared: ['.json'],
    fits: (text) => /^\s*(\[\s*["[]|[{/][^]*"(map"\s*:\s*\[|legend"\s*:))/.test(text),
    // With a typo in its key, a level that has one row on each line would pass for a grid.
    claims: (text) => /[[{]/.test(text) && !isTiled(text),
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
    claims: isPastedList,
    read: async (text, { file }) => (await import('./text/read-text.ts')).readText(text, file),
  },
];

const formatBy = (kind: 'own' | 'shared', path: string): LevelFormat | undefined =>
  FORMATS.find((format) => format[kind]?.includes(extensionOf(path)));

/** Whether a file may be a level or a part of one, going by its name. */
export const isMapPath = (path: string): boolean =>
  isPartPath(path) || (formatBy('own', path) ?? formatBy('shared', path)) !== undefined;

/** Whether a file met in a folder is a level, as `package.json` and `README.txt` are not. */
export async function isLevelFile(
  path: string,
  read: () => Promise<Uint8Array | undefined>,
): Promise<boolean> {
  if (!formatBy('shared', path)) return formatBy('own', path) !== undefined;
  const text = new TextDecoder().decode(await read().catch(passOver));
  return FORMATS.some(({ fits }) => fits(text));
}

/** Reads a level file by its extension or, if that does not decide, by its text. */
export function readLevelFile(bytes: Uint8Array, source: Source): Promise<Draft> {
  const { path, file } = source;
  if (isImagePath(path) || PART_EXTENSIONS.includes(extensionOf(path))) {
    const kind = isImagePath(path) ? 'an image' : 'a tileset or template';
    throw new LevelError(`this is ${kind}, not a level; open the level that uses it`, { file });
  }
  const refusal = unsupportedImage(path, bytes);
  if (refusal) throw new LevelError(refusal, { file });
  const text = toText(bytes, file);
  if (!/\S/.test(text)) throw new LevelError('the file is empty', { file });
  const guess = formatBy('shared', path);
  const format =
    formatBy('own', path) ??
    (guess?.claims?.(text) ? guess : FORMATS.find(({ fits }) => fits(text))) ??
    guess;
  if (!format) throw new LevelError(`this is not a level; expected ${LEVEL_KINDS}`, { file });
  return format.read(text, source);
}
