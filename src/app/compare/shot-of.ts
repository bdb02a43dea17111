import { viewOf } from '../../render/tables/view.ts';
import type { SceneShot } from '../../validation/shot.ts';
import type { View } from '../app.ts';

export function shotOf({ level, camera, settings, time }: View): SceneShot {
  return { name: level.name ?? 'level', level, view: viewOf(level, camera), ...settings, time };
}
