// Keeps pan and zoom smooth where frames are slow: the last picture slides and stretches with the viewport, and is
// drawn afresh once the viewport has come to rest.

import type { Viewport } from './viewport.ts';

/** Milliseconds. */
const SLOW_FRAME = 40;
const REST = 120;

export interface ZoomPreview {
  /** To be called on every animation frame, before the others. */
  tick(): void;
  /** Returns whether it has moved the old picture to this viewport in place of a redraw. If so, call it again next frame. */
  stretchesTo(viewport: Viewport): boolean;
  /** To be called just before each drawing. */
  beforeDraw(viewport: Viewport): void;
}

export function createZoomPreview(canvas: HTMLCanvasElement): ZoomPreview {
  let drawn: Viewport | undefined;
  let shown: Viewport | undefined;
  let drawnAt: number | undefined;
  let movedAt = 0;
  let slow = false;
  return {
    tick() {
      // A canvas is painted after the script has finished, so only the next frame tells what that cost.
      if (drawnAt !== undefined) slow = performance.now() - drawnAt > SLOW_FRAME;
      drawnAt = undefined;
    },
    stretchesTo(viewport) {
      if (
        !slow ||
        !drawn ||
        viewport === drawn ||
        viewport.width !== drawn.width ||
        viewport.height !== drawn.height
      )
        return false;
      // A fitted viewport is a jump, perhaps to another board, and not part of a gesture.
      if (viewport.fittedTo) return false;
      if (viewport === shown) return performance.now() - movedAt < REST;
      [shown, movedAt] = [viewport, performance.now()];
      const [x, y] = drawn.centre.map((value, axis) => (value - viewport.centre[axis]) * viewport.scale);
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${viewport.scale / drawn.scale})`;
      return true;
    },
    beforeDraw(viewport) {
      [drawn, drawnAt] = [viewport, performance.now()];
      canvas.style.transform = '';
    },
  };
}
