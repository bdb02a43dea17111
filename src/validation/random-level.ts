// Levels that nobody would design, to find the faults that nobody would think of.

import { buildLevel } from '../formats/level-json.ts';
import type { CellJson } from '../formats/level-schema.ts';
import { HEIGHT_STEPS, MAX_HEIGHT, SKY, type Bitmap, type Level } from '../level/level.ts';
import type { Random } from './random.ts';

const IMAGE_SIDES = [1, 2, 3, 7, 16, 24, 64, 100];

function randomColor(random: Random): string {
  return `#${random.whole(0, 0xffffff).toString(16).padStart(6, '0')}`;
}

function randomImage(random: Random): Bitmap {
  const width = random.pick(IMAGE_SIDES);
  const height = random.pick(IMAGE_SIDES);
  return { width, height, data: Uint8Array.from({ length: width * height * 4 }, () => random.whole(0, 255)) };
}

export function randomLevel(random: Random): Level {
  const images = new Map(['a.png', 'b.png', 'c.png', 'd.png'].map((name) => [name, randomImage(random)]));
  const texture = (): string => (random.chance(0.2) ? randomColor(random) : random.pick([...images.keys()]));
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
      floor: texture(),
      ceiling: random.chance(skyShare) ? SKY : texture(),
      side: texture(),
      floorHeight,
      ceilingHeight: flat ? 1 : Math.min(floorHeight + height() + random.pick([0, 1, 1, 2]), MAX_HEIGHT),
    };
  };
  const wall = (): CellJson => ({
    wall: { north: texture(), south: texture(), east: texture(), west: texture() },
    top: texture(),
    height: flat || random.chance(0.5) ? undefined : height(),
  });
  const legend = { a: open(), b: open(), c: open(), d: open(), X: wall(), Y: wall() };

  const side = (): number =>
    random.pick([random.whole(1, 4), random.whole(4, 16), random.whole(4, 16), random.whole(16, 90)]);
  const width = side();
  const walls = random.pick([0, 0.03, 0.15, 0.4]);
  const variety = random.pick([0.05, 0.3, 1]);
  const symbol = (): string =>
    random.pick(random.chance(walls) ? ['X', 'Y'] : random.chance(variety) ? ['a', 'b', 'c', 'd'] : ['a']);
  return buildLevel(
    {
      map: Array.from({ length: side() }, () => Array.from({ length: width }, symbol).join('')),
      legend,
      sky: texture(),
      background: randomColor(random),
      ...(random.chance(0.4) && { fog: { color: randomColor(random), distance: random.between(0.5, 60) } }),
      ...(random.chance(0.3) && { ambient: randomColor(random), shading: random.between(0, 1) }),
    },
    images,
  );
}
