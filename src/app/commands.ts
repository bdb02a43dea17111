// Each command has a key, and a button in the menu.

import { belongsElsewhere } from '../game/runtime/keys.ts';
import { byId, element } from './dom.ts';
import type { Panels } from './panels.ts';
import type { Screen, Screens } from './screens.ts';
import { keyCap } from './widgets.ts';

export interface Command {
  /** A physical key, as in `KeyboardEvent.code`. */
  readonly code: string;
  /** Shown in the on-screen controls and on a button in the menu. */
  readonly label: string;
  /** The screens on which it runs, besides play. From any other, it returns to play first. */
  readonly screens?: readonly Screen[];
  /** Whether its key works during a game. By default only its menu button does. */
  readonly inGame?: () => boolean;
  run(): void;
}

export const EVERY_SCREEN: readonly Screen[] = ['plan', 'editor', 'compare', 'lab'];
export const always = (): boolean => true;

export interface Commands {
  /** Those whose keys work now. */
  readonly live: readonly Command[];
  /** Gives a command its key, and its button unless it has one elsewhere. */
  add(command: Command, hasButton?: boolean): void;
}

export function createCommands(screens: Screens, panels: Panels, isGame: () => boolean): Commands {
  const all: Command[] = [];
  const actsHere = (command: Command): boolean =>
    screens.current === 'play' || Boolean(command.screens?.includes(screens.current));

  function hasKey(command: Command): boolean {
    // The editor and the lab have their own use for the letters.
    if (screens.current === 'editor' || screens.current === 'lab') return actsHere(command);
    return !isGame() || screens.current !== 'play' || panels.isOpen || Boolean(command.inGame?.());
  }

  function run(command: Command): void {
    if (!actsHere(command)) screens.close();
    command.run();
  }

  function press(event: KeyboardEvent): void {
    const command = all.find(({ code }) => code === event.code);
    if (!command || event.repeat || belongsElsewhere(event) || !hasKey(command)) return;
    event.preventDefault();
    run(command);
  }

  // Ahead of the game, which leaves alone a key that has been taken.
  window.addEventListener('keydown', press, { capture: true });
  return {
    get live() {
      return all.filter(hasKey);
    },
    add(command, hasButton = false) {
      all.push(command);
      if (hasButton) return;
      function onclick(): void {
        panels.close();
        run(command);
      }
      byId('command-buttons').append(element('button', { onclick }, command.label, keyCap(command.code)));
    },
  };
}
