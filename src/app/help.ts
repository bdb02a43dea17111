// The controls, shown on screen.

import * as v from 'valibot';
import type { Action } from '../game/runtime/bindings.ts';
import { KEY_SCHEMES, type KeyScheme } from '../game/runtime/keys.ts';
import type { App } from './app.ts';
import { byId, element } from './dom.ts';
import { keyCap } from './key-caps.ts';
import type { Preferences } from './preferences.ts';

const MOVES: Record<string, Action[]> = {
  Walk: ['forward', 'back'],
  Strafe: ['left', 'right'],
  Turn: ['turnLeft', 'turnRight'],
  Look: ['lookUp', 'lookDown'],
  Run: ['run'],
  Jump: ['jump'],
  Crouch: ['crouch'],
  Use: ['use'],
  Fire: ['fire'],
};

export function mountHelp(app: App, preferences: Preferences): void {
  let listed: KeyScheme | undefined;
  function listMoves(): void {
    const { keys } = preferences.current;
    if (keys === listed) return;
    listed = keys;
    const rows = Object.entries(MOVES).map(([label, actions]) =>
      element('li', {}, ...actions.map((action) => keyCap(KEY_SCHEMES[keys][action][0])), label),
    );
    byId('move-keys').replaceChildren(...rows, element('li', {}, element('kbd', {}, 'Click'), 'Mouse look'));
  }
  listMoves();
  preferences.onChange(listMoves);

  const shown = app.remember('help', v.boolean(), !matchMedia('(pointer: coarse)').matches);
  const help = byId('help');
  help.hidden = !shown.get();
  app.addCommand({
    code: 'KeyH',
    label: 'Key help',
    run() {
      shown.set(!shown.get());
      help.hidden = !shown.get();
    },
  });
}
