import type { Bitmap, Level } from '../level/level.ts';
import { frameOf, type FrameTables, type FrameSettings } from '../render/tables/frame.ts';
import { viewOf, type FixedCamera } from '../render/tables/view.ts';
import { randomCamera, randomPitch } from './random-camera.ts';
import { randomLevel } from './random-level.ts';
import { createRandom } from './random.ts';

/** All that decides one picture. */
export interface SceneShot extends FrameSettings {
  readonly name: string;
  readonly level: Level;
  readonly view: FixedCamera;
  /** Whether the pre-pass was on when the shot was stored. It changes no byte. */
  readonly prepass?: boolean;
  /** What the CPU drew when the shot was stored. */
  readonly stored?: Bitmap;
  /** Whether that was in a release that draws some levels differently. */
  readonly otherRelease?: boolean;
}

export const OTHER_RELEASE =
  'The stored frame is from another release of Twinray, which draws shadows or rounds differently.';

export function frameOfShot(shot: SceneShot): FrameTables {
  return frameOf(shot.level, shot.view, shot);
}

/** A seeded camera in a level. Seed 0 is the level's start. */
export function seededShot(name: string, level: Level, seed: number, shape: FrameSettings): SceneShot {
  const camera = seed === 0 ? level.start : randomCamera(level, createRandom(seed));
  return { name: `${name}, seed ${seed}`, level, view: viewOf(level, camera), ...shape };
}

/** A seeded level, camera and small frame. Odd seeds have optics, and some of those a pitch. */
export function randomShot(seed: number): SceneShot {
  const random = createRandom(seed);
  const level = randomLevel(random, seed % 2 === 1);
  const camera = randomCamera(level, random);
  return {
    name: `random, seed ${seed}`,
    level,
    view: viewOf(level, seed % 10 === 7 ? { ...camera, pitch: randomPitch(random) } : camera),
    width: random.chance(0.1) ? random.whole(1, 4) : random.whole(40, 200),
    height: random.chance(0.1) ? random.whole(1, 4) : random.whole(30, 140),
    strips: random.chance(0.15) ? random.whole(1, 60) : 0,
    time: random.between(0, 10),
    mipmaps: !random.chance(0.15),
  };
}
