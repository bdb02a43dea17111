// Starts a game in the page, and puts the menu, the settings and the files around it.

import type { Level } from '../level/level.ts';
import { play } from '../game/runtime/play.ts';
import type { PlaySettings } from '../game/runtime/settings.ts';
import type { App, FileClaim } from './app.ts';
import { mountCheck } from './check/mount-check.ts';
import { addCommand, bindKey } from './commands.ts';
import { byId } from './dom.ts';
import { watchFiles } from './files.ts';
import { mountHelp } from './help.ts';
import { createLevelPicker } from './level-picker.ts';
import { createMenu } from './menu.ts';
import { createPreferences } from './preferences.ts';
import { mountSettingsForm } from './settings-form.ts';
import { remember } from './storage.ts';
import { dismissFaults, toast, toastWarnings } from './toasts.ts';
import { mountToolbar } from './toolbar.ts';
import { readUrlOptions } from './url-options.ts';

const CONFIRM_SECONDS = 5;

export async function createApp(): Promise<App> {
  const { path, builtIn } = readUrlOptions();
  const preferences = createPreferences();
  const viewport = byId('viewport');

  function introduce(level: Level, presets?: Partial<PlaySettings>): void {
    preferences.setPresets({ fov: level.start.fov, ...presets });
    document.title = level.name ? `${level.name} · Twinray` : 'Twinray';
    toastWarnings(level.warnings);
  }

  const { level: firstLevel, presets: firstPresets, rules: firstRules } = await builtIn.load();
  introduce(firstLevel, firstPresets);
  // The app has its own use for P, and its menu pauses.
  const bindings = { keyboard: { pause: ['Pause'] }, touch: { pause: [] } };
  const options = { ...preferences.current, path, bindings, keyTarget: document.body, onNotice: toast };
  const game = await play(viewport, firstLevel, { ...options, ...firstRules });
  preferences.onChange(() => game.configure(preferences.current));
  const menu = createMenu(game);
  const claims: FileClaim[] = [];
  const levelListeners: ((level: Level) => void)[] = [];
  let source = firstLevel;

  const app: App = {
    stage: byId('stage'),
    viewport,
    get world() {
      return game.world;
    },
    get view() {
      return game.view;
    },
    get frame() {
      return game.frame;
    },
    get path() {
      return game.path;
    },
    onFrame: (callback) => game.onFrame(callback),
    setCamera: (camera) => game.setCamera(camera),
    redraw: () => game.redraw(),
    hold: (what) => game.hold(what),
    setLevel(level, presets, rules = {}) {
      game.setLevel(level, rules);
      picker.deselect();
      menu.close();
      dismissFaults();
      introduce(level, presets);
      source = level;
      for (const listener of levelListeners) listener(level);
    },
    get level() {
      return source;
    },
    onLevel: (listener) => levelListeners.push(listener),
    askingFirst(purpose, action) {
      let askedAt: number | undefined;
      return () => {
        const { player, status, time } = game.world;
        const isSure = askedAt !== undefined && Math.abs(time - askedAt) < CONFIRM_SECONDS;
        askedAt = player.weapon && status === 'playing' && !isSure ? time : undefined;
        if (askedAt === undefined) action();
        else toast(`Once more, to give up this game and ${purpose}.`);
      };
    },
    addCommand: (command) => addCommand(command, menu.close),
    toast,
    onFiles: (claim) => claims.push(claim),
    remember,
  };

  const picker = createLevelPicker(app, builtIn);
  watchFiles(async (files) => {
    for (const claim of claims) if (await claim(files)) return true;
    return false;
  }, picker);
  bindKey({ code: 'KeyO', label: 'Menu', run: menu.toggle });
  // R lies beside the use key, and a slip must not cost a game in progress.
  const restart = app.askingFirst('start again', () => game.restart());
  app.addCommand({ code: 'KeyR', label: 'Back to the start', run: restart });
  mountToolbar(app, game);
  mountCheck(app, picker);
  mountHelp(app, preferences);
  mountSettingsForm(app, preferences);
  return app;
}
