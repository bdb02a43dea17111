import type { CellType, Level } from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';
import type { Bounds, Point } from '../../visibility/occluders.ts';
import { isFilled, mapImageOf, type MapLayer } from './map-images.ts';
import { fill, INK, ink, strokeEach, type Pen } from './pen.ts';
import { cropOf, tileOf } from './tiles.ts';

/**
 * How strongly textures, grid and outlines show, from 0 to 1. Only they cost time per cell, so they fade out
 * between 6,000 and 12,000 cells in view, as well as between 12 and 8 pixels per cell.
 */
function detailOf(pen: Pen, level?: Level): number {
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  return clamp(Math.min((pen.viewport.scale - 8) / 4, 2 - ((maxX - minX) * (maxY - minY)) / 6000), 0, 1);
}

/** The whole cells that cover what the canvas shows, of a level or of the endless plane. */
export function cellsInView({ bounds }: Pen, level?: Level): Bounds {
  const [minX, minY, maxX, maxY] = bounds.map((value, i) => {
    const whole = i < 2 ? Math.floor(value) : Math.ceil(value);
    return level ? clamp(whole, 0, i % 2 ? level.height : level.width) : whole;
  });
  return [minX, minY, maxX, maxY];
}

function drawCells(pen: Pen, level: Level, part: MapLayer): void {
  const { context, viewport } = pen;
  let depth = 0;
  while (viewport.scale * devicePixelRatio * 2 ** depth < 0.7) depth++;
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  if (minX === maxX || minY === maxY) return;
  const [x, y] = [minX >> depth, minY >> depth];
  const [width, height] = [((maxX - 1) >> depth) + 1 - x, ((maxY - 1) >> depth) + 1 - y];
  const crop = cropOf(mapImageOf(level, part, depth), x, y, width, height);
  context.imageSmoothingEnabled = viewport.scale < 1;
  context.drawImage(crop, x << depth, y << depth, width << depth, height << depth);
  crop.close();
}

function drawTextures(pen: Pen, level: Level, kind: CellType['kind'], alpha: number): void {
  const { context } = pen;
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  const areas = new Map<string, Path2D>();
  for (let y = minY; y < maxY; y++) {
    for (let x = minX, end = x; x < maxX; x = end) {
      const index = level.cells[y * level.width + x];
      while (end < maxX && level.cells[y * level.width + end] === index) end++;
      const type = level.cellTypes[index];
      if (type.kind !== kind) continue;
      const name = type.kind === 'open' ? type.floor : type.south;
      if (!areas.has(name)) areas.set(name, new Path2D());
      areas.get(name)?.rect(x, y, end - x, 1);
    }
  }
  context.save();
  Object.assign(context, {
    globalAlpha: alpha * detailOf(pen, level),
    // A wall stays as dark as slate, or it would be taken for a floor.
    globalCompositeOperation: kind === 'wall' ? 'overlay' : 'source-over',
    imageSmoothingEnabled: pen.viewport.scale < 64,
  });
  for (const [name, area] of areas) {
    const tile = tileOf(level, name);
    if (kind === 'open' && tile.width * tile.height === 1) continue;
    const pattern = context.createPattern(tile, 'repeat') as CanvasPattern;
    pattern.setTransform({ a: 1 / tile.width, d: 1 / tile.height });
    context.fillStyle = pattern;
    context.fill(area);
  }
  context.restore();
}

/** The borders between cells in view that `differ`, joined into straight lines. Outside the map has no type. */
function* bordersOf(
  pen: Pen,
  level: Level,
  differ: (a?: CellType, b?: CellType) => boolean,
): Generator<[Point, Point]> {
  const view = cellsInView(pen, level);
  const typeAt = (x: number, y: number): CellType | undefined =>
    x >= 0 && x < level.width && y >= 0 && y < level.height
      ? level.cellTypes[level.cells[y * level.width + x]]
      : undefined;
  for (const axis of [0, 1]) {
    const point = (across: number, along: number): Point => (axis ? [along, across] : [across, along]);
    const isBorder = (across: number, along: number): boolean =>
      along < view[3 - axis] &&
      (axis
        ? differ(typeAt(along, across - 1), typeAt(along, across))
        : differ(typeAt(across - 1, along), typeAt(across, along)));
    for (let across = view[axis]; across <= view[axis + 2]; across++) {
      for (let along = view[1 - axis]; along < view[3 - axis]; along++) {
        const start = along;
        while (isBorder(across, along)) along++;
        if (along > start) yield [point(across, start), point(across, along)];
      }
    }
  }
}

export function drawFloors(pen: Pen, level: Level): void {
  drawCells(pen, level, 'floors');
  if (detailOf(pen, level) === 0) return;
  drawTextures(pen, level, 'open', 0.6);
  const isStep = (a?: CellType, b?: CellType): boolean =>
    a?.kind === 'open' && b?.kind === 'open' && a.floorHeight !== b.floorHeight;
  strokeEach(pen, ink(INK.night, 0.6 * detailOf(pen, level)), 2, bordersOf(pen, level, isStep));
}

/** Walls are slate, with as much of their textures over that as `texturing` asks for, from 0 to 1. */
export function drawWalls(pen: Pen, level: Level, texturing = 0): void {
  drawCells(pen, level, 'walls');
  if (detailOf(pen, level) === 0) return;
  if (texturing > 0) drawTextures(pen, level, 'wall', texturing);
  const isFace = (a?: CellType, b?: CellType): boolean => isFilled(a) !== isFilled(b);
  strokeEach(pen, ink(INK.wall, 0.55 * detailOf(pen, level)), 1, bordersOf(pen, level, isFace));
}

export function drawGrid(pen: Pen, alpha: number, level?: Level): void {
  if (detailOf(pen, level) === 0) return;
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  const lines: [Point, Point][] = [];
  // prettier-ignore
  for (let x = minX; x <= maxX; x++) lines.push([[x, minY], [x, maxY]]);
  // prettier-ignore
  for (let y = minY; y <= maxY; y++) lines.push([[minX, y], [maxX, y]]);
  strokeEach(pen, ink(INK.wall, alpha * detailOf(pen, level)), 1, lines);
}

/** A level with no light on it, dimmed so that what is drawn over it stands out. */
export function drawPlainMap(pen: Pen, level: Level, dimming: number): void {
  drawFloors(pen, level);
  fill(pen, ink(INK.night, dimming));
  drawWalls(pen, level);
}
