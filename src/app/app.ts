// What the app offers to its features. Each feature is one `mountX(app)` line in main.ts.

import type { GenericSchema } from 'valibot';
import type { Rules } from '../game/types.ts';
import type { Level } from '../level/level.ts';
import type { Game, Severity } from '../game/runtime/game.ts';
import type { PlaySettings } from '../game/runtime/settings.ts';

export type { View } from '../game/runtime/game.ts';

export interface Command {
  /** A physical key, as in `KeyboardEvent.code`. */
  readonly code: string;
  /** Shown in the on-screen controls and on a button in the menu. */
  readonly label: string;
  run(): void;
}

export interface Remembered<Value> {
  get(): Value;
  set(value: Value): void;
}

export type FileClaim = (files: readonly File[]) => boolean | Promise<boolean>;

export interface App extends Pick<
  Game,
  'world' | 'view' | 'frame' | 'path' | 'onFrame' | 'setCamera' | 'redraw' | 'hold'
> {
  /** Fills the window, under the app's own panels. What a feature appends here covers the 3D view. */
  readonly stage: HTMLElement;
  /** The 3D view, placed absolutely in the stage. Set its `style.inset` to shrink it: the frame follows. */
  readonly viewport: HTMLElement;
  /** Plays a level from its start. `presets` outrank the user's settings until the next level, unstored. */
  setLevel(level: Level, presets?: Partial<PlaySettings>, rules?: Rules): void;
  /** The level that `setLevel` was last given, as it was before play. */
  readonly level: Level;
  /** Calls back after each `setLevel`. */
  onLevel(listener: (level: Level) => void): void;
  /** Wraps an action that ends the game. While one is in progress, it takes a second call to run it. */
  askingFirst(purpose: string, action: () => void): () => void;
  addCommand(command: Command): void;
  /** Shows plain text for a few seconds. Warnings stay longer, and errors until they are dismissed. */
  toast(text: string, severity?: Severity): void;
  /** Offers dropped or opened files to `claim` before they are read as a level. What it throws is shown. */
  onFiles(claim: FileClaim): void;
  /** A value that outlasts the visit. It is `fallback` when what was stored does not fit `schema`. */
  remember<Value>(key: string, schema: GenericSchema<unknown, Value>, fallback: Value): Remembered<Value>;
}
