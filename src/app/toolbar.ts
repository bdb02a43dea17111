// The toolbar: the frame size and time, the GPU or CPU switch, and fullscreen.

import type { Frame, Game } from '../game/runtime/game.ts';
import type { App } from './app.ts';
import { always, EVERY_SCREEN } from './commands.ts';
import { byId } from './dom.ts';

/** The frame time is a mean over this long, so that it can be read. */
const READOUT_MS = 250;

export function mountToolbar(app: App, game: Game): void {
  const togglePath = (): void => void game.setPath(game.path === 'gpu' ? 'cpu' : 'gpu');
  byId('path').onclick = togglePath;
  app.addCommand({
    code: 'KeyG',
    label: 'GPU or CPU',
    screens: ['plan', 'editor'],
    inGame: always,
    run: togglePath,
  });

  function toggleFullscreen(): void {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => app.toast('The browser refused fullscreen.'));
  }
  byId('fullscreen').hidden = !document.fullscreenEnabled;
  byId('fullscreen').onclick = toggleFullscreen;
  if (document.fullscreenEnabled)
    app.addCommand({
      code: 'KeyF',
      label: 'Fullscreen',
      screens: EVERY_SCREEN,
      inGame: always,
      run: toggleFullscreen,
    });

  // A clicked button would keep the focus, and take Space for itself.
  byId('toolbar').addEventListener('mousedown', (event) => event.preventDefault());
  mountReadout(app);
}

function mountReadout(app: App): void {
  let last: Frame | undefined;
  let times: number[] = [];
  let due = 0;
  app.onFrame(() => {
    const { frame, path } = app;
    const button = byId('path');
    if (button.dataset.path !== path) button.textContent = (button.dataset.path = path).toUpperCase();
    if (!frame) return;
    if (frame.path !== last?.path) [times, due] = [[], 0];
    if (frame !== last) times.push(frame.milliseconds);
    last = frame;
    if (times.length === 0 || performance.now() < due) return;
    const { width, height } = frame.view.settings;
    byId('size').textContent = `${width}×${height}`;
    byId('time').textContent = `${(times.reduce((sum, time) => sum + time) / times.length).toFixed(1)} ms`;
    [times, due] = [[], performance.now() + READOUT_MS];
  });
}
