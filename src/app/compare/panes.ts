// The two pictures, side by side or under a wipe, or the map of their differences.

import { element } from '../dom.ts';
import type { Widgets } from '../widgets.ts';
import type { Comparison } from './comparison.ts';
import { SOURCE_NAMES, type Pair } from './pair.ts';
import { markPixel, paneOf, pixelAt, putPicture } from '../inspect/pixel-canvas.ts';
import { differenceOf, sidesOf } from './pictures.ts';

export const MODES = { side: 'Side by side', wipe: 'Wipe', difference: 'Difference' } as const;
export type Mode = keyof typeof MODES;

export interface Panes {
  readonly element: HTMLElement;
  mode(): Mode;
  setMode(mode: Mode): void;
}

export function createPanes(comparison: Comparison, widgets: Widgets): Panes {
  const panes = [0, 1].map(() => ({ canvas: element('canvas'), caption: element('figcaption') }));
  for (const { canvas } of panes)
    canvas.onpointerdown = (event) => {
      if (event.button === 0) comparison.inspect(pixelAt(canvas, event, comparison.size));
    };
  const figures = panes.map(({ canvas, caption }) => paneOf(canvas, caption));
  const wipe = element('input', { type: 'range', ariaLabel: 'Wipe', step: '0.5', value: '50' });
  const root = element('div', { className: 'compare-panes' }, ...figures, wipe);
  wipe.oninput = () => root.style.setProperty('--wipe', `${wipe.value}%`);
  wipe.onpointerup = () => wipe.blur();
  let mode: Mode = 'side';
  let drawn: Pair | undefined;

  function draw(pair: Pair): void {
    const { width, height } = pair.frame;
    // Single pixels need hard edges when they are enlarged, and would drop out if they were shrunk that way.
    root.style.imageRendering =
      panes[0].canvas.clientWidth * devicePixelRatio >= width ? 'pixelated' : 'auto';
    root.style.setProperty('--aspect', String(width / height));
    (mode === 'difference' ? [differenceOf(pair)] : sidesOf(pair)).forEach((picture, side) => {
      const { canvas, caption } = panes[side];
      putPicture(canvas, picture);
      caption.textContent = SOURCE_NAMES[pair.sides[side]];
      caption.dataset.source = pair.sides[side];
    });
  }

  widgets.onUpdate(() => {
    const { pair, pixel, size } = comparison;
    root.dataset.mode = pair ? mode : 'empty';
    markPixel(root, pixel, size);
    if (pair && pair !== drawn) draw((drawn = pair));
  });

  return {
    element: root,
    mode: () => mode,
    setMode(next) {
      [mode, drawn] = [next, undefined];
      widgets.update();
    },
  };
}
