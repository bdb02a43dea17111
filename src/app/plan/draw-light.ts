import type { Occluders, Point, VisibleEdge } from '../../visibility/occluders.ts';
import { castFan } from './fan.ts';
import { ahead, boundsAround, distanceBetween } from './lens.ts';
import { disc, fade, fill, halo, INK, ink, pathThrough, stroke, strokeEach, type Pen } from './pen.ts';

const SHADOW_DEPTH = 0.82;

export interface Light {
  readonly at: Point;
  readonly edges: readonly VisibleEdge[];
  /** From the light to beyond the furthest corner of the canvas. */
  readonly reach: number;
}

export function shine({ bounds, pixel }: Pen, occluders: Occluders, at: Point): Light {
  // prettier-ignore
  const box = boundsAround([at, [bounds[0], bounds[1]], [bounds[2], bounds[3]]], 8 * pixel);
  const reach = Math.hypot(
    Math.max(at[0] - box[0], box[2] - at[0]),
    Math.max(at[1] - box[1], box[3] - at[1]),
  );
  return { at, edges: occluders.edgesFrom(at, box), reach };
}

/** The light fades over the same part of the canvas at any zoom. */
const glowRadius = ({ bounds }: Pen): number =>
  0.6 * Math.hypot(bounds[2] - bounds[0], bounds[3] - bounds[1]);

/** Shadows all that the light does not see, and warms the rest. It goes over floors and under walls. */
export function drawLitArea(pen: Pen, { at, edges }: Light): void {
  const { context, bounds } = pen;
  const lit = pathThrough(edges.flatMap(({ from, to }) => [from, to]));
  const shadowed = new Path2D(lit);
  shadowed.rect(bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]);
  context.fillStyle = ink(INK.night, SHADOW_DEPTH);
  context.fill(shadowed, 'evenodd');
  fill(pen, fade(pen, at, glowRadius(pen), INK.night, [0, 0.08, 0.25, 0.42, 0.55]), lit);
  context.globalCompositeOperation = 'lighter';
  fill(
    pen,
    fade(pen, at, glowRadius(pen), INK.ember, [0.85, 0.56, 0.4, 0.3, 0.23, 0.18, 0.14, 0.12, 0.1]),
    lit,
  );
  context.globalCompositeOperation = 'source-over';
}

/** Makes the faces that the light falls on glow. */
export function drawLitFaces(pen: Pen, { at, edges }: Light): void {
  const faces = edges
    .filter(({ from, to, blocked }) => blocked && distanceBetween(from, to) > pen.pixel / 2)
    .map(({ from, to }) => [from, to] as const);
  strokeEach(pen, fade(pen, at, glowRadius(pen), INK.light, [0.4, 0.2, 0.1]), 7, faces);
  strokeEach(pen, fade(pen, at, glowRadius(pen), INK.glare, [1, 0.9, 0.6]), 2.5, faces);
}

export function dimFloors(pen: Pen): void {
  fill(pen, ink(INK.night, SHADOW_DEPTH));
}

/** Each ray is bright up to its wall, and goes on behind it as a shadow. */
export function drawRays(pen: Pen, { at, edges, reach }: Light, count: number): void {
  const rays = castFan(at, edges, count).map((distance, i) => {
    const angle = (i * 2 * Math.PI) / count;
    return {
      hit: distance < reach,
      stop: ahead(at, angle, Math.min(distance, reach)),
      end: ahead(at, angle, reach),
    };
  });
  const hits = rays.filter(({ hit }) => hit);
  // Many rays share the same light between them, so that a dense fan does not burn out.
  const strength = Math.min(1, Math.sqrt(300 / count));
  const fading = (color: string, alphas: number[]): string | CanvasGradient =>
    fade(
      pen,
      at,
      glowRadius(pen),
      color,
      alphas.map((alpha) => alpha * strength),
    );
  pen.context.globalCompositeOperation = 'lighter';
  strokeEach(
    pen,
    fading(INK.shadow, [0.35, 0.42, 0.36, 0.28]),
    1,
    hits.map(({ stop, end }) => [stop, end]),
  );
  strokeEach(
    pen,
    fading(INK.ray, [0.5, 0.72, 0.62, 0.42]),
    1,
    rays.map(({ stop }) => [at, stop]),
  );
  for (const { stop } of hits) fill(pen, ink(INK.light, 0.9 * strength), disc(pen, stop, 1 + 1.2 * strength));
  pen.context.globalCompositeOperation = 'source-over';
}

export function drawBulb(pen: Pen, at: Point): void {
  halo(pen, at, 56, INK.glare, 0.8);
  fill(pen, ink(INK.white), disc(pen, at, 5));
  stroke(pen, ink(INK.light), 1.5, disc(pen, at, 5.5));
}
