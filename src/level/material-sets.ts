// A material set is what every face of a cell shows. Cells that differ only in their heights share one.

import { SKY, type CellType, type OpenCell, type TextureName } from './level.ts';
import type { Passage } from './portals.ts';

export const MAX_MATERIAL_SETS = 0x8000;

export interface MaterialSet {
  /** West, east, north and south; the same four sides of the roof slab; floor, ceiling and roof. */
  readonly textures: readonly TextureName[];
  readonly wall: boolean;
  /** For a wall that has any: the passage that starts at each of its sides. */
  readonly passages?: readonly (Passage | undefined)[];
}

export class MaterialSets {
  /** Append-only, so that indices stay valid. */
  readonly list: MaterialSet[] = [];
  readonly #indices = new Map<string, number>();
  readonly #roofed = new WeakMap<CellType, WeakMap<OpenCell, number>>();

  /** A wall also takes the ceiling of the `room` over it, and frames from the doors `around` it, west first. */
  indexOf(type: CellType, room?: OpenCell, around: readonly (CellType | undefined)[] = []): number {
    const frames = around.map((near) => (near?.kind === 'open' ? near.door?.frame : undefined));
    if (!room || frames.some(Boolean)) return this.#add(setOf(type, room, frames));
    // A map can have millions of low walls, so their sets are memoised.
    if (!this.#roofed.has(type)) this.#roofed.set(type, new WeakMap());
    const byRoom = this.#roofed.get(type) as WeakMap<OpenCell, number>;
    if (!byRoom.has(room)) byRoom.set(room, this.#add(setOf(type, room, frames)));
    return byRoom.get(room) as number;
  }

  /** The same textures as a set has, with these passages or with none. */
  withPassages(index: number, passages?: MaterialSet['passages']): number {
    const { textures, wall } = this.list[index];
    return this.#add({ textures, wall, passages });
  }

  #add(materials: MaterialSet): number {
    const key = JSON.stringify(materials);
    if (!this.#indices.has(key)) {
      if (this.list.length === MAX_MATERIAL_SETS)
        throw new RangeError(`The level has over ${MAX_MATERIAL_SETS} combinations of textures`);
      this.#indices.set(key, this.list.push(materials) - 1);
    }
    return this.#indices.get(key) as number;
  }
}

function setOf(
  type: CellType,
  room: OpenCell | undefined,
  frames: readonly (TextureName | undefined)[],
): MaterialSet {
  const wall = type.kind === 'wall';
  const floor = wall ? type.top : type.floor;
  const sides = wall
    ? [type.west, type.east, type.north, type.south].map((name, side) => frames[side] ?? name)
    : Array<TextureName>(4).fill(type.side ?? floor);
  const roofed = !wall && type.ceiling !== SKY ? type : room;
  // With no roof the slab's faces are never seen, and any texture that is there anyway will do.
  const ceiling = roofed?.ceiling ?? floor;
  const slab = roofed?.side ?? ceiling;
  return { textures: [...sides, slab, slab, slab, slab, floor, ceiling, slab], wall };
}
