import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { crc32, deflateSync } from 'node:zlib';
import { decodeImage } from '../../src/formats/images/decode-image.ts';
import { createTexelBudget } from '../../src/formats/limits.ts';
import { loadLevel } from '../../src/formats/load-level.ts';

export const fixture = (path) => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));
export const fixtureText = (path) => readFileSync(fixture(path), 'utf8');

/** Files as a folder picker gives them, from `{ path: content }`. */
export const filesOf = (contents) =>
  Object.entries(contents).map(([path, content]) =>
    Object.assign(new File([content], path.split('/').at(-1)), { webkitRelativePath: path }),
  );

export const loadFiles = (contents, options) => loadLevel(filesOf(contents), options);
export const decode = (content, file) => decodeImage(Buffer.from(content), file, createTexelBudget());

/** The map as rows of `#` and `.`. */
export const picture = ({ width, cells, cellTypes }) =>
  Array.from(cells, (index) => (cellTypes[index].kind === 'wall' ? '#' : '.'))
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));

/** Pixels as `rrggbbaa`. */
export const pixels = ({ data }) => Buffer.from(data).toString('hex').match(/.{8}/g);

export const xpm = (...strings) => `/* XPM */\nstatic char *a[] = {\n"${strings.join('",\n"')}"\n};\n`;
export const dot = (color) => xpm('1 1 1 1', `. c ${color}`, '.');

const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

/** Writes a PNG from rows that already start with their filter byte. It shares no code with the decoder. */
export function png({ width, height, depth = 8, colorType = 0, interlace = 0, chunks = {}, rows }) {
  const IHDR = [...uint32(width), ...uint32(height), depth, colorType, 0, 0, interlace];
  const all = Object.entries({ IHDR, ...chunks, IDAT: deflateSync(Buffer.from(rows)), IEND: [] });
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...all.flatMap(([type, data]) => {
      const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
      return [uint32(data.length), body, uint32(crc32(body))];
    }),
  ]);
}
