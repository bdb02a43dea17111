import type { Camera } from '../../level/level.ts';
import { RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import type { Occluders, Point, LineSegment } from '../../visibility/occluders.ts';
import { ahead } from './geometry.ts';
import {
  disc,
  dots,
  fill,
  halo,
  haloPaint,
  INK,
  ink,
  label,
  pathThrough,
  stroke,
  strokeEach,
  type Paint,
  type Pen,
} from './pen.ts';

const PLAYER_HALO = 26;
const ARROW_OUTLINE = ink(INK.night, 0.9);
const ARROW_FILL = ink(INK.white);

/** In pixels round the player, who faces east. The minimap draws it all through play, so it is made once. */
let playerMark: { arrow: Path2D; ring: Path2D; glow: Paint } | undefined;

function makePlayerMark(pen: Pen): NonNullable<typeof playerMark> {
  const corner = (turn: number, size: number): Point => ahead([0, 0], turn * RADIANS_PER_DEGREE, size);
  const arrow = pathThrough([corner(0, 9), corner(138, 8), corner(180, 2.5), corner(222, 8)]);
  arrow.closePath();
  return {
    arrow,
    ring: disc(pen, [0, 0], PLAYER_HALO),
    glow: haloPaint(pen, [0, 0], PLAYER_HALO, INK.sight, 0.7),
  };
}

export function drawPlayer(pen: Pen, { x, y, angle }: Camera): void {
  const { context, pixel } = pen;
  const inPixels = { ...pen, pixel: 1 };
  const { arrow, ring, glow } = (playerMark ??= makePlayerMark(inPixels));
  context.save();
  context.transform(pixel, 0, 0, pixel, x, y);
  context.rotate(angle * RADIANS_PER_DEGREE);
  fill(inPixels, glow, ring);
  stroke(inPixels, ARROW_OUTLINE, 3.5, arrow);
  fill(inPixels, ARROW_FILL, arrow);
  context.restore();
}

export function drawCone(pen: Pen, eye: Point, ends: readonly Point[], strength: number): void {
  const rays = ends.map((end) => [eye, end] as const);
  const outermost = rays.filter((_, i) => i === 0 || i === rays.length - 1);
  strokeEach(pen, ink(INK.sight, strength * Math.min(0.4, 20 / rays.length + 0.05)), 1, rays);
  strokeEach(pen, ink(INK.sight, strength), 1.5, outermost);
  dots(pen, ink(INK.sight, strength), ends, 1.6);
}

export function drawSegments(pen: Pen, segments: Iterable<LineSegment>): void {
  for (const { from, to } of segments) {
    stroke(pen, ink(INK.night, 0.7), 7, pathThrough([from, to]));
    stroke(pen, ink(INK.wall), 3.5, pathThrough([from, to]));
  }
}

export function drawHandles(pen: Pen, segments: Iterable<LineSegment>, chosen?: LineSegment): void {
  if (chosen) stroke(pen, ink(INK.sight), 4, pathThrough([chosen.from, chosen.to]));
  for (const segment of segments) {
    for (const end of [segment.from, segment.to]) {
      const handle = disc(pen, end, segment === chosen ? 6 : 4);
      fill(pen, ink(INK.night), handle);
      stroke(pen, ink(segment === chosen ? INK.sight : INK.white), 1.5, handle);
    }
  }
}

/** An eye that is open and red while it sees its target, and shut and green while a wall is between them. */
export function drawWatcher(pen: Pen, occluders: Occluders, at: Point, target: Point): void {
  const sees = occluders.canSee(at, target);
  const color = sees ? INK.alert : INK.calm;
  stroke(pen, ink(color, sees ? 0.95 : 0.4), sees ? 2 : 1.25, pathThrough([at, target]), sees ? 0 : 4);
  if (sees) halo(pen, at, 44, color, 0.9);
  fill(pen, ink(INK.night), disc(pen, at, 13));
  stroke(pen, ink(color), 2, disc(pen, at, 13));
  const [x, y] = at;
  const size = 8 * pen.pixel;
  const lids = new Path2D();
  const corners = sees ? y : y - size / 4;
  lids.moveTo(x - size, corners);
  lids.quadraticCurveTo(x, corners + size * 1.2, x + size, corners);
  if (sees) lids.quadraticCurveTo(x, y - size * 1.2, x - size, y);
  for (const lash of sees ? [] : [-0.5, 0, 0.5]) {
    lids.moveTo(...ahead([x, y - size], Math.PI / 2 + lash, 1.35 * size));
    lids.lineTo(...ahead([x, y - size], Math.PI / 2 + lash, 1.8 * size));
  }
  stroke(pen, ink(color), 1.75, lids);
  const gaze = Math.atan2(target[1] - y, target[0] - x);
  if (sees) fill(pen, ink(INK.white), disc(pen, ahead(at, gaze, 1.5 * pen.pixel), 2.6));
  label(pen, sees ? 'sees you' : 'can’t see you', at, [0, 27], color);
}
