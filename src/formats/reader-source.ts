// What every format's reader is given.

import type { ReadNeighbour } from './neighbours.ts';
import type { Pace } from './progress.ts';

export interface ReadOptions {
  /** Puts a cub3D scene's `NO` on the faces that point north, seen when looking south, and likewise the others. */
  readonly swapSides?: boolean;
}

/** What a reader knows of its file, beside the text. */
export interface Source extends ReadOptions {
  readonly path: string;
  /** As messages name it. */
  readonly file: string;
  /** Whether a cub3D scene is judged as an evaluator would. */
  readonly strict?: boolean;
  readonly readNeighbour: ReadNeighbour;
  readonly pace: Pace;
}
