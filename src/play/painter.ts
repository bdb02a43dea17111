// Decides when to draw: one frame at a time, and only if the picture on screen is out of date.

import type { AutoResolution } from './auto-resolution.ts';
import type { Display } from './display.ts';
import type { Frame, Notify, View } from './game.ts';

export interface Painter {
  readonly frame: Frame | undefined;
  /** Never rejects. */
  paint(view: View): Promise<void>;
  invalidate(): void;
}

export function createPainter(display: Display, auto: AutoResolution, notify: Notify): Painter {
  let frame: Frame | undefined;
  let attempted: Pick<Frame, 'view' | 'path'> | undefined;
  let busy = false;
  let lastFailure = '';

  /** Only frames that differ in their camera alone are typical. Others may pay for uploads or a resize. */
  function measure({ view, path, milliseconds }: Frame): void {
    if (frame?.path !== path || frame.view.level !== view.level) auto.restart();
    else if (frame.view.settings === view.settings && frame.view !== view) auto.record(milliseconds);
  }

  return {
    get frame() {
      return frame;
    },
    invalidate: () => (attempted = undefined),
    async paint(view) {
      const { path } = display;
      if (busy || (attempted?.view === view && attempted.path === path)) return;
      attempted = { view, path };
      busy = true;
      try {
        const drawn = await display.draw(view);
        if (drawn) {
          measure(drawn);
          frame = drawn;
          lastFailure = '';
        } else attempted = undefined;
      } catch (error) {
        const { message } = error as Error;
        if (message !== lastFailure) notify(`This view cannot be drawn: ${message}`, 'error');
        lastFailure = message;
      }
      busy = false;
    },
  };
}
