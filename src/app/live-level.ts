// Under `twinray play MAP`: opens that map, and opens it again whenever it is saved.

import { loadLevel } from '../formats/load-level.ts';
import type { Level } from '../level/level.ts';
import { LEVEL_FILE } from '../export/level-files.ts';
import { LEVEL_PATH, LIVE_TAG, UPDATES_PATH, type LevelUpdate } from '../export/live.ts';
import type { App } from './app.ts';
import { dismissProblems, toastError, toastWarnings } from './toasts.ts';

/** Resolves once the map is open. */
export async function mountLiveLevel(app: App): Promise<void> {
  if (!document.querySelector(`meta[name="${LIVE_TAG}"]`)) return;
  let shown: { level: Level; revision: string } | undefined;

  async function follow({ revision, warnings, error }: LevelUpdate): Promise<void> {
    if (revision !== shown?.revision) {
      const level = { ...(await loadLevel(LEVEL_PATH, { file: LEVEL_FILE })), warnings };
      const camera = app.level === shown?.level ? app.view.camera : undefined;
      app.setLevel(level);
      if (camera) app.setCamera(camera);
      shown = { level, revision };
    } else {
      dismissProblems();
      toastWarnings(warnings);
    }
    if (error) app.toast(`${error}\nThis is the last version that loaded.`, 'error');
  }

  await new Promise((opened) => {
    let queue = Promise.resolve();
    const updates = new EventSource(UPDATES_PATH);
    updates.onmessage = ({ data }: MessageEvent<string>) => {
      queue = queue
        .then(() => follow(JSON.parse(data) as LevelUpdate))
        .catch(toastError)
        .then(() => opened(undefined));
    };
    updates.onerror = opened;
  });
}
