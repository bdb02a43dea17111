// The 2D view: a minimap in the corner, a pane beside the 3D view, or the whole window.

import * as v from 'valibot';
import { belongsElsewhere } from '../../game/runtime/keys.ts';
import { readAddress, writeAddress } from '../address.ts';
import type { App } from '../app.ts';
import { always } from '../commands.ts';
import { element } from '../dom.ts';
import { remember } from '../storage.ts';
import { createBar } from './bar.ts';
import { reseeded } from './board.ts';
import { drawMinimap } from './draw-minimap.ts';
import { drawPlan } from './draw-plan.ts';
import { watchGestures } from '../map/gestures.ts';
import { createZoomPreview } from '../map/zoom-preview.ts';
import { createNote } from './note.ts';
import './plan.css';
import { redrawOnChange } from './redraw.ts';
import { sandboxLevel } from './sandbox-level.ts';
import { createPlanState, LAYOUTS, resizeBoard, showBoard, type PlanLayout } from './state.ts';
import { erase, gesturesFor, lightOf, targetAt } from './tools.ts';
import { persistWalls } from './stored-walls.ts';
import { createWidgets } from '../widgets.ts';

export function mountPlan(app: App): void {
  const { seed } = readAddress();
  const state = createPlanState(app.view, seed);
  const showsMinimap = remember('minimap', v.boolean(), true);

  async function enterSandbox(): Promise<void> {
    const level = sandboxLevel(state.sandbox, lightOf(state));
    if (!(await app.mayLeaveGame('step into the sandbox'))) return;
    app.setLevel(level);
    setLayout('corner');
  }
  const walkIn = (): void => void enterSandbox();

  const widgets = createWidgets();
  const canvas = element('canvas', { id: 'plan-canvas' });
  // Where the GPU is emulated, a canvas that asks for none is several times faster.
  canvas.getContext('2d', { alpha: false, willReadFrequently: app.path === 'cpu' });
  const zoomPreview = createZoomPreview(canvas);
  const changed = redrawOnChange(app, state, zoomPreview, draw);
  const storeWalls = persistWalls(state, changed);
  const body = element('div', { className: 'plan-body' }, canvas);
  const pane = element('section', { id: 'plan', ariaLabel: '2D view', onclick: changed, oninput: changed });
  pane.append(createBar(state, widgets, setLayout, walkIn), body, createNote(state, widgets));
  const minimap = element('canvas', { id: 'minimap', className: 'panel', title: 'Open the 2D view' });
  minimap.onclick = nextLayout;
  const marker = element('div', { id: 'plan-column', hidden: true });
  app.stage.append(pane);
  app.overlay.append(minimap);
  app.viewport.append(marker);
  watchGestures(body, gesturesFor(state), changed);
  for (const type of ['pointerup', 'pointercancel']) body.addEventListener(type, storeWalls);
  window.addEventListener('keydown', (event) => {
    if (!['Delete', 'Backspace'].includes(event.code) || !state.pointer || belongsElsewhere(event)) return;
    erase(state.board, targetAt(state.board, state.pointer));
    storeWalls();
    changed();
  });
  const observer = new ResizeObserver(changed);
  for (const watched of [canvas, minimap]) observer.observe(watched);

  /** The full layout is a screen, in which the player can still walk unless that would let a game run unseen. */
  function setLayout(layout: PlanLayout): void {
    if ((layout === 'full') !== (app.screens.current === 'plan')) {
      if (layout !== 'full') app.screens.close();
      else {
        const holds = app.inProgress ? (['drawing', 'input', 'world'] as const) : (['drawing'] as const);
        app.screens.open('plan', { holds }).addEventListener('abort', () => layOut('corner'));
      }
    }
    layOut(layout);
  }

  /** Half of a small screen has no room for a game's controls, so a game stops under the whole map instead. */
  function nextLayout(): void {
    const next = LAYOUTS[(LAYOUTS.indexOf(state.layout) + 1) % LAYOUTS.length];
    setLayout(next === 'side' && app.inProgress ? 'full' : next);
  }

  /** The address names the sandbox for as long as that is on show. */
  function writeSeed(): void {
    const address = readAddress();
    const shown = pane.hidden ? undefined : state.board.seed;
    if (address.seed !== shown) writeAddress({ ...address, seed: shown });
  }

  function showSandbox(): void {
    showBoard(state, state.sandbox);
    setLayout('full');
  }

  function layOut(layout: PlanLayout): void {
    state.layout = pane.dataset.layout = layout;
    state.pointer = undefined;
    pane.hidden = layout === 'corner';
    minimap.hidden = layout !== 'corner' || !showsMinimap.get();
    app.viewport.style.inset = layout === 'side' ? 'var(--beside-plan)' : '';
    if (layout !== 'corner' && document.pointerLockElement) document.exitPointerLock();
    writeSeed();
    changed();
  }

  function draw(): boolean {
    marker.hidden = state.layout !== 'side' || state.tool !== 'walk';
    if (pane.hidden) return minimap.clientWidth > 0 && drawMinimap(minimap, state, minimap.clientWidth);
    writeSeed();
    marker.style.left = `${100 * state.across}%`;
    // First, because the controls' heights decide the canvas's.
    widgets.update();
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return false;
    resizeBoard(state, canvas.clientWidth, canvas.clientHeight);
    zoomPreview.beforeDraw(state.board.viewport);
    drawPlan(canvas, state);
    return false;
  }

  app.addCommand({
    code: 'KeyM',
    label: 'Minimap',
    inGame: always,
    run() {
      showsMinimap.set(Boolean(minimap.hidden));
      setLayout('corner');
    },
  });
  app.addCommand({
    code: 'KeyV',
    label: '2D view',
    screens: ['plan', 'compare'],
    run: nextLayout,
  });
  app.addCommand({
    code: 'KeyT',
    label: 'Sandbox, 2D or 3D',
    screens: ['plan', 'compare'],
    run: () => (state.board === state.sandbox && !pane.hidden ? walkIn() : showSandbox()),
  });
  app.onLevel(() => app.screens.current === 'plan' && setLayout('corner'));
  app.onAddress(({ seed }) => {
    if (seed === undefined) return;
    state.sandbox = reseeded(state.sandbox, seed);
    showSandbox();
  });
  setLayout(seed ? 'full' : 'corner');
}
