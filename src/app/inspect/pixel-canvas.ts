// Canvases that show a frame pixel for pixel, in the compare view and the lab.

import type { Bitmap } from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';
import { element } from '../dom.ts';

/** From the top left. */
export type PixelPosition = readonly [x: number, y: number];
type Size = Pick<Bitmap, 'width' | 'height'>;

export function putPicture(canvas: HTMLCanvasElement, { width, height, data }: Bitmap): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  canvas.getContext('2d', { alpha: false })?.putImageData(new ImageData(bytes, width, height), 0, 0);
}

/** The pixel under the pointer, in a frame that is stretched over a canvas. */
export function pixelAt(
  canvas: HTMLCanvasElement,
  { clientX, clientY }: PointerEvent,
  frame: Size,
): PixelPosition {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const along = (share: number, side: number): number => clamp(Math.floor(share * side), 0, side - 1);
  return [along((clientX - x) / width, frame.width), along((clientY - y) / height, frame.height)];
}

/** A canvas with a caption, and a ring that `markPixel` places. */
export const paneOf = (canvas: HTMLCanvasElement, caption: HTMLElement): HTMLElement =>
  element('figure', {}, canvas, caption, element('i', { className: 'pixel-marker' }));

/** Rings a pixel, or none, in every pane inside `panes`. */
export function markPixel(panes: HTMLElement, pixel: PixelPosition | undefined, frame: Size): void {
  panes.classList.toggle('marked', pixel !== undefined);
  if (!pixel) return;
  panes.style.setProperty('--x', `${(100 * (pixel[0] + 0.5)) / frame.width}%`);
  panes.style.setProperty('--y', `${(100 * (pixel[1] + 0.5)) / frame.height}%`);
}
