// A level from above with a pixel for each cell, in which a wrong role shows at a glance.

import { parseColor } from '../../level/color.ts';
import type { Bitmap, Level } from '../../level/level.ts';
import { element } from '../dom.ts';

const COLORS = { wall: '#8a92a8', floor: '#262a36', door: '#ffc266', sprite: '#8fd68f' };

export function canvasOf({ width, height, data }: Bitmap): HTMLCanvasElement {
  const canvas = element('canvas', { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  return canvas;
}

export function overviewOf({ width, height, cells, cellTypes, sprites, start }: Level): HTMLElement {
  const pixels = new Uint32Array(width * height);
  const pixelOf = (role: keyof typeof COLORS): number =>
    new Uint32Array(Uint8Array.of(...parseColor(COLORS[role]), 255).buffer)[0];
  const byType = cellTypes.map((type) =>
    pixelOf(type.kind === 'wall' ? 'wall' : type.door ? 'door' : 'floor'),
  );
  for (let at = 0; at < cells.length; at++) pixels[at] = byType[cells[at]];
  const sprite = pixelOf('sprite');
  for (const { x, y } of sprites)
    if (x >= 0 && x < width) pixels[Math.floor(y) * width + Math.floor(x)] = sprite;

  const canvas = canvasOf({ width, height, data: new Uint8Array(pixels.buffer) });
  Object.assign(canvas, { role: 'img', ariaLabel: `The map, ${width} by ${height} cells` });
  // The start is a dot of a fixed size, which a large map would otherwise lose.
  const figure = element('figure', {}, canvas, element('b', { title: 'The start' }));
  const shares = { aspect: width / height, x: start.x / width, y: start.y / height };
  for (const [name, share] of Object.entries(shares)) figure.style.setProperty(`--${name}`, String(share));
  return figure;
}
