// Opens the user's own levels, and keeps the menu's list of them up to date.

import * as v from 'valibot';
import type { Drop } from '../formats/files/dropped-files.ts';
import type { Roles } from '../formats/legend.ts';
import { cellTypeAt } from '../level/level.ts';
import type { App } from './app.ts';
import { byId } from './dom.ts';
import { createJobs, type CallWorker, type Jobs } from './loading/jobs.ts';
import {
  hasSameWalls,
  isPatch,
  missingFilesOf,
  describeMissing,
  type LoadedFile,
} from './loading/loaded-level.ts';
import { showOwnLevels } from './loading/own-list.ts';
import { sourceOf, UserFiles, type OwnLevel, type Source } from './loading/user-files.ts';
import type { OptionsOf } from './loading/worker.ts';
import { remember } from './storage.ts';

export interface LevelPicker {
  readonly jobs: Jobs;
  readonly files: UserFiles;
  /** The user's level that is being played. */
  readonly current: LoadedFile | undefined;
  /** The levels of the last choice, if it failed to open and no level has been opened since. Its own comes first. */
  readonly refused: readonly OwnLevel[];
  /**
   * Adds a drop, or what is at an absolute URL, to the user's files. It fills in the current level if it can, and
   * else its best level opens. If that fails, nothing changes.
   */
  openFiles(files: Drop | string): Promise<void>;
  /** Reads the current level again, with other roles for its symbols. If that fails, nothing changes. */
  changeRoles(change: (roles: Roles) => Roles): Promise<void>;
  /** Calls back when `current` or `refused` has changed. */
  onChange(listener: () => void): void;
}

const LEGEND_HINT = ' The legend, in the menu, shows how it was read.';

export function createLevelPicker(app: App): LevelPicker {
  const jobs = createJobs();
  const files = new UserFiles();
  const swapSides = remember('swapSides', v.boolean(), false);
  const listeners: (() => void)[] = [];
  let last: LoadedFile | undefined;
  let refused: readonly OwnLevel[] = [];
  const current = (): LoadedFile | undefined => (last?.level === app.level ? last : undefined);

  function changed(): void {
    const own = current();
    showOwnLevels(files.levels, own?.file, own ? missingFilesOf(own) : [], (pick) => {
      void jobs.run(async (callWorker) => open(await load(callWorker, [pick])));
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
    callWorker: CallWorker,
    levels: readonly OwnLevel[],
    path = files.searchPath(levels[0].source),
  ): Promise<LoadedFile> {
    const [{ source, file }] = levels;
    try {
      return { source, file, ...(await callWorker('load', path, optionsFor(file))) };
    } catch (error) {
      if ((error as Error).name !== 'AbortError') refused = levels;
      changed();
      throw error;
    }
  }

  /** A new version of the current level opens with no question, since it is being worked on. */
  async function open(loaded: LoadedFile, isNewVersion = false): Promise<boolean> {
    const isWanted = isNewVersion || (await app.mayLeaveGame(`open ${loaded.file}`));
    if (isWanted) app.setLevel((last = loaded).level);
    return isWanted;
  }

  /** Gives the current level other pictures, and goes on with its game. */
  function replace(loaded: LoadedFile): void {
    const { camera } = app.view;
    const save = app.inProgress && hasSameWalls(app.level, loaded.level) && app.world.save();
    app.setLevel((last = loaded).level);
    if (save) app.world.restore(save);
    else app.setCamera(camera);
  }

  async function changeRoles(callWorker: CallWorker, change: (roles: Roles) => Roles): Promise<void> {
    const own = current();
    if (!own) return;
    const roles = change(files.rolesOf(own.file));
    const loaded = {
      ...own,
      ...(await callWorker('load', files.searchPath(own.source), optionsFor(own.file, roles))),
    };
    const { level } = loaded;
    const { camera } = app.view;
    // The player stays, so that the change can be seen, unless the start has moved or a wall is in the way.
    const isSameStart = level.start.x === own.level.start.x && level.start.y === own.level.start.y;
    files.setRoles(own.file, roles);
    app.setLevel((last = loaded).level);
    if (isSameStart && cellTypeAt(level, camera.x, camera.y)?.kind === 'open') app.setCamera(camera);
  }

  /** Reloads the current level with the files of a drop. Returns the message for the user. */
  async function patch(callWorker: CallWorker, own: LoadedFile, source: Source): Promise<string> {
    const path = files.searchPath(own.source);
    const loaded = await load(callWorker, [own], {
      ...path,
      patches: [source.files, ...path.patches],
      unreadable: [...path.unreadable, ...own.unreadable],
    });
    if (missingFilesOf(loaded).length > missingFilesOf(own).length)
      throw new Error(loaded.level.warnings.filter((text) => !own.level.warnings.includes(text)).join('\n'));
    own.source.patches.unshift(source);
    for (const file of own.unreadable) own.source.unreadable.add(file);
    replace(loaded);
    return `Added the files to ${own.file}.${describeMissing(loaded) || ' It lacks nothing now.'}`;
  }

  /** Applies a drop to the current level, or opens the best level in it, and tells the user which it did. */
  async function addSource(callWorker: CallWorker, source: Source): Promise<void> {
    const found = await callWorker('find', files.searchPath(source));
    const own = current();
    const isForOwn = own !== undefined && isPatch(own, found);
    const names = isForOwn ? found.levels : [...found.levels, ...found.pictures];
    const levels = names.map((file) => ({ source, file }));
    let message = `There is no level in ${found.paths.length > 1 ? 'these files' : found.paths[0]}. Levels that you open can use ${found.paths.length > 1 ? 'them' : 'it'}.`;
    if (isForOwn) message = await patch(callWorker, own, source);
    else if (levels.length > 0) {
      const again = levels.filter(({ file }) => file === own?.file);
      const loaded = await load(callWorker, [...new Set([...again, ...levels])]);
      message = (await open(loaded, again.length > 0))
        ? `Opened ${loaded.file}.${describeMissing(loaded) || (loaded.level.legend ? LEGEND_HINT : '')}`
        : `Added ${loaded.file}.`;
    }
    files.add(source, found.paths, names);
    changed();
    const count = files.levels.length;
    app.toast(message + (levels.length > 0 && count > 1 ? ` The menu lists all ${count} levels.` : ''));
  }

  app.onLevel(() => {
    refused = [];

    changed();
  });

  const swapBox = byId<HTMLInputElement>('swap-sides');
  function setSwap(on: boolean): void {
    const own = on === swapSides.get() ? undefined : current();
    swapSides.set((swapBox.checked = on));
    if (own && /\.cub$/i.test(own.file))
      void jobs.run(async (callWorker) => replace(await load(callWorker, [own])));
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
    openFiles: (dropped) => jobs.run((callWorker) => addSource(callWorker, sourceOf(dropped))),
    changeRoles: (change) => jobs.run((callWorker) => changeRoles(callWorker, change)),
    onChange: (listener) => listeners.push(listener),
  };
}
