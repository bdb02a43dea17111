// The formats of level files. To add one, add a line to the table: its reader loads when a file needs it.

import { extname } from 'pathe';
import type { Draft } from './draft.ts';
import { LevelError } from './level-error.ts';

interface LevelFormat {
  readonly extension: string;
  /** Whether other programs use the extension too, so that only the text shows a file to be a level. */
  readonly isShared: boolean;
  readonly signature: RegExp;
  read(text: string, file: string): Promise<Draft>;
}

const FORMATS: readonly LevelFormat[] = [
  {
    extension: '.json',
    isShared: true,
    signature: /^\s*(\[\s*["[]|[{/][^]*"(map"\s*:\s*\[|legend"\s*:))/,
    read: async (text, file) => (await import('./json-file.ts')).readJsonFile(text, file),
  },
  {
    extension: '.cub',
    isShared: false,
    signature: /\b(NO|SO|WE|EA)[ \t]+[^\s/]{0,99}\//,
    read: async (text, file) => (await import('./cub/read-cub.ts')).readCub(text, file),
  },
];

export const levelExtensions = (): string => FORMATS.map(({ extension }) => extension).join(' or ');

const formatOf = (path: string): LevelFormat | undefined =>
  FORMATS.find(({ extension }) => extension === extname(path).toLowerCase());

/** Whether a file met in a folder is a level, as `package.json` is not. */
export async function isLevelFile(
  path: string,
  read: () => Promise<Uint8Array | undefined>,
): Promise<boolean> {
  const format = formatOf(path);
  if (!format?.isShared) return format !== undefined;
  return format.signature.test(new TextDecoder().decode(await read().catch(() => undefined)));
}

function toText(bytes: Uint8Array, file: string): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Reported below.
  }
  throw new LevelError(`this is not UTF-8 text; a level is a ${levelExtensions()} file saved as UTF-8`, {
    file,
  });
}

/** Reads a level file by its extension or, if that is unknown, by its text. */
export function readLevelFile(bytes: Uint8Array, path: string, file: string): Promise<Draft> {
  const text = toText(bytes, file);
  if (text.trim() === '') throw new LevelError('the file is empty', { file });
  const format = formatOf(path) ?? FORMATS.find(({ signature }) => signature.test(text));
  if (!format) throw new LevelError(`this is not a level; expected a ${levelExtensions()} file`, { file });
  return format.read(text, file);
}
