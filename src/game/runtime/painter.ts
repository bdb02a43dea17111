// Decides when to draw: only if the picture on screen may be out of date, and the display has room for a frame.

import type { AutoResolution } from './auto-resolution.ts';
import type { Display } from './display.ts';
import type { Frame, Notify, View } from './game.ts';

export interface Painter {
  readonly frame: Frame | undefined;
  /** Tells `auto`, if given, what the frame cost. Of the views that come meanwhile, the last is next. Never rejects. */
  paint(view: View, auto?: AutoResolution): Promise<void>;
  invalidate(): void;
}

export function createPainter(display: Display, notify: Notify): Painter {
  let frame: Frame | undefined;
  let attempted: (Pick<Frame, 'view' | 'path'> & { invalidations: number }) | undefined;
  let waiting: { view: View; auto?: AutoResolution } | undefined;
  let [begun, ended, inFlight] = [0, 0, 0];
  let failure: { message: string; notice: AbortController } | undefined;

  function accept(drawn: Frame, auto?: AutoResolution): void {
    const { view, path } = drawn;
    const before = frame;
    frame = drawn;
    if (path !== before?.path || view.level !== before.view.level) {
      // That frame paid for uploads and compiling. The next tells what frames cost from now on.
      // The scale that the CPU needed while it stood in says nothing about the GPU.
      auto?.restart(path === 'gpu' && before?.path === 'cpu');
      attempted = undefined;
    } else if (view.settings === before.view.settings && view !== before.view) {
      // A new view counts, whether the camera or the level changed. A redraw or a change of settings does not.
      auto?.record(drawn.milliseconds);
    }
  }

  async function paint(view: View, auto?: AutoResolution): Promise<void> {
    waiting = inFlight < display.maxInFlight ? undefined : { view, auto };
    if (waiting) return;
    const { path, invalidations } = display;
    if (attempted?.view === view && attempted.path === path && attempted.invalidations === invalidations)
      return;
    attempted = { view, path, invalidations };
    const number = ++begun;
    inFlight++;
    try {
      const drawn = await display.draw(view);
      if (!drawn) attempted = undefined;
      // Two that are complete may be noticed in either order.
      else if (number > ended) accept(drawn, auto);
      ended = Math.max(ended, number);
      failure = void failure?.notice.abort();
    } catch (error) {
      const { message } = error as Error;
      if (message !== failure?.message) {
        failure?.notice.abort();
        failure = { message, notice: new AbortController() };
        notify(`This view cannot be drawn: ${message}`, 'error', failure.notice.signal);
      }
    }
    inFlight--;
    const next = waiting as { view: View; auto?: AutoResolution } | undefined;
    // If it waited for the screen's next refresh, frames that just miss one would come at half the rate.
    if (next) void paint(next.view, next.auto);
  }

  return {
    get frame() {
      return frame;
    },
    invalidate: () => (attempted = undefined),
    paint,
  };
}
