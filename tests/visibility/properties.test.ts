import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createOccluders } from '../../src/visibility/occluders.ts';
import { times } from '../support/length.ts';
import { areaOf, bruteArea, bruteCanSee, bruteCanSeeInMap, contains, facesOf } from './brute-force.ts';
import { levelOf } from './maps.ts';

const check = (runs, ...property) =>
  fc.assert(fc.property(...property), { seed: 4, numRuns: times(runs / 5, runs) });
const steps = (count, size) => fc.noBias(fc.integer({ min: 0, max: count })).map((step) => step * size);
const pointOf = (coordinate) => fc.tuple(coordinate, coordinate);
const wallOf = (point) => fc.record({ from: point, to: point });
const listOf = (item, maxLength) => fc.array(item, { maxLength, size: 'max' });

const BOUNDS = [-1, -1, 7, 7];
/** Irrational steps keep these off every line through two points of the lattices below. */
const PROBES = Array.from({ length: 40 }, (_, i) =>
  [Math.SQRT2, Math.PI].map((step) => (((i + 1) * step * 5) % 8) - 1),
);

describe.each([
  ['small integers, where walls touch and overlap', steps(6, 1)],
  ['tenths, where points are in line but for rounding', steps(9, 0.1).map((value) => value * 6)],
  ['scattered points', steps(2 ** 30, 6 / 2 ** 30)],
])('segments on %s', (_, coordinate) => {
  const point = pointOf(coordinate);
  const walls = listOf(wallOf(point), 14);

  it('canSee matches exact arithmetic, both ways', () => {
    check(3000, walls, point, point, (segments, a, b) => {
      const occluders = createOccluders(segments);
      const expected = bruteCanSee(segments, a, b);
      expect([occluders.canSee(a, b), occluders.canSee(b, a)]).toEqual([expected, expected]);
    });
  });

  it('visibleFrom has the area that brute force finds', () => {
    check(1500, walls, point, (segments, eye) => {
      const polygon = createOccluders(segments).visibleFrom(eye, BOUNDS);
      expect(areaOf(polygon)).toBeCloseTo(bruteArea(segments, eye, BOUNDS), 7);
    });
  });

  it('visibleFrom holds just the visible points of any bounds, round the viewer or not', () => {
    check(500, walls, point, point, point, (segments, eye, a, b) => {
      const occluders = createOccluders(segments);
      const bounds = [Math.min, Math.max].flatMap((pick) => [pick(a[0], b[0]), pick(a[1], b[1])]);
      const polygon = occluders.visibleFrom(eye, bounds);
      const inBounds = ([x, y]) => x > bounds[0] && y > bounds[1] && x < bounds[2] && y < bounds[3];
      expect(PROBES.map((probe) => contains(polygon, probe))).toEqual(
        PROBES.map((probe) => inBounds(probe) && occluders.canSee(eye, probe)),
      );
    });
  });

  it('gives the same answers after walls are added, moved and removed', () => {
    const edit = fc.tuple(fc.constantFrom('add', 'add', 'move', 'remove'), fc.nat(), wallOf(point));
    check(150, walls, listOf(edit, 60), point, point, (segments, edits, a, b) => {
      const occluders = createOccluders(segments);
      const model = new Map(segments.entries());
      for (const [action, pick, wall] of edits) {
        const id = [...model.keys()][pick % model.size];
        if (action === 'add' || id === undefined) model.set(occluders.add(wall), wall);
        else if (action === 'move') occluders.move(id, model.set(id, wall).get(id));
        else if (model.delete(id)) occluders.remove(id);
      }
      expect(occluders.canSee(a, b)).toBe(bruteCanSee([...model.values()], a, b));
      expect(areaOf(occluders.visibleFrom(a, BOUNDS))).toBeCloseTo(
        bruteArea([...model.values()], a, BOUNDS),
        7,
      );
    });
  });
});

it('skips no visible wall among hundreds of short ones', () => {
  const point = pointOf(steps(30, 1));
  const short = fc
    .tuple(point, pointOf(steps(4, 1)))
    .map(([from, [dx, dy]]) => ({ from, to: [from[0] + dx - 2, from[1] + dy - 2] }));
  check(80, listOf(short, 300), point, (segments, eye) => {
    const bounds = [-1, -1, 31, 31];
    const polygon = createOccluders(segments).visibleFrom(eye, bounds);
    expect(areaOf(polygon)).toBeCloseTo(bruteArea(segments, eye, bounds), 6);
  });
});

describe.each([
  ['corners and faces', steps(14, 0.5).map((value) => value - 0.5)],
  ['scattered points', steps(2 ** 30, 6 / 2 ** 30)],
])('levels, seen from %s', (_, coordinate) => {
  const point = pointOf(coordinate);
  const maps = fc
    .tuple(steps(6, 1), steps(6, 1), fc.constantFrom('#....', '#.', '###.'))
    .chain(([w, h, mix]) => {
      const row = fc.string({ unit: fc.noBias(fc.constantFrom(...mix)), minLength: w + 1, maxLength: w + 1 });
      return fc.array(row, { minLength: h + 1, maxLength: h + 1 });
    });

  it('canSee matches the faces of the solid cells, both ways', () => {
    check(1000, maps, point, listOf(point, 12), (rows, a, others) => {
      const occluders = createOccluders(levelOf(rows));
      for (const b of others.flatMap((other) => [other, [a[0], other[1]], [other[0], a[1]]])) {
        const expected = bruteCanSeeInMap(rows, a, b);
        expect([occluders.canSee(a, b), occluders.canSee(b, a)]).toEqual([expected, expected]);
      }
    });
  });

  it('visibleFrom holds just the visible points, with free walls among the cells', () => {
    check(1000, maps, listOf(wallOf(point), 3), point, (rows, segments, eye) => {
      const occluders = createOccluders(levelOf(rows));
      segments.forEach(occluders.add);
      const polygon = occluders.visibleFrom(eye, BOUNDS);
      expect(PROBES.map((probe) => contains(polygon, probe))).toEqual(
        PROBES.map((probe) => occluders.canSee(eye, probe)),
      );
      if (!eye.some(Number.isInteger) && rows[Math.floor(eye[1])]?.[Math.floor(eye[0])] !== '#')
        expect(areaOf(polygon)).toBeCloseTo(bruteArea([...facesOf(rows), ...segments], eye, BOUNDS), 7);
    });
  });
});
