// A raycaster in doubles that takes any point of the frame, and can be told to make the classic mistakes.

import { EYE_HEIGHT } from '../../level/level.ts';
import { scaleColor, swapRedAndBlue } from '../mistakes/colors.ts';
import { lensOf, type LabView } from './cameras.ts';
import type { Sample } from './drawing.ts';
import { CEILING, EAST, FLOOR, NORTH, SOUTH, texelOf, WEST, type FlatTables } from './flat-level.ts';

export const FLAWLESS = {
  /** In pixels. */
  offsetX: 0,
  offsetY: 0,
  /** These multiply a ray's part to the right, its slope, and the look offset. */
  spreadX: 1,
  spreadY: 1,
  signX: 1,
  signY: 1,
  lookSign: 1,
  /** Makes a wall at depth 1 as high as the frame, whatever the field of view. */
  heightAsFocal: false,
  evenAngles: false,
  /** The power of the ray's length by which a wall's depth is multiplied. */
  fisheye: 0,
  fisheyeFloors: false,
  /** A wall is drawn one cell further away if its face is in this set, which has a bit for each. */
  overshoot: 0,
  /** Whether a wrong depth also moves the point that gives `u`. */
  depthMovesU: false,
  cellBeforeWall: false,
  mapShiftX: 0,
  mapShiftY: 0,
  swapMap: false,
  swapPosition: false,
  swapDirection: false,
  /** Sets of faces. */
  mirrored: 0,
  upsideDown: 0,
  swapUv: 0,
  oppositeFace: 0,
  oppositeTexture: 0,
  shaded: 0,
  shade: 1,
  uAcrossWall: false,
  swapRedBlue: false,
};

export type Flaws = typeof FLAWLESS;

export const faceSet = (...faces: number[]): number => faces.reduce((set, face) => set | (1 << face), 0);
export const hasFace = (set: number, face: number): boolean => ((set >> face) & 1) === 1;
export const isAlongY = (face: number): boolean => face === WEST || face === EAST;
/** Whether `u` runs against the map's axis. */
export const runsBackwards = (face: number): boolean => face === EAST || face === NORTH;

export interface FloatRay {
  readonly dirX: number;
  readonly dirY: number;
  /** Rise per unit of depth. */
  readonly slope: number;
}

export interface FloatRaycaster {
  /** `x` and `y` count from the frame's top left corner, so a pixel's middle has a fraction of one half. */
  rayAt(x: number, y: number): FloatRay;
  /** `undefined` where a flaw lets the ray leave the map. */
  sampleAt(x: number, y: number): Sample | undefined;
}

export function floatRaycaster(flat: FlatTables, view: LabView, flaws: Flaws = FLAWLESS): FloatRaycaster {
  const { width, height, walls } = flat;
  const lens = lensOf(view);
  const [eyeX, eyeY] = flaws.swapPosition ? [view.y, view.x] : [view.x, view.y];
  const [forwardX, forwardY] = flaws.swapDirection
    ? [lens.forwardY, lens.forwardX]
    : [lens.forwardX, lens.forwardY];
  const horizon = view.height / 2 + lens.lookRows * flaws.lookSign;
  const focalY = flaws.heightAsFocal ? view.height : lens.focal / flaws.spreadY;

  function rayAt(x: number, y: number): FloatRay {
    const aside = x + flaws.offsetX - view.width / 2;
    const tangent = flaws.evenAngles
      ? Math.tan(((aside / view.width) * view.fov * Math.PI) / 180)
      : aside / lens.focal;
    const right = tangent * flaws.spreadX * flaws.signX;
    return {
      dirX: forwardX - forwardY * right,
      dirY: forwardY + forwardX * right,
      slope: ((horizon - y - flaws.offsetY) / focalY) * flaws.signY,
    };
  }

  /** Where the tables are read for a cell, or -1 outside them. */
  function indexOf(cellX: number, cellY: number): number {
    const x = (flaws.swapMap ? cellY : cellX) + flaws.mapShiftX;
    const y = (flaws.swapMap ? cellX : cellY) + flaws.mapShiftY;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  /** The DDA. It gives up past `limit`, with an infinite depth. */
  function walk({ dirX, dirY }: FloatRay, limit: number, hit: Sample): void {
    let cellX = Math.floor(eyeX);
    let cellY = Math.floor(eyeY);
    for (let steps = 0; steps < width + height; steps++) {
      const nextX = dirX === 0 ? Infinity : (cellX + Number(dirX > 0) - eyeX) / dirX;
      const nextY = dirY === 0 ? Infinity : (cellY + Number(dirY > 0) - eyeY) / dirY;
      const crossesX = nextX <= nextY;
      if (Math.min(nextX, nextY) > limit) return;
      if (crossesX) cellX += Math.sign(dirX);
      else cellY += Math.sign(dirY);
      const at = indexOf(cellX, cellY);
      if (at < 0 || walls[at] === 0) continue;
      hit.cellX = cellX;
      hit.cellY = cellY;
      hit.face = crossesX ? (dirX < 0 ? EAST : WEST) : dirY < 0 ? SOUTH : NORTH;
      hit.depth = Math.min(nextX, nextY);
      return;
    }
  }

  function paint(hit: Sample): Sample | undefined {
    const { face } = hit;
    const at = indexOf(hit.cellX, hit.cellY);
    if (at < 0) return undefined;
    if (hasFace(flaws.swapUv, face)) [hit.u, hit.v] = [hit.v, hit.u];
    if (hasFace(flaws.mirrored, face)) hit.u = 1 - hit.u;
    if (hasFace(flaws.upsideDown, face)) hit.v = 1 - hit.v;
    const shown = hasFace(flaws.oppositeTexture, face) ? face ^ 1 : face;
    hit.color = texelOf(flat, at % width, Math.floor(at / width), shown, hit.u, hit.v);
    if (hasFace(flaws.shaded, face)) hit.color = scaleColor(hit.color, flaws.shade);
    if (flaws.swapRedBlue) hit.color = swapRedAndBlue(hit.color);
    if (hasFace(flaws.oppositeFace, face)) hit.face ^= 1;
    return hit;
  }

  function sampleAt(x: number, y: number): Sample | undefined {
    const ray = rayAt(x, y);
    const { dirX, dirY, slope } = ray;
    const stretch = flaws.fisheye === 0 ? 1 : (dirX * dirX + dirY * dirY) ** (flaws.fisheye / 2);
    const planeDepth = EYE_HEIGHT / Math.abs(slope);
    const hit = { cellX: 0, cellY: 0, face: 0, depth: Infinity, u: 0, v: 0, color: 0 };
    walk(ray, planeDepth / stretch, hit);
    const { face, depth: trueDepth } = hit;
    const alongY = isAlongY(face);
    const overshoot = hasFace(flaws.overshoot, face) ? 1 / Math.abs(alongY ? dirX : dirY) : 0;
    hit.depth = (trueDepth + overshoot) * stretch;

    if (hit.depth >= planeDepth) {
      const reach = flaws.fisheyeFloors ? planeDepth / stretch : planeDepth;
      const pointX = eyeX + dirX * reach;
      const pointY = eyeY + dirY * reach;
      hit.cellX = Math.floor(pointX);
      hit.cellY = Math.floor(pointY);
      hit.face = slope < 0 ? FLOOR : CEILING;
      hit.depth = planeDepth;
      hit.u = pointX - hit.cellX;
      hit.v = pointY - hit.cellY;
      return paint(hit);
    }

    const reach = flaws.depthMovesU ? hit.depth : trueDepth;
    const along = alongY !== flaws.uAcrossWall ? eyeY + dirY * reach : eyeX + dirX * reach;
    const fraction = along - Math.floor(along);
    hit.u = runsBackwards(face) ? 1 - fraction : fraction;
    hit.v = 1 - (EYE_HEIGHT + slope * hit.depth);
    const painted = paint(hit);
    if (flaws.cellBeforeWall && alongY) hit.cellX -= Math.sign(dirX);
    else if (flaws.cellBeforeWall) hit.cellY -= Math.sign(dirY);
    return painted;
  }

  return { rayAt, sampleAt };
}
