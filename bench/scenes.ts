// The seeded levels that the benchmark flies through.

import { buildLevel, type LevelJson } from '../src/formats/level-json.ts';
import type { Level } from '../src/level/level.ts';
import { createRandom, type Random } from '../src/validation/random.ts';

export interface Scene {
  build(): Level;
  /** Moves what moves, to where it is after some steps. */
  animate?(level: Level, step: number): void;
}

function grid(side: number, seed: number, cell: (x: number, y: number, random: Random) => string): string[] {
  const random = createRandom(seed);
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => cell(x, y, random)).join(''),
  );
}

const INDOORS = { floor: 'tile', ceiling: 'planks' };
const WALLS = { '#': { wall: 'brick' }, '%': { wall: 'stone' } };
const DIM = { ambient: '#505060' };

/** 64 cells a side of rooms 8 cells wide. `gap` fills the middle of each wall, and `inner` the rest of a room. */
function rooms(
  gap: (random: Random) => string,
  inner: (x: number, y: number, random: Random) => string,
): string[] {
  return grid(64, 1, (x, y, random) => {
    if (x % 63 === 0 || y % 63 === 0) return '#';
    if (x % 8 !== 0 && y % 8 !== 0) return inner(x % 8, y % 8, random);
    return x % 8 === 4 || y % 8 === 4 ? gap(random) : random.pick(['#', '%']);
  });
}

const start = { x: 28.5, y: 28.5, angle: 0 };
const flatRooms = (): LevelJson => ({
  map: rooms(
    () => '.',
    () => '.',
  ),
  legend: { ...WALLS, '.': INDOORS },
  start,
});

function litRooms(): LevelJson {
  const map = rooms(
    () => '.',
    (x, y) => ((x === 2 || x === 6) && (y === 2 || y === 6) ? '%' : '.'),
  );
  return { map, legend: { ...WALLS, '.': INDOORS }, start, ...DIM };
}

const lightX = (i: number): number => 16 + 8 * (i & 3) + (i & 16 ? 4.7 : 3.3);

/** Four lights in each of the 16 rooms round the start. */
function lights(): NonNullable<LevelJson['lights']> {
  const random = createRandom(2);
  return Array.from({ length: 64 }, (_, i) => ({
    x: lightX(i),
    y: 16 + 8 * ((i >> 2) & 3) + (i & 32 ? 4.9 : 3.1),
    color: random.pick(['#ff9050', '#5080ff', '#60ff90', '#ffe0a0']),
    radius: 4,
    intensity: 1,
  }));
}

function doorsAndGrates(): LevelJson {
  const map = grid(96, 3, (x, y, random) => {
    if (x % 95 === 0 || y % 95 === 0) return '#';
    if (x % 24 !== 0 && y % 24 !== 0) return random.chance(0.01) ? '%' : '.';
    return (x + y) % 2 === 0 ? '#' : random.pick(['g', 'g', 'd', 'e']);
  });
  const legend = {
    ...WALLS,
    '.': INDOORS,
    g: { ...INDOORS, pane: 'grate' },
    d: { ...INDOORS, door: { open: 0.3 } },
    e: { ...INDOORS, door: { kind: 'double' as const, open: 0.5 } },
  };
  return { map, legend, start: { x: 36.5, y: 36.5, angle: 0 } };
}

/** A crowd all round the camera's path, which stays in a clearing. */
function sprites(): LevelJson['sprites'] {
  const random = createRandom(4);
  const place = (): { x: number; y: number } => {
    const [x, y] = [random.between(18, 55), random.between(18, 55)];
    return Math.hypot(x - 36.5, y - 38) > 3.4 ? { x, y } : place();
  };
  return Array.from({ length: 1000 }, () => ({
    ...place(),
    texture: random.pick(['guard', 'barrel', 'plant', 'vase']),
    size: random.between(0.55, 1),
    angle: random.between(0, 360),
  }));
}

/** 10,000 short walls all over 32 by 32 rooms. `within` keeps only those so near to the start. */
function segments(within = Infinity): LevelJson {
  const random = createRandom(5);
  const all = Array.from({ length: 10_000 }, () => {
    const from = [random.between(1, 255), random.between(1, 255)];
    return { from, to: from.map((value) => value + random.between(-0.7, 0.7)), wall: 'wood' };
  });
  const map = grid(256, 1, (x, y) =>
    x % 255 === 0 || y % 255 === 0 || x % 32 === 16 || y % 32 === 16 ? '#' : '.',
  );
  const near = all.filter(({ from }) => from.every((value) => Math.abs(value - 128) < within));
  return { map, legend: { ...WALLS, '.': INDOORS }, segments: near, start: { x: 128.5, y: 128.5, angle: 0 } };
}

function city(): LevelJson {
  const heights = Array.from(
    { length: 128 * 128 },
    (
      (random) => () =>
        random.pick([...'1223456p'])
    )(createRandom(6)),
  );
  const map = grid(1024, 6, (x, y) => (x % 8 < 3 || y % 8 < 3 ? '.' : heights[(y >> 3) * 128 + (x >> 3)]));
  const towers = [2, 3, 4, 6, 8, 12].map((height, i) => [
    i + 1,
    { wall: ['brick', 'stone', 'sandstone'][i % 3], top: 'roof', height },
  ]);
  const legend = {
    ...Object.fromEntries(towers),
    '.': { floor: 'cobble', ceiling: 'sky' },
    p: { floor: 'grass', ceiling: 'sky' },
  };
  return { map, legend, fog: { color: '#d8b8a8', distance: 160 }, start: { x: 513.5, y: 513.5, angle: 10 } };
}

function halls(): LevelJson {
  const step = (i: number) => ({
    floor: 'marble',
    side: 'stone',
    ceiling: 'beams',
    floorHeight: i / 8,
    ceilingHeight: 4,
  });
  const map = grid(64, 7, (x, y) => {
    const [across, down] = [Math.abs((x % 16) - 8), Math.abs((y % 16) - 8)];
    if (x % 63 === 0 || y % 63 === 0 || (across === 5 && down === 5)) return '#';
    if (across === 8 || down === 8) return Math.min(across, down) < 2 ? '.' : '%';
    return String(Math.max(0, 5 - Math.max(across, down)));
  });
  const steps = Object.fromEntries([0, 1, 2, 3, 4, 5].map((i) => [i, step(i)]));
  return {
    map,
    legend: { ...WALLS, ...steps, '.': { ...INDOORS, side: 'stone', ceilingHeight: 1.5 } },
    start: { x: 18.5, y: 24.5, angle: 0 },
  };
}

function openGround(): LevelJson {
  const ground = (floorHeight: number) => ({ floor: 'grass', side: 'rock', ceiling: 'sky', floorHeight });
  const map = grid(512, 8, (_x, _y, random) =>
    random.chance(0.004) ? 'T' : random.chance(0.02) ? random.pick(['a', 'b']) : '.',
  );
  const legend = { '.': ground(0), a: ground(0.25), b: ground(1), T: { wall: 'stone', height: 6 } };
  return { map, legend, start: { x: 256.5, y: 256.5, angle: 0 } };
}

function inLargeMap(json: LevelJson): LevelJson {
  return { ...json, map: Array.from({ length: 640 }, (_, y) => String(json.map[y] ?? '').padEnd(640, '#.')) };
}

export const SCENES: Readonly<Record<string, Scene>> = {
  // 64x64 flat rooms.
  rooms: { build: () => buildLevel(flatRooms()) },
  // The same rooms in a 640x640 map.
  'rooms x100': { build: () => buildLevel(inLargeMap(flatRooms())) },
  // A 1024x1024 city in fog.
  city: { build: () => buildLevel(city()) },
  // Stairs and tall halls.
  halls: { build: () => buildLevel(halls()) },
  // 512x512 open ground with heights.
  open: { build: () => buildLevel(openGround()) },
  // Rooms with pillars, in ambient light.
  ambient: { build: () => buildLevel(litRooms()) },
  // The same with 64 shadow-casting lights, 8 of them moving.
  lights: {
    build: () => buildLevel({ ...litRooms(), lights: lights() }),
    animate(level, step) {
      for (const i of [5, 6, 9, 10, 53, 54, 57, 58])
        level.lights[i].x = lightX(i) + 0.4 * Math.sin(step / 10);
    },
  },
  // Halls joined by doors and grates.
  doors: { build: () => buildLevel(doorsAndGrates()) },
  // The same with 1,000 sprites.
  sprites: { build: () => buildLevel({ ...doorsAndGrates(), sprites: sprites() }) },
  // Only the segments of one hall.
  'few segments': { build: () => buildLevel(segments(18)) },
  // 10,000 segments.
  segments: { build: () => buildLevel(segments()) },
};
