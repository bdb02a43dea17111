// Colours as RGBA words, and what learners' programs do to them.

import { OPAQUE } from '../../core/constants.ts';
import { errorOf } from '../diff.ts';

/** A conversion from floats to bytes may round either way. */
export const isSameColor = (a: number, b: number): boolean => a === b || errorOf(a, b) <= 1;

export function scaleColor(color: number, factor: number): number {
  const channel = (shift: number): number => Math.round(((color >> shift) & 255) * factor) << shift;
  return channel(0) | channel(8) | channel(16) | OPAQUE;
}

export const swapRedAndBlue = (color: number): number =>
  (color & 0xff00ff00) | ((color & 255) << 16) | ((color >> 16) & 255);
