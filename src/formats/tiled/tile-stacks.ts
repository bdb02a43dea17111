// The tiles stacked on each cell. Cells with the same tiles share a stack, so a layer costs one look-up a cell.

import { SKY } from '../../level/level.ts';
import { DEFAULT_WALL } from '../default-cells.ts';
import { LimitError } from '../level-error.ts';
import type { CellJson } from '../level-schema.ts';
import { MAX_KINDS } from '../limits.ts';
import type { TiledRole } from './names.ts';
import type { Properties } from './properties.ts';
import type { DrawnTile, TileArt } from './tile-art.ts';

/** What stands on a cell, if anything. */
type Structure = {
  readonly role: 'wall' | 'door' | 'pane';
  readonly drawnTiles: readonly DrawnTile[];
  readonly properties: Properties;
};

export interface TileStack {
  readonly floor: readonly DrawnTile[];
  readonly ceiling: readonly DrawnTile[];
  readonly structure?: Structure;
  readonly properties: Properties;
}

/** A tile or an object that is put on cells. With no tile to draw, it only gives them a role or properties. */
export interface StackEntry {
  readonly role?: TiledRole;
  readonly drawnTile?: DrawnTile;
  readonly properties: Properties;
}

export interface TileStacks {
  /** For each cell, an index into `stacks`. 0 is a cell with nothing on it. */
  readonly cells: Uint16Array;
  readonly stacks: readonly TileStack[];
  /** Gives a function that adds to a cell. */
  adder(entry: StackEntry): (cell: number) => void;
}

/** A stack shows no more tiles than this on one surface: the lowest, and those on top. */
const MAX_DRAWN_TILES = 8;

function withEntry(stack: TileStack, { role, drawnTile, properties: own }: StackEntry): TileStack {
  const onto = (drawnTiles: readonly DrawnTile[]): readonly DrawnTile[] =>
    drawnTile ? [...drawnTiles.toSpliced(1, drawnTiles.length - MAX_DRAWN_TILES + 1), drawnTile] : drawnTiles;
  const properties = { ...stack.properties, ...own };
  if (role === 'floor' || role === 'ceiling') return { ...stack, properties, [role]: onto(stack[role]) };
  if (role !== 'wall' && role !== 'door' && role !== 'pane') return { ...stack, properties };
  const below = stack.structure?.role === role ? stack.structure : undefined;
  return {
    ...stack,
    properties,
    structure: {
      role,
      drawnTiles: onto(below?.drawnTiles ?? []),
      properties: { ...below?.properties, ...own },
    },
  };
}

export function createTileStacks(size: number, properties: Properties, file: string): TileStacks {
  const cells = new Uint16Array(size);
  const stacks: TileStack[] = [{ floor: [], ceiling: [], properties }];
  function adder(entry: StackEntry): (cell: number) => void {
    const next = new Map<number, number>();
    return (cell) => {
      let index = next.get(cells[cell]);
      if (index === undefined)
        next.set(cells[cell], (index = stacks.push(withEntry(stacks[cells[cell]], entry)) - 1));
      if (index > MAX_KINDS)
        throw new LimitError(`the map is over the limit of ${MAX_KINDS} different stacks of tiles`, { file });
      cells[cell] = index;
    };
  }
  return { cells, stacks, adder };
}

export function cellOf({ floor, ceiling, structure, properties }: TileStack, art: TileArt): CellJson {
  const {
    floorHeight,
    ceilingHeight = floorHeight && floorHeight > 0 ? floorHeight + 1 : undefined,
    side,
  } = properties;
  const own =
    structure?.properties.texture ??
    (structure && art.textureOf(structure.drawnTiles, structure.role === 'wall'));
  // A hidden collision layer has no tiles to show, so its walls show what the map draws there.
  if (structure?.role === 'wall')
    return {
      wall: own ?? properties.wall ?? art.textureOf(floor, true) ?? DEFAULT_WALL,
      height: structure.properties.height,
    };
  const { kind, key, open } = structure?.properties ?? {};
  return {
    floor: art.textureOf(floor, true) ?? properties.floor,
    ceiling: art.textureOf(ceiling, true) ?? properties.ceiling ?? SKY,
    ...{ floorHeight, ceilingHeight, side },
    door: structure?.role === 'door' ? { texture: own, kind, key, open } : undefined,
    pane: structure?.role === 'pane' ? (own ?? 'grate') : undefined,
  };
}
