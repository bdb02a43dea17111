// The bar of tools above the 2D view.

import { element } from '../dom.ts';
import { reseeded } from './board.ts';
import { ZOOM_STEP, zoomed } from '../map/viewport.ts';
import {
  chooseTool,
  showBoard,
  wholeBoard,
  type PlanLayout,
  type PlanState,
  type PlanTool,
} from './state.ts';
import { group, type Widgets } from '../widgets.ts';

const RAY_COUNTS = [4, 8, 12, 16, 24, 36, 48, 72, 120, 180, 240, 360, 540, 720, 1080, 1440, 2160];

export function createBar(
  state: PlanState,
  widgets: Widgets,
  setLayout: (layout: PlanLayout) => void,
  walkIn: () => void,
): HTMLElement {
  const { onUpdate, when, text, button, slider } = widgets;
  const inLevel = (): boolean => state.board !== state.sandbox;
  const tool = (name: PlanTool, label: string, title: string): HTMLElement =>
    button(
      label,
      title,
      () => chooseTool(state, name),
      () => state.tool === name,
    );
  const lighting = (name: PlanState['lighting'], label: string, title: string): HTMLElement =>
    button(
      label,
      title,
      () => (state.lighting = name),
      () => state.lighting === name,
    );
  const toggle = (name: 'lightOnPlayer' | 'showsCone', label: string, title: string): HTMLElement =>
    button(
      label,
      title,
      () => (state[name] = !state[name]),
      () => state[name],
    );

  const zoom = (factor: number): void => void (state.board.viewport = zoomed(state.board.viewport, factor));

  const seedLink = text(
    element('a', { title: 'A link to the walls that this sandbox began with' }),
    () => `seed ${state.sandbox.seed}`,
  );
  onUpdate(() => (seedLink.href = `?${new URLSearchParams({ seed: state.sandbox.seed ?? '' })}`));

  return element(
    'div',
    { className: 'plan-bar', role: 'toolbar', ariaLabel: '2D view' },
    group(
      button('Level', 'The level that you are playing', () => showBoard(state, state.levelBoard), inLevel),
      button(
        'Sandbox',
        'Free-standing walls to draw, drag and delete',
        () => showBoard(state, state.sandbox),
        () => !inLevel(),
      ),
    ),
    group(
      tool('light', 'Light', 'Lead the light'),
      when(() => !inLevel(), tool('wall', 'Draw', 'Draw walls')),
      tool('watcher', 'Watch', 'Place watchers'),
      tool('erase', 'Erase', 'Delete walls and watchers'),
      when(inLevel, tool('walk', 'Step', 'Step through one ray of the 3D picture')),
    ),
    group(
      when(
        () => Boolean(state.board.level?.lights.length),
        lighting('lamps', 'Lamps', "Show the level's own lights alone"),
      ),
      lighting('exact', 'Exact', 'Fill exactly what the light reaches'),
      lighting('rays', 'Rays', 'Cast rays evenly all round'),
      slider(
        'Number of rays',
        () => RAY_COUNTS.length - 1,
        () => RAY_COUNTS.indexOf(state.rayCount),
        (index) => {
          state.rayCount = RAY_COUNTS[index];
          state.lighting = 'rays';
        },
      ),
      text(element('output'), () => String(state.rayCount)),
    ),
    when(
      inLevel,
      group(
        toggle('lightOnPlayer', 'Torch', 'The player carries the light'),
        toggle('showsCone', 'Cone', 'Show the rays of the 3D picture'),
      ),
    ),
    when(
      () => !inLevel(),
      group(
        button('Shuffle', 'New random walls. Those that you drew stay', () =>
          showBoard(state, (state.sandbox = reseeded(state.sandbox))),
        ),
        button('Walk in', 'Step into these walls in 3D (T)', walkIn),
        seedLink,
      ),
    ),
    group(
      button('−', 'Zoom out', () => zoom(1 / ZOOM_STEP)),
      button('+', 'Zoom in', () => zoom(ZOOM_STEP)),
      button('Fit', 'Show the whole map', () => (state.board.viewport = wholeBoard(state.board))),
      button(
        'Split',
        'Show the 3D view too',
        () => setLayout(state.layout === 'side' ? 'full' : 'side'),
        () => state.layout === 'side',
      ),
      button('×', 'Close the 2D view', () => setLayout('corner')),
    ),
  );
}
