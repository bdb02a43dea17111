// Starts a game in the page, and puts the menu, the settings and the files around it.

import type { Level } from '../level/level.ts';
import type { Bindings } from '../game/runtime/bindings.ts';
import { play } from '../game/runtime/play.ts';
import { readAddress, readChoice, storageKeyOf, watchAddress, writeAddress } from './address.ts';
import type { App, FileHandler, GameParts } from './app.ts';

import { createAutosave } from './autosave.ts';
import { mountCheck } from './check/mount-check.ts';
import { always, createCommands, EVERY_SCREEN } from './commands.ts';
import { ask } from './dialogs.ts';
import { byId } from './dom.ts';
import { watchFiles } from './files.ts';
import { mountHelp } from './help.ts';
import { mountLegend } from './legend/mount-legend.ts';
import { builtInAtAddress, mountLevelMenu } from './level-menu.ts';
import { createLevelPicker } from './level-picker.ts';
import { createPanels } from './panels.ts';
import { createPreferences } from './preferences.ts';
import { createScreens } from './screens.ts';
import { mountSettingsForm } from './settings-form.ts';
import { dismissProblems, toast, toastWarnings } from './toasts.ts';
import { mountToolbar } from './toolbar.ts';

type LevelSource = Pick<App, 'level' | 'presets' | 'rules' | 'address'>;

/** Outside a game there is little to pause, and P runs the self-test. */
const WITHOUT_GAME: Bindings = { keyboard: { pause: ['Pause'] }, touch: { pause: [] } };

export async function createApp(): Promise<App> {
  const path = readChoice('path', ['auto', 'gpu', 'cpu']);
  const builtIn = builtInAtAddress();
  const preferences = createPreferences();
  const viewport = byId('viewport');

  function applySource({ level, presets, address }: LevelSource): void {
    preferences.setPresets({ fov: level.start.fov, ...presets }, storageKeyOf(address));
    document.title = level.name ? `${level.name} · Twinray` : 'Twinray';
    toastWarnings(level.warnings);
  }

  const first = await builtIn.load();
  let source: LevelSource = {
    presets: undefined,
    rules: undefined,
    ...first,
    address: { level: builtIn.id },
  };
  applySource(source);
  const game = await play(viewport, first.level, {
    ...{ ...preferences.current, ...first.rules, path, onNotice: toast },
    ...{ keyTarget: document.body, overlayParent: viewport, help: false },
  });
  preferences.onChange(() => game.configure(preferences.current));
  const overlay = viewport.querySelector('[data-part=grid]') as HTMLElement;
  overlay.append(...['toolbar', 'toasts', 'help'].map((id) => byId(id)));

  const isGame = (): boolean => game.inProgress || game.world.status !== 'playing';
  let wasGame: boolean | undefined;
  function bindPause(): void {
    if (wasGame !== (wasGame = isGame())) game.rebind(wasGame ? {} : WITHOUT_GAME);
  }
  game.onFrame(bindPause);
  bindPause();

  const panels = createPanels(game);
  const screens = createScreens(game, () => panels.close());
  const commands = createCommands(screens, panels, isGame);
  const autosave = createAutosave(game);
  // A link or a draft is about to replace this level, so its saved game is not restored.
  const { link, draft } = readAddress();
  autosave.enter((link ?? draft) ? {} : source.address);
  const fileHandlers: FileHandler[] = [];
  const levelListeners: ((level: Level) => void)[] = [];
  const addressListeners: Parameters<App['onAddress']>[0][] = [];
  watchAddress(async (address) => {
    for (const listener of addressListeners) await listener(address);
  });

  const additions: Omit<App, GameParts> = {
    ...{ stage: byId('stage'), viewport, overlay, screens, toast },
    setLevel(level, presets, rules, address = {}) {
      autosave.store();
      game.setLevel(level, rules ?? {});
      source = { level, presets, rules, address };
      writeAddress(address);
      panels.close(byId('menu'));
      dismissProblems();
      applySource(source);
      autosave.enter(address);
      bindPause();
      for (const listener of levelListeners) listener(level);
    },
    get level() {
      return source.level;
    },
    get presets() {
      return source.presets;
    },
    get rules() {
      return source.rules;
    },
    get address() {
      return source.address;
    },
    onLevel: (listener) => levelListeners.push(listener),
    onAddress: (listener) => addressListeners.push(listener),
    async mayLeaveGame(purpose) {
      // The editor starts a draft's game afresh anyway.
      if (!autosave.hasProgress || (screens.current === 'editor' && source.address.draft)) return true;
      const note = autosave.store() ? 'It goes on when you come back to it.' : 'Your progress will be lost.';
      return ask(game, { title: `Leave this game and ${purpose}?`, note, yes: 'Leave' });
    },
    addCommand: (command) => commands.add(command),
    addPanel(dialog, command) {
      app.stage.after(dialog);
      commands.add({
        ...command,
        run() {
          panels.toggle(dialog);
          command.run();
        },
      });
    },
    onFiles: (handle) => fileHandlers.push(handle),
  };
  // The rest is inherited from the game.
  const app = Object.setPrototypeOf(additions, game) as App;

  const toggle = (): void => panels.toggle(byId('menu'));
  byId('menu-button').onclick = toggle;
  commands.add({ code: 'KeyO', label: 'Menu', screens: EVERY_SCREEN, inGame: always, run: toggle }, true);
  byId('resume').onclick = () => {
    panels.close();
    if (screens.current === 'play') game.paused = false;
  };

  async function restart(): Promise<void> {
    const question = {
      title: 'Start this game again?',
      note: 'Your progress will be lost.',
      yes: 'Start again',
    };
    if (!autosave.hasProgress || (await ask(game, question))) game.restart();
  }
  app.addCommand({
    code: 'KeyR',
    label: 'Back to the start',
    screens: ['compare'],
    // R is next to the use key, so it must not end a game by accident.
    inGame: () => game.paused || !autosave.hasProgress,
    run: () => void restart(),
  });

  const picker = createLevelPicker(app);
  mountLevelMenu(app, picker.jobs);
  watchFiles(async (files) => {
    for (const handle of fileHandlers) if (await handle(files)) return true;
    return false;
  }, picker);
  mountToolbar(app, game);
  mountCheck(app, picker);
  mountLegend(app, picker);
  mountHelp(app, game, commands);
  mountSettingsForm(app, preferences);
  return app;
}
