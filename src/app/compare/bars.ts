// The controls above the pictures, and the findings below them.

import type { Size } from '../../game/runtime/framing.ts';
import { LAYER_STYLES, LAYERS, type Layer } from '../../validation/layers.ts';
import { element } from '../dom.ts';
import { group, type Widgets } from '../widgets.ts';
import type { Comparison } from './comparison.ts';
import { describePair } from './findings.ts';
import { SOURCE_NAMES, type Sides } from './pair.ts';
import { describeShader, shaderState } from './shader-state.ts';
import { MODES, type Mode, type Panes } from './panes.ts';

const SIZES = ['320×200', '640×360', '1280×720', '1920×1080', '3840×2160'];
const SNAPSHOT_SIDES: readonly Sides[] = [
  ['stored', 'cpu'],
  ['stored', 'gpu'],
  ['cpu', 'gpu'],
];
const SHORT_LABELS: Partial<Record<Layer, string>> = {
  steps: 'Steps',
  uv: 'UV',
  texel: 'Texel',
  slice: 'Sprites',
};

const nameOf = ({ width, height }: Size): string => `${width}×${height}`;

function createSizePicker(comparison: Comparison, widgets: Widgets): HTMLElement {
  const select = element('select', { ariaLabel: 'Size of the compared frames' });
  select.append(...SIZES.map((name) => new Option(name)));
  let byPointer = false;
  select.onpointerdown = () => (byPointer = true);
  select.onkeydown = () => void (byPointer = false);
  select.onchange = () => {
    const [width, height] = select.value.split('×').map(Number);
    comparison.resize({ width, height });
    // With the focus, it would take the player's keys.
    if (byPointer) select.blur();
  };
  widgets.onUpdate(() => {
    const name = nameOf(comparison.size);
    if (![...select.options].some(({ value }) => value === name)) select.prepend(new Option(name));
    if (select.value !== name) select.value = name;
  });
  return select;
}

function createLayerButton(comparison: Comparison, widgets: Widgets, layer: Layer): HTMLElement {
  const { label } = LAYER_STYLES[layer];
  const show = (): void => comparison.show({ layer });
  const button = widgets.button(SHORT_LABELS[layer] ?? label, label, show, () => comparison.layer === layer);
  widgets.onUpdate(() => button.classList.toggle('diverges', comparison.diagnosis?.stage === layer));
  return button;
}

export function createBar(
  comparison: Comparison,
  panes: Panes,
  widgets: Widgets,
  actions: { lookAround: () => void; close: () => void },
): HTMLElement {
  const { button } = widgets;
  const modes = (Object.keys(MODES) as Mode[]).map((mode) =>
    button(
      MODES[mode],
      '',
      () => panes.setMode(mode),
      () => panes.mode() === mode,
    ),
  );
  return element(
    'header',
    { className: 'inspect-bar compare-bar' },
    group(...modes),
    group(...LAYERS.map((layer) => createLayerButton(comparison, widgets, layer))),
    group(
      createSizePicker(comparison, widgets),
      button('Mouse look', 'Look around with the mouse, until Esc', actions.lookAround),
      button('×', 'Close the compare view', actions.close),
    ),
  );
}

function noteOf(comparison: Comparison, isPaused: boolean): string {
  const { pair, diagnosis, held } = comparison;
  if (!pair) return '';
  if (comparison.needsDiagnosis) return 'Stand still to find the stage at which they part…';
  if (pair.difference.pixels > 0 && !pair.sides.includes('stored')) return diagnosis?.text ?? '';
  if (isPaused) return 'The game is paused. Press Use to go on, or click a pixel to inspect it.';
  return held
    ? 'This frame is held. Move to compare live again.'
    : 'Walk about, or click a pixel to inspect it.';
}

export function createStatus(comparison: Comparison, widgets: Widgets, isPaused: () => boolean): HTMLElement {
  const { button, text, when } = widgets;
  const pixels = (): number | undefined => comparison.pair?.difference.pixels;
  const count = text(element('strong', { id: 'compare-count' }), () =>
    comparison.pair ? describePair(comparison.pair) : (comparison.fault ?? ''),
  );
  const isCurrent = (): boolean => shaderState().status === 'compiled';
  const shader = text(element('span', { id: 'compare-shader' }), () =>
    comparison.backend ? `with ${describeShader()}` : '',
  );
  widgets.onUpdate(() => {
    count.className = pixels() !== 0 ? 'wrong' : isCurrent() ? 'same' : 'stale';
    shader.className = isCurrent() ? '' : 'stale';
  });
  const sidesButtons = SNAPSHOT_SIDES.map((sides) =>
    button(
      sides.map((source) => SOURCE_NAMES[source]).join(' · '),
      'Compare these two',
      () => comparison.show({ sides }),
      () => comparison.sides.join() === sides.join(),
    ),
  );
  const verdict = text(element('p', { id: 'compare-verdict', role: 'status' }), () =>
    comparison.verdict
      ? `${comparison.held?.name}: ${comparison.verdict}${comparison.backend ? ` The GPU ran ${describeShader()}.` : ''}`
      : '',
  );
  const inspectCentre = (): void =>
    comparison.inspect([comparison.size.width >> 1, comparison.size.height >> 1]);
  const inspectNext = (): void => comparison.inspectNextDifference();
  return element(
    'footer',
    { className: 'compare-status' },
    when(() => Boolean(comparison.verdict), element('div', {}, verdict, group(...sidesButtons))),
    element(
      'div',
      {},
      count,
      shader,
      text(element('p', { id: 'compare-note', role: 'status' }), () => noteOf(comparison, isPaused())),
      when(
        () => pixels() !== undefined,
        group(
          when(
            () => Boolean(pixels()),
            button('Next difference', 'Inspect the next pixel that differs', inspectNext),
          ),
          button('Inspect', 'Inspect the middle pixel', inspectCentre),
        ),
      ),
    ),
  );
}
