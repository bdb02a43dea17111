// Dialogs that lie over the game and stop it, one at a time. They are not modal: the picture stays in sight.

import type { Game } from '../game/runtime/game.ts';
import { byId, element, onEscape } from './dom.ts';

export interface Panels {
  readonly isOpen: boolean;
  toggle(dialog: HTMLDialogElement): void;
  /** Closes the panel that is open, or with an argument only that one. */
  close(only?: HTMLDialogElement): void;
}

/** A dialog with a title bar, for `app.addPanel`. */
export function dockedPanel(id: string, title: string, controls: Node[], content: Node): HTMLDialogElement {
  const close = element('button', { ariaLabel: 'Close', className: 'close-panel' }, '×');
  const header = element('header', {}, element('h2', {}, title), ...controls, close);
  return element('dialog', { id, className: 'panel docked', ariaLabel: title }, header, content);
}

export function createPanels(game: Game): Panels {
  let open: { dialog: HTMLDialogElement; releases: (() => void)[] } | undefined;

  function markExpanded(dialog: HTMLDialogElement): void {
    document.querySelector(`[aria-controls="${dialog.id}"]`)?.setAttribute('aria-expanded', `${dialog.open}`);
  }

  function close(only?: HTMLDialogElement): void {
    if (!open || (only && only !== open.dialog)) return;
    const { dialog, releases } = open;
    open = undefined;
    for (const release of releases) release();
    dialog.close();
    markExpanded(dialog);
    game.element.focus();
  }

  function toggle(dialog: HTMLDialogElement): void {
    const wasOpen = dialog.open;
    close();
    if (wasOpen) return;
    open = { dialog, releases: [game.hold('input'), game.hold('world')] };
    dialog.onclick = ({ target }) => {
      if ((target as Element).matches('.close-panel')) close();
    };
    dialog.show();
    markExpanded(dialog);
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
    toggle,
    close,
  };
}
