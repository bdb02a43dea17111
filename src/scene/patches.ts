import { PAGE_BITS } from '../core/constants.ts';
import type { Journal } from '../level/journal.ts';
import type { Area } from '../level/solids.ts';

/** A part of one of a scene's tables that has changed, so that the GPU need not be sent the rest again. */
export type Patch =
  | { readonly table: 'cells'; readonly area: Area }
  | { readonly table: 'materials' | 'texels'; readonly start: number; readonly end: number };

export type Patches = Journal<Patch>;

/** Rounds a count of texels up to whole rows of a page, or beyond one page to whole pages. */
export function pagedLength(count: number): number {
  const unit = count > 1 << (2 * PAGE_BITS) ? 1 << (2 * PAGE_BITS) : 1 << PAGE_BITS;
  return Math.ceil(count / unit) * unit;
}

/** The table itself if it is long enough, else a copy with room to spare. `size` is numbers per texel. */
export function withRoom(table: Int32Array, texels: number, size: number): Int32Array {
  if (texels * size <= table.length) return table;
  const longer = new Int32Array(pagedLength(texels + Math.min(texels >> 1, 1 << 19)) * size);
  longer.set(table);
  return longer;
}
