// One pixel: its neighbourhood and its stages on both sides, what its ray hit, and the walk that led there.

import { OPAQUE } from '../../core/constants.ts';
import { bytesOf } from '../../render/backend.ts';
import type { Hit } from '../../render/queries.ts';
import { clamp } from '../../level/scalar.ts';
import { LAYER_STYLES, LAYERS } from '../../validation/layers.ts';
import { tracePixel } from '../../validation/trace.ts';
import { element } from '../dom.ts';
import { drawTrace } from '../map/draw-trace.ts';
import type { Widgets } from '../widgets.ts';
import type { Comparison } from './comparison.ts';
import { SOURCE_NAMES, type Pair } from './pair.ts';
import { pixelAt, putPicture, type PixelPosition } from '../inspect/pixel-canvas.ts';
import { paintLayer } from './pictures.ts';
import { readStages } from './stages.ts';

/** The magnified patch reaches this many pixels each way. compare.css outlines the middle one. */
const PATCH_RADIUS = 7;
const PATCH = 2 * PATCH_RADIUS + 1;

function patchOf(
  comparison: Comparison,
  { frame, words, sides, layer }: Pair,
  [x, y]: PixelPosition,
  side: number,
): HTMLElement {
  const { width, height } = frame;
  const placeOf = (i: number): PixelPosition => [
    x - PATCH_RADIUS + (i % PATCH),
    y - PATCH_RADIUS + Math.floor(i / PATCH),
  ];
  const inFrame = ([x, y]: PixelPosition): boolean => x >= 0 && x < width && y >= 0 && y < height;
  const values = new Int32Array(PATCH * PATCH).map(
    (_, i) => words[side][placeOf(i)[1] * width + placeOf(i)[0]],
  );
  const colors = paintLayer(values, layer).map((color, i) => (inFrame(placeOf(i)) ? color : OPAQUE));
  const canvas = element('canvas');
  putPicture(canvas, { width: PATCH, height: PATCH, data: bytesOf(colors) });
  canvas.onpointerdown = (event) => {
    const [column, row] = pixelAt(canvas, event, { width: PATCH, height: PATCH });
    const place = placeOf(row * PATCH + column);
    if (inFrame(place)) comparison.inspect(place);
  };
  const caption = element('figcaption', {}, SOURCE_NAMES[sides[side]]);
  caption.dataset.source = sides[side];
  return element('figure', {}, canvas, caption);
}

function tableOf({ sides }: Pair, stages: (number | undefined)[][]): HTMLElement {
  const heads = ['Stage', ...sides.map((source) => SOURCE_NAMES[source])];
  const rows = LAYERS.map((layer, index) => {
    const style = LAYER_STYLES[layer];
    const [a, b] = stages.map((words) => words[index]);
    const differs = a !== undefined && b !== undefined && a !== b;
    const cells = [a, b].map((word) =>
      element(
        'td',
        { title: `As 32 bits: ${word ?? 'not stored'}` },
        word === undefined ? '–' : style.describe(word),
      ),
    );
    const head = element('th', { scope: 'row' }, differs ? `≠ ${style.label}` : style.label);
    return element('tr', { className: differs ? 'wrong' : '' }, head, ...cells);
  });
  const head = element('tr', {}, ...heads.map((name) => element('th', { scope: 'col' }, name)));
  return element('table', {}, head, ...rows);
}

function nameOf(hit: Hit): string {
  if (hit.kind === 'sprite') return `the sprite "${hit.sprite.name ?? hit.sprite.texture}" in`;
  if (hit.kind !== 'cell') return `a ${hit.kind} in`;
  return `the ${hit.face.replace(/^(west|east|north|south)$/, '$1 face')} of`;
}

function describeHit(hit: Hit | undefined): string {
  if (!hit) return 'The ray hits nothing.';
  const point = hit.point.map((value) => value.toFixed(3)).join(', ');
  return `The ray hits ${nameOf(hit)} cell (${hit.cell.join(', ')}), at (${point}), ${hit.distance.toFixed(3)} away.`;
}

export function createInspector(comparison: Comparison, widgets: Widgets): HTMLElement {
  const fields = ['x', 'y'].map((axis) => element('input', { type: 'number', min: '0', name: axis }));
  for (const field of fields) {
    field.onchange = () => {
      const [x, y] = fields.map(({ valueAsNumber, max }) => clamp(Math.round(valueAsNumber) || 0, 0, +max));
      comparison.inspect([x, y]);
    };
  }
  const patches = element('div', { className: 'compare-patches' });
  const values = element('div');
  const hit = element('p', { id: 'inspector-hit' });
  const map = element('canvas', { id: 'inspector-map', role: 'img', ariaLabel: "The ray's walk on the map" });
  const summary = element('summary');
  const steps = element('ol', { start: 0 });
  const close = widgets.button('×', 'Close the inspector', () => comparison.inspect(undefined));
  const labels = fields.map((field) => element('label', {}, `${field.name} `, field));
  const aside = element(
    'aside',
    { id: 'inspector', className: 'pixel-inspector', ariaLabel: 'Pixel inspector' },
    element('header', {}, element('h2', {}, 'Pixel'), ...labels, close),
    ...[patches, values, hit, map, element('details', {}, summary, steps)],
  );
  let shown: { pair: Pair; pixel: PixelPosition } | undefined;

  function showWalk({ shot, frame }: Pair, pixel: PixelPosition): void {
    const trace = tracePixel(frame, ...pixel);
    hit.textContent = describeHit(trace.hit);
    drawTrace(map, shot.level, trace);
    summary.textContent = `The walk, cell by cell (${trace.steps.length})`;
    steps.replaceChildren(
      ...trace.steps.map(({ cell, depth }) =>
        element('li', {}, `(${cell.join(', ')}) from depth ${depth.toFixed(3)}`),
      ),
    );
  }

  widgets.onUpdate(() => {
    const { pair, pixel, backend } = comparison;
    aside.hidden = !pair || !pixel;
    if (!pair || !pixel || (shown?.pair === pair && shown.pixel === pixel)) return;
    shown = { pair, pixel };
    const { width, height } = pair.frame;
    fields.forEach((field, axis) =>
      Object.assign(field, { max: [width, height][axis] - 1, value: pixel[axis] }),
    );
    patches.replaceChildren(...[0, 1].map((side) => patchOf(comparison, pair, pixel, side)));
    try {
      values.replaceChildren(tableOf(pair, readStages(backend, pair, pixel)));
    } catch (error) {
      values.replaceChildren((error as Error).message);
    }
    showWalk(pair, pixel);
  });
  return aside;
}
