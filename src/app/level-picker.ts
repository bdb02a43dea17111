// Lists the built-in levels and the user's own in the menu, and opens them.

import type { LevelChoice } from '../formats/load-level.ts';
import type { Level } from '../level/level.ts';
import { BUILT_IN_LEVELS, type BuiltInLevel } from '../levels/built-in.ts';
import type { PlaySettings } from '../play/settings.ts';
import type { App } from './app.ts';
import { byId, element } from './dom.ts';
import { toastError } from './toasts.ts';
import { writeLevelToUrl } from './url-options.ts';

/** A list up to this long is seen at a glance, and needs no filter. */
const SHORT_LIST = 7;

export interface LevelPicker {
  /** Lists the levels of a drop in place of the last drop's, and opens the first. */
  readonly offer: (choices: readonly LevelChoice[]) => void;
  /** Notes that the level is no longer one of those listed. */
  deselect(): void;
}

export const presetsOf = ({ strips, keys }: BuiltInLevel): Partial<PlaySettings> => ({ strips, keys });

export function createLevelPicker(app: App, first: BuiltInLevel): LevelPicker {
  let selected: HTMLElement | undefined;
  let latestRequest = 0;

  function select(button?: HTMLElement): void {
    selected?.removeAttribute('aria-current');
    button?.setAttribute('aria-current', 'true');
    selected = button;
  }

  /** A level that fails, or is overtaken by a later choice, changes nothing. */
  async function open(
    button: HTMLElement,
    load: () => Level | Promise<Level>,
    builtIn?: BuiltInLevel,
  ): Promise<boolean> {
    const request = ++latestRequest;
    try {
      const level = await load();
      if (request !== latestRequest) return false;
      app.setLevel(level, builtIn && presetsOf(builtIn));
    } catch (error) {
      toastError(error);
      return false;
    }
    select(button);
    writeLevelToUrl(builtIn?.id);
    return true;
  }

  function buttonFor(label: string, load: () => Level | Promise<Level>, builtIn?: BuiltInLevel): HTMLElement {
    const button = element('button', { onclick: () => open(button, load, builtIn) }, label);
    return button;
  }

  for (const builtIn of BUILT_IN_LEVELS) {
    const button = buttonFor(builtIn.name, () => builtIn.level(), builtIn);
    byId('built-in-levels').append(button);
    if (builtIn === first) select(button);
  }

  const list = byId('own-levels');
  const filter = byId<HTMLInputElement>('level-filter');
  filter.oninput = () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const button of list.querySelectorAll('button'))
      button.hidden = !button.textContent.toLowerCase().includes(wanted);
  };

  return {
    deselect: () => select(),
    offer(choices) {
      const top = choices[0].file.slice(0, choices[0].file.indexOf('/') + 1);
      const shared = choices.every(({ file }) => file.startsWith(top)) ? top.length : 0;
      const buttons = choices.map((choice) => buttonFor(choice.file.slice(shared), () => choice.load()));
      list.replaceChildren(...buttons);
      byId('own').hidden = false;
      filter.value = '';
      filter.hidden = choices.length <= SHORT_LIST;
      void open(buttons[0], () => choices[0].load()).then((opened) => {
        const others = choices.length > 1 ? ` The menu lists all ${choices.length} levels.` : '';
        if (opened) app.toast(`Opened ${choices[0].file}.${others}`);
      });
    },
  };
}
