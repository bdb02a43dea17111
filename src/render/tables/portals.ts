// Gives each wall that has a portal a material set of its own, which says where the portal leads.

import { CELL_MATERIALS } from '../../core/constants.ts';
import { SIDES, type Level } from '../../level/level.ts';
import { passageAt, passagesOf, type Passage } from '../../level/portals.ts';
import { CELL_SIZE, type Solids } from '../../level/solids.ts';
import type { Table } from './table.ts';

export class Portals {
  readonly #level: Level;
  readonly #solids: Solids;
  readonly #cells: Table<Int16Array>;
  #passages: ReadonlyMap<number, Passage> | undefined;

  constructor(level: Level, solids: Solids, cells: Table<Int16Array>) {
    this.#level = level;
    this.#solids = solids;
    this.#cells = cells;
  }

  /** Returns whether they may have changed. */
  update(): boolean {
    const level = this.#level;
    const passages = passagesOf(level);
    if (passages === this.#passages) return false;
    for (const { from } of [...(this.#passages?.values() ?? []), ...passages.values()]) {
      const own = SIDES.map((_, side) => passageAt(level, from.x, from.y, side));
      const at = (from.y * level.width + from.x) * CELL_SIZE + CELL_MATERIALS;
      const set = this.#solids.materialSets.withPassages(
        this.#cells.data[at],
        own.some(Boolean) ? own : undefined,
      );
      this.#cells.set(at, set);
    }
    this.#passages = passages;
    return true;
  }
}
