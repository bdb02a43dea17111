import type { Level } from './level.ts';

/** A 1 for each of a level's cell types that some cell has. The others may name images that are gone. */
export function typesInUse({ cells, cellTypes }: Level): Uint8Array {
  const used = new Uint8Array(cellTypes.length);
  for (let i = 0; i < cells.length; i++) used[cells[i]] = 1;
  return used;
}
