import type { Camera, Level } from '../../src/level/level.ts';

/** What a contender is to draw. The level is its own copy. */
export interface Stage {
  readonly level: Level;
  readonly cameras: readonly Camera[];
  readonly width: number;
  readonly height: number;
  /** How many reflections deep three.js goes. */
  readonly bounces: number;
  /** Moves what moves in a level, by one frame. */
  animate(level: Level): void;
}

/** Milliseconds per frame, over the whole camera path. */
export interface Run {
  readonly frame: number;
  /** The part that the page's own thread spends. */
  readonly thread?: number;
}

/** One way to draw one stage. */
export interface Contender {
  readonly gl?: WebGL2RenderingContext;
  run(cameras: readonly Camera[]): Promise<Run>;
  /** The frame that was just drawn. */
  picture?(): CanvasImageSource;
  dispose(): void;
}

export type CreateContender = (stage: Stage) => Contender | Promise<Contender>;
