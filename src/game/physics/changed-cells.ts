// Lists the cells in which edits may have changed collisions, so that actors elsewhere can stay asleep.

import { changesOf } from '../../level/changes.ts';
import type { Level, Point } from '../../level/level.ts';
import { frontOf } from '../../level/portals.ts';
import { solidsOf, type Solids } from '../../level/solids.ts';
import { forCellsOf } from '../../level/thin-wall-grid.ts';
import { thinWallOfThing } from '../../level/thin-walls.ts';
import { addShapedCells } from './cells.ts';

/** Cells by index, or `'all'`. */
export type ChangedCells = ReadonlySet<number> | 'all';

/** With more edits than this, it is quicker to look at every body than to list the cells. */
const MAX_EDITS = 256;
const NONE: ChangedCells = /* @__PURE__ */ new Set();

/** Returns a function that gives the cells that have changed since its last call. */
export function watchCells(level: Level): () => ChangedCells {
  const journal = changesOf(level);
  let revision = -1;
  let solids: Solids | undefined;
  let { portals } = level;
  return () => {
    if (portals !== (portals = level.portals)) return 'all';
    if (journal.revision === revision) return NONE;
    // Geometry that was built anew may differ anywhere.
    const edits = solids === solidsOf(level) ? journal.since(revision) : undefined;
    revision = journal.revision;
    solids = solidsOf(level);
    if (!edits || edits.length > MAX_EDITS) return 'all';
    const cells = new Set<number>();
    const add = (x: number, y: number): unknown => cells.add(y * level.width + x);
    for (const edit of edits) {
      if ('thing' in edit) forCellsOf(level, thinWallOfThing(level, edit.thing), add);
      else if (edit.kind === 'door') add(edit.x, edit.y);
      else if (edit.kind === 'cell') addShapedCells(level, edit.x, edit.y, cells);
    }
    // A body that stands in a portal is over the cells at both of its ends.
    const indexOf = ([x, y]: Point): number => y * level.width + x;
    for (const { from, to } of portals ?? []) {
      const ends = [from, to].flatMap((face) => [indexOf([face.x, face.y]), indexOf(frontOf(face))]);
      if (ends.some((cell) => cells.has(cell))) for (const cell of ends) cells.add(cell);
    }
    return cells;
  };
}
