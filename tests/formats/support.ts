import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { crc32, deflateSync } from 'node:zlib';
import { encode } from 'jpeg-js';
import { createCpuBackend } from '../../src/render/cpu/cpu-backend.ts';
import { decodeImage } from '../../src/formats/images/decode-image.ts';
import { createTexelBudget } from '../../src/formats/limits.ts';
import { loadLevel } from '../../src/formats/load-level.ts';

import { frameOf } from '../../src/render/tables/frame.ts';
import { viewOf } from '../../src/render/tables/view.ts';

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

/** A JPEG of 8 by 16 pixels: red above, and blue below. */
export function jpeg() {
  const data = Array.from({ length: 128 }, (_, i) =>
    i < 64 ? [200, 40, 40, 255] : [40, 40, 200, 255],
  ).flat();
  return encode({ width: 8, height: 16, data }, 100).data;
}

/** A hash of what the start looks like, all the way round. */
export function frames(level, turns = [0, 90, 180, 270]) {
  const painter = createCpuBackend();
  return turns.map((turn) => {
    const view = viewOf(level, { ...level.start, angle: level.start.angle + turn, fov: 90 });
    painter.draw(frameOf(level, view, { width: 64, height: 40, time: 0.3 }), true);
    return crc32(painter.read());
  });
}

const EXAMPLE = new URL('../../examples/tiled/', import.meta.url);
/** The files of the Tiled example, by name. */
export const tiledExample = () =>
  Object.fromEntries(
    ['courtyard.tmx', 'tiles.tsj', 'tiles.png'].map((name) => [name, readFileSync(new URL(name, EXAMPLE))]),
  );
