// One pixel: its outputs on both sides, and the reference's ray, step by step on the map.

import { clamp } from '../../level/scalar.ts';
import { differingOutputs, outputSet } from '../../validation/lab/compare-drawing.ts';
import { sampleAt, type Output } from '../../validation/lab/drawing.ts';
import { tracePixel, type Trace } from '../../validation/trace.ts';
import { element } from '../dom.ts';
import { describeStep, drawTrace } from '../map/draw-trace.ts';
import type { Widgets } from '../widgets.ts';
import { describeOutput, labelOf } from './outputs.ts';
import { positionOf, type LabPair } from './pair.ts';
import type { LabSession } from './session.ts';

function rowsOf({ outputs, expected, actual, wrong, counted }: LabPair, pixel: number): HTMLElement[] {
  const head = ['', 'Yours', 'Reference', ''].map((name) => element('th', { scope: 'col' }, name));
  const [got, want] = [actual && sampleAt(actual, pixel), sampleAt(expected, pixel)];
  function judge(output: Output): string {
    const bit = outputSet([output]);
    if (!got || !wrong) return '';
    if (counted && !(counted[pixel] & bit)) return 'not checked';
    return wrong[pixel] & bit ? 'wrong' : differingOutputs(want, got) & bit ? 'near enough' : 'right';
  }
  const rows = outputs.map((output) => {
    const values = [got, want].map((sample) => (sample ? describeOutput(sample, output) : '–'));
    const cells = [...values, judge(output)].map((text) => element('td', {}, text));
    const name = element('th', { scope: 'row' }, labelOf(output));
    return element('tr', { className: judge(output) === 'wrong' ? 'wrong' : '' }, name, ...cells);
  });
  return [element('tr', {}, ...head), ...rows];
}

export function createInspector(session: LabSession, widgets: Widgets): HTMLElement {
  const [title, table, ray] = [element('h2'), element('table'), element('p')];
  const words = element('p', { id: 'lab-step', ariaLive: 'polite' });
  const map = element('canvas', { role: 'img', ariaLabel: "The reference's ray on the map" });
  let shown: { pair: LabPair; pixel: number; trace: Trace } | undefined;
  let step = 0;
  const lastStep = (): number => Math.max((shown?.trace.steps.length ?? 0) - 1, 0);

  function showStep(wanted: number): void {
    if (!shown) return;
    step = clamp(wanted, 0, lastStep());
    drawTrace(map, shown.pair.level, shown.trace, step);
    words.textContent = describeStep(shown.trace, step);
  }

  widgets.onUpdate(() => {
    const { pair, pixel } = session;
    aside.hidden = !pair || typeof pixel !== 'number';
    if (!pair || typeof pixel !== 'number' || (shown?.pair === pair && shown.pixel === pixel)) return;
    const [column, row] = positionOf(pixel, pair.view);
    const isSameRay = shown?.pixel === pixel && shown.pair.view === pair.view;
    const isOther = shown?.pixel !== pixel;
    shown = { pair, pixel, trace: tracePixel(pair.frame(), column, row) };
    const [x, y, slope] = shown.trace.direction.map((part) => part.toFixed(4));
    title.textContent = `Column ${column}, row ${row} from the top`;
    ray.textContent = `The reference's ray is (${x}, ${y}), with a slope of ${slope}.`;
    table.replaceChildren(...rowsOf(pair, pixel));
    showStep(isSameRay ? step : Infinity);
    if (isOther) aside.scrollIntoView({ block: 'nearest' });
  });

  const goTo = (wanted: number): void => (showStep(wanted), widgets.update());
  const stepper = element(
    'div',
    { className: 'lab-stepper' },
    widgets.button('‹', 'One step back', () => goTo(step - 1)),
    widgets.slider('Step of the DDA', lastStep, () => step, goTo),
    widgets.button('›', 'One step on', () => goTo(step + 1)),
  );
  const close = widgets.button('×', 'Close the inspector', () => session.inspect(undefined));
  const aside = element(
    'aside',
    { id: 'lab-inspector', className: 'pixel-inspector', ariaLabel: 'Pixel inspector' },
    element('div', {}, element('header', {}, title, close), table, ray, words),
    element('div', {}, map, stepper),
  );
  return aside;
}
