// What fills the window: the game, or one other screen in front of it. To open one is to close the last.

import type { Level } from '../level/level.ts';
import type { Game, Hold } from '../game/runtime/game.ts';

export type Screen = 'play' | 'plan' | 'editor' | 'compare' | 'lab';

export interface ScreenOptions {
  /** What the game suspends meanwhile. */
  readonly holds: readonly Hold[];
  /** Gives the level on show, while that is not the one being played. */
  readonly level?: () => Level | undefined;
}

export interface Screens {
  readonly current: Screen;
  /** The level on show, if it is not the one being played. */
  readonly level: Level | undefined;
  /** Brings a screen to the front, and pauses a game in progress. The signal aborts when it must close. */
  open(screen: Exclude<Screen, 'play'>, options: ScreenOptions): AbortSignal;
  /** Goes back to the game. */
  close(): void;
}

export function createScreens(game: Game, onChange: () => void): Screens {
  let front: (ScreenOptions & { screen: Screen; life: AbortController }) | undefined;

  function setFront(next: typeof front): void {
    front = next;
    document.body.dataset.screen = next?.screen ?? 'play';
    game.element.inert = next?.screen === 'editor' || next?.screen === 'lab';
    onChange();
  }

  function close(): void {
    const life = front?.life;
    setFront(undefined);
    life?.abort();
  }

  setFront(undefined);
  return {
    get current() {
      return front?.screen ?? 'play';
    },
    get level() {
      return front?.level?.();
    },
    open(screen, options) {
      close();
      const life = new AbortController();
      game.paused ||= game.inProgress;
      for (const what of options.holds) life.signal.addEventListener('abort', game.hold(what));
      setFront({ ...options, screen, life });
      return life.signal;
    },
    close,
  };
}
