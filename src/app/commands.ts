import { belongsElsewhere } from '../game/runtime/keys.ts';
import type { Command } from './app.ts';
import { byId, element } from './dom.ts';
import { keyCap } from './key-caps.ts';

/** Binds a command's key, and lists it in the on-screen controls. */
export function bindKey(command: Command): void {
  window.addEventListener('keydown', (event) => {
    if (event.code !== command.code || event.repeat || belongsElsewhere(event)) return;
    event.preventDefault();
    command.run();
  });
  byId('command-keys').append(element('li', {}, keyCap(command.code), command.label));
}

/** Gives a command its key, and a button in the menu. */
export function addCommand(command: Command, closeMenu: () => void): void {
  bindKey(command);
  const onclick = (): void => {
    closeMenu();
    command.run();
  };
  byId('command-buttons').append(element('button', { onclick }, command.label, keyCap(command.code)));
}
