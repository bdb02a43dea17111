// Marks for what a map has no other way to show: mirrors, water, glowing surfaces, portals and the sun.

import { cellTypeAt, SIDES, type CellType, type Level, type WallFace } from '../../level/level.ts';
import { frontOf, middleOfFace, normalOf } from '../../level/portals.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import { parseColor } from '../../level/color.ts';
import { finishOf } from '../../level/textures.ts';
import { cellsInView } from './draw-map.ts';
import { subsample } from './draw-things.ts';
import { ahead, type MapLine } from './geometry.ts';
import { isFilled } from './map-images.ts';
import { disc, fill, INK, ink, pathThrough, stroke, strokeEach, type Pen } from './pen.ts';

/** In pixels per cell. Further out, there are too many cells to look at. */
const FINISHES_FROM = 4;
const LINKS_FROM = 8;
const MIRROR = '200 240 255';
/** Each portal has its own colour, for both of its ends. The golden angle keeps neighbours in the list apart. */
const portalInk = (index: number, alpha = 1): string => `hsl(${300 + 137.5 * index} 100% 68% / ${alpha})`;

function lineOf(face: WallFace): MapLine {
  const [[x, y], [east, south]] = [middleOfFace(face), normalOf(face)];
  return [
    [x - south / 2, y - east / 2],
    [x + south / 2, y + east / 2],
  ];
}

interface Mark {
  readonly part: 'floor' | WallFace['face'];
  readonly kind: 'mirror' | 'water' | 'glow';
}

/** The parts of a cell type that have a finish: a room's floor, or the sides of a wall. */
function marksOf(level: Level, type: CellType): Mark[] {
  const parts: [Mark['part'], string][] =
    type.kind === 'open' && !isFilled(type)
      ? [['floor', type.floor]]
      : SIDES.map((side) => [side, type.kind === 'wall' ? type[side] : (type.side ?? type.floor)]);
  return parts.flatMap(([part, name]): Mark[] => {
    const { reflect, ripple, glow } = finishOf(level, name);
    if (reflect) return [{ part, kind: ripple ? 'water' : 'mirror' }];
    return glow ? [{ part, kind: 'glow' }] : [];
  });
}

/** In a cell's own units: two glints, a wave, and a cross. */
// prettier-ignore
const FLOOR_MARKS: Record<string, MapLine[]> = {
  mirror: [[[0.25, 0.55], [0.55, 0.25]], [[0.45, 0.75], [0.75, 0.45]]],
  water: [[[0.14, 0.56], [0.32, 0.44]], [[0.32, 0.44], [0.5, 0.56]], [[0.5, 0.56], [0.68, 0.44]], [[0.68, 0.44], [0.86, 0.56]]],
  glow: [[[0.3, 0.5], [0.7, 0.5]], [[0.5, 0.3], [0.5, 0.7]]],
};

export function drawFinishes(pen: Pen, level: Level): void {
  if (level.textures.size === 0 || pen.viewport.scale < FINISHES_FROM) return;
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  const marks: Mark[][] = [];
  const [mirror, glow] = [0, 1].map(() => ({ floors: [] as MapLine[], faces: [] as MapLine[] }));
  for (let y = minY; y < maxY; y++) {
    for (let x = minX; x < maxX; x++) {
      const index = level.cells[y * level.width + x];
      for (const { part, kind } of (marks[index] ??= marksOf(level, level.cellTypes[index]))) {
        const { floors, faces } = kind === 'glow' ? glow : mirror;
        if (part === 'floor')
          for (const [a, b] of FLOOR_MARKS[kind])
            floors.push([
              [x + a[0], y + a[1]],
              [x + b[0], y + b[1]],
            ]);
        else if (!isFilled(cellTypeAt(level, ...frontOf({ x, y, face: part }))))
          faces.push(lineOf({ x, y, face: part }));
      }
    }
  }
  for (const [color, { floors, faces }] of [
    [MIRROR, mirror],
    [INK.light, glow],
  ] as const) {
    strokeEach(pen, ink(color, 0.55), clamp(pen.viewport.scale / 20, 0.5, 1.5), subsample(floors));
    strokeEach(pen, ink(color), clamp(pen.viewport.scale / 8, 1.5, 4), subsample(faces));
  }
}

/** Draws a bar on a face, over a dark one that sets it off. */
function drawBar(pen: Pen, face: WallFace, paint: string, width: number): void {
  strokeEach(pen, ink(INK.night, 0.8), width + 2, [lineOf(face)]);
  strokeEach(pen, paint, width, [lineOf(face)]);
}

export const markFace = (pen: Pen, face: WallFace, color: string): void => drawBar(pen, face, ink(color), 8);

export function drawPortals(pen: Pen, { portals = [] }: Level): void {
  portals.forEach(({ from, to }, index) => {
    if (pen.viewport.scale >= LINKS_FROM)
      stroke(pen, portalInk(index, 0.6), 1.25, pathThrough([from, to].map(middleOfFace)), 4);
    for (const face of [from, to])
      drawBar(pen, face, portalInk(index), clamp(pen.viewport.scale / 5, 2.5, 6));
  });
}

/** Draws the sun at the edge of the canvas, in the direction that it shines from, with rays pointing inwards. */
export function drawSun(pen: Pen, { sun }: Level): void {
  if (!sun || sun.elevation <= 0) return;
  const { viewport, pixel } = pen;
  const radius = clamp(Math.min(viewport.width, viewport.height) / 40, 4, 9);
  const radians = sun.angle * RADIANS_PER_DEGREE;
  const room = (side: number, part: number): number => (side / 2 - 2 * radius) / Math.abs(part);
  const at = ahead(
    viewport.centre,
    radians,
    pixel * Math.min(room(viewport.width, Math.cos(radians)), room(viewport.height, Math.sin(radians))),
  );
  const color = ink(parseColor(sun.color ?? '#ffffff').join(' '));
  const rays = [-0.8, 0, 0.8].map((aside): MapLine => {
    const root = ahead(at, radians + Math.PI / 2, aside * radius * pixel);
    return [
      ahead(root, radians, -1.5 * radius * pixel),
      ahead(root, radians, -(aside ? 3 : 3.8) * radius * pixel),
    ];
  });
  strokeEach(pen, ink(INK.night, 0.7), radius / 4 + 2, rays);
  strokeEach(pen, color, radius / 4, rays);
  stroke(pen, ink(INK.night, 0.7), 3, disc(pen, at, radius));
  fill(pen, color, disc(pen, at, radius));
}
