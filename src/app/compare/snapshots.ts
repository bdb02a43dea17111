// Saves the view as a snapshot, and brings a snapshot's view back.

import { copyLevel } from '../../level/edit.ts';
import { MAX_FRAME_SIDE } from '../../scene/frame.ts';
import { cameraOf } from '../../scene/view.ts';
import type { Shot } from '../../validation/shot.ts';
import { isSnapshot, readSnapshot, SNAPSHOT_EXTENSION, writeSnapshot } from '../../validation/snapshot.ts';
import type { App } from '../app.ts';
import { download } from '../dom.ts';
import { writeLevelToUrl } from '../url-options.ts';

/** Enough to know a snapshot by. */
const HEAD_BYTES = 64;

export function saveSnapshot(app: App, shot: Shot): void {
  const stem = (shot.level.name ?? '').toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['snapshot'];
  const name = `${stem.slice(0, 6).join('-')}-${shot.width}x${shot.height}${SNAPSHOT_EXTENSION}`;
  const bytes = writeSnapshot(shot) as Uint8Array<ArrayBuffer>;
  download(new File([bytes], name, { type: 'application/octet-stream' }));
  app.toast(`Saved ${name}. Drop it on this page, on any machine, to compare.`);
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** Reads the first snapshot among the files. One that only has the name counts too, so that its fault is told. */
export async function findSnapshot(app: App, files: readonly File[]): Promise<Shot | undefined> {
  const heads = await Promise.all(files.map((file) => bytesOf(file.slice(0, HEAD_BYTES))));
  const [first, second] = files.filter(
    ({ name }, index) => name.toLowerCase().endsWith(SNAPSHOT_EXTENSION) || isSnapshot(heads[index]),
  );
  if (second) app.toast(`Snapshots open one at a time. This is ${first.name}.`);
  return first && readSnapshot(await bytesOf(first), first.name);
}

/** The game gets a copy of the level, so that the snapshot's own stays as it was stored. */
export function restoreView(app: App, shot: Shot): void {
  const { level, strips = 0, prepass = true, floorColor = null, ceilingColor = null } = shot;
  const camera = cameraOf(shot.view);
  const presets = { strips: Math.min(strips, MAX_FRAME_SIDE), prepass, floorColor, ceilingColor };
  app.setLevel(copyLevel(level), { ...presets, fov: camera.fov });
  app.setCamera(camera);
  writeLevelToUrl(undefined);
}
