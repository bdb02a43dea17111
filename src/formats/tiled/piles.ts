// What lies on each cell. Cells with the same history share one pile, so a layer costs one look-up for each cell.

import { SKY } from '../../level/level.ts';
import { DEFAULT_WALL } from '../default-cells.ts';
import { LimitError } from '../level-error.ts';
import type { CellJson } from '../level-schema.ts';
import { MAX_KINDS } from '../limits.ts';
import type { Role } from './names.ts';
import type { Properties } from './properties.ts';
import type { Coat, TileArt } from './tile-art.ts';

/** What stands on a cell, if anything. */
type Upright = {
  readonly role: 'wall' | 'door' | 'pane';
  readonly coats: readonly Coat[];
  readonly properties: Properties;
};

export interface Pile {
  readonly floor: readonly Coat[];
  readonly ceiling: readonly Coat[];
  readonly upright?: Upright;
  readonly properties: Properties;
}

/** A tile or an object that is put on cells. Without a coat, it only gives them a role or properties. */
export interface Addition {
  readonly role?: Role;
  readonly coat?: Coat;
  readonly properties: Properties;
}

export interface Piles {
  /** For each cell, an index into `piles`. 0 is a cell with nothing on it. */
  readonly cells: Uint16Array;
  readonly piles: readonly Pile[];
  /** Gives a function that adds to a cell. */
  adder(addition: Addition): (cell: number) => void;
}

/** A pile shows no more tiles than this on one surface: the lowest, and those on top. */
const MAX_COATS = 8;

function withAddition(pile: Pile, { role, coat, properties: own }: Addition): Pile {
  const onto = (coats: readonly Coat[]): readonly Coat[] =>
    coat ? [...coats.toSpliced(1, coats.length - MAX_COATS + 1), coat] : coats;
  const properties = { ...pile.properties, ...own };
  if (role === 'floor' || role === 'ceiling') return { ...pile, properties, [role]: onto(pile[role]) };
  if (role !== 'wall' && role !== 'door' && role !== 'pane') return { ...pile, properties };
  const below = pile.upright?.role === role ? pile.upright : undefined;
  return {
    ...pile,
    properties,
    upright: { role, coats: onto(below?.coats ?? []), properties: { ...below?.properties, ...own } },
  };
}

export function createPiles(size: number, properties: Properties, file: string): Piles {
  const cells = new Uint16Array(size);
  const piles: Pile[] = [{ floor: [], ceiling: [], properties }];
  function adder(addition: Addition): (cell: number) => void {
    const next = new Map<number, number>();
    return (cell) => {
      let index = next.get(cells[cell]);
      if (index === undefined)
        next.set(cells[cell], (index = piles.push(withAddition(piles[cells[cell]], addition)) - 1));
      if (index > MAX_KINDS)
        throw new LimitError(`the map is over the limit of ${MAX_KINDS} different piles of tiles`, { file });
      cells[cell] = index;
    };
  }
  return { cells, piles, adder };
}

export function cellOf({ floor, ceiling, upright, properties }: Pile, art: TileArt): CellJson {
  const {
    floorHeight,
    ceilingHeight = floorHeight && floorHeight > 0 ? floorHeight + 1 : undefined,
    side,
  } = properties;
  const own =
    upright?.properties.texture ?? (upright && art.textureOf(upright.coats, upright.role === 'wall'));
  // A hidden collision layer has no tiles to show, so its walls show what the map draws there.
  if (upright?.role === 'wall')
    return {
      wall: own ?? properties.wall ?? art.textureOf(floor, true) ?? DEFAULT_WALL,
      height: upright.properties.height,
    };
  const { kind, key, open } = upright?.properties ?? {};
  return {
    floor: art.textureOf(floor, true) ?? properties.floor,
    ceiling: art.textureOf(ceiling, true) ?? properties.ceiling ?? SKY,
    ...{ floorHeight, ceilingHeight, side },
    door: upright?.role === 'door' ? { texture: own, kind, key, open } : undefined,
    pane: upright?.role === 'pane' ? (own ?? 'grate') : undefined,
  };
}
