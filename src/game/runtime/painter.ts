// Decides when to draw: one frame at a time, and only if the picture on screen may be out of date.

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
  let attempted: (Pick<Frame, 'view' | 'path'> & { wipes: number }) | undefined;
  let waiting: { view: View; auto?: AutoResolution } | undefined;
  let busy = false;
  let failure: { message: string; notice: AbortController } | undefined;

  async function drawAndTime(view: View, auto?: AutoResolution): Promise<Frame | undefined> {
    const drawn = await display.draw(view);
    if (!drawn) return undefined;
    if (drawn.path !== frame?.path || view.level !== frame.view.level) {
      // That frame paid for uploads and compiling. The next tells what frames cost from now on.
      auto?.restart();
      return display.draw(view);
    }
    // A new view counts, whether the camera or the level changed. A redraw or a change of settings does not.
    if (view.settings === frame.view.settings && view !== frame.view) auto?.record(drawn.milliseconds);
    return drawn;
  }

  async function paint(view: View, auto?: AutoResolution): Promise<void> {
    if (busy) return void (waiting = { view, auto });
    const { path, wipes } = display;
    if (attempted?.view === view && attempted.path === path && attempted.wipes === wipes) return;
    attempted = { view, path, wipes };
    busy = true;
    try {
      const drawn = await drawAndTime(view, auto);
      if (drawn) frame = drawn;
      else attempted = undefined;
      failure = void failure?.notice.abort();
    } catch (error) {
      const { message } = error as Error;
      if (message !== failure?.message) {
        failure?.notice.abort();
        failure = { message, notice: new AbortController() };
        notify(`This view cannot be drawn: ${message}`, 'error', failure.notice.signal);
      }
    }
    const next = waiting;
    [busy, waiting] = [false, undefined];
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
