// The strip below the 2D view: a hint for the tool in hand, or the controls that step through a ray.

import { element } from '../dom.ts';
import { columnAt, traceAcross } from './cone.ts';
import { describeStep, pointAt } from '../map/draw-trace.ts';
import { following } from '../map/viewport.ts';
import { ridesOnPlayer, type PlanState, type PlanTool } from './state.ts';
import { group, type Widgets } from '../widgets.ts';

const HINTS: Record<Exclude<PlanTool, 'walk'>, [mouse: string, touch: string]> = {
  light: [
    'The light follows the mouse; click to leave it there. Drag to pan, scroll to zoom.',
    'One finger leads the light. Two pan and zoom.',
  ],
  wall: [
    'Drag to draw a wall, or to move one by its middle. Ends that meet are joined. Right-click to delete.',
    'Drag to draw a wall.',
  ],
  watcher: [
    'Click to place a watcher. Drag one to move it, right-click to delete it.',
    'Tap to place a watcher. Drag one to move it.',
  ],
  erase: ['Click a wall or a watcher to delete it.', 'Tap a wall or a watcher to delete it.'],
};

export function createNote(state: PlanState, { when, text, button, slider }: Widgets): HTMLElement {
  const stepping = (): boolean => state.tool === 'walk';
  const lastStep = (): number =>
    stepping() ? Math.max(0, traceAcross(state.view, state.across).steps.length - 1) : 0;
  const currentStep = (): number => Math.min(state.step, lastStep());

  function goToStep(step: number): void {
    const trace = traceAcross(state.view, state.across);
    if (!trace.steps[step]) return;
    state.step = step;
    state.board.viewport = following(state.board.viewport, pointAt(trace, trace.steps[step].depth));
  }

  function message(): string {
    if (state.tool === 'walk') return describeStep(traceAcross(state.view, state.across), currentStep());
    if (state.tool === 'light' && state.lighting === 'lamps')
      return "The level's own lights, with the shadows that they cast in 3D. Drag to pan.";
    if (state.tool === 'light' && ridesOnPlayer(state)) return 'The player carries the light. Drag to pan.';
    return HINTS[state.tool][Number(matchMedia('(pointer: coarse)').matches)];
  }

  const width = (): number => state.view.settings.width;
  const column = (): number => columnAt(state.view, state.across);
  return element(
    'div',
    { className: 'plan-note' },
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
}
