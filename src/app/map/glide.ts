// Keeps pan and zoom smooth where frames are slow: the last picture slides and stretches with the lens, and is
// drawn afresh once the lens has come to rest.

import type { Lens } from './lens.ts';

/** Milliseconds. */
const SLOW_FRAME = 40;
const REST = 120;

interface Glide {
  /** To be called on every animation frame, before the others. */
  tick(): void;
  /** Stands in for a drawing through this lens, if it should. While it does, ask again on each frame. */
  covers(lens: Lens): boolean;
  /** To be called just before each drawing. */
  draws(lens: Lens): void;
}

export function createGlide(canvas: HTMLCanvasElement): Glide {
  let drawn: Lens | undefined;
  let shown: Lens | undefined;
  let drawnAt: number | undefined;
  let movedAt = 0;
  let slow = false;
  return {
    tick() {
      // A canvas is painted after the script has finished, so only the next frame tells what that cost.
      if (drawnAt !== undefined) slow = performance.now() - drawnAt > SLOW_FRAME;
      drawnAt = undefined;
    },
    covers(lens) {
      if (!slow || !drawn || lens === drawn || lens.width !== drawn.width || lens.height !== drawn.height)
        return false;
      // A fitted lens is a jump, perhaps to another board, and not part of a gesture.
      if (lens.subject) return false;
      if (lens === shown) return performance.now() - movedAt < REST;
      [shown, movedAt] = [lens, performance.now()];
      const [x, y] = drawn.centre.map((value, axis) => (value - lens.centre[axis]) * lens.scale);
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${lens.scale / drawn.scale})`;
      return true;
    },
    draws(lens) {
      [drawn, drawnAt] = [lens, performance.now()];
      canvas.style.transform = '';
    },
  };
}
