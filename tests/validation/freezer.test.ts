import { expect, it } from 'vitest';
import { createFreezer } from '../../src/app/compare/freezer.ts';
import { buildLevel, cellTypeAt, setCell } from '../../src/index.ts';

it("keeps the compare view's copy of a level until an edit, and follows its sprites", () => {
  const freeze = createFreezer();
  const level = buildLevel({ map: ['#..'], sprites: [{ x: 1.5, y: 0.5, texture: 'gem' }] });
  const copy = freeze(level);
  level.sprites[0].x = 2.5;
  expect(copy.sprites[0].x).toBe(1.5);
  expect(freeze(level)).toBe(copy);
  expect(copy.sprites[0].x).toBe(2.5);
  setCell(level, 1, 0, cellTypeAt(level, 0, 0));
  expect([copy, freeze(level)].map((each) => cellTypeAt(each, 1, 0).kind)).toEqual(['open', 'wall']);
});
