// What the app offers to its features. Each feature is one `mountX(app)` line in main.ts.

import type { GenericSchema } from 'valibot';
import type { Camera, Level } from '../level/level.ts';
import type { RenderPath, RenderSettings } from '../render/renderer.ts';

/** All that decides the 3D picture. It is a new object whenever any of it changes, and only then. */
export interface View {
  /** The level as drawn, with the user's colour overrides. */
  readonly level: Level;
  readonly camera: Readonly<Required<Camera>>;
  readonly settings: Readonly<RenderSettings>;
}

export interface Command {
  /** A physical key, as in `KeyboardEvent.code`. */
  readonly code: string;
  /** Shown in the on-screen controls and on a button in the menu. */
  readonly label: string;
  run(): void;
}

/**
 * What a feature can suspend: the app's own `drawing` (the player still walks, and `onFrame` still runs),
 * changes of `resolution`, the `pointerLock` that a click on the view asks for, and the player's `input`.
 */
export type Hold = 'drawing' | 'resolution' | 'pointerLock' | 'input';

export interface Remembered<Value> {
  get(): Value;
  set(value: Value): void;
}

export interface App {
  /** Fills the window, under the app's own panels. What a feature appends here covers the 3D view. */
  readonly stage: HTMLElement;
  /** The 3D view, placed absolutely in the stage. Set its `style.inset` to shrink it: the frame follows. */
  readonly viewport: HTMLElement;
  readonly view: View;
  /** The path that draws the 3D view now. */
  readonly path: RenderPath;
  /** Calls back on every animation frame, changed or not. Returns a function that stops it. */
  onFrame(callback: (view: View) => void): () => void;
  /** Plays a level from its start. `settings` outrank the user's until the next level, and are not stored. */
  setLevel(level: Level, settings?: Partial<Pick<RenderSettings, 'strips' | 'prepass'>>): void;
  /** Shows exactly this camera, even inside a wall, until the player moves. */
  setCamera(camera: Camera): void;
  /** Draws the view again though it has not changed, as after a change of shader. */
  redraw(): void;
  /** Suspends something until the returned function is called. Holds may overlap. */
  hold(what: Hold): () => void;
  addCommand(command: Command): void;
  /** Shows plain text for a few seconds. Warnings stay longer, and errors until they are dismissed. */
  toast(text: string, kind?: 'info' | 'warning' | 'error'): void;
  /** Offers dropped or opened files to `claim` before they are read as a level. What it throws is shown. */
  onFiles(claim: (files: readonly File[]) => boolean | Promise<boolean>): void;
  /** A value that outlasts the visit. It is `fallback` when what was stored does not fit `schema`. */
  remember<Value>(key: string, schema: GenericSchema<unknown, Value>, fallback: Value): Remembered<Value>;
}
