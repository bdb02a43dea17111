// How a frame is shared among workers: in tiles of whole columns, so that each column is walked once.

/** One worker's share of a frame: tiles of one width. */
export interface Tiles {
  readonly lefts: readonly number[];
  readonly width: number;
}

/** More tiles even out the work, but each cuts the rows of planes once more. */
const MAX_ROUNDS = 4;
const MIN_TILE_WIDTH = 100;

/** One side of a view often costs twice the other, so the tiles are assigned there and back: 0, 1, 1, 0, 0, 1... */
export function assignTiles(frameWidth: number, workers: number): Tiles[] {
  const rounds = Math.max(1, Math.min(Math.floor(frameWidth / MIN_TILE_WIDTH / workers), MAX_ROUNDS));
  const width = Math.ceil(frameWidth / rounds / workers);
  return Array.from({ length: workers }, (_, worker) => ({
    lefts: Array.from({ length: rounds }, (_, round) => {
      const tile = round * workers + (round % 2 === 0 ? worker : workers - 1 - worker);
      // The last may overlap the one before.
      return Math.min(tile * width, frameWidth - width);
    }),
    width,
  }));
}
