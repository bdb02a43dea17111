// The app's validation tools. Each is fetched when it is first used, so that players never pay for them.

import type { App } from '../app.ts';
import { EVERY_SCREEN } from '../commands.ts';
import { toastError } from '../toasts.ts';
import type { CompareView } from './compare-view.ts';
import { shotOf } from './shot-of.ts';

export function mountCompare(app: App): void {
  let loading: Promise<CompareView> | undefined;
  let loaded: CompareView | undefined;
  const compareView = (): Promise<CompareView> =>
    (loading ??= import('./compare-view.ts').then((module) => (loaded = module.createCompareView(app))));

  async function toggle(): Promise<void> {
    (await compareView()).toggle();
  }

  async function save(): Promise<void> {
    const shot = loaded?.shownShot() ?? shotOf(app.view);
    (await import('./snapshots.ts')).saveSnapshot(app, shot);
  }

  async function testGpu(): Promise<void> {
    await (await import('./self-test-dialog.ts')).showSelfTest(app);
  }

  app.addCommand({
    code: 'KeyL',
    label: 'Compare paths',
    screens: ['plan', 'compare'],
    run: () => void toggle().catch(toastError),
  });
  app.addCommand({
    code: 'KeyK',
    label: 'Save a snapshot',
    screens: ['plan', 'compare'],
    run: () => void save().catch(toastError),
  });
  app.addCommand({
    code: 'KeyP',
    label: 'Test this GPU',
    screens: EVERY_SCREEN,
    run: () => void testGpu().catch(toastError),
  });
  app.onFiles(async (files) => {
    const { findSnapshot, restoreView } = await import('./snapshots.ts');
    const shot = await findSnapshot(app, files);
    if (!shot) return false;
    const view = await compareView();
    if (!(await app.mayLeaveGame('open the snapshot'))) return true;
    if (app.screens.current !== 'compare') app.screens.close();
    restoreView(app, shot);
    view.showSnapshot(shot);
    return true;
  });
  if (new URLSearchParams(location.search).has('selftest')) testGpu().catch(toastError);
  if (import.meta.hot) {
    import('./shader-reload.ts')
      .then(({ followShaderEdits }) => followShaderEdits(app, () => loaded?.redraw()))
      .catch(toastError);
  }
}
