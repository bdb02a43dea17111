// Door leaves, panes, segments and decals are all thin walls: upright rectangles with no thickness. Drawing, light,
// sight and collisions read the same thin walls, so they always agree.

import { doorAt } from './edit.ts';
import {
  cellTypeAt,
  HEIGHT_STEPS,
  type Decal,
  type Level,
  type OpenCell,
  type Segment,
  type TextureName,
} from './level.ts';
import { normalOf } from './portals.ts';
import { lengthOf } from './scalar.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, NO_CEILING, type Solids } from './solids.ts';
import { bitmapOf, isSeeThrough, pictureOf } from './textures.ts';

export interface ThinWall {
  readonly kind: 'door' | 'pane' | 'segment' | 'decal';
  /** The segment or decal, or the index of a door's or pane's cell. */
  readonly source: Segment | Decal | number;
  /** Its front is the side from which the first end is on the left. */
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  /** Heights. Where they are infinite, each cell that it crosses sets them: see `thinWallBottom` and `thinWallTop`. */
  readonly bottom: number;
  readonly top: number;
  readonly texture: TextureName;
  /** Whether its texture has no transparency. Decals are never opaque: the wall behind them is. */
  readonly opaque: boolean;
  /** The texture's `u` at either end of the front. The back has `mirror - u`, so that text is not reversed. */
  readonly u1: number;
  readonly u2: number;
  readonly mirror: number;
  /** The texture repeats every `size` units up from the height `base`. */
  readonly base: number;
  readonly size: number;
}

/** A decal floats this far off its wall, to be in the cell in front of it. */
const DECAL_GAP = 1 / 2048;

type Placement = Pick<ThinWall, 'x1' | 'y1' | 'x2' | 'y2'> & Partial<ThinWall>;

/** Fills in the defaults, and gives every thin wall the same keys, which keeps the loops over them monomorphic. */
function thinWall(
  level: Level,
  kind: ThinWall['kind'],
  source: ThinWall['source'],
  texture: TextureName,
  placement: Placement,
): ThinWall {
  const { x1, y1, x2, y2, bottom = -Infinity, top = Infinity } = placement;
  const { u1 = 0, u2 = 1, mirror = 1, base = 0, size = 1 } = placement;
  const opaque = kind !== 'decal' && !isSeeThrough(level, texture);
  return { kind, source, x1, y1, x2, y2, bottom, top, texture, opaque, u1, u2, mirror, base, size };
}

export function thinWallOfThing(level: Level, thing: Segment | Decal): ThinWall {
  if ('from' in thing) {
    const { from, to, wall, bottom, top } = thing;
    const [x1, y1, x2, y2] = [...from, ...to];
    const length = lengthOf(x2 - x1, y2 - y1);
    const placement = { x1, y1, x2, y2, bottom, top, u2: length, mirror: length };
    return thinWall(level, 'segment', thing, wall, placement);
  }
  const { z, texture, size } = thing;
  const { width, height } = bitmapOf(level, pictureOf(level, texture, 0));
  const half = (size * width) / height / 2;
  const [outX, outY] = normalOf(thing);
  const x = outX ? Math.round(thing.x) + outX * DECAL_GAP : thing.x;
  const y = outY ? Math.round(thing.y) + outY * DECAL_GAP : thing.y;
  const ends = { x1: x - outY * half, y1: y + outX * half, x2: x + outY * half, y2: y - outX * half };
  const base = z - size / 2;
  return thinWall(level, 'decal', thing, texture, { ...ends, bottom: base, top: z + size / 2, base, size });
}

/** Whether a door or pane runs from west to east: it joins the walls, or else the doors and panes, beside it. */
export function runsEastward(level: Level, x: number, y: number): boolean {
  const supportAt = (nearX: number, nearY: number): number => {
    const near = cellTypeAt(level, nearX, nearY);
    if (near?.kind !== 'open') return 3;
    return near.door || near.pane ? 1 : near.floorHeight >= near.ceilingHeight ? 3 : 0;
  };
  return supportAt(x - 1, y) + supportAt(x + 1, y) >= supportAt(x, y - 1) + supportAt(x, y + 1);
}

/** The thin walls of a cell's own door or pane, as they stand now. */
export function thinWallsOfCell(level: Level, x: number, y: number): ThinWall[] {
  const type = cellTypeAt(level, x, y);
  if (type?.kind !== 'open' || !(type.door ?? type.pane)) return [];
  const index = y * level.width + x;
  const eastward = runsEastward(level, x, y);
  /** The part of the doorway from `start` to `end`, showing the texture from `u1`. */
  const part = (start: number, end: number, u1: number): Placement => ({
    x1: x + (eastward ? start : 0.5),
    y1: y + (eastward ? 0.5 : start),
    x2: x + (eastward ? end : 0.5),
    y2: y + (eastward ? 0.5 : end),
    u1,
    u2: u1 + end - start,
  });
  const { door, pane, floorHeight, ceilingHeight } = type;
  if (!door) return [thinWall(level, 'pane', index, pane as TextureName, part(0, 1, 0))];

  const open = doorAt(level, x, y) as number;
  const size = ceilingHeight - floorHeight;
  if (open === 1 || size <= 0) return [];
  const base = floorHeight + (door.kind === 'rise' ? open * size : 0);
  const leaves = {
    slide: [part(open, 1, 0)],
    double: [part(0, (1 - open) / 2, open / 2), part((1 + open) / 2, 1, 0.5)],
    rise: [part(0, 1, 0)],
  };
  return leaves[door.kind].map((leaf) =>
    thinWall(level, 'door', index, door.texture, { ...leaf, bottom: base, top: ceilingHeight, base, size }),
  );
}

/** Where a thin wall starts and ends within one cell. It is not there at all unless its top is above its bottom. */
export function thinWallBottom({ cells }: Solids, thinWall: ThinWall, cell: number): number {
  return Math.max(thinWall.bottom, cells[cell * CELL_SIZE + CELL_FLOOR] / HEIGHT_STEPS);
}

export function thinWallTop(level: Level, { cells }: Solids, thinWall: ThinWall, cell: number): number {
  if (thinWall.top !== Infinity) return thinWall.top;
  const ceiling = cells[cell * CELL_SIZE + CELL_CEILING];
  // Under sky, an open cell still has a `ceilingHeight`, and a wall has none.
  return ceiling !== NO_CEILING
    ? ceiling / HEIGHT_STEPS
    : ((level.cellTypes[level.cells[cell]] as OpenCell).ceilingHeight ?? -Infinity);
}
