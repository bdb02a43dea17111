import { LevelError } from '../level-error.ts';
import { LEVEL_KINDS } from '../wording.ts';

/** Source code may have comments in any encoding, since they are not read. */
export function toText(bytes: Uint8Array, file: string, isCode = false): string {
  try {
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: !isCode }).decode(bytes);
  } catch {
    // Reported below.
  }
  throw new LevelError(`this is not UTF-8 text; a level is ${LEVEL_KINDS}, saved as UTF-8`, { file });
}
