import type { Occluders, Point, VisibleEdge } from '../../visibility/occluders.ts';
import { castFan } from './fan.ts';
import { ahead, boundsAround, distanceBetween } from '../map/geometry.ts';
import {
  disc,
  dots,
  fade,
  fill,
  halo,
  INK,
  ink,
  pathThrough,
  radial,
  stroke,
  strokeEach,
  type Pen,
} from '../map/pen.ts';

const SHADOW_DEPTH = 0.84;

/** From the light outwards, it cools like a flame: white, gold, amber, ember. */
// prettier-ignore
const LIT_GROUND = [
  '255 240 196 / 0.92', '250 188 88 / 0.74', '224 136 48 / 0.66', '184 96 40 / 0.66', '146 68 40 / 0.68',
  '116 52 42 / 0.71', '92 42 44 / 0.74', '74 36 48 / 0.77', '62 32 48 / 0.8',
].map((color) => `rgb(${color})`);

interface CastLight {
  readonly at: Point;
  readonly edges: readonly VisibleEdge[];
  /** From the light to beyond the furthest corner of the canvas. */
  readonly reach: number;
}

export function castLight({ bounds, pixel }: Pen, occluders: Occluders, at: Point): CastLight {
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
export function drawLitArea(pen: Pen, { at, edges }: CastLight): void {
  const { context, bounds } = pen;
  const lit = pathThrough(edges.flatMap(({ from, to }) => [from, to]));
  const shadowed = new Path2D(lit);
  shadowed.rect(bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]);
  context.fillStyle = ink(INK.night, SHADOW_DEPTH);
  context.fill(shadowed, 'evenodd');
  fill(pen, radial(pen, at, glowRadius(pen), LIT_GROUND), lit);
}

/** Makes the faces that the light falls on glow. */
export function drawLitFaces(pen: Pen, { at, edges }: CastLight): void {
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
export function drawRays(pen: Pen, { at, edges, reach }: CastLight, count: number): void {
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
  const strength = Math.min(1, Math.sqrt(360 / count));
  strokeEach(
    pen,
    ink(INK.shadow, 0.5 * strength),
    1,
    hits.map(({ stop, end }) => [stop, end]),
  );
  strokeEach(
    pen,
    ink(INK.ray, strength),
    1,
    rays.map(({ stop }) => [at, stop]),
  );
  // One gradient over everything costs far less than one along each ray.
  fill(pen, fade(pen, at, glowRadius(pen), INK.night, [0, 0.1, 0.3, 0.45]));
  const sparks = hits.map(({ stop }) => stop);
  dots(pen, ink(INK.glare, strength), sparks, 1 + strength);
}

export function drawBulb(pen: Pen, at: Point): void {
  halo(pen, at, 28, INK.glare, 1);
  fill(pen, ink(INK.white), disc(pen, at, 5));
  stroke(pen, ink(INK.night, 0.45), 1.5, disc(pen, at, 5.75));
}
