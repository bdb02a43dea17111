// Draws what is in a level's cells: doors, panes, segments, decals and sprites, as they are now.

import type { Level, Sprite } from '../../level/level.ts';
import { thinWallGridOf } from '../../level/thin-wall-grid.ts';
import { runsEastward, type ThinWall } from '../../level/thin-walls.ts';
import { clamp } from '../../level/scalar.ts';
import type { Point } from '../../visibility/occluders.ts';
import { cellsInView } from './draw-map.ts';
import type { MapLine } from './geometry.ts';
import { dot, dots, INK, ink, isInView, strokeEach, type Pen } from './pen.ts';
import { tileOf } from './tiles.ts';

/** In pixels per cell. Further out, doors are too small to see, and sprites are dots. */
const DOORS_FROM = 4;
const PICTURES_FROM = 11;
/** More than these in view are drawn as dots, or subsampled. */
const MAX_PICTURES = 400;
const MAX_MARKS = 4000;
/** Where a cell is smaller than a dot, more dots than these would hide the map. */
const MAX_FAR_DOTS = 500;

const THIN_WALL_COLORS = {
  door: INK.door,
  locked: INK.alert,
  solid: INK.white,
  clear: INK.sight,
  decal: INK.nextX,
};

/** At most `most` items, evenly spaced through the list. */
export function subsample<Item>(items: Item[], most = MAX_MARKS): Item[] {
  const stride = Math.ceil(items.length / most);
  return stride > 1 ? items.filter((_, i) => i % stride === 0) : items;
}

/** The thin walls in view, and the doorways, which are there even when their doors are wide open. */
function findThinWalls(pen: Pen, level: Level): { thinWalls: ThinWall[]; doorways: MapLine[] } {
  const { lists, marks, ofThings } = thinWallGridOf(level);
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  const doorways: MapLine[] = [];
  if (pen.viewport.scale < DOORS_FROM) {
    const overlaps = ({ x1, y1, x2, y2 }: ThinWall): boolean =>
      Math.max(x1, x2) >= minX &&
      Math.min(x1, x2) <= maxX &&
      Math.max(y1, y2) >= minY &&
      Math.min(y1, y2) <= maxY;
    return { thinWalls: [...ofThings.values()].filter(overlaps), doorways };
  }
  const isDoor = level.cellTypes.map((type) => type.kind === 'open' && type.door !== undefined);
  const thinWalls = new Set<ThinWall>();
  for (let y = minY; y < maxY; y++) {
    for (let x = minX, at = y * level.width + x; x < maxX; x++, at++) {
      if (marks[at]) for (const thinWall of lists.get(at) ?? []) thinWalls.add(thinWall);
      if (!isDoor[level.cells[at]]) continue;
      // prettier-ignore
      doorways.push(runsEastward(level, x, y) ? [[x, y + 0.5], [x + 1, y + 0.5]] : [[x + 0.5, y], [x + 0.5, y + 1]]);
    }
  }
  return { thinWalls: [...thinWalls], doorways };
}

function styleOf(level: Level, { kind, source, opaque }: ThinWall): keyof typeof THIN_WALL_COLORS {
  if (kind === 'decal') return kind;
  if (kind !== 'door') return opaque ? 'solid' : 'clear';
  const type = level.cellTypes[level.cells[source as number]];
  return type.kind === 'open' && type.door?.key !== undefined ? 'locked' : 'door';
}

export function drawThinWalls(pen: Pen, level: Level): void {
  const { thinWalls, doorways } = findThinWalls(pen, level);
  const width = clamp(pen.viewport.scale / 8, 1, 4);
  strokeEach(pen, ink(INK.door, 0.55), 1, subsample(doorways));
  const shown = subsample(thinWalls);
  const lineOf = ({ x1, y1, x2, y2 }: ThinWall): MapLine => [
    [x1, y1],
    [x2, y2],
  ];
  if (width > 1) strokeEach(pen, ink(INK.night, 0.7), width + 2.5, shown.map(lineOf));
  for (const [style, color] of Object.entries(THIN_WALL_COLORS)) {
    const lines = shown.filter((thinWall) => styleOf(level, thinWall) === style).map(lineOf);
    strokeEach(pen, ink(color), style === 'clear' ? Math.max(1, 0.6 * width) : width, lines);
  }
}

function drawPicture({ context, pixel }: Pen, level: Level, { x, y, texture, size = 1 }: Sprite): void {
  const tile = tileOf(level, texture);
  const side = Math.min(Math.max(size, 0.6), 1.2, 64 * pixel) / Math.max(tile.width, tile.height);
  const [width, height] = [tile.width * side, tile.height * side];
  context.drawImage(tile, x - width / 2, y - height / 2, width, height);
}

export function drawDots(pen: Pen, color: string, things: { x: number; y: number }[]): void {
  const far = pen.viewport.scale < 2;
  const radius = pen.viewport.scale < DOORS_FROM ? 1 : 1.6;
  pen.context.fillStyle = ink(color);
  subsample(things, far ? MAX_FAR_DOTS : MAX_MARKS).forEach(({ x, y }) => dot(pen, x, y, radius));
}

export function drawSprites(pen: Pen, level: Level): void {
  const sprites = level.sprites.filter((sprite) => isInView(pen, sprite, 1));
  const { scale } = pen.viewport;
  if (scale < PICTURES_FROM || sprites.length > MAX_PICTURES) return drawDots(pen, INK.calm, sprites);
  const spots = sprites.map(({ x, y }): Point => [x, y]);
  dots(pen, ink(INK.night, 0.45), spots, Math.min(0.36 * scale, 26));
  pen.context.imageSmoothingEnabled = true;
  for (const sprite of sprites) drawPicture(pen, level, sprite);
}
