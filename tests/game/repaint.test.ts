import { expect, test } from 'vitest';
import { repaint } from '../../src/api.ts';
import { bitmapOf, pictureOf } from '../../src/level/textures.ts';
import { worldOf } from './support.ts';

test('a copy keeps its directions and frames, with each texel changed and clamped', () => {
  const textures = repaint({ ghost: 'guard-walk' }, ([r, g, , a], x, y) => [g, r + 300, x + 2 * y, a]);
  const { level } = worldOf('..', {}, { textures });
  for (const [time, turns] of [
    [0, 0],
    [0.3, 0.25],
    [0.7, 0.6],
  ]) {
    const [old, copy] = ['guard-walk', 'ghost'].map((name) =>
      bitmapOf(level, pictureOf(level, name, time, turns)),
    );
    const expected = old.data.map((byte, i) => {
      const [x, y] = [(i >> 2) % old.width, Math.floor((i >> 2) / old.width)];
      return [old.data[i + 1], 255, x + 2 * y, byte][i % 4];
    });
    expect(Buffer.from(copy.data).equals(expected)).toBe(true);
  }
});

test('an unknown source is named', () => {
  expect(() => repaint({ a: 'gaurd' }, (color) => color)).toThrow('There is no built-in texture "gaurd"');
});
