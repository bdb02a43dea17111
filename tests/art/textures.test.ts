import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_TEXTURES, builtInTexture } from '../../src/art/built-in.ts';
import { paint } from '../../src/art/kit.ts';
import { SIZE, fractal } from '../../src/art/noise.ts';
import { HAZE } from '../../src/art/sky.ts';
import { parseColor } from '../../src/level/color.ts';
import type { Bitmap } from '../../src/level/level.ts';

const texture = (name: string) => builtInTexture(name) as Bitmap;
const TILES = BUILT_IN_TEXTURES.filter((name) => name !== 'sky');

/** For each column (or row), how much it differs from the next. The last entry is the step across the edge. */
function steps({ width, height, data }: Bitmap, axis: 'x' | 'y') {
  const sums = new Array<number>(axis === 'x' ? width : height).fill(0);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const next = axis === 'x' ? y * width + ((x + 1) % width) : ((y + 1) % height) * width + x;
      sums[axis === 'x' ? x : y] += Math.abs(data[(y * width + x) * 4 + 1] - data[next * 4 + 1]);
    }
  return sums;
}

/** A joint may fall on the edge, so a seam is a step there that is clearly above every step inside. */
function hasSeam(bitmap: Bitmap, axis: 'x' | 'y') {
  const inside = steps(bitmap, axis);
  return (inside.pop() as number) > 1.25 * Math.max(...inside);
}

describe('built-in textures', () => {
  // Levels refer to these pictures by name. After a deliberate change, record them again with `vitest -u`.
  test('have the recorded pixels', () => {
    const digest = (name: string) =>
      createHash('sha256').update(texture(name).data).digest('hex').slice(0, 16);
    expect(Object.fromEntries(BUILT_IN_TEXTURES.map((name) => [name, digest(name)]))).toMatchSnapshot();
  });

  test('use no maths that engines may round differently', () => {
    const folder = new URL('../../src/art/', import.meta.url);
    const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
    expect(source.join('\n')).not.toMatch(/Math\.(?!abs|ceil|floor|imul|max|min|round|sqrt)\w+\(| \*\* /);
  });

  test('are painted once', () => {
    expect(builtInTexture('brick')).toBe(builtInTexture('brick'));
  });

  test.each(['constructor', '__proto__', 'toString', '', '#ff0000'])('do not include "%s"', (name) => {
    expect(builtInTexture(name)).toBeUndefined();
  });

  test.each(TILES)('%s tiles without a seam', (name) => {
    expect(texture(name)).toMatchObject({ width: SIZE, height: SIZE });
    expect([hasSeam(texture(name), 'x'), hasSeam(texture(name), 'y')]).toEqual([false, false]);
  });

  test('noise that does not repeat counts as a seam', () => {
    const patch = paint((x, y) => Math.floor(128 + 255 * fractal(x, y, 16, 1, 4 * SIZE)) << 8);
    expect([hasSeam(patch, 'x'), hasSeam(patch, 'y')]).toEqual([true, true]);
  });

  test('noise repeats with the texture', () => {
    const position = fc.integer({ min: -200, max: 200 });
    const repeats = fc.property(
      position,
      position,
      fc.constantFrom(2, 8, 32),
      fc.nat(99),
      (x, y, size, seed) => {
        expect(fractal(x + SIZE, y - SIZE, size, seed)).toBe(fractal(x, y, size, seed));
      },
    );
    fc.assert(repeats, { seed: 1 });
  });

  test('are opaque but for the holes of the grate, which are dark', () => {
    const seeThrough = (name: string) => texture(name).data.some((value, i) => i % 4 === 3 && value < 255);
    expect(BUILT_IN_TEXTURES.filter(seeThrough)).toEqual(['grate']);
    const { data } = texture('grate');
    expect(new Set(data.filter((_, i) => i % 4 === 3))).toEqual(new Set([0, 255]));
    expect(Math.max(...data.filter((_, i) => data[i | 3] === 0))).toBeLessThan(40);
  });

  test('are all in the docs', () => {
    const page = readFileSync(new URL('../../docs/textures.md', import.meta.url), 'utf8');
    expect(BUILT_IN_TEXTURES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('the sky', () => {
  test('wraps round without a seam', () => {
    expect(hasSeam(texture('sky'), 'x')).toBe(false);
  });

  test('is haze from its middle row down', () => {
    const { width, height, data } = texture('sky');
    const haze = [...parseColor(HAZE), 255];
    expect([width, height]).toEqual([2048, 1024]);
    expect(data.subarray(data.length / 2).every((value, i) => value === haze[i % 4])).toBe(true);
  });
});
