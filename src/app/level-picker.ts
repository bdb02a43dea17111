// Lists the built-in levels and the user's own in the menu, and opens them.

import * as v from 'valibot';
import { counted } from '../formats/check/describe-report.ts';
import type { Drop } from '../formats/files/dropped-files.ts';
import { LEVEL_CHOICES, SAMPLE_GAME, type LevelChoice } from './levels/built-in.ts';
import type { App } from './app.ts';
import { byId, element } from './dom.ts';
import { createJobs, type Ask, type Jobs, type Shelf } from './loading/jobs.ts';
import { writeLevelToUrl } from './url-options.ts';

/** A list up to this long is seen at a glance, and needs no filter. */
const SHORT_LIST = 7;

/** One of the user's levels. */
export interface OwnLevel {
  readonly shelf: Shelf;
  readonly file: string;
}

export interface LevelPicker {
  readonly jobs: Jobs;
  /** The user's level that was chosen last, whether or not it opened. */
  readonly chosen: OwnLevel | undefined;
  /** Lists the levels of a drop, or at an absolute URL, in place of the last ones, and opens the first. */
  offer(source: Drop | string): Promise<void>;
  /** Takes a drop, if it holds files that the current level lacks and no level of its own. */
  fillIn(drop: Drop): Promise<boolean>;
  /** Calls back when one of the user's levels has been opened, or has failed to. */
  onChosen(listener: () => void): void;
  /** Notes that the level is no longer one of those listed. */
  deselect(): void;
}

export function createLevelPicker(app: App, first: LevelChoice): LevelPicker {
  const jobs = createJobs();
  const swapSides = app.remember('swapSides', v.boolean(), false);
  const listeners: (() => void)[] = [];
  let selected: HTMLElement | undefined;
  let shelf: Shelf | undefined;
  let chosen: OwnLevel | undefined;
  /** The user's level that is being played. */
  let current: (OwnLevel & { missing: readonly string[]; button?: HTMLElement }) | undefined;

  function select(button?: HTMLElement, own?: typeof current): void {
    selected?.removeAttribute('aria-current');
    button?.setAttribute('aria-current', 'true');
    [selected, current] = [button, own];
    const missing = own?.missing ?? [];
    byId('missing').hidden = missing.length === 0;
    byId('missing')
      .querySelector('ul')
      ?.replaceChildren(...missing.map((path) => element('li', {}, path)));
  }

  /** A level that fails, or is overtaken by a later choice, changes nothing. Gives a remark on what it lacks. */
  async function open(ask: Ask, pick: OwnLevel, button?: HTMLElement, stays = false): Promise<string> {
    chosen = pick;
    const level = await ask('load', pick.shelf, { file: pick.file, swapSides: swapSides.get() });
    const { missing = [] } = level;
    const { camera } = app.view;
    app.setLevel(level);
    if (stays) app.setCamera(camera);
    select(button, { ...pick, missing, button });
    writeLevelToUrl(undefined);
    return missing.length > 0
      ? ` It lacks ${counted(missing.length, 'file')}, which you can drop on the page.`
      : '';
  }

  async function run(job: (ask: Ask) => Promise<unknown>): Promise<void> {
    const before = chosen;
    if ((await jobs.run(job)) && chosen !== before) for (const listener of listeners) listener();
  }

  for (const choice of LEVEL_CHOICES) {
    const button = element('button', {}, choice.name);
    button.onclick = async () => {
      let loaded = undefined as Awaited<ReturnType<LevelChoice['load']>> | undefined;
      const isWanted = await jobs.run(async () => (loaded = await choice.load()));
      if (!isWanted || !loaded) return;
      app.setLevel(loaded.level, loaded.presets, loaded.rules);
      select(button);
      writeLevelToUrl(choice.id);
    };
    byId('built-in-levels').append(button);
    if (choice === first) select(button);
    if (choice === SAMPLE_GAME) byId('invitation').onclick = () => button.click();
  }
  byId('invitation').hidden = first !== LEVEL_CHOICES[0];
  app.onLevel(() => (byId('invitation').hidden = true));

  const list = byId('own-levels');
  const filter = byId<HTMLInputElement>('level-filter');
  filter.oninput = () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const button of list.querySelectorAll('button'))
      button.hidden = !button.textContent.toLowerCase().includes(wanted);
  };

  function showList(files: readonly string[]): HTMLElement[] {
    const top = files[0].slice(0, files[0].indexOf('/') + 1);
    const shared = files.every((file) => file.startsWith(top)) ? top.length : 0;
    const buttons = files.map((file) => {
      const button = element('button', {}, file.slice(shared));
      button.onclick = () => run((ask) => open(ask, { shelf: shelf as Shelf, file }, button));
      return button;
    });
    list.replaceChildren(...buttons);
    byId('own').hidden = false;
    filter.value = '';
    filter.hidden = files.length <= SHORT_LIST;
    return buttons;
  }

  const swapBox = byId<HTMLInputElement>('swap-sides');
  function setSwap(on: boolean): void {
    const own = on === swapSides.get() ? undefined : current;
    swapSides.set((swapBox.checked = on));
    if (own && /\.cub$/i.test(own.file)) void run((ask) => open(ask, own, own.button, true));
  }
  swapBox.checked = swapSides.get();
  swapBox.onchange = () => setSwap(swapBox.checked);
  byId('reset').addEventListener('click', () => setSwap(false));

  return {
    jobs,
    get chosen() {
      return chosen;
    },
    onChosen: (listener) => listeners.push(listener),
    deselect: () => select(),
    offer: (source) =>
      run(async (ask) => {
        const files = await ask('find', { source, extras: [] });
        shelf = { source, extras: [] };
        const lacks = await open(ask, { shelf, file: files[0] }, showList(files)[0]);
        app.toast(
          `Opened ${files[0]}.${lacks}${files.length > 1 ? ` The menu lists all ${files.length} levels.` : ''}`,
        );
      }),
    async fillIn(drop) {
      const own = current;
      if (!own?.missing.length) return false;
      // A drop that fails or is cancelled here would do the same as a level.
      let isTaken = true;
      await run(async (ask) => {
        isTaken = await ask('fills', { source: drop, extras: [] }, { missing: own.missing });
        if (!isTaken) return;
        const filled = { ...own.shelf, extras: [...own.shelf.extras, drop] };
        const lacks = await open(ask, { shelf: filled, file: own.file }, own.button, true);
        if (shelf === own.shelf) shelf = filled;
        app.toast(`Added the files to ${own.file}.${lacks || ' It lacks nothing now.'}`);
      });
      return isTaken;
    },
  };
}
