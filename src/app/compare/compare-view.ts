// The compare view takes the 3D view's place, and follows the player as that does.

import type { SceneShot } from '../../validation/shot.ts';
import type { App } from '../app.ts';
import { element, onEscape } from '../dom.ts';
import '../inspect/inspect.css';
import { createWidgets } from '../widgets.ts';
import { createBar, createStatus } from './bars.ts';
import { Comparison } from './comparison.ts';
import './compare.css';
import { createInspector } from './inspector.ts';
import { openBackend } from './page-gpu.ts';
import { createPanes } from './panes.ts';
import { onShaderState } from './shader-state.ts';

export interface CompareView {
  toggle(): void;
  showSnapshot(shot: SceneShot): void;
  /** `undefined` while the view is closed. */
  shownShot(): SceneShot | undefined;
  /** Compares again, after a change of shader. */
  redraw(): void;
}

function openComparison(app: App, signal: AbortSignal): Comparison {
  const widgets = createWidgets();
  const comparison = new Comparison(openBackend(), app.view, widgets.update);
  const panes = createPanes(comparison, widgets);
  const game = app.viewport.querySelector('[role=application]') as HTMLElement;
  // Refusal is routine, as just after Esc.
  const lookAround = (): void => void game.requestPointerLock().catch(() => {});
  const section = element(
    'section',
    { id: 'compare', className: 'inspect-screen', ariaLabel: 'Compare view' },
    createBar(comparison, panes, widgets, { lookAround, close: () => app.screens.close() }),
    element('div', { className: 'compare-body' }, panes.element, createInspector(comparison, widgets)),
    createStatus(comparison, widgets, () => app.paused),
  );
  app.viewport.append(section);
  let [wasHeld, wasPaused] = [false, app.paused];
  const stop = app.onFrame((view) => {
    comparison.follow(view);
    // A frame that is held hides the game.
    if (comparison.held && !wasHeld) app.paused ||= app.inProgress;
    wasHeld = comparison.held !== undefined;
    if (wasPaused !== (wasPaused = app.paused)) widgets.update();
  });
  onShaderState(widgets.update, { signal });
  signal.addEventListener('abort', () => {
    stop();
    comparison.dispose();
    section.remove();
    game.focus();
  });
  widgets.update();
  return comparison;
}

export function createCompareView(app: App): CompareView {
  let comparison: Comparison | undefined;
  function open(): Comparison {
    if (comparison) return comparison;
    const signal = app.screens.open('compare', { holds: ['drawing', 'resolution'] });
    signal.addEventListener('abort', () => (comparison = undefined));
    return (comparison = openComparison(app, signal));
  }
  onEscape(
    () => comparison?.pixel !== undefined,
    () => comparison?.inspect(undefined),
  );
  return {
    toggle: () => (comparison ? app.screens.close() : void open()),
    showSnapshot: (shot) => open().showSnapshot(shot, app.view),
    shownShot: () => comparison?.shot,
    redraw: () => comparison?.restart(),
  };
}
