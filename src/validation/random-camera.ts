import { cellTypeAt, MAX_FOV, MIN_FOV, type Camera, type Level } from '../level/level.ts';
import type { Random } from './random.ts';

const TRIES = 200;

/**
 * A camera in an open cell, if one turns up. Faults hide at ties, so it often stands on a border or a centre,
 * faces along an axis or a diagonal, or is at the end of a range.
 */
export function randomCamera(level: Level, random: Random): Camera {
  const within = (): number =>
    random.chance(0.4) ? random.pick([0, 0.5, 0.5, 0.25, 0.999999]) : random.between(0, 1);
  let { x, y } = level.start;
  for (let tries = 0; tries < TRIES; tries++) {
    const cellX = random.whole(0, level.width - 1);
    const cellY = random.whole(0, level.height - 1);
    if (cellTypeAt(level, cellX, cellY)?.kind !== 'open') continue;
    x = cellX + within();
    y = cellY + within();
    break;
  }
  const under = cellTypeAt(level, x, y);
  const floor = under?.kind === 'open' ? under.floorHeight : 0;
  const rise = random.pick([
    0.5,
    0.5,
    0.5,
    0,
    0.25,
    random.between(0, 1),
    random.between(0, 1),
    random.between(0, 6),
  ]);
  return {
    x,
    y,
    z: floor + rise,
    angle: random.chance(0.35) ? 45 * random.whole(0, 7) : random.between(-360, 360),
    look: random.pick([
      0,
      0,
      random.between(-0.25, 0.25),
      random.between(-0.25, 0.25),
      random.between(-1, 1),
      random.pick([-1, 1]),
    ]),
    fov: random.pick([66, 90, random.between(MIN_FOV, MAX_FOV), random.pick([MIN_FOV, MAX_FOV])]),
  };
}

export function randomPitch(random: Random): number {
  return random.pick([-90, 90, random.between(-90, 90), random.between(-90, 90), random.between(-30, 30)]);
}
