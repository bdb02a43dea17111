// What the app offers to its features. Each feature is one `mountX(app)` line in main.ts.

import type { Rules } from '../game/types.ts';
import type { Level } from '../level/level.ts';
import type { Game } from '../game/runtime/game.ts';
import type { PlaySettings } from '../game/runtime/settings.ts';
import type { Address } from './address.ts';
import type { Command } from './commands.ts';
import type { Screens } from './screens.ts';
import type { toast } from './toasts.ts';

export type { View } from '../game/runtime/game.ts';

/** Returns whether it has dealt with the files. */
export type FileHandler = (files: readonly File[]) => boolean | Promise<boolean>;

// prettier-ignore
export type GameParts = 'world' | 'view' | 'frame' | 'path' | 'paused' | 'inProgress' | 'onFrame' | 'setCamera' | 'redraw' | 'hold';

export interface App extends Pick<Game, GameParts> {
  /** Fills the window. What a feature appends here covers the 3D view. */
  readonly stage: HTMLElement;
  /** The 3D view, placed absolutely in the stage. Set its `style.inset` to shrink it: the frame follows. */
  readonly viewport: HTMLElement;
  /** The grid over the 3D view. Each child takes an area of its own, so none covers another. */
  readonly overlay: HTMLElement;
  readonly screens: Screens;
  /**
   * Plays a level, and shows its `address`. If a game was left unfinished there, it goes on.
   * `presets` outrank the user's settings until the next level.
   */
  setLevel(level: Level, presets?: Partial<PlaySettings>, rules?: Rules, address?: Address): void;
  /** What `setLevel` was last given. The level is as it was before play. */
  readonly level: Level;
  readonly presets: Partial<PlaySettings> | undefined;
  readonly rules: Rules | undefined;
  readonly address: Address;
  /** Calls back after each `setLevel`. */
  onLevel(listener: (level: Level) => void): void;
  /** Calls back when the browser goes to another address within the page. Listeners take turns. */
  onAddress(listener: (address: Address) => void | Promise<void>): void;
  /** Asks the user first, if a game has begun. `purpose` completes "Leave this game and …?". */
  mayLeaveGame(purpose: string): Promise<boolean>;
  addCommand(command: Command): void;
  /** Adds a dialog that stops the game while it is open. The command opens or closes it, and then runs. */
  addPanel(dialog: HTMLDialogElement, command: Command): void;
  /** Shows plain text for a few seconds. Warnings stay longer, and errors until they are dismissed. */
  readonly toast: typeof toast;
  /** Offers dropped or opened files to `handle` before they are read as a level. What it throws is shown. */
  onFiles(handle: FileHandler): void;
}
