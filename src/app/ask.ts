import type { Game } from '../game/runtime/game.ts';
import { element } from './dom.ts';

export interface Question {
  readonly title: string;
  readonly note: string;
  /** The label of the button that agrees. */
  readonly yes: string;
}

/** Stops the game for a question. The focus starts on the refusal, so no stray key can agree. */
export function ask(game: Game, { title, note, yes }: Question): Promise<boolean> {
  const buttons = [
    element('button', { autofocus: true }, 'Keep playing'),
    element('button', { value: 'yes' }, yes),
  ];
  const form = element('form', { method: 'dialog' }, element('h2', {}, title), element('p', {}, note));
  form.append(element('footer', {}, ...buttons));
  const dialog = element(
    'dialog',
    { className: 'panel question', role: 'alertdialog', ariaLabel: title },
    form,
  );
  const releases = [game.hold('input'), game.hold('world')];
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      for (const release of releases) release();
      resolve(dialog.returnValue === 'yes');
    };
  });
}
