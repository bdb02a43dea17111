import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildLevel } from '../../src/formats/level-json.ts';
import { loadLevel } from '../../src/formats/load-level.ts';
import { useScratchFolder } from '../support/command.ts';
import { decode, dot, fixture, frames, loadFiles, pixels } from './support.ts';

const folder = await useScratchFolder();
const [RED, GREEN, BLUE, WHITE, BLACK] = ['ff0000ff', '00ff00ff', '0000ffff', 'ffffffff', '000000ff'];
const bytes = (text) => Buffer.from(text, 'latin1');
const withFloor = (floor) => JSON.stringify({ map: ['.'], legend: { '.': { floor } } });

describe('BMP', () => {
  const bmp = (name) => readFileSync(fixture(`images/${name}.bmp`));

  test.each(['4-bit', '24-bit', '32-bit', 'os2', 'version-5'])('%s, as ImageMagick writes it', async (name) =>
    expect(pixels(await decode(bmp(name), 'a.bmp'))).toEqual([
      RED,
      GREEN,
      BLUE,
      WHITE,
      BLACK,
      RED,
      RED,
      BLUE,
    ]),
  );

  test('top row first, and under another name', async () => {
    const turned = bmp('24-bit');
    turned.writeInt32LE(-2, 22);
    expect(pixels(await decode(turned, 'a.png')).slice(0, 4)).toEqual([BLACK, RED, RED, BLUE]);
  });

  test.each(['0001', '0000 0001'])('in runs that end with %s', async (end) => {
    const header = '424d 00000000 00000000 3e000000 28000000 02000000 02000000 0100 0800 01000000';
    const rest = `${'00000000'.repeat(3)} 02000000 00000000 0000ff00 ff000000 0200 0000 0101 0100 ${end}`;
    const file = Buffer.from((header + rest).replaceAll(' ', ''), 'hex');
    expect(pixels(await decode(file, 'a.bmp'))).toEqual([BLUE, RED, RED, RED]);
  });

  test('is the tileset of a map', async () => {
    const level = await loadLevel(fixture('cases/images/bmp.tmx'));
    const map = readFileSync(fixture('cases/images/bmp.tmx'), 'utf8').replace('s.bmp', 's.png');
    const twin = await loadFiles({ 'a.tmx': map, 's.png': readFileSync(fixture('cases/tiled/s.png')) });
    expect([frames(level), level.warnings]).toEqual([frames(twin), []]);
  });

  const huge = bmp('24-bit');
  huge.writeInt32LE(99_999, 18);
  test.each([
    ['text', 'not a BMP'],
    [bmp('24-bit').subarray(0, -9), 'corrupt'],
    [huge, 'the limit is 4096'],
  ])('fault %#', (file, message) => expect(decode(file, 'a.bmp')).rejects.toThrow(message));
});

describe('PPM', () => {
  test.each([
    'P3\n2 1\n255\n10 32 35 255 0 0\n',
    'P3\r\n# by GIMP\r\n2 1 # size\r\n255\r\n10\r\n32\r\n35\r\n255\t0  0',
    '\xef\xbb\xbfP3 2 1 510 20 64 70 510 0 0',
    'P6\n2 1\n255\n\n #\xff\0\0',
    'P6\r\n2 1\r\n255\r\n\n #\xff\0\0',
    'P6\r2 1\r255\r\n #\xff\0\0',
    'P6 2 1 65535 \n\n  ##\xff\xff\0\0\0\0',
  ])('%j', async (text) => expect(pixels(await decode(bytes(text), 'a.ppm'))).toEqual(['0a2023ff', RED]));

  test.each(['P2 2 1 15 0 15', 'P5 2 1 255 \0\xff'])('grey: %j', async (text) =>
    expect(pixels(await decode(bytes(text), 'a.pgm'))).toEqual([BLACK, WHITE]),
  );

  test.each([
    ['text', 'not a PPM'],
    ['P3 2 1 255 1 2 3', 'cut short'],
    ['P6 2 1 255 abc', 'cut short'],
    ['P3 1 1 255 1 x 3', 'byte 14 of the image is not a digit'],
    ['P3 1 1 15 1 16 3', 'a sample is 16'],
    ['P6 99999 1 255 ', 'the limit is 4096'],
  ])('fault %j', (text, message) => expect(decode(text, 'a.ppm')).rejects.toThrow(message));
});

test.each([
  ['GIF', 'a.gif', 'GIF89a\x01\0'],
  ['WebP', 'a.webp', 'RIFF\0\0\0\0WEBPVP8 '],
  ['WebP', 'a.png', 'RIFF\0\0\0\0WEBPVP8 '],
])('%s in %s is named as unsupported', async (format, name, content) => {
  const message = `${format} images are not supported; save it as PNG`;
  const { warnings } = await loadFiles({ 'a.json': withFloor(name), [name]: bytes(content) });
  expect(warnings).toEqual([expect.stringContaining(message)]);
  if (name !== 'a.png') await expect(loadFiles({ [name]: bytes(content) })).rejects.toThrow(message);
});

test('a path in another letter case works from a single file on disk', async () => {
  mkdirSync(join(folder, 'Art'));
  writeFileSync(join(folder, 'Art/Wall.XPM'), dot('red'));
  writeFileSync(join(folder, 'a.json'), withFloor('art/wall.xpm'));
  const { images, warnings } = await loadLevel(join(folder, 'a.json'));
  expect([pixels(images.get('art/wall.xpm')), warnings]).toEqual([[RED], []]);
});

test('a colour may have three digits', async () => {
  const levelOf = (color) =>
    buildLevel({
      map: ['.'],
      legend: { '.': { floor: color } },
      ambient: color,
      fog: { color, distance: 2 },
    });
  expect(frames(levelOf('#F80'))).toEqual(frames(levelOf('#ff8800')));
  expect(levelOf('#f80').ambient).toBe('#ff8800');
  const scene = (floor) => loadFiles({ 'a.cub': `F ${floor} #bad\n111\n1N1\n111` });
  expect(frames(await scene('#f80'))).toEqual(frames(await scene('255,136,0')));
});
