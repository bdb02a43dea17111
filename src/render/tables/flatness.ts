// A level is flat if every cell has the heights and the materials of its lowest one, or is solid up to that one's ceiling or to the very
// top. To an eye below that height, the first wall in a column hides all behind it.

import { CELL_CEILING, CELL_FLOOR, CELL_MATERIALS, NO_FLOOR } from '../../core/constants.ts';
import { CELL_SIZE, type Area, type Solids } from '../../level/solids.ts';

export interface Flatness {
  readonly floor: number;
  readonly ceiling: number;
  readonly materials: number;
  /** The height of the walls, in Q6, or NO_FLOOR once the level is not flat. */
  below: number;
}

export function findFlatness(solids: Solids, width: number, height: number): Flatness {
  const { cells } = solids;
  let room = 0;
  for (let cell = 0; cell < cells.length; cell += CELL_SIZE)
    if (cells[cell + CELL_FLOOR] < cells[room + CELL_FLOOR]) room = cell;
  const ceiling = cells[room + CELL_CEILING];
  const flatness = {
    floor: cells[room + CELL_FLOOR],
    ceiling,
    materials: cells[room + CELL_MATERIALS],
    below: Math.min(ceiling, solids.highest),
  };
  checkFlatness(flatness, solids, width, [0, 0, width, height]);
  return flatness;
}

/** Marks the level as not flat, if some cell of an area is not. */
export function checkFlatness(
  flatness: Flatness,
  { cells, highest }: Solids,
  width: number,
  [left, top, right, bottom]: Area,
): void {
  const { floor, ceiling, materials, below } = flatness;
  let flat = below === Math.min(ceiling, highest);
  for (let y = top; y < bottom && flat; y++) {
    for (
      let cell = (y * width + left) * CELL_SIZE;
      cell < (y * width + right) * CELL_SIZE;
      cell += CELL_SIZE
    ) {
      flat &&=
        cells[cell + CELL_FLOOR] >= below ||
        (cells[cell + CELL_FLOOR] === floor &&
          cells[cell + CELL_CEILING] === ceiling &&
          cells[cell + CELL_MATERIALS] === materials);
    }
  }
  if (!flat) flatness.below = NO_FLOOR;
}
