// The compare view takes the 3D view's place, and follows the player as that does.

import type { Shot } from '../../validation/shot.ts';
import type { App } from '../app.ts';
import { element } from '../dom.ts';
import { createWidgets } from '../widgets.ts';
import { createBar, createStatus } from './bars.ts';
import { Comparison } from './comparison.ts';
import './compare.css';
import { createInspector } from './inspector.ts';
import { openPainter } from './page-gpu.ts';
import { createPanes } from './panes.ts';

export interface CompareView {
  toggle(): void;
  showSnapshot(shot: Shot): void;
  /** `undefined` while the view is closed. */
  shownShot(): Shot | undefined;
  /** Compares again, after a change of shader. */
  redraw(): void;
}

interface Session {
  readonly comparison: Comparison;
  close(): void;
}

function openSession(app: App, onClose: () => void): Session {
  const widgets = createWidgets();
  const comparison = new Comparison(openPainter(), app.view, widgets.update);
  const panes = createPanes(comparison, widgets);
  const game = app.viewport.querySelector('[role=application]') as HTMLElement;
  // Refusal is routine, as just after Esc.
  const lookAround = (): void => void game.requestPointerLock().catch(() => {});
  const section = element(
    'section',
    { id: 'compare', ariaLabel: 'Compare view' },
    createBar(comparison, panes, widgets, { lookAround, close }),
    element('div', { className: 'compare-body' }, panes.element, createInspector(comparison, widgets)),
    createStatus(comparison, widgets),
  );
  app.viewport.append(section);
  const stops = [app.hold('drawing'), app.hold('resolution'), app.onFrame((view) => comparison.follow(view))];

  function close(): void {
    for (const stop of stops) stop();
    comparison.dispose();
    section.remove();
    game.focus();
    onClose();
  }

  widgets.update();
  return { comparison, close };
}

export function createCompareView(app: App): CompareView {
  let session: Session | undefined;
  const open = (): Session => (session ??= openSession(app, () => (session = undefined)));
  window.addEventListener('keydown', ({ code }) => {
    if (code === 'Escape' && session?.comparison.pixel) session.comparison.inspect(undefined);
  });
  return {
    toggle: () => (session ? session.close() : void open()),
    showSnapshot: (shot) => open().comparison.showSnapshot(shot, app.view),
    shownShot: () => session?.comparison.shot,
    redraw: () => session?.comparison.restart(),
  };
}
