// What `twinray play` and the app agree on.

/** The name of a meta tag that the command adds to the app's page, when it has a map to serve. */
export const LIVE_TAG = 'twinray-live';
/** Server-sent events, each a `LevelUpdate` in JSON. The first comes at once. */
export const UPDATES_PATH = 'live/news';
/** The last level that loaded, as a zip. */
export const LEVEL_PATH = 'live/level.zip';

export interface LevelUpdate {
  /** Changes whenever the level does. */
  readonly revision: string;
  readonly warnings: readonly string[];
  /** Why the files, as they are now, do not load. */
  readonly error?: string;
}
