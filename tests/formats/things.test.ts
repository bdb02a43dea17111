// What a level file says beyond walls and floors, and the way back to a file.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLevel } from '../../src/formats/level-json.ts';
import { levelToJson } from '../../src/formats/write-level.ts';
import { setDoor } from '../../src/level/edit.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { times } from '../support/length.ts';
import { frames, loadFiles, tiledExample } from './support.ts';

const build = (cell, more = {}) =>
  buildLevel({ map: ['a.'], legend: { a: cell, '.': { floorHeight: 0.25 } }, ...more });

describe('cells', () => {
  test.each([
    [{ door: {} }, { door: { kind: 'slide', texture: 'door', open: 0 } }],
    [
      { door: { kind: ' Rise', texture: 'grate', open: 0.5, frame: 'wood', key: 'red' } },
      { door: { kind: 'rise', texture: 'grate', open: 0.5, frame: 'wood', key: 'red' } },
    ],
    [{ pane: 'grate' }, { pane: 'grate' }],
    [{ lift: [0.51, -1] }, { lift: [-1, 33 / 64], floorHeight: 33 / 64 }],
    [
      { wall: 'wood', push: 2, top: 'moss', height: 0.5 },
      { push: 2, top: 'moss', height: 0.5 },
    ],
  ])('%j', (cell, expected) => {
    const level = build(cell);
    expect(cellTypeAt(level, 0, 0)).toMatchObject(expected);
    expect(level.warnings).toEqual([]);
  });

  test.each([
    [{ wall: 'wood', door: {} }, 'door: has no effect on a cell with "wall"'],
    [{ push: 1 }, 'push: has no effect on a cell without "wall"'],
    [{ door: {}, pane: 'grate' }, 'pane: has no effect on a cell with "door"'],
    [{ door: { frame: 'gone.png' } }, '"gone.png" was not found'],
  ])('%j is a warning', (cell, warning) =>
    expect(build(cell).warnings).toEqual([expect.stringContaining(warning)]),
  );
});

describe('things', () => {
  test('get their defaults, and lights bring dusk', () => {
    const level = build(
      {},
      {
        textures: { flame: { frames: ['#ff0000', 'sand'] }, guard: { directions: ['flame', 'wood'] } },
        segments: [{ from: [0, 0], to: [1, 1], top: 0.5 }],
        decals: [{ x: 2, y: 0.5, face: 'west', texture: 'banner' }],
        sprites: [{ x: 1, y: 0.5, texture: 'guard', name: 'Otto' }],
        lights: [{ x: 1, y: 0.5 }],
      },
    );
    expect(level.textures.get('flame')).toEqual({ frames: ['#ff0000', 'sand'], fps: 8, loop: true });
    expect([...level.segments]).toEqual([{ from: [0, 0], to: [1, 1], wall: 'brick', top: 0.5 }]);
    expect([...level.decals]).toMatchObject([{ z: 0.75, size: 0.5 }]);
    expect(level.sprites).toEqual([{ x: 1, y: 0.5, texture: 'guard', name: 'Otto' }]);
    expect(level).toMatchObject({
      lights: [{ color: '#ffffff', radius: 6 }],
      ambient: '#404040',
      warnings: [],
    });
  });

  test.each([
    [{ textures: { a: {} } }, 'expected one of "image", "frames" and "directions"'],
    [{ textures: { a: { frames: ['a'] } } }, '"a" is itself a set'],
    [{ segments: [{ from: [0], to: [1, 1] }] }, 'segments[0].from: expected two numbers'],
    [{ lights: [{ x: 1, y: 1, colour: '#ffffff' }] }, 'unknown key "colour"; did you mean "color"?'],
    [{ sprites: Array(100_001).fill(0) }, 'over the limit of 100000'],
  ])('fault %#', (more, message) => expect(() => build({}, more)).toThrow(message));
});

describe('written back', () => {
  const some = (required, optional = {}) =>
    fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
  const steps = (min, max) => fc.integer({ min: min * 4, max: max * 4 }).map((quarters) => quarters / 4);
  const few = (item) => fc.array(item, { maxLength: 3 });
  const [texture, color] = [
    fc.constantFrom('wood', 'grate', '#336699', 'flame'),
    fc.constantFrom('#ff8040', '#ffffff'),
  ];
  const [x, y, height, share] = [steps(0, 4), steps(0, 4), steps(-1, 2), steps(0, 1)];
  const door = some(
    {},
    {
      texture,
      open: share,
      kind: fc.constantFrom('slide', 'double', 'rise'),
      frame: texture,
      key: fc.string(),
    },
  );
  const cell = fc.oneof(
    some(
      { wall: fc.oneof(texture, some({ north: texture, south: texture, east: texture, west: texture })) },
      { top: texture, height, push: fc.constant(2) },
    ),
    some(
      {},
      {
        floor: texture,
        ceiling: fc.constantFrom('sky', 'sand'),
        side: texture,
        floorHeight: height,
        ceilingHeight: height,
        door,
        pane: texture,
        lift: fc.tuple(height, height),
      },
    ),
  );
  const row = fc.string({ unit: fc.constantFrom(...'abc..'), minLength: 4, maxLength: 4 });
  const levels = some(
    {
      map: fc.tuple(row, row, row, row),
      legend: some({ a: cell, b: cell, c: cell, '.': fc.constant({}) }),
      textures: fc.constant({ flame: { frames: ['sand', 'moss'], fps: 5 } }),
    },
    {
      name: fc.string(),
      sky: texture,
      ambient: color,
      shading: share,
      fog: some({ color, distance: steps(1, 9) }),
      segments: few(
        some({ from: fc.tuple(x, y), to: fc.tuple(x, y) }, { wall: texture, bottom: height, top: height }),
      ),
      decals: few(
        some({ x, y, texture, face: fc.constantFrom('north', 'east') }, { z: height, size: steps(1, 2) }),
      ),
      sprites: few(
        some(
          { x, y, texture },
          {
            z: height,
            size: share,
            angle: x,
            opacity: share,
            glow: fc.boolean(),
            since: x,
            name: fc.string(),
          },
        ),
      ),
      lights: few(some({ x, y }, { z: height, color, radius: x, intensity: share, flicker: share })),
    },
  );
  const contents = ({ cells, cellTypes, ...rest }) => ({
    ...rest,
    warnings: [],
    cells: Array.from(cells, (index) => cellTypes[index]),
  });

  test('a level reads as it was, and draws the same', () => {
    const property = fc.property(levels, (json) => {
      const level = buildLevel(json);
      const again = buildLevel(JSON.parse(JSON.stringify(levelToJson(level))));
      expect(contents(again)).toEqual(contents(level));
      expect(frames(again)).toEqual(frames(level));
    });
    fc.assert(property, { seed: 5, numRuns: times(15, 100) });
  });

  test('doors stay as they stand, and many kinds of cell stay apart', () => {
    const level = buildLevel({ map: ['dd'], legend: { d: { door: {} } } });
    setDoor(level, 1, 0, 0.5);
    expect(buildLevel(levelToJson(level)).cellTypes.map(({ door }) => door.open)).toEqual([0, 0.5]);
    const ranks = Array.from({ length: 200 }, (_, i) => i);
    const many = buildLevel({
      map: [ranks],
      legend: Object.fromEntries(ranks.map((i) => [i, { floorHeight: -i / 64 }])),
    });
    expect(contents(buildLevel(levelToJson(many)))).toEqual(contents(many));
  });

  test('so does an imported map', async () => {
    const level = await loadFiles(tiledExample());
    expect(frames(buildLevel(levelToJson(level), level.images))).toEqual(frames(level));
  });
});
