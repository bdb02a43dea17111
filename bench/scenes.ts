// The seeded levels that the benchmark flies through.

import { highlands } from '../src/app/levels/highlands.ts';
import { palace } from '../src/app/levels/palace.ts';
import { buildLevel, type LevelJson } from '../src/formats/level-json.ts';
import type { Level } from '../src/level/level.ts';
import { createRandom, type Random } from '../src/validation/random.ts';

export interface Scene {
  build(): Level;
  /** Moves what moves, to where it is after some steps. */
  animate?(level: Level, step: number): void;
  /** How many reflections deep three.js goes, if more than one. */
  readonly bounces?: number;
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

/** One hall of 24 by 24 cells, with a pillar in every sixth. */
function hall(): LevelJson {
  const map = grid(26, 1, (x, y) => {
    if (x % 25 === 0 || y % 25 === 0) return '#';
    return x % 6 === 3 && y % 6 === 3 ? '%' : '.';
  });
  const legend = { ...WALLS, '.': { ...INDOORS, ceilingHeight: 2.5 } };
  return { map, legend, start: { x: 12.5, y: 12.5, angle: 0 } };
}

const fourLights = (): NonNullable<LevelJson['lights']> =>
  ['#ff9050', '#5080ff', '#60ff90', '#ffe0a0'].map((color, i) => ({
    x: i & 1 ? 18.5 : 7.5,
    y: i & 2 ? 18.5 : 7.5,
    z: 1.5,
    color,
    radius: 18,
  }));

/** A gallery 6 cells wide between two walls of mirrors. */
function mirrors(): LevelJson {
  const map = grid(32, 1, (x, y) => {
    if (x % 31 === 0 || y < 12 || y > 19) return '#';
    if (y === 12 || y === 19) return 'M';
    return x % 6 === 3 && (y === 14 || y === 17) ? '%' : '.';
  });
  const legend = { ...WALLS, M: { wall: 'mirror' }, '.': { ...INDOORS, ceilingHeight: 2.5 } };
  const textures = { mirror: { image: 'metal', reflect: 0.6 } };
  return { map, legend, textures, start: { x: 12.5, y: 15.5, angle: 40 } };
}

/** A walled court under the sky, with pools between its paths, and arcades and towers that cast shadows. */
function court({ sun = false, water = false }): Level {
  const open = (floor: string, floorHeight: number) => ({
    floor,
    side: 'stone',
    ceiling: 'sky',
    floorHeight,
  });
  const map = grid(48, 1, (x, y) => {
    const edge = Math.min(x, y, 47 - x, 47 - y);
    if (edge === 0) return '#';
    if (edge < 4) return edge === 3 && (x + y) % 3 === 0 ? '%' : 'a';
    if (x % 12 === 6 && y % 12 === 6) return 'T';
    return x % 16 < 2 || y % 16 < 2 ? '.' : '~';
  });
  const legend = {
    ...WALLS,
    '.': open('paving', 0.125),
    '~': open('pool', 0),
    a: { ...INDOORS, side: 'stone', floorHeight: 0.125, ceilingHeight: 3 },
    T: { wall: 'sandstone', height: 5 },
  };
  return buildLevel({
    map,
    legend,
    textures: { pool: { image: 'water', reflect: water ? 0.5 : 0 } },
    ambient: '#8088a0',
    ...(sun && { sun: { angle: 200, elevation: 25, color: '#ffd0a0', intensity: 0.7 } }),
    start: { x: 21.5, y: 21.5, angle: 0 },
  });
}

function inLargeMap(json: LevelJson): LevelJson {
  return { ...json, map: Array.from({ length: 640 }, (_, y) => String(json.map[y] ?? '').padEnd(640, '#.')) };
}

export const SCENES: Readonly<Record<string, Scene>> = {
  // 64x64 flat rooms.
  rooms: { build: () => buildLevel(flatRooms()) },
  // A 1024x1024 city in fog.
  city: { build: () => buildLevel(city()) },
  // Stairs and tall halls.
  halls: { build: () => buildLevel(halls()) },
  // Halls joined by doors and grates, with 1,000 sprites.
  sprites: { build: () => buildLevel({ ...doorsAndGrates(), sprites: sprites() }) },
  // 512x512 open ground with heights.
  open: { build: () => buildLevel(openGround()) },
  highlands: { build: () => buildLevel(highlands()) },
  // Four shadow-casting lights that reach most of a hall, two of them moving.
  lamps: {
    build: () => buildLevel({ ...hall(), ...DIM, lights: fourLights() }),
    animate(level, step) {
      for (const i of [0, 3]) level.lights[i].x = (i ? 18.5 : 7.5) + 0.4 * Math.sin(step / 10);
    },
  },
  court: { build: () => court({ sun: true, water: true }) },
  palace: { build: () => buildLevel(palace()) },

  // Rooms with 64 shadow-casting lights, 8 of them moving.
  lights: {
    build: () => buildLevel({ ...litRooms(), lights: lights() }),
    animate(level, step) {
      for (const i of [5, 6, 9, 10, 53, 54, 57, 58])
        level.lights[i].x = lightX(i) + 0.4 * Math.sin(step / 10);
    },
  },
  // At this reflectance, Twinray's rays fade out after eight reflections.
  mirrors: { build: () => buildLevel(mirrors()), bounces: 8 },

  'court, bare': { build: () => court({}) },
  'court, sun': { build: () => court({ sun: true }) },
  'court, water': { build: () => court({ water: true }) },
  // The rooms in a 640x640 map.
  'rooms x100': { build: () => buildLevel(inLargeMap(flatRooms())) },
  segments: { build: () => buildLevel(segments()) },
  // Only those of one hall.
  'few segments': { build: () => buildLevel(segments(18)) },
};
