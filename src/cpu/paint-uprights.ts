// Far walls, and whatever can be seen through. They are painted down their columns, straight into the frame.

import * as C from '../core/constants.ts';
import { slopeOf } from '../core/height.ts';
import { blend, coverOf, shade } from '../core/shade.ts';
import { texelIndex, wallV } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { edgeAfter, nearer, pixelAt } from './edges.ts';
import type { Span } from './spans.ts';
import { lightEdges, startEdges, texelEdges, tintAt } from './uprights.ts';

const FINE_ROWS = 3;

/** Whether a span's texels are so small that it is quicker to paint every pixel than to note each change. */
export function isFine(frame: Frame, span: Span): boolean {
  return frame.focal * C.DEPTH_UNIT < FINE_ROWS * span.scaledDepth * span.height;
}

/** Lays the rows of a span that lie in a band straight over the frame. */
export function blendUpright(
  frame: Frame,
  span: Span,
  top: number,
  bandEnd: number,
  pixels: Int32Array,
): void {
  const row = Math.max(span.start, top);
  const end = Math.min(span.end, bandEnd);
  const fine = isFine(frame, span);
  if (fine && span.lights === 0) blendPixels(frame, span, row, end, pixels);
  else if (fine && span.solid) paintLitPixels(frame, span, row, end, pixels);
  else blendTexels(frame, span, row, end, pixels);
}

function blendPixels(frame: Frame, span: Span, row: number, end: number, pixels: Int32Array): void {
  const { texels, lit, fogColor, width: stride } = frame;
  const { address, width, height, eye, scaledDepth, tint, fog, opacity } = span;
  let at = row * stride + span.column;
  // Most such spans are far walls, which hide all behind them. Each case has its own loop, free of tests.
  if (span.solid && !lit) {
    for (; row < end; row++, at = (at + stride) | 0)
      pixels[at] = texels[texelOn(frame, row, address, width, height, eye, scaledDepth)];
  } else if (span.solid) {
    for (; row < end; row++, at = (at + stride) | 0)
      pixels[at] = shade(
        texels[texelOn(frame, row, address, width, height, eye, scaledDepth)],
        tint,
        fog,
        fogColor,
      );
  } else {
    for (; row < end; row++, at = (at + stride) | 0) {
      const texel = texels[texelOn(frame, row, address, width, height, eye, scaledDepth)];
      const cover = coverOf(texel, opacity);
      if (cover !== 0) pixels[at] = blend(lit ? shade(texel, tint, fog, fogColor) : texel, pixels[at], cover);
    }
  }
}

function texelOn(
  frame: Frame,
  row: number,
  address: number,
  width: number,
  height: number,
  eye: number,
  scaledDepth: number,
): number {
  return (address + Math.imul(texelIndex(wallV(eye, slopeOf(frame, row), scaledDepth), height), width)) | 0;
}

function paintLitPixels(frame: Frame, span: Span, row: number, end: number, pixels: Int32Array): void {
  const { texels, fogColor, width: stride } = frame;
  const { address, width, height, eye, scaledDepth, fog } = span;
  startEdges(frame, span, row, end);
  for (let { next } = lightEdges, at = row * stride + span.column; row < end;) {
    const tint = tintAt(frame, span, slopeOf(frame, row));
    next = edgeAfter(row, next, lightEdges.doubt, lightEdges.spacing);
    for (const stop = pixelAt(next, row, end); row < stop; row++, at = (at + stride) | 0) {
      pixels[at] = shade(
        texels[texelOn(frame, row, address, width, height, eye, scaledDepth)],
        tint,
        fog,
        fogColor,
      );
    }
  }
}

function blendTexels(frame: Frame, span: Span, row: number, end: number, pixels: Int32Array): void {
  const { texels, lit, fogColor, width: stride } = frame;
  const { column, address, width, height, eye, scaledDepth, fog, opacity, lights } = span;
  startEdges(frame, span, row, end);
  let nextTexel = texelEdges.next;
  let nextLight = lightEdges.next;
  for (let at = row * stride + column; row < end;) {
    const slope = slopeOf(frame, row);
    const texel = texels[address + Math.imul(texelIndex(wallV(eye, slope, scaledDepth), height), width)];
    const cover = coverOf(texel, opacity);
    nextTexel = edgeAfter(row, nextTexel, texelEdges.doubt, texelEdges.spacing);
    if (lights !== 0) nextLight = edgeAfter(row, nextLight, lightEdges.doubt, lightEdges.spacing);
    row = pixelAt(lights === 0 ? nextTexel : nearer(nextTexel, nextLight), row, end);
    const stop = Math.imul(row, stride) + column;
    if (cover !== 0) {
      const color = lit
        ? shade(texel, lights === 0 ? span.tint : tintAt(frame, span, slope), fog, fogColor)
        : texel;
      for (; at < stop; at += stride) pixels[at] = cover === C.FULL ? color : blend(color, pixels[at], cover);
    }
    at = stop;
  }
}
