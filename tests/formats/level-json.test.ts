import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInTexture } from '../../src/assets/textures/built-in.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { fixtureText, loadFiles, picture } from './support.ts';

const withCell = (cell, rest = {}) => ({ map: ['a'], legend: { a: cell }, ...rest });

describe('a level object', () => {
  test('with no legend has walls that differ by symbol', () => {
    const level = buildLevel(['123#', '0. 1']);
    expect(picture(level)).toEqual(['####', '...#']);
    expect([0, 1, 2, 3].map((x) => cellTypeAt(level, x, 0).north)).toEqual([
      'brick',
      'stone',
      'wood',
      'brick',
    ]);
    expect(level.warnings).toEqual([]);
    expect(
      buildLevel([
        [1, 2, 3, '#'],
        [0, 0, 0, 1],
      ]),
    ).toEqual(level);
  });

  test('takes any character or number as a legend key', () => {
    const legend = {
      '🌲': { wall: 'moss' },
      '⬛️': { wall: 'metal' },
      '·': {},
      '-1': { wall: 'wood' },
      70000: {},
    };
    expect(picture(buildLevel({ map: ['🌲·⬛️', [70000, -1, 70000]], legend }))).toEqual(['#.#', '.#.']);
  });

  test('keeps every key, and rounds heights', () => {
    const faces = { north: 'brick', south: 'stone', east: 'wood', west: '#102030' };
    const rest = {
      name: 'Yard',
      sky: '#000011',
      background: '#000022',
      ambient: '#808080',
      shading: 0.5,
      fog: { color: '#000033', distance: 9 },
      start: { x: 1.5, y: 0.5, z: 2, angle: 45, look: -0.5, fov: 90 },
    };
    const open = { floor: 'sand', ceiling: 'sky', side: 'tile', floorHeight: 0.1, ceilingHeight: 3 };
    const legend = { w: { wall: faces, top: 'moss', height: 0.51 }, o: open };
    expect(
      buildLevel({ $schema: 'level.schema.json', version: 1, map: ['wo'], legend, ...rest }),
    ).toMatchObject({
      ...rest,
      warnings: [],
      cellTypes: [
        { kind: 'wall', ...faces, top: 'moss', height: 33 / 64 },
        { kind: 'open', ...open, floorHeight: 6 / 64 },
      ],
    });
  });

  test('takes built-in names in any case, and with spaces around them', () => {
    const level = buildLevel(withCell({ floor: ' Sand ', ceiling: 'SKY' }));
    expect(level).toMatchObject({ cellTypes: [{ floor: 'Sand', ceiling: 'sky' }], warnings: [] });
    expect(level.images.get('Sand')).toBe(builtInTexture('sand'));
  });

  test('uses the images that it is given, and stands in for the others', () => {
    const bitmap = { width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) };
    const level = buildLevel(withCell({ floor: 'mine', ceiling: 'plancks' }), new Map([['mine', bitmap]]));
    expect(level.images.get('mine')).toBe(bitmap);
    expect(level.images.get('plancks').width).toBe(64);
    expect(level.warnings).toEqual(['texture "plancks" was not found; did you mean the built-in "planks"?']);
    expect(() => buildLevel([[0]], new Map([['mine', { ...bitmap, width: 2 }]]))).toThrow('expected 8 bytes');
    expect(() => buildLevel([[0]], { mine: bitmap })).toThrow('the images must be a Map');
  });

  test.each([
    [['##', '#'], 'map[1]: this row has 1 cells'],
    [{ map: ['1'], start: { x: 0.5, y: 0.5 } }, 'inside a wall'],
    [{ map: ['0'], start: { x: 5, y: 0.5 } }, 'outside the 1x1 map'],
    [withCell({ height: 2 }), 'height: has no effect on a cell without "wall"'],
    [withCell({ floorHeight: 2 }), 'the floor (2) is above the ceiling (1)'],
    [withCell({ ceiling: 'sky', floorHeight: 1, door: {} }), 'door: has no height; set "ceilingHeight" (1)'],
    [withCell({ ceiling: 'sky', floorHeight: 2, pane: 'grate' }), 'pane: has no height'],
  ])('%j warns', (json, warning) =>
    expect(buildLevel(json).warnings).toEqual([expect.stringContaining(warning)]),
  );

  test.each([
    [null, 'expected an object'],
    [{}, 'the key "map" is missing'],
    [[], 'the map has no cells'],
    [{ mpa: ['0'] }, 'unknown key "mpa"; did you mean "map"?'],
    [withCell({ floorheight: 1 }), 'legend["a"]: unknown key "floorheight"; did you mean "floorHeight"?'],
    [withCell({ wall: { nort: 'a', south: 'a', east: 'a', west: 'a' } }), 'did you mean "north"?'],
    [withCell({ wall: '#ffff' }), 'legend["a"].wall: expected a built-in texture'],
    [withCell({ floorHeight: 65 }), 'expected a number from -64 to 64, found 65'],
    [withCell({}, { start: { x: 0, y: 0, fov: 20 } }), 'start.fov: expected a number from 30 to 120'],
    [withCell({}, { lights: [{ x: 0, y: 0, colour: '#ffffff' }] }), 'did you mean "color"?'],
    [{ version: 2, rooms: [] }, 'has version 2'],
    [{ map: ['ab'], legend: { a: {} } }, 'map[0][1]: "b" is not in the legend'],
    [[[1, 1], [1]], 'map[1]: this row has 1 cells'],
    [[[1, 0.5]], 'map[0][1]: a cell must be a whole number'],
    [['0'.repeat(2049)], 'the limit is 2048'],
  ])('fault %#', (json, message) => expect(() => buildLevel(json)).toThrow(message));

  test('may be 2048 cells a side', () => {
    const level = buildLevel(Array(2048).fill('0'.repeat(2048)));
    expect(level).toMatchObject({ width: 2048, height: 2048, start: { x: 1024.5, y: 1024.5 } });
  });
});

describe('a missing start', () => {
  test('is the middle of the largest area, facing a long view', () => {
    const map = ['.#...#', '##...#', '.#...#', '###.##', '###.##'];
    expect(buildLevel(map).start).toEqual({ x: 3.5, y: 1.5, angle: 90 });
    expect(buildLevel([[1]]).start).toEqual({ x: 0.5, y: 0.5, angle: 0 });
  });

  test('is always in a largest area, by flood fill', () => {
    const maps = fc
      .integer({ min: 1, max: 9 })
      .chain((n) => fc.array(fc.array(fc.nat(1), { minLength: n, maxLength: n }), { minLength: 1 }));
    const property = fc.property(maps, (map) => {
      const { start } = buildLevel(map);
      const left = structuredClone(map);
      function fill(x, y) {
        if (left[y]?.[x] !== 0) return 0;
        left[y][x] = 1;
        return 1 + fill(x - 1, y) + fill(x + 1, y) + fill(x, y - 1) + fill(x, y + 1);
      }
      const chosen = fill(Math.floor(start.x), Math.floor(start.y));
      map.forEach((row, y) => row.forEach((_, x) => expect(fill(x, y)).toBeLessThanOrEqual(chosen)));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a JSON file', () => {
  const text = fixtureText('room/level.json');

  test('may have a BOM, CRLF, comments and trailing commas', async () => {
    const untidy = `\ufeff${text.replace('0 }\n', '0, }, // east\n').replaceAll('\n', '\r\n')}`;
    expect(await loadFiles({ 'a.json': untidy })).toEqual(await loadFiles({ 'a.json': text }));
  });

  test.each([
    [text.replace('"name"', '"nmae"'), 3, 3, 'did you mean "name"'],
    [text.replace('0.25', '"low"'), 12, 69, 'found "low"'],
    [text.replace('#..s', '#.xs'), 6, 8, '"x" is not in the legend'],
    [text.replace('"Café",', '"Café"'), 4, 3, 'expected ","'],
    [text.replace('".":', '"#":'), 11, 5, 'already on line 10'],
    ['[[1, 1],\n [1, /* odd */\n  1.5]]', 3, 3, 'whole number'],
    ['{ "map": [', 1, 11, 'the end of the file'],
    [`[${'0,'.repeat(70_000)}]`, 1, 131_074, 'limit of 65536 items'],
    ['['.repeat(100_000), 1, 65, 'nested over 64'],
  ])('fault %# has its place', async (json, line, column, cause) => {
    await expect(loadFiles({ 'a.json': json })).rejects.toMatchObject({
      name: 'LevelError',
      message: expect.stringContaining(`a.json:${line}:${column}: `),
      cause: expect.stringContaining(cause),
      ...{ file: 'a.json', line, column },
    });
  });

  test.each(['utf16le', 'latin1'])('in %s is refused', async (encoding) => {
    await expect(loadFiles({ 'a.json': Buffer.from(text, encoding) })).rejects.toThrow('not UTF-8');
  });
});

test('buildLevel keeps images that the level does not name', () => {
  const dot = { width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) };
  const images = new Map(Object.entries({ brick: dot, later: dot }));
  expect(buildLevel(['#.'], images).images).toEqual(images);
});
