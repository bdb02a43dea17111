import { PAGE_BITS } from '../../core/constants.ts';
import type { Journal } from '../../level/journal.ts';
import type { Area } from '../../level/solids.ts';
import type { Frame } from './frame.ts';

/** A part of one of a scene's tables that has changed, so that the rest need not be sent again. */
export type Patch =
  | { readonly table: 'cells'; readonly area: Area }
  | { readonly table: 'materials' | 'texels'; readonly start: number; readonly end: number };

export type Patches = Journal<Patch>;

const LASTING = ['cells', 'materials', 'texels'] as const;
export type LastingTable = (typeof LASTING)[number];

/** The tables to be taken whole, and the changes to the others. */
export interface News {
  readonly replaced: readonly LastingTable[];
  readonly patches: readonly Patch[];
}

/** For whoever keeps a copy of a level's tables: returns a function that tells what is new in each frame. */
export function followTables(): (frame: Frame) => News {
  const seen: Partial<Record<LastingTable, unknown>> = {};
  let journal: Patches | undefined;
  let revision = 0;
  return (frame) => {
    const patches = frame.patches === journal ? (journal ? journal.since(revision) : []) : undefined;
    journal = frame.patches;
    revision = frame.patches?.revision ?? 0;
    const replaced = LASTING.filter((table) => !patches || seen[table] !== frame[table]);
    for (const table of replaced) seen[table] = frame[table];
    return { replaced, patches: patches?.filter(({ table }) => !replaced.includes(table)) ?? [] };
  };
}

/** Rounds a count of texels up to whole rows of a page, or beyond one page to whole pages. */
export function pagedLength(count: number): number {
  const unit = count > 1 << (2 * PAGE_BITS) ? 1 << (2 * PAGE_BITS) : 1 << PAGE_BITS;
  return Math.ceil(count / unit) * unit;
}

/** A table that grows is sent again whole, so it keeps room for at least a few more small pictures. */
const MIN_SPARE = 1 << 16;
const MAX_SPARE = 1 << 19;

/** The table itself if it is long enough, else a copy with room to spare. `size` is numbers per texel. */
export function withRoom(table: Int32Array, texels: number, size: number): Int32Array {
  if (texels * size <= table.length) return table;
  const spare = Math.max(MIN_SPARE / size, Math.min(texels >> 1, MAX_SPARE));
  const longer = new Int32Array(pagedLength(texels + spare) * size);
  longer.set(table);
  return longer;
}
