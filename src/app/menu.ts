// The menu is not modal: the view stays visible beside it, and shows each setting as it changes.

import type { Game } from '../game/runtime/game.ts';
import { byId } from './dom.ts';

export interface Menu {
  readonly close: () => void;
  readonly toggle: () => void;
}

export function createMenu(game: Game): Menu {
  const dialog = byId<HTMLDialogElement>('menu');
  const button = byId('menu-button');
  let releases: (() => void)[] = [];

  function open(): void {
    if (dialog.open) return;
    releases = [game.hold('input'), game.hold('world')];
    button.ariaExpanded = 'true';
    dialog.show();
  }

  function close(): void {
    if (!dialog.open) return;
    for (const release of releases) release();
    button.ariaExpanded = 'false';
    dialog.close();
    game.element.focus();
  }

  const toggle = (): void => (dialog.open ? close() : open());
  button.onclick = toggle;
  byId('stage').addEventListener('pointerdown', close, { capture: true });
  window.addEventListener('keydown', (event) => event.code === 'Escape' && close());
  // A clicked button would keep the focus, and take Space for itself.
  byId('toolbar').addEventListener('mousedown', (event) => event.preventDefault());
  return { close, toggle };
}
