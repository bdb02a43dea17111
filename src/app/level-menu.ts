// The menu's buttons for the built-in levels, and the `?level=` that names one.

import { readChoice } from './address.ts';
import type { App } from './app.ts';
import { byId, element } from './dom.ts';
import { LEVEL_CHOICES, SAMPLE_GAME, type MenuLevel } from './levels/built-in.ts';
import type { Jobs } from './loading/jobs.ts';
import { toastError } from './toasts.ts';

export function builtInAtAddress(): MenuLevel {
  const ids = LEVEL_CHOICES.map(({ id }) => id);
  return LEVEL_CHOICES[ids.indexOf(readChoice('level', ids))];
}

export function mountLevelMenu(app: App, jobs: Jobs): void {
  /** Counts the choices and the levels opened, so that a slow load cannot replace a later level. */
  let latest = 0;

  async function open(choice: MenuLevel): Promise<void> {
    jobs.cancel();
    const turn = ++latest;
    const { level, presets, rules } = await choice.load();
    if (turn === latest) app.setLevel(level, presets, rules, { level: choice.id });
  }

  async function choose(choice: MenuLevel): Promise<void> {
    const isCurrent = choice.id === app.address.level;
    if (isCurrent || (await app.mayLeaveGame(`open ${choice.name}`))) await open(choice).catch(toastError);
  }

  const buttons = LEVEL_CHOICES.map((choice) =>
    element('button', { onclick: () => choose(choice) }, choice.name),
  );
  function markCurrent(): void {
    buttons.forEach(
      (button, i) => (button.ariaCurrent = LEVEL_CHOICES[i].id === app.address.level ? 'true' : null),
    );
  }
  byId('built-in-levels').append(...buttons);
  markCurrent();

  const invitation = byId('invitation');
  invitation.onclick = () => choose(SAMPLE_GAME);
  invitation.hidden = app.address.level !== LEVEL_CHOICES[0].id;

  app.onAddress(({ draft, link }) => ((draft ?? link) ? undefined : open(builtInAtAddress())));
  app.onLevel(() => {
    latest++;
    invitation.hidden = true;
    markCurrent();
  });
}
