// The 2D view: a minimap in the corner, a pane beside the 3D view, or the whole window.

import * as v from 'valibot';
import type { App, View } from '../app.ts';
import { element } from '../dom.ts';
import { levelBoard, newSeed, sandboxBoard } from './board.ts';
import { createControls } from './controls.ts';
import { drawMinimap, drawPlan } from './draw-plan.ts';
import { watchGestures } from './gestures.ts';
import { following } from './lens.ts';
import './plan.css';
import { LAYOUTS, playerOf, resizeBoard, showBoard, type Layout, type PlanState } from './state.ts';
import { gesturesFor } from './tools.ts';

function startState(view: View, seed: string | undefined): PlanState {
  const boards = { levelBoard: levelBoard(view.level), sandbox: sandboxBoard(seed ?? newSeed()) };
  return {
    ...boards,
    board: seed ? boards.sandbox : boards.levelBoard,
    layout: 'corner',
    view,
    tool: 'light',
    lighting: 'rays',
    rayCount: 360,
    lightOnPlayer: false,
    showsCone: true,
    across: 0.5,
    step: 0,
  };
}

function followView(state: PlanState, view: View): void {
  const { camera } = state.view;
  const board = state.levelBoard;
  state.view = view;
  // A level in new colours has the same cells, and keeps its watchers.
  if (view.level.cells !== board.level?.cells) {
    state.levelBoard = levelBoard(view.level);
    showBoard(state, state.levelBoard);
    return;
  }
  board.level = view.level;
  if (!board.lens.whole && (view.camera.x !== camera.x || view.camera.y !== camera.y))
    board.lens = following(board.lens, playerOf(state));
}

export function mountPlan(app: App): void {
  const seed = new URLSearchParams(location.search).get('seed')?.trim() || undefined;
  const state = startState(app.view, seed);
  const showsMinimap = app.remember('minimap', v.boolean(), true);
  let resumeDrawing: (() => void) | undefined;
  let stale = true;
  const changed = (): void => void (stale = true);

  const controls = createControls(state, setLayout);
  const canvas = element('canvas', { id: 'plan-canvas' });
  const pane = element('section', { id: 'plan', ariaLabel: '2D view', onclick: changed, oninput: changed });
  pane.append(controls.bar, element('div', { className: 'plan-body' }, canvas, controls.note));
  const minimap = element('canvas', { id: 'minimap', className: 'panel', title: 'Open the 2D view' });
  minimap.onclick = () => setLayout('side');
  const marker = element('div', { id: 'plan-column', hidden: true });
  app.stage.append(pane, minimap);
  app.viewport.append(marker);
  watchGestures(canvas, gesturesFor(state), changed);
  const observer = new ResizeObserver(changed);
  for (const watched of [canvas, minimap]) observer.observe(watched);

  function setLayout(layout: Layout): void {
    state.layout = pane.dataset.layout = layout;
    state.pointer = undefined;
    pane.hidden = layout === 'corner';
    minimap.hidden = layout !== 'corner' || !showsMinimap.get();
    app.viewport.style.inset = layout === 'side' ? 'var(--beside-plan)' : '';
    resumeDrawing?.();
    resumeDrawing = layout === 'full' ? app.hold('drawing') : undefined;
    if (layout !== 'corner' && document.pointerLockElement) document.exitPointerLock();
    changed();
  }

  function draw(): void {
    marker.hidden = pane.hidden || state.tool !== 'walk';
    marker.style.left = `${100 * state.across}%`;
    if (!minimap.hidden) drawMinimap(minimap, state, minimap.clientWidth);
    if (pane.hidden) return;
    // First, because the bar's height decides the canvas's.
    controls.update();
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    resizeBoard(state, canvas.clientWidth, canvas.clientHeight);
    drawPlan(canvas, state);
  }

  app.onFrame((view) => {
    if (view === state.view && !stale) return;
    followView(state, view);
    stale = false;
    draw();
  });
  app.addCommand({
    code: 'KeyM',
    label: 'Minimap',
    run() {
      showsMinimap.set(Boolean(minimap.hidden));
      setLayout('corner');
    },
  });
  app.addCommand({
    code: 'KeyV',
    label: '2D view',
    run: () => setLayout(LAYOUTS[(LAYOUTS.indexOf(state.layout) + 1) % LAYOUTS.length]),
  });
  setLayout(seed ? 'full' : 'corner');
}
