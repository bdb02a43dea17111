// The controls that work now, on the device in hand. A pause always shows them.

import * as v from 'valibot';
import { keyName, type Control } from '../game/runtime/control-names.ts';
import type { Game } from '../game/runtime/game.ts';
import type { App } from './app.ts';
import { always, type Commands } from './commands.ts';
import { byId, element } from './dom.ts';
import { remember } from './storage.ts';

const rowOf = ({ names, does }: Control): HTMLElement =>
  element('li', {}, ...names.map((name) => element('kbd', {}, name)), does);

export function mountHelp(app: App, game: Game, commands: Commands): void {
  const wanted = remember('help', v.boolean(), !matchMedia('(pointer: coarse)').matches);
  const help = byId('help');
  let isWanted = wanted.get();
  let listed: { controls: readonly Control[]; keys: string } | undefined;

  app.onFrame(() => {
    help.hidden = !isWanted && !game.paused;
    if (help.hidden) return;
    const { controls } = game;
    // A running game shows its own controls alone.
    const live = game.device === 'keyboard' && (game.paused || !game.inProgress) ? commands.live : [];
    const keys = live.map(({ code }) => code).join();
    if (listed?.controls === controls && listed.keys === keys) return;
    listed = { controls, keys };
    // A key that bears the name of what it does needs no line.
    byId('move-keys').replaceChildren(...controls.filter(({ names, does }) => names[0] !== does).map(rowOf));
    byId('command-keys').replaceChildren(
      ...live.map(({ code, label }) => rowOf({ names: [keyName(code)], does: label })),
    );
  });
  app.addCommand({
    code: 'KeyH',
    label: 'Controls',
    inGame: always,
    run: () => wanted.set((isWanted = !isWanted)),
  });
}
