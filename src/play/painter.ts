// Decides when to draw: one frame at a time, and only if the picture on screen is out of date.

import type { AutoResolution } from './auto-resolution.ts';
import type { Display } from './display.ts';
import type { Frame, Notify, View } from './game.ts';

export interface Painter {
  readonly frame: Frame | undefined;
  /** Tells `auto`, if given, what the frame cost. Never rejects. */
  paint(view: View, auto?: AutoResolution): Promise<void>;
  invalidate(): void;
}

export function createPainter(display: Display, notify: Notify): Painter {
  let frame: Frame | undefined;
  let attempted: Pick<Frame, 'view' | 'path'> | undefined;
  let busy = false;
  let lastFailure = '';

  async function drawAndTime(view: View, auto?: AutoResolution): Promise<Frame | undefined> {
    const drawn = await display.draw(view);
    if (!drawn) return undefined;
    if (drawn.path !== frame?.path || view.level !== frame.view.level) {
      // That frame paid for uploads and compiling. The next tells what frames cost from now on.
      auto?.restart();
      return display.draw(view);
    }
    // Only movement counts, so a picture that stands still keeps its resolution.
    if (view.settings === frame.view.settings && view !== frame.view) auto?.record(drawn.milliseconds);
    return drawn;
  }

  return {
    get frame() {
      return frame;
    },
    invalidate: () => (attempted = undefined),
    async paint(view, auto) {
      const { path } = display;
      if (busy || (attempted?.view === view && attempted.path === path)) return;
      attempted = { view, path };
      busy = true;
      try {
        const drawn = await drawAndTime(view, auto);
        if (drawn) frame = drawn;
        else attempted = undefined;
        lastFailure = '';
      } catch (error) {
        const { message } = error as Error;
        if (message !== lastFailure) notify(`This view cannot be drawn: ${message}`, 'error');
        lastFailure = message;
      }
      busy = false;
    },
  };
}
