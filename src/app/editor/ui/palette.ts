// The textures to choose from, as a group of radio buttons: one stop for Tab, and the arrows within it.

import { BUILT_IN_SPRITES, BUILT_IN_TEXTURES, SKY, type Level } from '../../../index.ts';
import { element } from '../../dom.ts';
import { tileOf } from '../../map/tiles.ts';
import type { Field } from '../tools/fields.ts';

export type TextureField = Field & { type: 'texture' };

const SWATCH_SIDE = 64;
const SKIES = [SKY, 'dusk'];

/** No name leaves it blank. */
export function drawSwatch(canvas: HTMLCanvasElement, level: Level, name: string | undefined): void {
  canvas.width = canvas.height = SWATCH_SIDE;
  if (name === undefined) return;
  const tile = tileOf(level, name);
  const scale = SWATCH_SIDE / Math.max(tile.width, tile.height);
  const [width, height] = [tile.width * scale, tile.height * scale];
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(tile, (SWATCH_SIDE - width) / 2, (SWATCH_SIDE - height) / 2, width, height);
}

/** The level's own first. */
function namesFor(level: Level, { of }: TextureField): string[] {
  const surfaces = BUILT_IN_TEXTURES.filter(
    (name) => !BUILT_IN_SPRITES.includes(name) && !SKIES.includes(name),
  );
  const builtIn = { surface: surfaces, ceiling: [SKY, ...surfaces], sprite: BUILT_IN_SPRITES, sky: SKIES }[
    of
  ];
  return [...new Set([...level.images.keys(), ...level.textures.keys(), ...builtIn])];
}

interface Palette {
  readonly element: HTMLElement;
  show(level: Level, field: TextureField, value: string | undefined): void;
}

export function createPalette(choose: (name: string | undefined) => void, chooseImages: () => void): Palette {
  const heading = element('h3');
  const grid = element('div', { className: 'swatches', role: 'radiogroup' });
  const color = element('input', { type: 'color', value: '#8a6f4d', onchange: () => choose(color.value) });
  const extras = element(
    'div',
    { className: 'palette-extras' },
    element('label', {}, color, 'Plain colour'),
    element('button', { onclick: chooseImages }, 'Add images…'),
  );
  let shown: (Pick<Level, 'images' | 'textures'> & { field: TextureField }) | undefined;
  // A built-in texture is painted when it is first asked for, so each waits until it scrolls into view.
  const waiting = new WeakMap<Element, () => void>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      waiting.get(target)?.();
    }
  });

  function swatch(level: Level, name: string | undefined, title: string): HTMLElement {
    const canvas = element('canvas', { width: 1, height: 1 });
    waiting.set(canvas, () => drawSwatch(canvas, level, name));
    observer.observe(canvas);
    const input = element('input', { type: 'radio', name: 'texture', value: name ?? '', ariaLabel: title });
    input.onchange = () => choose(name);
    return element('label', { title, className: name ? '' : 'blank' }, input, canvas);
  }

  return {
    element: element('div', { className: 'palette' }, heading, grid, extras),
    show(level, field, value) {
      if (shown?.images !== level.images || shown.textures !== level.textures || shown.field !== field) {
        shown = { images: level.images, textures: level.textures, field };
        heading.textContent = grid.ariaLabel = field.label;
        observer.disconnect();
        const blank = field.empty ? [swatch(level, undefined, field.empty)] : [];
        grid.replaceChildren(...blank, ...namesFor(level, field).map((name) => swatch(level, name, name)));
      }
      for (const input of grid.querySelectorAll('input')) input.checked = input.value === (value ?? '');
      if (value?.startsWith('#') && document.activeElement !== color) color.value = value;
    },
  };
}
