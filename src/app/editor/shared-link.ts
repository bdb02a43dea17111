// Opens the level that the page's address holds.

import type { Level } from '../../index.ts';
import type { App } from '../app.ts';
import { toastError } from '../toasts.ts';
import { changeAddress } from '../url-options.ts';
import { holdsLevel, unpackLink } from './store/link.ts';

/** Calls `onOpened` once a link's level is being played, from the link's camera. */
export async function watchSharedLinks(app: App, onOpened: () => void): Promise<void> {
  let shared: Level | undefined;
  async function open(): Promise<void> {
    const { hash } = location;
    if (!holdsLevel(hash)) return;
    const { level, camera } = await unpackLink(hash);
    if (hash !== location.hash) return;
    app.setLevel((shared = level));
    app.setCamera(camera);
    onOpened();
  }
  // Or a reload would bring the shared level back.
  app.onLevel(
    (level) => level !== shared && holdsLevel(location.hash) && changeAddress((url) => (url.hash = '')),
  );
  window.addEventListener('hashchange', () => void open().catch(toastError));
  await open().catch(toastError);
}
