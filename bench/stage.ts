import type { Size } from '../src/game/runtime/framing.ts';
import { copyLevel } from '../src/level/edit.ts';
import type { Camera } from '../src/level/level.ts';
import { cameraPath } from './camera-path.ts';
import type { Stage } from './contenders/contender.ts';
import { SCENES } from './scenes.ts';

/** Builds a scene once, for any number of stages. Given a count, it finds that many cameras of its own. */
export function stagesOf(scene: string, path: number | readonly Camera[]): (size: Size) => Stage {
  const { build, animate, bounces = 1 } = SCENES[scene];
  const level = build();
  const cameras = typeof path === 'number' ? cameraPath(level, path) : path;
  return (size) => {
    let step = 0;
    return { ...size, level: copyLevel(level), cameras, bounces, animate: (own) => animate?.(own, step++) };
  };
}
