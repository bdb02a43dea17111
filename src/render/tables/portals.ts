// Gives each wall that has a portal a material set of its own, which says where the portal leads.

import { CELL_MATERIALS } from '../../core/constants.ts';
import { cached } from '../../level/cached.ts';
import { changesOf } from '../../level/changes.ts';
import { SIDES, type Level } from '../../level/level.ts';
import { passageAt, passagesOf, type Passage } from '../../level/portals.ts';
import { CELL_SIZE, type Solids } from '../../level/solids.ts';
import type { Table } from './table.ts';

/** What has been written into some solids, which may outlive their scene. */
const appliedTo = /* @__PURE__ */ cached<Solids, { passages?: ReadonlyMap<number, Passage> }>(() => ({}));

/** Returns whether they may have changed. */
export function updatePortals(level: Level, solids: Solids, cells: Table<Int16Array>): boolean {
  const applied = appliedTo(solids);
  const passages = passagesOf(level);
  if (passages === applied.passages) return false;
  for (const { from } of [...(applied.passages?.values() ?? []), ...passages.values()]) {
    const own = SIDES.map((_, side) => passageAt(level, from.x, from.y, side));
    const at = (from.y * level.width + from.x) * CELL_SIZE + CELL_MATERIALS;
    cells.set(at, solids.materialSets.withPassages(cells.data[at], own.some(Boolean) ? own : undefined));
  }
  applied.passages = passages;
  // Sets are never reused. An edit of any cell has the solids made anew, once there are too many.
  if (solids.materialSets.list.length > solids.setLimit)
    changesOf(level).record({ kind: 'cell', x: 0, y: 0 });
  return true;
}
