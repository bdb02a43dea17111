import { expect, it } from 'vitest';
import { createLevelCopier } from '../../src/app/compare/level-copier.ts';
import { buildLevel, cellTypeAt, setCell } from '../../src/index.ts';

it("keeps the compare view's copy of a level until an edit, and follows its sprites", () => {
  const copyOf = createLevelCopier();
  const level = buildLevel({ map: ['#..'], sprites: [{ x: 1.5, y: 0.5, texture: 'gem' }] });
  const copy = copyOf(level);
  level.sprites[0].x = 2.5;
  expect(copy.sprites[0].x).toBe(1.5);
  expect(copyOf(level)).toBe(copy);
  expect(copy.sprites[0].x).toBe(2.5);
  setCell(level, 1, 0, cellTypeAt(level, 0, 0));
  expect([copy, copyOf(level)].map((each) => cellTypeAt(each, 1, 0).kind)).toEqual(['open', 'wall']);
});
