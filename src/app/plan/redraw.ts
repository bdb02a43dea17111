// Decides on which animation frames the 2D view or the minimap is redrawn.

import { changesOf } from '../../level/changes.ts';
import type { App } from '../app.ts';
import type { ZoomPreview } from '../map/zoom-preview.ts';
import { followView, type PlanState } from './state.ts';

/** While only time passes, sprites and lights are redrawn at this interval, in milliseconds. */
const IDLE_REDRAW = 60;
/** Drawn on every refresh, the minimap would cost this thread as much as the rest of the game. */
const MINIMAP_REDRAW = 28;

/** `draw` returns whether it has put off some change. The function that this returns forces a redraw on the next frame. */
export function redrawOnChange(
  app: App,
  state: PlanState,
  zoomPreview: ZoomPreview,
  draw: () => boolean,
): () => void {
  let isStale = true;
  /** Whether the minimap has a change to show that can wait for its interval. */
  let isBehind = false;
  let revision = 0;
  let drawnAt = 0;
  app.onFrame((view) => {
    zoomPreview.tick();
    const isMinimap = state.layout === 'corner';
    const isEdited = revision !== (revision = changesOf(view.level).revision);
    if (isMinimap) isBehind ||= isEdited;
    else isStale ||= isEdited;

    const isSameLevel = view.level === state.view.level;
    const isIdle = isSameLevel && view.camera === state.view.camera && view.settings === state.view.settings;
    const interval = isIdle ? IDLE_REDRAW : isMinimap && isSameLevel ? MINIMAP_REDRAW : 0;
    const isCurrent = (view === state.view && !isBehind) || performance.now() - drawnAt < interval;
    if (isCurrent && (!isStale || zoomPreview.stretchesTo(state.board.viewport))) return;
    followView(state, view);
    [isStale, drawnAt] = [false, performance.now()];
    isBehind = draw();
  });
  return () => void (isStale = true);
}
