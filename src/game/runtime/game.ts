// The handle of a running game.

import type { Camera, Level } from '../../level/level.ts';
import type { Effect } from '../../render/effects/effect.ts';
import type { RenderPath, RenderSettings } from '../../render/renderer.ts';
import type { Rules, World } from '../types.ts';
import type { Levels } from '../world.ts';
import type { Bindings } from './bindings.ts';
import type { Control, Device } from './control-names.ts';
import type { MenuOptions } from './menus.ts';
import type { PlaySettings } from './settings.ts';

/** All that decides the 3D picture. It is a new object whenever any of it changes, and only then. */
export interface View {
  /** The game's own copy. It is another object only when another level is played. */
  readonly level: Level;
  /** Counts the changes within the level that show: doors, edits, sprites, lights, animation and effects. */
  readonly revision: number;
  /** In seconds. It drives animated textures and flickering lights. */
  readonly time: number;
  readonly camera: Readonly<Required<Camera>>;
  readonly settings: Readonly<RenderSettings>;
}

export interface Frame {
  readonly view: View;
  readonly path: RenderPath;
  /** Until the frame was complete: from the start of its drawing, or from the end of the frame before if that is later. */
  readonly milliseconds: number;
}

/**
 * What can be suspended: `drawing` (the player still walks, and `onFrame` still runs), changes of
 * `resolution`, the `pointerLock` that a click on the view asks for, the player's `input`, the passing of time in
 * the `world`, and the `animation` of textures and lights.
 */
export type Hold = 'drawing' | 'resolution' | 'pointerLock' | 'input' | 'world' | 'animation';

export type Severity = 'info' | 'warning' | 'error';
/** `until` aborts when what was said is no longer so, as when a lost GPU is back. */
export type Notify = (text: string, severity: Severity, until?: AbortSignal) => void;

export interface PlayOptions extends Partial<PlaySettings>, Rules, MenuOptions {
  /** Changes to what the keys, buttons and sticks do. */
  bindings?: Bindings;
  /** `false` leaves out the HUD and the weapon, for a game that draws its own. */
  hud?: boolean;
  /** `false` leaves out the list of controls that shows at the start and in a pause. */
  help?: boolean;
  /** `false` lets a game in progress run on when the window loses the focus or the pointer. */
  autoPause?: boolean;
  /** Holds the grid of the HUD's text and the touch controls. Defaults to the game's element. */
  overlayParent?: HTMLElement;
  /** Passes over the finished picture, in order. Each is from `createEffect`. */
  effects?: readonly Effect[];
  /** From 0 to 1, the default. */
  volume?: number;
  /** `auto`, the default, takes the GPU where WebGL2 runs on hardware, and the CPU elsewhere. */
  path?: RenderPath | 'auto';
  /** Keys count while the focus is within this element. Defaults to the game's own. */
  keyTarget?: HTMLElement;
  /** Hears why the path changed, or why a frame failed. Defaults to the console. */
  onNotice?: Notify;
}

export interface Game {
  /** Holds the canvases, and takes the focus and the pointer lock. */
  readonly element: HTMLElement;
  /** The game in progress. `setLevel` makes a new one. */
  readonly world: World;
  /** Short for `world.level`. */
  readonly level: Level;
  paused: boolean;
  /** Whether there is a game to lose: one with a `setup` or a weapon, that has not ended. */
  readonly inProgress: boolean;
  /** The device that was used last. */
  readonly device: Device;
  /** What does what on it. It is the same list until that changes. */
  readonly controls: readonly Control[];
  volume: number;
  /** Assign a new list to change them. Their `params` and `enabled` may change at any time. */
  effects: readonly Effect[];
  readonly view: View;
  /** The last frame that was completed. */
  readonly frame: Frame | undefined;
  /** The path that draws now. While the GPU compiles its shaders, the CPU stands in for it: see `frame.path`. */
  readonly path: RenderPath;
  readonly settings: Readonly<PlaySettings>;
  configure(changes: Partial<PlaySettings>): void;
  setPath(path: RenderPath): Promise<void>;
  /** Replaces the `bindings` that the game was given. */
  rebind(bindings: Bindings): void;
  /** Plays a level, or several, from the start, by default under the first rules. If that fails, throws and keeps the current one. */
  setLevel(level: Levels, rules?: Rules): void;
  /** Starts the game again, as it was given. */
  restart(): void;
  /** Shows exactly this camera, even inside a wall, until the player moves. */
  setCamera(camera: Camera): void;
  /** Calls back on every animation frame, changed or not, even after it has thrown. Returns a function that stops it. */
  onFrame(callback: (view: View) => void): () => void;
  /** Draws the view again though it has not changed, as after a change of shader. */
  redraw(): void;
  /** Suspends something until the returned function is called. Holds may overlap. */
  hold(what: Hold): () => void;
  /** Stops the game, and frees its elements, listeners, sound and renderers. */
  dispose(): void;
}
