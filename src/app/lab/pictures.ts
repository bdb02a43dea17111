// The learner's picture, the reference's and their difference, over the camera's numbers.

import { markPixels, pictureOfWords } from '../../validation/diff.ts';
import { outputSet } from '../../validation/lab/compare-drawing.ts';
import { OUTPUTS, type Output } from '../../validation/lab/drawing.ts';
import { LAYER_STYLES } from '../../validation/layers.ts';
import { markPixel, paneOf, putPicture } from '../inspect/pixel-canvas.ts';
import { element } from '../dom.ts';
import { group, type Widgets } from '../widgets.ts';
import { CAMERA_PARTS } from './link.ts';
import { labelOf, paintOutput } from './outputs.ts';
import { positionOf, type LabPair } from './pair.ts';
import type { LabSession } from './session.ts';
import { watchKeys, watchPointer } from './walk.ts';

const FIELD_STEPS = { x: 0.25, y: 0.25, angle: 5, fov: 1, look: 0.05 };

/** Says which shader drew the picture. */
function captionOf({ screenshot, pair, store }: LabSession): string {
  if (screenshot) return screenshot.name;
  if (pair?.text === undefined) return 'No shader is running';
  return pair.text === store.current.text
    ? 'Your shader'
    : 'Your last good shader, not the one in the editor';
}

function cameraFields(session: LabSession, widgets: Widgets): HTMLElement[] {
  return CAMERA_PARTS.map((part) => {
    const input = element('input', { type: 'number', name: part, step: String(FIELD_STEPS[part]) });
    const show = (): void => void (input.value = String(Number(session.view[part].toFixed(3))));
    input.onchange = () => {
      if (Number.isFinite(input.valueAsNumber)) session.setCamera({ [part]: input.valueAsNumber });
      show();
    };
    widgets.onUpdate(() => document.activeElement !== input && show());
    return element('label', {}, `${part} `, input);
  });
}

export function createPictures(session: LabSession, widgets: Widgets): HTMLElement {
  const captions = [
    element('figcaption', { id: 'lab-drawing' }),
    ...['Reference', 'Difference'].map((name) => element('figcaption', {}, name)),
  ];
  const canvases = captions.map(() => element('canvas'));
  const figures = captions.map((caption, i) => paneOf(canvases[i], caption));
  const [yours, reference, difference] = canvases;
  const panes = element(
    'div',
    {
      className: 'lab-panes',
      tabIndex: 0,
      role: 'application',
      ariaLabel: 'The pictures. W, A, S, D and the arrows move',
    },
    ...figures,
  );
  watchKeys(panes, session);
  for (const canvas of canvases) watchPointer(canvas, session);

  let chosen: Output = 'color';
  const shownOutput = (): Output => (session.pair?.outputs.includes(chosen) ? chosen : 'color');

  function paint(pair: LabPair, output: Output): void {
    const { view, expected, actual, wrong } = pair;
    const ours = pictureOfWords(view, paintOutput(expected, output));
    const black = new Int32Array(expected.colors.length);
    putPicture(reference, ours);
    putPicture(yours, pictureOfWords(view, actual ? paintOutput(actual, output) : black));
    // Beside the colours, it shows where any output is wrong.
    const outputs = outputSet(output === 'color' ? OUTPUTS : [output]);
    const differing = wrong?.map((set) => set & outputs);
    if (differing) putPicture(difference, markPixels(ours, differing));
    else if (!actual || difference.width !== view.width) putPicture(difference, pictureOfWords(view, black));
    difference.classList.toggle('stale', !wrong);
    const count = differing?.reduce((sum, set) => sum + Number(set !== 0), 0);
    captions[2].textContent =
      count === undefined ? 'Difference' : `Wrong pixels: ${count.toLocaleString('en')}`;
  }

  widgets.watch(
    () => [session.pair, shownOutput()],
    () => session.pair && paint(session.pair, shownOutput()),
  );
  widgets.onUpdate(() => {
    const { pair, pixel, view, screenshot, store } = session;
    captions[0].textContent = captionOf(session);
    figures[0].classList.toggle('old', !screenshot && pair?.text !== store.current.text);
    panes.style.setProperty('--aspect', `${view.width / view.height}`);
    markPixel(panes, typeof pixel === 'number' ? positionOf(pixel, view) : undefined, view);
  });

  function outputButton(output: Output): HTMLElement {
    const { label } = LAYER_STYLES[output];
    const choose = (): void => ((chosen = output), widgets.update());
    const button = widgets.button(labelOf(output), label, choose, () => shownOutput() === output);
    return widgets.when(() => session.pair?.outputs.includes(output) ?? false, button);
  }
  const outputs = group(...(['color', ...OUTPUTS.slice(0, -1)] as const).map(outputButton));
  return element(
    'div',
    {},
    panes,
    element('div', { className: 'lab-camera' }, outputs, ...cameraFields(session, widgets)),
  );
}
