// Levels that nobody would design, to find the faults that nobody would think of.

import { buildLevel } from '../formats/level-json.ts';
import type { CellJson, LevelJson } from '../formats/level-schema.ts';
import {
  DOOR_KINDS,
  HEIGHT_STEPS,
  MAX_HEIGHT,
  SIDES,
  SKY,
  type Bitmap,
  type Level,
  type Portal,
  type WallFace,
} from '../level/level.ts';
import { openingOf } from '../level/portals.ts';
import type { Random } from './random.ts';

const IMAGE_SIDES = [1, 2, 3, 7, 16, 24, 64, 100];

function randomColor(random: Random): string {
  return `#${random.whole(0, 0xffffff).toString(16).padStart(6, '0')}`;
}

function randomImage(random: Random): Bitmap {
  const width = random.pick(IMAGE_SIDES);
  const height = random.pick(IMAGE_SIDES);
  const alphas = random.pick([[255], [255], [0, 255], [0, 1, 100, 254, 255]]);
  const byte = (_: unknown, at: number): number =>
    at % 4 === 3 ? random.pick(alphas) : random.whole(0, 255);
  return { width, height, data: Uint8Array.from({ length: width * height * 4 }, byte) };
}

/** With `optics` it may also have a sun, spotlights, ambient occlusion, faces that glow or reflect, and portals. */
export function randomLevel(random: Random, optics = false): Level {
  const sometimes = (chance: number): boolean => optics && random.chance(chance);
  const images = new Map(['a.png', 'b.png', 'c.png', 'd.png'].map((name) => [name, randomImage(random)]));
  const texture = (): string =>
    sometimes(0.1)
      ? 'lamp'
      : random.chance(0.2)
        ? randomColor(random)
        : random.pick([...images.keys(), 'film', 'statue']);
  const polished = sometimes(0.5);
  const face = (): string => (polished && random.chance(0.3) ? random.pick(['mirror', 'water']) : texture());
  const flat = random.chance(0.3);
  const skyShare = random.pick(flat ? [0, 1] : [0, 0.5, 1]);
  const scale = random.pick([0.5, 0.5, 2, 2, MAX_HEIGHT / 2]);
  const height = (): number =>
    random.chance(0.5)
      ? random.pick([0, 0.25, 0.5, 1])
      : Math.round(random.between(0, scale) * HEIGHT_STEPS) / HEIGHT_STEPS;

  const open = (): CellJson => {
    const floorHeight = flat ? 0 : height() - height();
    return {
      floor: face(),
      ceiling: random.chance(skyShare) ? SKY : face(),
      side: face(),
      floorHeight,
      ceilingHeight: flat ? 1 : Math.min(floorHeight + height() + random.pick([0, 1, 1, 2]), MAX_HEIGHT),
    };
  };
  const wall = (): CellJson => ({
    wall: { north: face(), south: face(), east: face(), west: face() },
    top: face(),
    height: flat || random.chance(0.5) ? undefined : height(),
  });
  const furnished = random.chance(0.5);
  const door = {
    texture: texture(),
    frame: texture(),
    kind: random.pick(DOOR_KINDS),
    open: random.pick([0, 0.5, random.between(0, 1)]),
  };
  const legend = {
    a: open(),
    b: open(),
    c: { ...open(), ...(furnished && { pane: texture() }) },
    d: { ...open(), ...(furnished && { door }) },
    X: wall(),
    Y: wall(),
  };

  const side = (): number =>
    random.pick([random.whole(1, 4), random.whole(4, 16), random.whole(4, 16), random.whole(16, 90)]);
  const width = side();
  const walls = random.pick([0, 0.03, 0.15, 0.4]);
  const variety = random.pick([0.05, 0.3, 1]);
  const symbol = (): string =>
    random.pick(random.chance(walls) ? ['X', 'Y'] : random.chance(variety) ? ['a', 'b', 'c', 'd'] : ['a']);
  const depth = side();
  const level = buildLevel(
    {
      map: Array.from({ length: depth }, () => Array.from({ length: width }, symbol).join('')),
      legend,
      textures: {
        film: { frames: ['a.png', 'b.png', 'c.png'], fps: 2 },
        statue: { directions: ['d.png', 'film', 'a.png'] },
        ...(optics && randomFinishes(random)),
      },
      ...(furnished && randomThings(random, width, depth, texture)),
      ...(random.chance(0.4) && { lights: randomLights(random, width, depth, optics) }),
      sky: texture(),
      background: randomColor(random),
      ...(random.chance(0.4) && { fog: { color: randomColor(random), distance: random.between(0.5, 60) } }),
      ...(random.chance(0.3) && { ambient: randomColor(random), shading: random.between(0, 1) }),
      ...(sometimes(0.25) && { ambientOcclusion: random.between(0, 1) }),
      ...(sometimes(0.3) && { sun: randomSun(random) }),
    },
    images,
  );
  if (sometimes(0.35)) level.portals = randomPortals(random, level);
  return level;
}

function randomFinishes(random: Random): LevelJson['textures'] {
  return {
    lamp: { image: 'b.png', glow: true },
    mirror: { image: 'a.png', reflect: random.pick([1, 1, 0.9, random.between(0, 1)]) },
    water: {
      image: 'film',
      reflect: random.between(0, 1),
      ripple: random.pick([0, 1, random.between(0, 1)]),
    },
  };
}

function randomAngle(random: Random): number {
  return random.chance(0.3) ? 45 * random.whole(0, 7) : random.between(0, 360);
}

function randomSun(random: Random): LevelJson['sun'] {
  const elevation = random.pick([45, 90, 0.01, random.between(0, 90), random.between(5, 40)]);
  return { angle: randomAngle(random), elevation, color: randomColor(random) };
}

/** Joins many of the faces that could be joined, so that some are in view. */
function randomPortals(random: Random, level: Level): Portal[] {
  const faces = [...level.cells.keys()]
    .flatMap((cell) =>
      SIDES.map((face) => ({ x: cell % level.width, y: Math.floor(cell / level.width), face })),
    )
    .filter((face) => openingOf(level, face) && random.chance(0.5));
  const take = (): WallFace => faces.splice(random.whole(0, faces.length - 1), 1)[0];
  return Array.from({ length: Math.min(faces.length >> 1, 40) }, () => ({ from: take(), to: take() }));
}

/** Often on a grid line or half way between two, where the ties are. */
function randomPlace(random: Random, size: number): number {
  return random.chance(0.3) ? random.whole(0, 2 * size) / 2 : random.between(0, size);
}

function several<Item>(random: Random, area: number, make: () => Item): Item[] {
  return Array.from({ length: Math.min(Math.ceil(area * random.pick([0, 0.02, 0.1, 0.5])), 60) }, make);
}

function randomThings(
  random: Random,
  width: number,
  height: number,
  texture: () => string,
): Partial<LevelJson> {
  const spot = (): { x: number; y: number } => ({
    x: randomPlace(random, width),
    y: randomPlace(random, height),
  });
  const maybe = (min: number, max: number): number | undefined =>
    random.chance(0.3) ? random.between(min, max) : undefined;
  return {
    segments: several(random, width * height, () => {
      const { x, y } = spot();
      const reach = random.pick([1, 2, 12]);
      const to = [x, y].map((from) => from + randomPlace(random, 2 * reach) - reach);
      return { from: [x, y], to, wall: texture(), bottom: maybe(-1, 0.5), top: maybe(0, 3) };
    }),
    decals: several(random, width * height, () => ({
      ...spot(),
      z: maybe(0, 1),
      face: random.pick(['north', 'south', 'east', 'west'] as const),
      texture: texture(),
      size: maybe(0.1, 2),
    })),
    sprites: several(random, width * height, () => ({
      ...spot(),
      z: maybe(-1, 2),
      texture: texture(),
      size: maybe(0.05, 4),
      angle: maybe(-720, 720),
      opacity: maybe(0, 1),
      glow: random.chance(0.2),
    })),
  };
}

function randomLights(random: Random, width: number, height: number, optics: boolean): LevelJson['lights'] {
  return several(random, width * height, () => ({
    x: randomPlace(random, width),
    y: randomPlace(random, height),
    z: random.chance(0.3) ? random.between(-1, 3) : undefined,
    color: randomColor(random),
    radius: random.pick([random.between(0, 2), random.between(2, 10), random.between(2, 10), 5000]),
    intensity: random.pick([1, 1, random.between(0, 4)]),
    flicker: random.pick([0, 0.5]),
    ...(optics &&
      random.chance(0.3) && {
        cone: random.pick([1, 180, random.between(1, 180), random.between(30, 120)]),
        angle: randomAngle(random),
        pitch: random.pick([0, -90, random.between(-90, 90)]),
      }),
  }));
}
