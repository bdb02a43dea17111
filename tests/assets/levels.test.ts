import { describe, expect, test } from 'vitest';
import { cellTypeAt, HEIGHT_STEPS, type Level, type OpenCell, type Point } from '../../src/level/level.ts';
import { frontOf, passagesOf } from '../../src/level/portals.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, solidsOf } from '../../src/level/solids.ts';
import { picturesOf } from '../../src/level/textures.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { litAreaOf } from '../../src/visibility/lit-area.ts';
import { CROUCHING_HEIGHT, JUMP_HEIGHT, MAX_STEP, STANDING_HEIGHT } from '../../src/game/physics/player.ts';

const levels = Object.fromEntries(BUILT_IN_LEVELS.map((entry) => [entry.id, entry.level()]));

/** Marks the cells that a body can get to from the start, or with `homeward` those it can get back from. */
function flood(
  level: Level,
  { climb = MAX_STEP, tall = CROUCHING_HEIGHT, homeward = false, locked = false } = {},
) {
  const { width, height, start } = level;
  const { cells } = solidsOf(level);
  const floor = (cell: number) => cells[cell * CELL_SIZE + CELL_FLOOR] / HEIGHT_STEPS;
  const ceiling = (cell: number) =>
    typeOf(cell).push ? Infinity : cells[cell * CELL_SIZE + CELL_CEILING] / HEIGHT_STEPS;
  const typeOf = (cell: number) =>
    level.cellTypes[level.cells[cell]] as Partial<OpenCell> & { push?: number };
  const stops = (cell: number) => typeOf(cell).lift ?? [typeOf(cell).push ? 0 : floor(cell)];
  const reached = new Uint8Array(width * height);
  const queue = [Math.floor(start.y) * width + Math.floor(start.x)];
  reached[queue[0]] = 1;
  const indexOf = ([x, y]: Point) => y * width + x;
  const portals = [...passagesOf(level).values()].map(({ from, to }) => [from, to].map(frontOf).map(indexOf));
  /** Whether a segment runs along the edge between two cells. */
  function isFenced(a: number, b: number) {
    const [x, y] = [
      ((a % width) + (b % width) + 1) / 2,
      (Math.floor(a / width) + Math.floor(b / width) + 1) / 2,
    ];
    const isOn = (value: number, ends: number[]) => value >= Math.min(...ends) && value <= Math.max(...ends);
    return fences.some(({ from, to }) => isOn(x, [from[0], to[0]]) && isOn(y, [from[1], to[1]]));
  }
  const fences = [...level.segments].filter(
    ({ from, to }) => [...from, ...to].every(Number.isInteger) && (from[0] === to[0] || from[1] === to[1]),
  );
  for (const cell of queue) {
    for (const [near, far] of portals) {
      if (near !== cell || reached[far]) continue;
      reached[far] = 1;
      queue.push(far);
    }
    for (const next of [
      cell % width ? cell - 1 : -1,
      (cell + 1) % width ? cell + 1 : -1,
      cell - width,
      cell + width,
    ]) {
      if (reached[next] !== 0 || isFenced(cell, next)) continue;
      if (typeOf(next).pane || (locked && typeOf(next).door?.key)) continue;
      const fits = (from: number, to: number) =>
        (to - from) * (homeward ? -1 : 1) <= climb &&
        Math.min(ceiling(cell), ceiling(next)) - Math.max(from, to) >= tall;
      if (!stops(cell).some((from) => stops(next).some((to) => fits(from, to)))) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return reached;
}

/** The places, as `x,y`, of the cells that pass a test. */
function placesWhere({ cells, width }: Level, passes: (cell: number) => boolean) {
  return [...cells.keys()].filter(passes).map((cell) => `${cell % width},${Math.floor(cell / width)}`);
}

/** Open cells with head room, other than the roofs, spires and panes. */
function isGround({ cells, cellTypes }: Level, cell: number) {
  const type = cellTypes[cells[cell]];
  return type.kind === 'open' && !type.pane && type.ceilingHeight > type.floorHeight;
}

describe.each(BUILT_IN_LEVELS)('$id', (entry) => {
  const level = levels[entry.id];

  test('builds with no warning, under the name in the list', () => {
    expect(level.warnings).toEqual([]);
    expect(level.name).toBe(entry.name);
  });

  test('starts where a player can stand', () => {
    const type = cellTypeAt(level, level.start.x, level.start.y);
    expect(type?.kind === 'open' && type.ceilingHeight - type.floorHeight).toBeGreaterThan(STANDING_HEIGHT);
  });

  test('has no light inside a wall', () => {
    expect(level.lights.filter((light) => litAreaOf(level, light).polygon.length === 0)).toEqual([]);
  });

  test('has no sprite inside a wall', () => {
    const buried = level.sprites.filter(({ x, y }) => {
      const type = cellTypeAt(level, x, y);
      return type?.kind !== 'open' && !type?.height;
    });
    expect(buried).toEqual([]);
  });

  test('can be walked all over without a jump', () => {
    const reached = flood(level);
    expect(placesWhere(level, (cell) => isGround(level, cell) && !reached[cell])).toEqual([]);
  });

  test('has no place to jump or fall into that cannot be walked out of', () => {
    const reached = flood(level, { climb: JUMP_HEIGHT });
    const leadsHome = flood(level, { homeward: true });
    expect(placesWhere(level, (cell) => reached[cell] > leadsHome[cell])).toEqual([]);
  });
});

test('only the crawl space of the palace needs a crouch', () => {
  const upright = flood(levels.palace, { tall: STANDING_HEIGHT });
  const missed = placesWhere(levels.palace, (cell) => isGround(levels.palace, cell) && !upright[cell]);
  expect(missed).toEqual(['2,16', '2,17', '2,18']);
});

test("the palace's key can be fetched before its door is opened, and only the key opens the treasury", () => {
  const { sprites, width } = levels.palace;
  const reached = flood(levels.palace, { locked: true, climb: JUMP_HEIGHT });
  const reaches = (texture: string) =>
    sprites
      .filter((sprite) => sprite.texture === texture)
      .map(({ x, y }) => reached[Math.floor(y) * width + Math.floor(x)]);
  expect(reaches('key-gold')).toEqual([1]);
  expect(reaches('portal')).toEqual([0]);
  expect(sprites.find(({ texture }) => texture === 'key-gold')?.name).toBe('key:gold');
});

test('the palace shows every kind of thing that a level can hold', () => {
  const { cells, cellTypes, segments, decals, sprites, lights } = levels.palace;
  const types = [...new Set(cells)].map((index) => cellTypes[index]);
  const open = types.filter((type) => type.kind === 'open');
  const shown = {
    ...Object.fromEntries(
      ['slide', 'double', 'rise'].map((kind) => [
        kind,
        open.some(({ door }) => door?.kind === kind && door.frame),
      ]),
    ),
    lock: open.some(({ door }) => door?.key === 'gold'),
    secret: types.some((type) => type.kind === 'wall' && type.push),
    lift: open.some(({ lift }) => lift),
    grate: open.some(({ pane }) => pane === 'grate'),
    glass: open.some(({ pane }) => pane === 'pane'),
    animation: open.some(({ floor }) => picturesOf(levels.palace, floor).length > 1),
    slant: [...segments].some(({ from, to }) => from[0] !== to[0] && from[1] !== to[1]),
    decal: decals.size > 0,
    eightWay: sprites.some(({ texture }) => texture === 'guard'),
    translucent: sprites.some(({ opacity = 1 }) => opacity < 1),
    flicker: lights.some(({ flicker }) => flicker),
  };
  expect(Object.entries(shown).filter(([, present]) => !present)).toEqual([]);
});

test('the highlands are 512 cells square, and the same every time', () => {
  const again = BUILT_IN_LEVELS.find(({ id }) => id === 'highlands')?.level() as Level;
  expect([again.width, again.height]).toEqual([512, 512]);
  expect(again.cellTypes).toEqual(levels.highlands.cellTypes);
  expect(again.cells.every((index, cell) => index === levels.highlands.cells[cell])).toBe(true);
});

test('the classic maze keeps its map, start and settings', () => {
  const { cells, cellTypes, start } = levels.classic;
  const digits = Array.from(cells, (index) => Number(cellTypes[index].kind === 'wall')).join('');
  expect(digits.match(/.{10}/g)?.join(' ')).toBe(
    '1111111111 1011111111 1000100001 1010110101 1010110101 1010010101 1010010001 1010000001 1000111111 1111111111',
  );
  expect(start).toEqual({ x: 3.5, y: 8.5, angle: 270, fov: 60 });
  expect(BUILT_IN_LEVELS.find(({ id }) => id === 'classic')).toMatchObject({ strips: 320, keys: 'classic' });
});
