// Dialogs that lie over the game and stop it, one at a time. They are not modal: the picture stays in sight.

import type { Game } from '../game/runtime/game.ts';
import { byId, onEscape } from './dom.ts';

export interface Panel {
  readonly toggle: () => void;
}

export interface Panels {
  readonly isOpen: boolean;
  add(dialog: HTMLDialogElement): Panel;
  /** Closes the panel that is open, or with an argument only that one. */
  close(only?: HTMLDialogElement): void;
}

export function createPanels(game: Game): Panels {
  let open: { dialog: HTMLDialogElement; releases: (() => void)[] } | undefined;

  function announce(dialog: HTMLDialogElement): void {
    document.querySelector(`[aria-controls="${dialog.id}"]`)?.setAttribute('aria-expanded', `${dialog.open}`);
  }

  function close(only?: HTMLDialogElement): void {
    if (!open || (only && only !== open.dialog)) return;
    const { dialog, releases } = open;
    open = undefined;
    for (const release of releases) release();
    dialog.close();
    announce(dialog);
    game.element.focus();
  }

  function toggle(dialog: HTMLDialogElement): void {
    const wasOpen = dialog.open;
    close();
    if (wasOpen) return;
    open = { dialog, releases: [game.hold('input'), game.hold('world')] };
    dialog.show();
    announce(dialog);
  }

  onEscape(() => open !== undefined, close);
  byId('stage').addEventListener(
    'pointerdown',
    ({ target }) => {
      if (!(target as Element).closest('#toolbar, #toasts')) close();
    },
    { capture: true },
  );
  return {
    get isOpen() {
      return open !== undefined;
    },
    add: (dialog) => ({ toggle: () => toggle(dialog) }),
    close,
  };
}
