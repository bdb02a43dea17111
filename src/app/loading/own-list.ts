// The menu's list of the user's levels, and of the files that the current one lacks.

import { byId, element } from '../dom.ts';
import type { OwnLevel } from './user-files.ts';

/** A list up to this long is seen at a glance, and needs no filter. */
const SHORT_LIST = 7;

export function showOwnLevels(
  levels: readonly OwnLevel[],
  current: string | undefined,
  lacking: readonly string[],
  choose: (level: OwnLevel) => void,
): void {
  const top = levels[0]?.file.slice(0, levels[0].file.indexOf('/') + 1) ?? '';
  const shared = levels.every(({ file }) => file.startsWith(top)) ? top.length : 0;
  const buttons = levels.map((level) => {
    const ariaCurrent = level.file === current ? 'true' : null;
    return element('button', { ariaCurrent, onclick: () => choose(level) }, level.file.slice(shared));
  });
  const filter = byId<HTMLInputElement>('level-filter');
  function applyFilter(): void {
    const wanted = filter.value.trim().toLowerCase();
    for (const button of buttons) button.hidden = !button.textContent.toLowerCase().includes(wanted);
  }

  if (buttons.length !== byId('own-levels').children.length) filter.value = '';
  filter.oninput = applyFilter;
  filter.hidden = levels.length <= SHORT_LIST;
  applyFilter();
  byId('own-levels').replaceChildren(...buttons);
  byId('own').hidden = levels.length === 0;
  byId('missing').hidden = lacking.length === 0;
  byId('missing-files').replaceChildren(...lacking.map((path) => element('li', {}, path)));
}
