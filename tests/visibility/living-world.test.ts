import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as twinray from '../../src/index.ts';
import { litAreaOf } from '../../src/visibility/lit-area.ts';
import { times } from '../support/length.ts';
import { bruteCanSee, contains } from './brute-force.ts';

const { addDecal, addSegment, buildLevel, createOccluders, removeSegment, setCell, setDoor, setTexture } =
  twinray;
const pixel = (alpha) => ({ width: 1, height: 1, data: Uint8Array.of(9, 9, 9, alpha) });
const [WEST, EAST] = [
  [0.5, 1.5],
  [2.5, 1.5],
];
const passage = (cell, rest = {}) =>
  buildLevel(
    { map: ['###', '.x.', '###'], legend: { '#': { wall: '#ff0000' }, '.': {}, x: cell }, ...rest },
    new Map([['glass.png', pixel(100)]]),
  );

describe('sight along a passage', () => {
  it.each([
    ['a closed door', { door: {} }, false],
    ['a sliding door, not half open', { door: { open: 0.45 } }, false],
    ['a sliding door, over half open', { door: { open: 0.55 } }, true],
    ['a closed double door, at its seam', { door: { kind: 'double' } }, false],
    ['a double door, ajar', { door: { kind: 'double', open: 0.01 } }, true],
    ['a rising door, below the eyes', { door: { kind: 'rise', open: 0.45 } }, false],
    ['a rising door, above the eyes', { door: { kind: 'rise', open: 0.55 } }, true],
    ['a glass door', { door: { texture: 'glass.png' } }, true],
    ['an opaque pane', { pane: '#00ff00' }, false],
    ['a glass pane', { pane: 'glass.png' }, true],
    ['a ceiling below the eyes', { ceilingHeight: 0.25 }, false],
  ])('past %s', (_, cell, expected) => {
    const occluders = createOccluders(passage(cell));
    expect(occluders.canSee(WEST, EAST)).toBe(expected);
    expect(contains(occluders.visibleFrom(WEST, [0, 0, 3, 3]), EAST)).toBe(expected);
  });

  it('follows a texture, and ignores a decal', () => {
    const level = passage({ pane: 'glass.png' });
    const occluders = createOccluders(level);
    addDecal(level, { x: 1, y: 1.5, z: 0.5, face: 'west', texture: '#ffffff', size: 1 });
    expect(occluders.canSee(WEST, EAST)).toBe(true);
    setTexture(level, 'glass.png', pixel(255));
    expect(occluders.canSee(WEST, EAST)).toBe(false);
  });

  it('takes the height of the eyes as a third number', () => {
    const occluders = createOccluders(passage({ wall: '#ff0000', height: 0.375 }));
    expect(occluders.canSee(WEST, EAST)).toBe(true);
    expect(occluders.canSee([...WEST, 0.25], [...EAST, 0.25])).toBe(false);
    expect(occluders.canSee([...WEST, 0.25], [...EAST, 0.9])).toBe(true);
    expect(() => occluders.canSee([...WEST, NaN], EAST)).toThrow('finite');
  });

  it('looks down from a ledge, but not at its foot', () => {
    const legend = { '.': { ceiling: 'sky' }, L: { ceiling: 'sky', floorHeight: 2 } };
    const occluders = createOccluders(buildLevel({ map: ['LL........'], legend }));
    expect([2.5, 9.5].map((x) => occluders.canSee([0.5, 0.5], [x, 0.5]))).toEqual([false, true]);
  });
});

describe('a level that is being edited', () => {
  const SIDE = 7;
  const room = (rest) => ({
    kind: 'open',
    floor: '#111111',
    ceiling: '#222222',
    floorHeight: 0,
    ceilingHeight: 2,
    ...rest,
  });
  const faces = Object.fromEntries(
    ['north', 'south', 'east', 'west', 'top'].map((face) => [face, '#333333']),
  );
  const door = (kind) => room({ door: { kind, texture: '#444444', open: 0 } });
  // prettier-ignore
  const TYPES = [
    room(), room({ floorHeight: 0.75 }), room({ ceilingHeight: 1 }), room({ ceiling: 'sky', ceilingHeight: 0.75 }),
    { kind: 'wall', ...faces, height: 3 }, door('slide'), door('double'), door('rise'),
  ];
  const between = (low, high) =>
    fc.noBias(fc.integer({ min: 1, max: 2 ** 30 - 1 })).map((step) => low + ((high - low) * step) / 2 ** 30);
  const point = fc.tuple(between(0, SIDE), between(0, SIDE));
  const eye = fc.tuple(between(0, SIDE), between(0, SIDE), between(0, 2));
  const edit = fc.oneof(
    fc.record({ cell: point, type: fc.noBias(fc.constantFrom(...TYPES)) }),
    fc.record({ open: between(0, 1), pick: fc.nat() }),
    fc.record({ remove: fc.nat() }),
    fc.record({
      from: point,
      to: point,
      wall: fc.constantFrom('#555555', 'glass.png'),
      bottom: fc.option(between(0, 1), { nil: undefined, freq: 2 }),
      top: fc.option(between(0.5, 2), { nil: undefined, freq: 2 }),
    }),
  );
  const CELLS = Array.from({ length: SIDE * SIDE }, (_, i) => [i % SIDE, Math.floor(i / SIDE)]);

  function apply(level, change) {
    const doors = CELLS.filter((cell) => twinray.doorAt(level, ...cell) !== undefined);
    if (change.cell) setCell(level, ...change.cell, change.type);
    else if (change.from) addSegment(level, change);
    else if ('remove' in change)
      removeSegment(level, [...level.segments][change.remove % level.segments.size]);
    else if (doors.length > 0) setDoor(level, ...doors[change.pick % doors.length], change.open);
  }

  /** Tries every cell's borders and door, and every segment, from the level's plain data. */
  function bruteSees(level, a, b) {
    const [flatA, flatB] = [a.slice(0, 2), b.slice(0, 2)];
    const typeAt = (x, y) => twinray.cellTypeAt(level, x, y);
    const isSolid = (type, z) =>
      type.kind === 'wall' || z < type.floorHeight || (type.ceiling !== 'sky' && z >= type.ceilingHeight);
    function meets(from, to, test) {
      if (bruteCanSee([{ from, to }], flatA, flatB)) return false;
      const side = (p) => (to[0] - from[0]) * (p[1] - from[1]) - (to[1] - from[1]) * (p[0] - from[0]);
      return test(...a.map((value, i) => value + ((b[i] - value) * side(a)) / (side(a) - side(b))));
    }
    function cellBlocks([x, y]) {
      const type = typeAt(x, y);
      const corners = [
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ];
      if (corners.some((from, i) => meets(from, corners[(i + 1) % 4], (_x, _y, z) => isSolid(type, z))))
        return true;
      if (!type.door) return false;
      const holds = (near) => (!near || near.kind === 'wall' ? 3 : near.door ? 1 : 0);
      const eastward =
        holds(typeAt(x - 1, y)) + holds(typeAt(x + 1, y)) >=
        holds(typeAt(x, y - 1)) + holds(typeAt(x, y + 1));
      const open = twinray.doorAt(level, x, y);
      const ends = [0, 1].map((end) => (eastward ? [x + end, y + 0.5] : [x + 0.5, y + end]));
      return meets(...ends, (atX, atY, z) => {
        const along = eastward ? atX - x : atY - y;
        return { slide: along >= open, double: Math.abs(along - 0.5) >= open / 2, rise: z >= 2 * open }[
          type.door.kind
        ];
      });
    }
    const segmentBlocks = ({ from, to, wall, bottom = -9, top }) =>
      wall !== 'glass.png' &&
      meets(from, to, (x, y, z) => z >= bottom && z < (top ?? typeAt(x, y).ceilingHeight));
    return !(
      [a, b].some(([x, y, z]) => isSolid(typeAt(x, y), z)) ||
      CELLS.some(cellBlocks) ||
      [...level.segments].some(segmentBlocks)
    );
  }

  /** Calls `check` after every few edits, with occluders that were made before the first. */
  function whileEditing(check) {
    const rounds = fc.array(
      fc.tuple(fc.array(edit, { maxLength: 8 }), eye, fc.array(eye, { minLength: 5, maxLength: 5 })),
      { minLength: 4, maxLength: 6 },
    );
    const answers = [0, 0];
    const property = fc.property(rounds, (rounds) => {
      const json = {
        map: Array(SIDE).fill('.'.repeat(SIDE)),
        legend: { '.': { ceilingHeight: 2 } },
        sky: 'glass.png',
      };
      const level = buildLevel(json, new Map([['glass.png', pixel(100)]]));
      const occluders = createOccluders(level);
      for (const [changes, viewer, others] of rounds) {
        for (const change of changes) apply(level, change);
        for (const other of others) answers[Number(check(level, occluders, viewer, other))]++;
      }
    });
    fc.assert(property, { seed: 5, numRuns: times(25, 100) });
    expect(Math.min(...answers)).toBeGreaterThan(times(75, 300));
  }

  it('has the sight that brute force finds, on sloping lines and both ways', () => {
    whileEditing((level, occluders, a, b) => {
      const expected = bruteSees(level, a, b);
      expect([occluders.canSee(a, b), occluders.canSee(b, a)]).toEqual([expected, expected]);
      return expected;
    });
  });

  it('has the same polygon for a viewer and a light as brute force finds at their height', () => {
    whileEditing((level, occluders, [x, y, z], other) => {
      const expected = bruteSees(level, [x, y, z], [other[0], other[1], z]);
      const polygons = [
        occluders.visibleFrom([x, y, z], [0, 0, SIDE, SIDE]),
        litAreaOf(level, { x, y, z, color: '#ffffff', radius: 2 * SIDE }).polygon,
      ];
      expect(polygons.map((polygon) => contains(polygon, other))).toEqual([expected, expected]);
      return expected;
    });
  });
});

describe('an edit that lowers buried walls all over the map', () => {
  const block = () =>
    buildLevel({
      map: ['.#########.', ...Array(8).fill('###########')],
      legend: { '.': { ceiling: 'sky' }, '#': { wall: 'brick' } },
    });
  const lower = (level) => twinray.setHeights(level, 0, 0, { ceiling: 0.5 });

  it('opens sight far from it', () => {
    const level = block();
    const canSee = () => createOccluders(level).canSee([3.5, 5.5, 0.75], [7.5, 5.5, 0.75]);
    expect(canSee()).toBe(false);
    lower(level);
    expect(canSee()).toBe(true);
  });

  it('frees a light far from it', () => {
    const level = block();
    const light = { x: 5.5, y: 5.5, z: 0.75, color: '#ffffff', radius: 1 };
    expect(litAreaOf(level, light).polygon).toEqual([]);
    lower(level);
    expect(contains(litAreaOf(level, light).polygon, [6, 6])).toBe(true);
  });
});
