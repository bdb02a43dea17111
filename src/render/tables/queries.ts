// What a ray hits, asked of the same core that draws it.

import * as C from '../../core/constants.ts';
import { slopeOf } from '../../core/height.ts';
import { drawPixel, Pixel } from '../../core/pixel.ts';
import { isPlane } from '../../core/texture.ts';
import { checked } from '../../level/checked.ts';
import type { Camera, Decal, Level, Segment, Sprite } from '../../level/level.ts';
import { frameOf, type Frame, type FrameSettings } from './frame.ts';
import { viewOf } from './view.ts';

/** By the FACE_ constants. */
export const FACE_NAMES = [
  'west',
  'east',
  'north',
  'south',
  'west lintel',
  'east lintel',
  'north lintel',
  'south lintel',
  'floor',
  'ceiling',
  'roof',
  'sky',
] as const;
export type FaceName = (typeof FACE_NAMES)[number];
export type Point3 = readonly [x: number, y: number, z: number];

export type Hit = {
  readonly point: Point3;
  /** From the ray's origin, in units. */
  readonly distance: number;
  /** The cell that was hit, or that the point is in. */
  readonly cell: readonly [x: number, y: number];
} & (
  | { readonly kind: 'cell'; readonly face: FaceName }
  | { readonly kind: 'door' | 'pane' }
  | { readonly kind: 'segment'; readonly segment: Segment }
  | { readonly kind: 'decal'; readonly decal: Decal }
  | { readonly kind: 'sprite'; readonly sprite: Sprite }
);

/** The nearest thing that shows in a pixel. Transparent texels let the ray through, and the sky is no hit. */
export function hitInFrame(frame: Frame, column: number, row: number): Hit | undefined {
  const inside = (value: number, size: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < size;
  if (!inside(column, frame.width) || !inside(row, frame.height)) {
    throw new RangeError(`There is no pixel ${column}, ${row} in a ${frame.width}x${frame.height} frame`);
  }
  const pixel = new Pixel();
  drawPixel(frame, pixel, column, row);
  if (pixel.slice === 0 && pixel.face === C.FACE_SKY) return undefined;
  // One step short of a wall is still in the air, where another ray can start.
  const depth =
    (pixel.slice === 0
      ? pixel.depth - (isPlane(pixel.face) ? 0 : 1)
      : frame.lists[pixel.slice * C.TEXEL_SIZE + C.SLICE_DEPTH]) / C.DEPTH_UNIT;
  const [east, south, up] = [pixel.dirX, pixel.dirY, slopeOf(frame, row)].map(
    (rate) => (rate * depth) / C.UNIT,
  );
  const point = [frame.eyeX / C.UNIT + east, frame.eyeY / C.UNIT + south, frame.eyeZ / C.UNIT + up] as const;
  const distance = Math.sqrt(east * east + south * south + up * up);
  if (pixel.slice === 0)
    return { kind: 'cell', point, distance, cell: [pixel.cellX, pixel.cellY], face: FACE_NAMES[pixel.face] };

  const place = { point, distance, cell: [Math.floor(point[0]), Math.floor(point[1])] as const };
  const source = frame.builder.sources[pixel.slice >> 1];
  if (!('x1' in source)) return { kind: 'sprite', ...place, sprite: source };
  if (source.kind === 'segment') return { kind: 'segment', ...place, segment: source.source as Segment };
  return source.kind === 'decal'
    ? { kind: 'decal', ...place, decal: source.source as Decal }
    : { kind: source.kind, ...place };
}

/** What shows at pixel `x`, `y` of the picture that a renderer with these settings draws from this camera. */
export function pick(
  level: Level,
  camera: Camera,
  settings: FrameSettings,
  x: number,
  y: number,
): Hit | undefined {
  return hitInFrame(frameOf(level, viewOf(level, camera), settings), Math.floor(x), Math.floor(y));
}

export interface RayOptions {
  /** In seconds, for animated textures. */
  readonly time?: number;
  /** Only sprites that pass this test can be hit. */
  readonly sprites?: (sprite: Sprite) => boolean;
}

/** A frame of one pixel with this focal length sees full-size texels, and aims to within 1/65536. */
const RAY_FOCAL = 2 ** 15;
let rayFrame: Frame | undefined;

/** The first thing along a ray. Sprites turn to face it. Rays steeper than 88 degrees are cast at 88. */
export function castRay(
  level: Level,
  origin: Point3,
  direction: Point3,
  { time, sprites }: RayOptions = {},
): Hit | undefined {
  const [east, south, up] = [0, 1, 2].map((axis) => checked("ray's direction", direction[axis]));
  const run = Math.sqrt(east * east + south * south);
  if (run === 0 && up === 0) throw new RangeError("The ray's direction must not be zero");
  const view = {
    ...viewOf(level, { x: origin[0], y: origin[1], z: origin[2], angle: 0 }),
    forwardX: run === 0 ? C.UNIT : Math.round((east / run) * C.UNIT) | 0,
    forwardY: run === 0 ? 0 : Math.round((south / run) * C.UNIT) | 0,
    spread: C.UNIT / 2 / RAY_FOCAL,
    look: Math.max(-32, Math.min(up / run, 32)) * RAY_FOCAL,
  };
  // The test may cast rays of its own, so it runs before this one's frame is begun.
  const probe = sprites ? level.sprites.filter(sprites) : level.sprites;
  rayFrame = frameOf(level, view, { width: 1, height: 1, time, probe }, rayFrame);
  return hitInFrame(rayFrame, 0, 0);
}
