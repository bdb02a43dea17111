// The colours down a span of a wall or a slice. Each is found once for all the rows that share it.

import * as C from '../core/constants.ts';
import { positionAt } from '../core/fixed.ts';
import { slopeOf } from '../core/height.ts';
import { snap } from '../core/light.ts';
import { blend, coverOf, shade } from '../core/shade.ts';
import { texelIndex, wallV } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { edgeAfter, Edges, isSure, nearer, pixelAt } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import type { RowEvents } from './row-events.ts';
import type { Span } from './spans.ts';

/** A change of colour is noted as its column and the new colour. */
export const CHANGE_SIZE = 2;

const FINE_ROWS = 3;

const texelEdges = /* @__PURE__ */ new Edges();
const lightEdges = /* @__PURE__ */ new Edges();

function startEdges(frame: Frame, span: Span, row: number, end: number): void {
  const slope = slopeOf(frame, row);
  const { scaledDepth, place } = span;
  const rowsAtOne = frame.saturates ? 0 : frame.focal * C.DEPTH_UNIT;
  texelEdges.start(
    row,
    wallV(span.eye, slope, scaledDepth),
    true,
    span.height,
    rowsAtOne / scaledDepth,
    scaledDepth,
    end - row,
  );
  if (span.lights === 0) return;
  lightEdges.start(
    row,
    positionAt(frame.eyeZ, slope, place),
    false,
    C.UNIT >> span.latticeBits,
    rowsAtOne / place,
    place,
    end - row,
  );
}

function tintAt(frame: Frame, span: Span, slope: number): number {
  const z = snap(positionAt(frame.eyeZ, slope, span.place), span.latticeBits, false);
  return span.tint + cachedLights(frame.lists, span.lights, span.x, span.y, z, span.face);
}

/** Notes the rows of a band on which a solid span's colour changes. */
export function noteUpright(
  frame: Frame,
  span: Span,
  top: number,
  bandEnd: number,
  changes: RowEvents,
): void {
  const first = Math.max(span.start, top);
  const end = Math.min(span.end, bandEnd);
  startEdges(frame, span, first, end);
  if (span.lights === 0) noteTexels(frame, span, first, end, top, changes);
  else noteLitTexels(frame, span, first, end, top, changes);
}

function noteTexels(
  frame: Frame,
  span: Span,
  row: number,
  end: number,
  top: number,
  { table, ends }: RowEvents,
): void {
  const { texels, lit, fogColor } = frame;
  const { column, address, width, height, eye, scaledDepth, tint, fog } = span;
  const { doubt, spacing } = texelEdges;
  for (let { next } = texelEdges, index = 0, sure = false; row < end;) {
    // Just after an edge that was not in doubt comes simply the next texel.
    if (sure) index = index + 1 === height ? 0 : index + 1;
    else index = texelIndex(wallV(eye, slopeOf(frame, row), scaledDepth), height);
    const texel = texels[(address + Math.imul(index, width)) | 0];
    const at = ends[(row - top) | 0];
    table[at] = column;
    table[(at + 1) | 0] = lit ? shade(texel, tint, fog, fogColor) : texel;
    ends[(row - top) | 0] = at + CHANGE_SIZE;
    next = edgeAfter(row, next, doubt, spacing);
    sure = isSure(next, doubt, row);
    row = pixelAt(next, row, end);
  }
}

function noteLitTexels(
  frame: Frame,
  span: Span,
  row: number,
  end: number,
  top: number,
  { table, ends }: RowEvents,
): void {
  const { texels, fogColor } = frame;
  const { column, address, width, height, eye, scaledDepth, fog } = span;
  let nextTexel = texelEdges.next;
  let nextLight = lightEdges.next;
  for (let tint = 0, sampled = row; row < end; row = pixelAt(nearer(nextTexel, nextLight), row, end)) {
    const slope = slopeOf(frame, row);
    if (row === sampled) {
      tint = tintAt(frame, span, slope);
      nextLight = edgeAfter(row, nextLight, lightEdges.doubt, lightEdges.spacing);
      sampled = pixelAt(nextLight, row, end);
    }
    const texel = texels[address + Math.imul(texelIndex(wallV(eye, slope, scaledDepth), height), width)];
    const at = ends[row - top];
    table[at] = column;
    table[at + 1] = shade(texel, tint, fog, fogColor);
    ends[row - top] = at + CHANGE_SIZE;
    nextTexel = edgeAfter(row, nextTexel, texelEdges.doubt, texelEdges.spacing);
  }
}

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
  if (!isFine(frame, span)) blendTexels(frame, span, row, end, pixels);
  else if (span.lights === 0) blendPixels(frame, span, span.tint, row, end, pixels);
  else blendLitPixels(frame, span, row, end, pixels);
}

function blendPixels(
  frame: Frame,
  span: Span,
  tint: number,
  row: number,
  end: number,
  pixels: Int32Array,
): void {
  const { texels, lit, fogColor, width: stride } = frame;
  const { address, width, height, eye, scaledDepth, fog, opacity } = span;
  for (let at = row * stride + span.column; row < end; row++, at = (at + stride) | 0) {
    const texel =
      texels[
        (address + Math.imul(texelIndex(wallV(eye, slopeOf(frame, row), scaledDepth), height), width)) | 0
      ];
    const cover = coverOf(texel, opacity);
    if (cover === 0) continue;
    const color = lit ? shade(texel, tint, fog, fogColor) : texel;
    pixels[at] = cover === C.FULL ? color : blend(color, pixels[at], cover);
  }
}

function blendLitPixels(frame: Frame, span: Span, row: number, end: number, pixels: Int32Array): void {
  startEdges(frame, span, row, end);
  for (let { next } = lightEdges; row < end;) {
    next = edgeAfter(row, next, lightEdges.doubt, lightEdges.spacing);
    const stop = pixelAt(next, row, end);
    blendPixels(frame, span, tintAt(frame, span, slopeOf(frame, row)), row, stop, pixels);
    row = stop;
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
