// Keeps an unfinished game under its level's address, so that it goes on when that level is opened again.

import * as v from 'valibot';
import type { Game } from '../game/runtime/game.ts';
import { storageKeyOf, type Address } from './address.ts';
import { remember } from './storage.ts';
import { toast } from './toasts.ts';

/** In seconds of play. A page that crashes loses no more than this. */
const INTERVAL = 10;
const MAX_GAMES = 8;

export interface Autosave {
  /** Whether the player has begun a game and not ended it.  */
  readonly hasProgress: boolean;
  /** Brings the stored game up to date. Returns whether a reload would find it. */
  store(): boolean;
  /** Follows the level that has just been started, and restores the game that was left there. */
  enter(address: Address): void;
}

export function createAutosave(game: Game): Autosave {
  /** The latest last. */
  const games = remember('games', v.array(v.object({ key: v.string(), save: v.unknown() })), []);
  let key: string | undefined;
  /** A draft changes from one play to the next, so no save would fit it. */
  let isDraft = false;
  let start = { x: 0, y: 0 };
  /** The world's time in the save that this page last wrote or restored. */
  let storedAt: number | undefined;
  let isStored = false;

  function hasProgress(): boolean {
    const { x, y, firedAt } = game.world.player;
    return game.inProgress && (x !== start.x || y !== start.y || firedAt !== undefined);
  }

  function store(): boolean {
    const time = hasProgress() ? game.world.time : undefined;
    // A tab that has stood still must not overwrite another's progress.
    if (key === undefined || time === storedAt) return time !== undefined && isStored;
    const others = games.get().filter((each) => each.key !== key);
    const own = time === undefined ? [] : [{ key, save: game.world.save() }];
    storedAt = time;
    return (isStored = games.set([...others, ...own].slice(-MAX_GAMES)));
  }

  function restore(save: unknown): void {
    try {
      game.world.restore(save);
    } catch (error) {
      return toast(`Your last game here starts again. ${(error as Error).message}`, 'warning');
    }
    [game.paused, storedAt, isStored] = [true, game.world.time, true];
    toast('Your game goes on from where you left it. To begin again, choose Back to the start in the menu.');
  }

  game.onFrame(() => {
    const age = Math.abs(game.world.time - (storedAt ?? 0));
    if (hasProgress() ? age > (game.paused ? 0 : INTERVAL) : storedAt !== undefined) store();
  });
  document.addEventListener('visibilitychange', store);
  window.addEventListener(
    'beforeunload',
    (event) => !store() && hasProgress() && !isDraft && event.preventDefault(),
  );

  return {
    get hasProgress() {
      return hasProgress();
    },
    store,
    enter(address) {
      isDraft = address.draft !== undefined;
      [key, storedAt, isStored] = [isDraft ? undefined : storageKeyOf(address), undefined, false];
      start = { x: game.world.player.x, y: game.world.player.y };
      const kept = games.get().find((each) => each.key === key);
      if (kept) restore(kept.save);
    },
  };
}
