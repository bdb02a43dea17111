// The two pictures, side by side or under a wipe, or the map of their differences.

import { clamp } from '../../level/scalar.ts';
import { element } from '../dom.ts';
import type { Widgets } from '../widgets.ts';
import type { Comparison } from './comparison.ts';
import { SOURCE_NAMES, type Pair } from './pair.ts';
import { differenceOf, putPicture, sidesOf } from './pictures.ts';

export const MODES = { side: 'Side by side', wipe: 'Wipe', difference: 'Difference' } as const;
export type Mode = keyof typeof MODES;

export interface Panes {
  readonly element: HTMLElement;
  mode(): Mode;
  setMode(mode: Mode): void;
}

function createPane(comparison: Comparison): {
  figure: HTMLElement;
  canvas: HTMLCanvasElement;
  caption: HTMLElement;
} {
  const canvas = element('canvas');
  canvas.onpointerdown = ({ button, clientX, clientY }) => {
    if (button !== 0) return;
    const box = canvas.getBoundingClientRect();
    const along = (share: number, side: number): number => clamp(Math.floor(share * side), 0, side - 1);
    const { width, height } = comparison.size;
    comparison.inspect([
      along((clientX - box.x) / box.width, width),
      along((clientY - box.y) / box.height, height),
    ]);
  };
  const caption = element('figcaption', { className: 'panel' });
  return {
    figure: element('figure', {}, canvas, caption, element('i', { className: 'compare-mark' })),
    canvas,
    caption,
  };
}

export function createPanes(comparison: Comparison, widgets: Widgets): Panes {
  const panes = [createPane(comparison), createPane(comparison)];
  const wipe = element('input', { type: 'range', ariaLabel: 'Wipe', step: '0.5', value: '50' });
  const root = element('div', { className: 'compare-panes' }, ...panes.map(({ figure }) => figure), wipe);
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

  widgets.keep(() => {
    const { pair, pixel, size } = comparison;
    root.dataset.mode = pair ? mode : 'empty';
    root.classList.toggle('marked', Boolean(pixel));
    if (pixel) {
      root.style.setProperty('--x', `${(100 * (pixel[0] + 0.5)) / size.width}%`);
      root.style.setProperty('--y', `${(100 * (pixel[1] + 0.5)) / size.height}%`);
    }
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
