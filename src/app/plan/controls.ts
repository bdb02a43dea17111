// The bar above the 2D view, and the note that floats over it.

import type { Point } from '../../visibility/occluders.ts';
import { element } from '../dom.ts';
import { newSeed, sandboxBoard } from './board.ts';
import { columnAt, traceAcross } from './cone.ts';
import { describeStep, pointAt } from './draw-trace.ts';
import { following, moved } from './lens.ts';
import {
  chooseTool,
  ridesOnPlayer,
  showBoard,
  wholeBoard,
  type Layout,
  type PlanState,
  type Tool,
} from './state.ts';

const RAY_COUNTS = [4, 8, 12, 16, 24, 36, 48, 72, 120, 180, 240, 360, 540, 720, 1080, 1440, 2160];
const ZOOM_STEP = 1.5;

const HINTS: Record<Exclude<Tool, 'walk'>, [mouse: string, touch: string]> = {
  light: [
    'The light follows the mouse; click to leave it there. Drag to pan, scroll to zoom.',
    'One finger leads the light. Two pan and zoom.',
  ],
  wall: ['Drag to draw a wall. Right-click one to delete it.', 'Drag to draw a wall.'],
  watcher: [
    'Click to place a watcher. Drag one to move it, right-click to delete it.',
    'Tap to place a watcher. Drag one to move it.',
  ],
  erase: ['Click a wall or a watcher to delete it.', 'Tap a wall or a watcher to delete it.'],
};

export interface Controls {
  readonly bar: HTMLElement;
  readonly note: HTMLElement;
  /** Brings every control in step with the state. */
  update(): void;
}

export function createControls(state: PlanState, setLayout: (layout: Layout) => void): Controls {
  const updates: (() => void)[] = [];
  const inLevel = (): boolean => state.board !== state.sandbox;
  const stepping = (): boolean => state.tool === 'walk';

  function when<Control extends HTMLElement>(shown: () => boolean, control: Control): Control {
    updates.push(() => (control.hidden = !shown()));
    return control;
  }

  function text<Control extends HTMLElement>(control: Control, content: () => string): Control {
    updates.push(() => control.textContent === content() || (control.textContent = content()));
    return control;
  }

  function button(label: string, title: string, onclick: () => void, pressed?: () => boolean): HTMLElement {
    const made = element('button', { title, onclick }, label);
    if (label.length === 1) made.ariaLabel = title;
    if (pressed) updates.push(() => (made.ariaPressed = String(pressed())));
    return made;
  }

  function slider(
    name: string,
    max: () => number,
    get: () => number,
    set: (value: number) => void,
  ): HTMLElement {
    const input = element('input', {
      type: 'range',
      ariaLabel: name,
      oninput: () => set(input.valueAsNumber),
    });
    // A slider with the focus would keep the keys from the player.
    input.onpointerup = () => input.blur();
    updates.push(() => Object.assign(input, { max: max(), value: get() }));
    return input;
  }

  const group = (...controls: (HTMLElement | string)[]): HTMLElement =>
    element('div', { className: 'group' }, ...controls);
  const tool = (name: Tool, label: string, title: string): HTMLElement =>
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

  function zoom(factor: number): void {
    const { lens } = state.board;
    const middle: Point = [lens.width / 2, lens.height / 2];
    state.board.lens = moved(lens, middle, middle, factor);
  }

  const seedLink = text(
    element('a', { title: 'A link to the walls that this sandbox began with' }),
    () => `seed ${state.sandbox.seed}`,
  );
  updates.push(() => (seedLink.href = `?${new URLSearchParams({ seed: state.sandbox.seed ?? '' })}`));

  const bar = element(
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
        button('Shuffle', 'Start again with new random walls', () =>
          showBoard(state, (state.sandbox = sandboxBoard(newSeed()))),
        ),
        seedLink,
      ),
    ),
    group(
      button('−', 'Zoom out', () => zoom(1 / ZOOM_STEP)),
      button('+', 'Zoom in', () => zoom(ZOOM_STEP)),
      button('Fit', 'Show the whole map', () => (state.board.lens = wholeBoard(state.board))),
      button(
        'Split',
        'Show the 3D view too',
        () => setLayout(state.layout === 'side' ? 'full' : 'side'),
        () => state.layout === 'side',
      ),
      button('×', 'Close the 2D view', () => setLayout('corner')),
    ),
  );

  const lastStep = (): number =>
    stepping() ? Math.max(0, traceAcross(state.view, state.across).steps.length - 1) : 0;
  const currentStep = (): number => Math.min(state.step, lastStep());

  function goToStep(step: number): void {
    const trace = traceAcross(state.view, state.across);
    if (!trace.steps[step]) return;
    state.step = step;
    state.board.lens = following(state.board.lens, pointAt(trace, trace.steps[step].depth));
  }

  function message(): string {
    if (state.tool === 'walk') return describeStep(traceAcross(state.view, state.across), currentStep());
    if (state.tool === 'light' && ridesOnPlayer(state)) return 'The player carries the light. Drag to pan.';
    return HINTS[state.tool][Number(matchMedia('(pointer: coarse)').matches)];
  }

  const width = (): number => state.view.settings.width;
  const column = (): number => columnAt(state.view, state.across);
  const note = element(
    'div',
    { className: 'plan-note panel' },
    when(
      stepping,
      element(
        'div',
        { className: 'plan-stepper' },
        group(
          button('‹', 'Previous step', () => goToStep(currentStep() - 1)),
          slider('Step', lastStep, currentStep, goToStep),
          button('›', 'Next step', () => goToStep(currentStep() + 1)),
        ),
        group(
          text(element('output'), () => `column ${column()}`),
          slider(
            'Column of the 3D picture',
            () => width() - 1,
            column,
            (value) => (state.across = (value + 0.5) / width()),
          ),
        ),
      ),
    ),
    text(element('p', { role: 'status' }), message),
  );

  return { bar, note, update: () => updates.forEach((update) => update()) };
}
