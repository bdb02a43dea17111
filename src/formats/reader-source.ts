// What every format's reader is given.

import type { Roles } from './legend.ts';
import type { ReadNeighbour } from './neighbours.ts';
import type { Checkpoint } from './progress.ts';

export interface ReadOptions {
  /** Puts a cub3D scene's `NO` on the faces that point north, seen when looking south, and likewise the others. */
  readonly swapSides?: boolean;
  /** Roles for the symbols of a map's legend, in place of those that are guessed: `{ 0: 'wall', X: 'door' }`. */
  readonly roles?: Roles;
}

/** What a reader knows of its file, beside the text. */
export interface Source extends ReadOptions {
  readonly path: string;
  /** As messages name it. */
  readonly file: string;
  /** Which of the file's grids to read. Defaults to the best. */
  readonly section?: string;
  /** Whether a cub3D scene is judged as an evaluator would. */
  readonly strict?: boolean;
  readonly readNeighbour: ReadNeighbour;
  readonly checkpoint: Checkpoint;
}
