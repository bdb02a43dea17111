// What the title screen and the pause menu offer. menu-view.ts shows them.

import type { Game } from './game.ts';

export interface MenuItem {
  readonly label: string;
  /** The menu stays open until `game.paused` is false. Text that this returns, or throws, is shown in it. */
  run(): string | void;
}

export interface Menu {
  readonly screen: 'title' | 'pause';
  readonly heading: string;
  readonly items: readonly MenuItem[];
}

/** With any of these, a pause shows a menu. */
export interface MenuOptions {
  /** Starts the game on a title screen with this heading. */
  title?: string;
  /** Adds Save and Load, which keep one save under this key of `localStorage`. */
  saveKey?: string;
  /** Gets the usual menu each time that one is shown, and returns another, or an element of your own. */
  menu?: (menu: Menu, game: Game) => Menu | HTMLElement;
}

function storedSave(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // A sandboxed frame has no storage. Save will say so.
    return null;
  }
}

export function menuFor(
  screen: Menu['screen'],
  game: Game,
  { title = '', saveKey, menu }: MenuOptions,
): Menu | HTMLElement {
  const isTitle = screen === 'title';
  const items: MenuItem[] = [];
  const resuming = (label: string, run?: () => void): MenuItem => ({
    label,
    run() {
      run?.();
      game.paused = false;
    },
  });
  const saved = saveKey === undefined ? null : storedSave(saveKey);
  if (!isTitle) items.push(resuming('Resume'));
  if (!isTitle && saveKey !== undefined) {
    items.push({
      label: 'Save',
      run() {
        localStorage.setItem(saveKey, JSON.stringify(game.world.save()));
        return 'Saved';
      },
    });
  }
  if (saved) items.push(resuming(isTitle ? 'Continue' : 'Load', () => game.world.restore(saved)));
  items.push(isTitle ? resuming('New game') : resuming('Restart level', () => game.world.restartLevel()));
  const usual = { screen, heading: isTitle ? title : 'Paused', items };
  return menu ? menu(usual, game) : usual;
}
