// Modal dialogs. Each is built when it is shown, and removed when it closes.

import type { Game } from '../game/runtime/game.ts';
import { copyButton, element } from './dom.ts';

export function showModal(title: string, content: Node[], buttons: HTMLElement[]): HTMLDialogElement {
  const form = element('form', { method: 'dialog' }, element('h2', {}, title), ...content);
  form.append(element('footer', {}, ...buttons));
  const dialog = element('dialog', { className: 'panel modal', ariaLabel: title }, form);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Closes the dialog that it is in, without submitting its form. */
export function closeButton(): HTMLButtonElement {
  const button = element('button', { type: 'button' }, 'Close');
  button.onclick = () => button.closest('dialog')?.close();
  return button;
}

/** Many chat and mail programs cut a longer link short. */
const SAFE_LINK_LENGTH = 4000;
const LONG_LINK = ' Some chat and mail programs cut a link this long: send the saved file there.';

export function showLink(title: string, link: string, note: string): void {
  const input = element('input', { name: 'link', readOnly: true, value: link, ariaLabel: 'Link' });
  const copy = Object.assign(copyButton('Copy', input), { className: 'primary' });
  const text = note + (link.length > SAFE_LINK_LENGTH ? LONG_LINK : '');
  showModal(title, [input, element('p', {}, text)], [copy, closeButton()]);
  input.select();
}

interface Question {
  readonly title: string;
  readonly note: string;
  /** The label of the button that agrees. */
  readonly yes: string;
}

/** Stops the game for a question. The focus starts on the refusal, so no stray key can agree. */
export function ask(game: Game, { title, note, yes }: Question): Promise<boolean> {
  const releases = [game.hold('input'), game.hold('world')];
  const refuse = element('button', { className: 'primary', autofocus: true }, 'Keep playing');
  const dialog = showModal(
    title,
    [element('p', {}, note)],
    [refuse, element('button', { value: 'yes' }, yes)],
  );
  dialog.role = 'alertdialog';
  dialog.classList.add('question');
  return new Promise((resolve) => {
    dialog.onclose = () => {
      for (const release of releases) release();
      resolve(dialog.returnValue === 'yes');
    };
  });
}
