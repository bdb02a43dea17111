import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BUILT_IN_SPRITES,
  BUILT_IN_TEXTURES,
  builtInTexture,
  builtInTextureSet,
} from '../../src/assets/textures/built-in.ts';
import { paint } from '../../src/assets/textures/kit.ts';
import { SIZE, fractal } from '../../src/assets/textures/noise.ts';
import { HAZE } from '../../src/assets/textures/sky.ts';
import { parseColor } from '../../src/level/color.ts';
import type { Bitmap } from '../../src/level/level.ts';
import { membersOf } from '../../src/level/textures.ts';

const texture = (name: string) => builtInTexture(name) as Bitmap;
const TILES = BUILT_IN_TEXTURES.filter((name) => !['sky', 'dusk', ...BUILT_IN_SPRITES].includes(name));

function pictures(name: string): Bitmap[] {
  const set = builtInTextureSet(name);
  return set ? membersOf(set).flatMap(pictures) : [texture(name)];
}

const digest = (bitmaps: Bitmap[]) =>
  bitmaps
    .reduce((hash, { data }) => hash.update(data), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
const alphas = ({ data }: Bitmap) => data.filter((_, i) => i % 4 === 3);

/** The first and last column and row that show anything. */
function extent(bitmap: Bitmap) {
  const shown = [...alphas(bitmap)].flatMap((alpha, i) => (alpha ? [i] : []));
  const [columns, rows] = [
    shown.map((i) => i % bitmap.width),
    shown.map((i) => Math.floor(i / bitmap.width)),
  ];
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: rows[0],
    bottom: rows[rows.length - 1],
  };
}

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
    expect(
      Object.fromEntries(BUILT_IN_TEXTURES.map((name) => [name, digest(pictures(name))])),
    ).toMatchSnapshot();
  });

  test('use no maths that engines may round differently', () => {
    const folder = new URL('../../src/assets/textures/', import.meta.url);
    const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
    expect(source.join('\n')).not.toMatch(/Math\.(?!abs|ceil|floor|imul|max|min|round|sqrt)\w+\(| \*\* /);
  });

  test('are painted once', () => {
    expect(builtInTexture('brick')).toBe(builtInTexture('brick'));
  });

  test.each([
    'constructor',
    '__proto__',
    'toString',
    '',
    '#ff0000',
    'brick:0',
    'torch:8',
    'torch:01',
    'guard:0:0',
    'guard:',
  ])('do not include "%s"', (name) => {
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

  test('are opaque but for bars and glass, and the holes of the grate are dark', () => {
    const seeThrough = (name: string) => texture(name).data.some((value, i) => i % 4 === 3 && value < 255);
    expect(TILES.filter(seeThrough)).toEqual(['grate', 'portcullis', 'fence', 'pane', 'pane-red']);
    const { data } = texture('grate');
    expect(new Set(data.filter((_, i) => i % 4 === 3))).toEqual(new Set([0, 255]));
    expect(Math.max(...data.filter((_, i) => data[i | 3] === 0))).toBeLessThan(40);
  });

  test('are all in the docs', () => {
    const page = readFileSync(new URL('../../docs/textures.md', import.meta.url), 'utf8');
    expect(BUILT_IN_TEXTURES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('built-in sprites', () => {
  test.each(BUILT_IN_TEXTURES.filter(builtInTextureSet))(
    'the pictures of %s have one size, and all differ',
    (name) => {
      const all = pictures(name);
      expect(new Set(all.map(({ width, height }) => `${width}x${height}`)).size).toBe(1);
      expect(new Set(all.map((picture) => digest([picture]))).size).toBe(all.length);
      expect(texture(name)).toEqual(all[0]);
    },
  );

  test.each(BUILT_IN_SPRITES.filter((name) => name.startsWith('guard')))(
    '%s stands on the floor, clear of its sides',
    (name) => {
      for (const { left, right, bottom } of pictures(name).map(extent)) {
        expect(bottom).toBe(63);
        expect(Math.min(left, 63 - right)).toBeGreaterThan(0);
      }
    },
  );

  test('a guard faces right in the third view, with its key behind it', () => {
    // Facing east and seen from the south. The key is the only thing that reaches 15 texels from its spine.
    expect(extent(texture('guard:2')).left).toBeLessThan(16);
    expect(63 - extent(texture('guard:6')).right).toBeLessThan(16);
    expect(extent(texture('guard:2')).left).toBeLessThan(extent(texture('guard:6')).left);
  });

  test('a guard dies once, and ends on the floor', () => {
    expect(builtInTextureSet('guard-die')).toMatchObject({ loop: false });
    expect(extent(pictures('guard-die').at(-1) as Bitmap).top).toBeGreaterThan(42);
  });

  test('the portal is translucent', () => {
    expect(alphas(texture('portal')).filter((alpha) => alpha > 0 && alpha < 255).length).toBeGreaterThan(
      1000,
    );
  });
});

describe('the sky', () => {
  test.each(['sky', 'dusk'])('%s wraps round without a seam', (name) => {
    expect(hasSeam(texture(name), 'x')).toBe(false);
  });

  test('is haze from its middle row down', () => {
    const { width, height, data } = texture('sky');
    const haze = [...parseColor(HAZE), 255];
    expect([width, height]).toEqual([2048, 1024]);
    expect(data.subarray(data.length / 2).every((value, i) => value === haze[i % 4])).toBe(true);
  });
});
