// How a frame is shared among workers. Each cut between columns starts every row of a plane again, and each cut
// between rows walks every column again. The walks usually cost more, but not in a small, flat level with lights.

import { GENERAL, type Frame } from '../tables/frame.ts';

/** One worker's share of a frame: rectangles of one size, side by side. */
export interface Slabs {
  readonly lefts: readonly number[];
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A share of an earlier frame, and how long it took. */
export interface Effort {
  readonly slabs: Slabs;
  readonly milliseconds: number;
}

type Shape = Pick<Frame, 'width' | 'height' | 'bandBits' | 'hasLights' | 'mapWidth' | 'mapHeight'>;

/** More slabs even out the work, but each cuts the rows of planes once more. */
const MAX_ROUNDS = 4;
const MIN_SLAB_WIDTH = 100;
const MIN_SLAB_HEIGHT = 16;
/** No ray takes more steps than this in a map that counts as small. */
const FEW_STEPS = 256;
/** Clocks are coarse, so a share changes by only this part of what one frame suggests. */
const DAMPING = 1 / 4;
/** Added to every time, since a coarse clock may read 0. */
const MIN_MS = 0.5;

export function deal(frame: Shape, workers: number, before: readonly Effort[] = []): Slabs[] {
  const walksAreShort = frame.bandBits > GENERAL.bandBits && frame.mapWidth + frame.mapHeight <= FEW_STEPS;
  return walksAreShort && frame.hasLights && frame.height >= MIN_SLAB_HEIGHT * workers
    ? dealRows(frame, workers, before)
    : dealColumns(frame, workers);
}

/** One side of a view often costs twice the other, so the slabs are dealt out there and back: 0, 1, 1, 0, 0, 1... */
function dealColumns(frame: Shape, workers: number): Slabs[] {
  const rounds = Math.max(1, Math.min(Math.floor(frame.width / MIN_SLAB_WIDTH / workers), MAX_ROUNDS));
  const width = Math.ceil(frame.width / rounds / workers);
  return Array.from({ length: workers }, (_, worker) => ({
    lefts: Array.from({ length: rounds }, (_, round) => {
      const slab = round * workers + (round % 2 === 0 ? worker : workers - 1 - worker);
      // The last may overlap the one before.
      return Math.min(slab * width, frame.width - width);
    }),
    top: 0,
    width,
    height: frame.height,
  }));
}

/** What a row costs changes little as the camera turns, so whoever was slower in the last frame gets fewer. */
function dealRows({ width, height }: Shape, workers: number, before: readonly Effort[]): Slabs[] {
  const weights = Array.from({ length: workers }, (_, worker) => {
    const effort = before.at(worker);
    return effort ? effort.slabs.height / (effort.milliseconds + MIN_MS) ** DAMPING : 1;
  });
  const rowsPerWeight = height / weights.reduce((sum, weight) => sum + weight);
  let [end, wanted] = [0, 0];
  return weights.map((weight, worker) => {
    const top = end;
    const lowest = height - (workers - 1 - worker) * MIN_SLAB_HEIGHT;
    wanted += weight * rowsPerWeight;
    end = Math.max(top + MIN_SLAB_HEIGHT, Math.min(Math.round(wanted), lowest));
    return { lefts: [0], top, width, height: end - top };
  });
}
