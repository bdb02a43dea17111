import { describe, expect, it } from 'vitest';
import { createOccluders } from '../../src/visibility/occluders.ts';
import { areaOf, contains } from './brute-force.ts';
import { levelOf } from './maps.ts';

const wall = (x1, y1, x2, y2) => ({ from: [x1, y1], to: [x2, y2] });
const BOUNDS = [0, 0, 4, 4];

describe('canSee from (0, 0) to (4, 0)', () => {
  it.each([
    ['a wall across', wall(2, -1, 2, 1), false],
    ['the end of a wall', wall(2, 0, 2, 1), false],
    ['a wall that stops just short', wall(2, 1e-17, 2, 1), true],
    ['a wall in line, between', wall(1, 0, 3, 0), false],
    ['a wall in line, beyond', wall(5, 0, 6, 0), true],
    ['a wall in line, through one point', wall(-1, 0, 3, 0), true],
    ['a parallel wall', wall(0, 1, 4, 1), true],
    ['a wall through one point', wall(0, -1, 0, 1), true],
    ['a wall that ends at one point', wall(4, 0, 2, 1), true],
    ['a wall of zero length', wall(2, 0, 2, 0), true],
  ])('%s', (_, segment, expected) => {
    expect(createOccluders([segment]).canSee([0, 0], [4, 0])).toBe(expected);
  });
});

describe('visibleFrom', () => {
  // prettier-ignore
  it('gives each corner once, clockwise', () => {
    expect(createOccluders([]).visibleFrom([1, 2], BOUNDS)).toEqual([[4, 0], [4, 4], [0, 4], [0, 0]]);
    expect(createOccluders([wall(2, 1, 2, 2.5), wall(2, 2, 2, 3)]).visibleFrom([1, 2], BOUNDS))
      .toEqual([[2, 1], [2, 3], [3, 4], [0, 4], [0, 0], [3, 0]]);
    expect(createOccluders([wall(2, 1, 4, 3), wall(4, 1, 2, 3)]).visibleFrom([1, 2], BOUNDS))
      .toEqual([[3, 2], [2, 3], [3, 4], [0, 4], [0, 0], [3, 0], [2, 1]]);
  });

  // prettier-ignore
  it.each([[2, 2], [2, 1]])('ignores the wall under a viewer at (%d, %d)', (...viewer) => {
    expect(areaOf(createOccluders([wall(2, 1, 2, 3)]).visibleFrom(viewer, BOUNDS))).toBe(16);
  });

  it('is empty where the bounds lie in shadow', () => {
    expect(createOccluders([wall(-1, -9, -1, 9)]).visibleFrom([-2, 2], BOUNDS)).toEqual([]);
  });

  it('tells walls from bounds in edgesFrom', () => {
    const edges = createOccluders([wall(2, 3, 2, 1)]).edgesFrom([1, 2], BOUNDS);
    expect(edges.filter((edge) => edge.blocked)).toEqual([{ ...wall(2, 1, 2, 3), blocked: true }]);
    expect(edges).toHaveLength(4);
  });

  it.each([1e-30, 1, 1e30])('works at a scale of %d', (unit) => {
    const occluders = createOccluders([wall(2 * unit, unit, 2 * unit, 3 * unit)]);
    const polygon = occluders.visibleFrom([unit, 2 * unit], [0, 0, 4 * unit, 4 * unit]);
    expect(areaOf(polygon) / unit ** 2).toBeCloseTo(9, 12);
  });
});

describe('levels', () => {
  it('lets no light through a checkerboard corner', () => {
    const occluders = createOccluders(levelOf(['.#', '#.']));
    expect(occluders.canSee([0.5, 0.5], [1.5, 1.5])).toBe(false);
    const polygon = occluders.visibleFrom([0.5, 0.5], [0, 0, 2, 2]);
    expect(polygon.map(String).sort()).toEqual(['0,0', '0,1', '1,0', '1,1']);
  });

  it.each([
    ['a low wall', '_', true],
    ['a cell with no gap', '=', false],
    ['a high step', 's', false],
    ['a plateau under the sky', '^', false],
  ])('past %s', (_, symbol, expected) => {
    expect(createOccluders(levelOf([`.${symbol}.`])).canSee([0.5, 0.5], [2.5, 0.5])).toBe(expected);
  });

  it('shows a viewer on a face the open side only, and one inside a wall nothing', () => {
    const occluders = createOccluders(levelOf(['.#..', '.#..', '.#..', '.#..']));
    expect(occluders.canSee([1, 0.5], [1, 3.5])).toBe(true);
    expect(occluders.canSee([1, 2], [2, 2])).toBe(false);
    expect(areaOf(occluders.visibleFrom([2, 2], BOUNDS))).toBe(8);
    expect(occluders.visibleFrom([1.5, 2], BOUNDS)).toEqual([]);
  });

  it('sees across the largest map, and keeps added walls to itself', () => {
    const rows = Array(2048).fill('.'.repeat(2048));
    const level = levelOf(rows.with(1024, '#'.repeat(1024) + '.' + '#'.repeat(1023)));
    const occluders = createOccluders(level);
    const [north, south] = [0.5, 2047.5].map((y) => [1024.5, y]);
    expect(contains(occluders.visibleFrom(north, [0, 0, 2048, 2048]), south)).toBe(true);
    expect(occluders.canSee(north, [1026.5, 2047.5])).toBe(false);
    occluders.add(wall(1024, 1024.5, 1025, 1024.5));
    expect(occluders.canSee(north, south)).toBe(false);
    expect(createOccluders(level).canSee(north, south)).toBe(true);
  });
});

describe('bad input', () => {
  const occluders = createOccluders([wall(2, -1, 2, 1)]);

  it.each([
    [
      () => createOccluders([wall(0, 0, 1, 1), wall(0, 0, NaN, 1)]),
      '"to" of wall 1 must hold finite numbers, not [NaN, 1]',
    ],
    [() => createOccluders([wall('0', 0, 1, 1)]), 'must hold finite numbers, not ["0", 0]'],
    [() => createOccluders([[0, 0, 1, 1]]), '"from" of wall 0 must be [x, y]'],
    [() => createOccluders({ map: ['#'] }), 'a level from loadLevel'],
    [() => occluders.canSee([0, 0], [Infinity, 0]), 'The second point must hold finite numbers'],
    [() => occluders.canSee({ x: 0, y: 0 }, [1, 0]), 'must be [x, y] or [x, y, z], not {"x":0,"y":0}'],
    [() => occluders.visibleFrom([1e200, 0], BOUNDS), 'The viewer must stay within 1e+100'],
    [() => occluders.visibleFrom([0, 0], [0, 0, Infinity, 1]), 'The bounds must hold finite numbers'],
    [() => occluders.visibleFrom([0, 0], [4, 0, 0, 4]), 'each minimum before its maximum'],
    [() => occluders.remove(7), 'no wall with the id 7'],
    [() => occluders.move(0, wall(NaN, 0, 0, 0)), '"from" of wall 0'],
  ])('is named, and changes nothing (%#)', (call, message) => {
    expect(call).toThrow(message);
    expect(occluders.canSee([0, 0], [4, 0])).toBe(false);
  });
});
