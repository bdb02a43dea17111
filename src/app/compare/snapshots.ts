// Saves the view as a snapshot, and brings a snapshot's view back.

import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import { copyLevel } from '../../level/edit.ts';
import { cameraOf } from '../../render/tables/view.ts';
import { stemOf } from '../../export/level-files.ts';
import type { SceneShot } from '../../validation/shot.ts';
import {
  isSnapshotFile,
  readSnapshot,
  SNAPSHOT_EXTENSION,
  writeSnapshot,
} from '../../validation/snapshot.ts';
import type { App } from '../app.ts';
import { download } from '../dom.ts';

export function saveSnapshot(app: App, shot: SceneShot): void {
  const name = `${stemOf(shot.level)}-${shot.width}x${shot.height}${SNAPSHOT_EXTENSION}`;
  const bytes = writeSnapshot(shot) as Uint8Array<ArrayBuffer>;
  download(new File([bytes], name, { type: 'application/octet-stream' }));
  app.toast(`Saved ${name}. Drop it on this page, on any machine, to compare.`);
}

/** Reads the first snapshot among the files. */
export async function findSnapshot(app: App, files: readonly File[]): Promise<SceneShot | undefined> {
  const verdicts = await Promise.all(files.map((file) => isSnapshotFile(file.name, file)));
  const [first, second] = files.filter((_, index) => verdicts[index]);
  if (second) app.toast(`Snapshots open one at a time. This is ${first.name}.`);
  return first && readSnapshot(new Uint8Array(await first.arrayBuffer()), first.name);
}

/** The game gets a copy of the level, so that the snapshot's own stays as it was stored. */
export function restoreView(app: App, shot: SceneShot): void {
  const { level, strips = 0, prepass = true, floorColor = null, ceilingColor = null } = shot;
  const camera = cameraOf(shot.view);
  const presets = { strips: Math.min(strips, MAX_FRAME_SIDE), prepass, floorColor, ceilingColor };
  app.setLevel(copyLevel(level), { ...presets, fov: camera.fov });
  app.setCamera(camera);
}
