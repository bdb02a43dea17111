// Opens the built-in levels and the user's own, and keeps the menu's lists in step.

import { basename, extname } from 'pathe';
import * as v from 'valibot';
import type { Drop } from '../formats/files/dropped-files.ts';
import { foldCase } from '../formats/files/file-set.ts';
import type { Roles } from '../formats/legend.ts';
import { counted } from '../formats/wording.ts';
import { cellTypeAt, type Level } from '../level/level.ts';
import { readChoice } from './address.ts';
import type { App } from './app.ts';
import { byId, element } from './dom.ts';
import { LEVEL_CHOICES, SAMPLE_GAME, type LevelChoice } from './levels/built-in.ts';
import { createJobs, type CallWorker, type Jobs } from './loading/jobs.ts';
import { showOwnLevels } from './loading/own-list.ts';
import { sourceOf, UserFiles, type OwnLevel, type Source } from './loading/user-files.ts';
import type { OptionsOf, ResultOf } from './loading/worker.ts';
import { toastError } from './toasts.ts';

type Loaded = OwnLevel & ResultOf<'load'>;

export interface LevelPicker {
  readonly jobs: Jobs;
  readonly files: UserFiles;
  /** The user's level that is being played. */
  readonly current: Loaded | undefined;
  /** The levels of the last choice, if it failed to open and no level has been opened since. Its own comes first. */
  readonly refused: readonly OwnLevel[];
  /**
   * Adds a drop, or what is at an absolute URL, to the user's files. It fills in the current level if it can, and
   * else its best level opens. If that fails, nothing changes.
   */
  offer(files: Drop | string): Promise<void>;
  /** Reads the current level again, with other roles for its symbols. If that fails, nothing changes. */
  changeRoles(change: (roles: Roles) => Roles): Promise<void>;
  /** Calls back when `current` or `refused` has changed. */
  onChange(listener: () => void): void;
}

const LEGEND_HINT = ' The legend, in the menu, shows how it was read.';

/** Without its extension, which a scene may leave out. */
const stemOf = (path: string): string => foldCase(basename(path, extname(path)));
const lacksOf = ({ level, unreadable }: Loaded): string[] => [...(level.missing ?? []), ...unreadable];

function remarkOn(loaded: Loaded): string {
  const counts = { lacks: loaded.level.missing?.length ?? 0, 'cannot read': loaded.unreadable.length };
  const faults = Object.entries(counts).flatMap(([verb, count]) =>
    count > 0 ? [`${verb} ${counted(count, 'file')}`] : [],
  );
  return faults.length > 0 ? ` It ${faults.join(' and ')}, which you can drop on the page.` : '';
}

export function builtInAtAddress(): LevelChoice {
  const ids = LEVEL_CHOICES.map(({ id }) => id);
  return LEVEL_CHOICES[ids.indexOf(readChoice('level', ids))];
}

export function createLevelPicker(app: App): LevelPicker {
  const jobs = createJobs();
  const files = new UserFiles();
  const swapSides = app.remember('swapSides', v.boolean(), false);
  const listeners: (() => void)[] = [];
  let last: Loaded | undefined;
  let refused: readonly OwnLevel[] = [];
  const current = (): Loaded | undefined => (last?.level === app.level ? last : undefined);

  function changed(): void {
    const own = current();
    for (const [i, button] of [...byId('built-in-levels').children].entries())
      button.ariaCurrent = LEVEL_CHOICES[i].id === app.address.level ? 'true' : null;
    showOwnLevels(files.levels, own?.file, own ? lacksOf(own) : [], (pick) => {
      void jobs.run(async (ask) => open(await load(ask, [pick])));
    });
    for (const listener of listeners) listener();
  }

  const optionsFor = (file: string, roles = files.rolesOf(file)): OptionsOf<'load'> => ({
    file,
    roles,
    swapSides: swapSides.get(),
  });

  /** Reads the first of some levels. If it fails, the check can say why. */
  async function load(
    ask: CallWorker,
    levels: readonly OwnLevel[],
    path = files.searchPath(levels[0].source),
  ): Promise<Loaded> {
    const [{ source, file }] = levels;
    try {
      return { source, file, ...(await ask('load', path, optionsFor(file))) };
    } catch (error) {
      if ((error as Error).name !== 'AbortError') refused = levels;
      changed();
      throw error;
    }
  }

  /** A new version of the current level opens with no question, since it is being worked on. */
  async function open(loaded: Loaded, isNewVersion = false): Promise<boolean> {
    const isWanted = isNewVersion || (await app.mayLeaveGame(`open ${loaded.file}`));
    if (isWanted) app.setLevel((last = loaded).level);
    return isWanted;
  }

  /** Gives the current level other pictures, and goes on with its game. */
  function replace(loaded: Loaded): void {
    const { camera } = app.view;
    const save = app.inProgress && hasSameWalls(app.level, loaded.level) && app.world.save();
    app.setLevel((last = loaded).level);
    if (save) app.world.restore(save);
    else app.setCamera(camera);
  }

  async function changeRoles(ask: CallWorker, change: (roles: Roles) => Roles): Promise<void> {
    const own = current();
    if (!own) return;
    const roles = change(files.rolesOf(own.file));
    const loaded = {
      ...own,
      ...(await ask('load', files.searchPath(own.source), optionsFor(own.file, roles))),
    };
    const { level } = loaded;
    const { camera } = app.view;
    // The player stays, so that the change can be seen, unless the start has moved or a wall is in the way.
    const isSameStart = level.start.x === own.level.start.x && level.start.y === own.level.start.y;
    files.setRoles(own.file, roles);
    app.setLevel((last = loaded).level);
    if (isSameStart && cellTypeAt(level, camera.x, camera.y)?.kind === 'open') app.setCamera(camera);
  }

  /** Whether a drop is meant for the current level: it has what that lacks, or only new versions of its images. */
  function isPatch(own: Loaded, { paths, levels }: ResultOf<'find'>): boolean {
    // A map that is dropped by itself, or dropped again, is meant to be opened.
    if (levels.some((file) => file === own.file || !file.includes('/'))) return false;
    const wanted = new Set(
      [...lacksOf(own), ...(levels.length > 0 ? [] : own.level.images.keys())].map(stemOf),
    );
    return paths.some((path) => wanted.has(stemOf(path)));
  }

  async function patch(ask: CallWorker, own: Loaded, source: Source): Promise<string> {
    const path = files.searchPath(own.source);
    const loaded = await load(ask, [own], {
      ...path,
      patches: [source.files, ...path.patches],
      unreadable: [...path.unreadable, ...own.unreadable],
    });
    if (lacksOf(loaded).length > lacksOf(own).length)
      throw new Error(loaded.level.warnings.filter((text) => !own.level.warnings.includes(text)).join('\n'));
    own.source.patches.unshift(source);
    for (const file of own.unreadable) own.source.unreadable.add(file);
    replace(loaded);
    return `Added the files to ${own.file}.${remarkOn(loaded) || ' It lacks nothing now.'}`;
  }

  async function take(ask: CallWorker, source: Source): Promise<void> {
    const found = await ask('find', files.searchPath(source));
    const own = current();
    const isForOwn = own !== undefined && isPatch(own, found);
    const names = isForOwn ? found.levels : [...found.levels, ...found.pictures];
    const levels = names.map((file) => ({ source, file }));
    let news = `There is no level in ${found.paths.length > 1 ? 'these files' : found.paths[0]}. Levels that you open can use ${found.paths.length > 1 ? 'them' : 'it'}.`;
    if (isForOwn) news = await patch(ask, own, source);
    else if (levels.length > 0) {
      const again = levels.filter(({ file }) => file === own?.file);
      const loaded = await load(ask, [...new Set([...again, ...levels])]);
      news = (await open(loaded, again.length > 0))
        ? `Opened ${loaded.file}.${remarkOn(loaded) || (loaded.level.legend ? LEGEND_HINT : '')}`
        : `Added ${loaded.file}.`;
    }
    files.add(source, found.paths, names);
    changed();
    const count = files.levels.length;
    app.toast(news + (levels.length > 0 && count > 1 ? ` The menu lists all ${count} levels.` : ''));
  }

  let choices = 0;
  async function openBuiltIn(choice: LevelChoice): Promise<void> {
    jobs.cancel();
    const turn = ++choices;
    const { level, presets, rules } = await choice.load();
    if (turn === choices) app.setLevel(level, presets, rules, { level: choice.id });
  }

  for (const choice of LEVEL_CHOICES) {
    const button = element('button', {}, choice.name);
    button.onclick = async () => {
      const isCurrent = choice.id === app.address.level;
      if (isCurrent || (await app.mayLeaveGame(`open ${choice.name}`)))
        await openBuiltIn(choice).catch(toastError);
    };
    byId('built-in-levels').append(button);
    if (choice === SAMPLE_GAME) byId('invitation').onclick = () => button.click();
  }
  byId('invitation').hidden = app.address.level !== LEVEL_CHOICES[0].id;
  app.onAddress(({ draft, link }) => ((draft ?? link) ? undefined : openBuiltIn(builtInAtAddress())));
  app.onLevel(() => {
    byId('invitation').hidden = true;
    refused = [];
    choices++;
    changed();
  });

  const swapBox = byId<HTMLInputElement>('swap-sides');
  function setSwap(on: boolean): void {
    const own = on === swapSides.get() ? undefined : current();
    swapSides.set((swapBox.checked = on));
    if (own && /\.cub$/i.test(own.file)) void jobs.run(async (ask) => replace(await load(ask, [own])));
  }
  swapBox.checked = swapSides.get();
  swapSides.onChange(() => (swapBox.checked = swapSides.get()));
  swapBox.onchange = () => setSwap(swapBox.checked);
  byId('reset').addEventListener('click', () => setSwap(false));

  changed();
  return {
    jobs,
    files,
    get current() {
      return current();
    },
    get refused() {
      return refused;
    },
    offer: (dropped) => jobs.run((ask) => take(ask, sourceOf(dropped))),
    changeRoles: (change) => jobs.run((ask) => changeRoles(ask, change)),
    onChange: (listener) => listeners.push(listener),
  };
}

/** A save fits any level that has its walls in the same places. */
function hasSameWalls(a: Level, b: Level): boolean {
  const isSame = (type: number, at: number): boolean =>
    a.cellTypes[type].kind === b.cellTypes[b.cells[at]].kind;
  return a.width === b.width && a.height === b.height && a.cells.every(isSame);
}
