// The table of things, which thin walls and sprites share, and the cells' lists of them.

import * as C from '../../core/constants.ts';
import { alphaOf } from '../../core/shade.ts';
import type { Level, Sprite } from '../../level/level.ts';
import type { ThinWall } from '../../level/thin-walls.ts';
import type { Picture } from './atlas.ts';
import { CellLists } from './cell-lists.ts';
import { writeMaterial } from './materials.ts';
import { ShadowChanges } from './shadow-changes.ts';
import { PAGE_AREA, PagedTable, type Table } from './table.ts';

/** Within a cell's list, sprites are in front of lids, and lids of thin walls. */
export const LID_ORDER = 1 << 24;
export const SPRITE_ORDER = 1 << 25;
/** A thing's heights are cut to these, between which no ray has reached its ROW_MAX_DEPTH. */
const LOWEST = -128 * C.UNIT;
const HIGHEST = 254 * C.UNIT;

/** A coordinate as THING_X has it. */
export function toThingUnits(units: number): number {
  return Math.round(units * (C.UNIT >> C.THING_SHIFT));
}

/** The V_SCALE of a picture that is so high, in Q20. Rounded down, it never wraps round at the top. */
export function scaleFor(height: number): number {
  return Math.floor((C.UNIT * C.UNIT) / height);
}

export class Things {
  readonly table = new PagedTable(C.TEXEL_SIZE);
  readonly lists: CellLists;
  /** What each thing was made from, by its index. */
  readonly sources: (ThinWall | Sprite)[] = [];
  readonly shadowChanges = new ShadowChanges();
  /** No thing reaches above this height. It does not come down again. Q6. */
  summit = C.NO_FLOOR;
  readonly #free: number[] = [];

  constructor(level: Level, lists: Table) {
    this.lists = new CellLists(level, lists, C.LIST_THINGS, C.TEXEL_SIZE);
  }

  /** Returns where a new thing starts in the table, or -1 if that is full. */
  claim(source: ThinWall | Sprite): number {
    const index = this.#free.pop() ?? this.sources.length;
    if (index * C.THING_SIZE >= PAGE_AREA * C.TEXEL_SIZE) return -1;
    this.sources[index] = source;
    this.table.reserve((index + 1) * C.THING_SIZE);
    return index * C.THING_SIZE;
  }

  release(thing: number): void {
    if (thing >= 0) this.#free.push(thing / C.THING_SIZE);
  }

  /** Sets what a thing shows, and adds to its flags those that follow from that. It `varies` if some rays see another picture. */
  setPicture(
    thing: number,
    picture: Picture,
    tint: number,
    flags: number,
    opacity = C.FULL,
    varies = false,
  ): void {
    const solid = picture.opaque && opacity === C.FULL && !varies ? C.SOLID : 0;
    const clear = alphaOf(picture.maxAlpha << 24, opacity) < C.SHADOW_ALPHA ? C.NO_SHADOW : 0;
    writeMaterial(this.table, thing + C.THING_MATERIAL, picture, tint);
    this.table.set(thing + C.THING_FLAGS, C.ANY_THING | flags | solid | clear | (opacity << C.OPACITY_SHIFT));
  }

  /** Lists a thing in a cell, between two Q20 heights. Returns whether there was room. */
  link(cell: number, order: number, thing: number, bottom: number, top: number): boolean {
    const entry = thing < 0 ? 0 : this.lists.add(cell, order);
    if (entry === 0) return false;
    const { data } = this.lists.entries;
    const flat = (this.table.data[thing + C.THING_FLAGS] & C.HORIZONTAL) !== 0;
    data[entry + C.ENTRY_THING] = thing / C.THING_SIZE;
    data[entry + C.ENTRY_BOTTOM] = flat ? Math.max(bottom, 0) : Math.max(bottom, LOWEST);
    data[entry + C.ENTRY_TOP] = Math.min(top, flat ? 2 ** 31 - 1 : HIGHEST);
    const peak = flat ? this.table.data[thing + C.THING_Y] << C.THING_SHIFT : Math.min(top, HIGHEST);
    this.summit = Math.max(this.summit, (peak >> C.HEIGHT_SHIFT) + 1);
    return true;
  }
}
