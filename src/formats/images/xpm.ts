// XPM 3: a C array of strings. The first gives the sizes, then one defines each colour, then one holds each row.

import type { Bitmap } from '../../level/level.ts';
import { LevelError, placeAt } from '../level-error.ts';
import type { ReserveTexels } from '../limits.ts';
import { quote } from '../wording.ts';
import { colorText, parseXpmColor } from './xpm-color.ts';

/** What stands between two quotes, and the offset in the file where that starts. */
interface Quoted {
  readonly text: string;
  readonly offset: number;
}

/** Comment marks count only outside quotes. As in libXpm, a backslash is a character like any other. */
function* stringsOf(source: string): Generator<Quoted, undefined> {
  for (const match of source.matchAll(/"([^"\r\n]*)"|\/\*[^]*?(?:\*\/|$)|\/\/.*/g))
    if (match[1] !== undefined) yield { text: match[1], offset: match.index + 1 };
}

export function decodeXpm(bytes: Uint8Array, file: string, reserve: ReserveTexels): Bitmap {
  // A key is a number of bytes, whatever they would spell. This keeps one character to a byte.
  const source = new TextDecoder('latin1').decode(bytes);
  const strings = stringsOf(source);
  const fault = (offset: number, cause: string): LevelError =>
    new LevelError(cause, placeAt(source, offset, file));

  function next(index: number, count: number, what: string): Quoted {
    const { value } = strings.next();
    if (!value) throw fault(source.trimEnd().length, `the file ends after ${index} of its ${count} ${what}`);
    return value;
  }

  const header = strings.next().value;
  if (!header) throw new LevelError('this is not an XPM 3 image: it has no quoted strings', { file });
  const sizes = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+0*([1-9]\d*)(\s|$)/.exec(header.text);
  if (!sizes)
    throw fault(
      header.offset,
      `expected "width height colours characters-per-pixel", found ${quote(header.text)}`,
    );
  const [width, height, colorCount, keyLength] = sizes.slice(1).map(Number);
  reserve(width, height, placeAt(source, header.offset, file));

  // Up to three bytes make a small integer, which is far quicker to look up than a new string.
  function keyAt(offset: number): number | string {
    if (keyLength > 3) return source.slice(offset, offset + keyLength);
    let key = 0;
    for (let i = 0; i < keyLength; i++) key = (key << 8) | bytes[offset + i];
    return key;
  }

  const colors = new Map<number | string, number>();
  for (let i = 0; i < colorCount; i++) {
    const { text, offset } = next(i, colorCount, 'colours');
    const written = colorText(text.slice(keyLength));
    if (!written) throw fault(offset, `expected colour ${i + 1} of ${colorCount}, found ${quote(text)}`);
    const rgba = parseXpmColor(written);
    if (rgba === undefined)
      throw fault(
        offset + Math.max(0, text.indexOf(written, keyLength)),
        `${quote(written)} is not a colour`,
      );
    colors.set(keyAt(offset), rgba | 0);
  }

  const data = new Uint8Array(width * height * 4);
  const pixels = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    const { text, offset } = next(y, height, 'rows');
    if (text.length < width * keyLength || text.slice(width * keyLength).trim() !== '') {
      const isColorLine = y === 0 && parseXpmColor(colorText(text.slice(keyLength)) ?? '') !== undefined;
      if (isColorLine) throw fault(offset, `the header counts ${colorCount} colours, but more follow`);
      throw fault(offset, `row ${y + 1} has ${text.length} characters; expected ${width * keyLength}`);
    }
    for (let x = 0, at = offset; x < width; x++, at += keyLength) {
      const rgba = colors.get(keyAt(at));
      if (rgba === undefined)
        throw fault(at, `no colour has the key ${quote(source.slice(at, at + keyLength))}`);
      pixels.setInt32((y * width + x) * 4, rgba);
    }
  }
  return { width, height, data };
}
