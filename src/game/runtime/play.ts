// The game loop. Each animation frame goes: devices → world → view → callbacks → picture.

import { checked } from '../../level/checked.ts';
import { checkEffects } from '../../render/settings.ts';
import type { Levels } from '../world.ts';
import { createAutoResolution } from './auto-resolution.ts';
import { layoutsOf } from './bindings.ts';
import { readKeyboardLayout } from './control-names.ts';
import type { Controls } from './controller.ts';
import { watchDevices } from './devices.ts';
import { createDisplay } from './display.ts';
import { createElement, whenPainted } from './element.ts';
import type { Game, Notify, PlayOptions, View } from './game.ts';
import { createHolds } from './holds.ts';
import { createHud } from './hud.ts';
import { watchInterruptions } from './interruptions.ts';
import { KEY_SCHEMES } from './keys.ts';
import { createMenuView } from './menu-view.ts';
import { menuFor, type Menu } from './menus.ts';
import { createGrid } from './overlay.ts';
import { createPainter } from './painter.ts';
import { createSession } from './session.ts';
import { DEFAULT_SETTINGS, withChanges } from './settings.ts';
import { createSpeakers } from './speakers.ts';
import { createViewer } from './viewer.ts';

/** After a stall, the game goes on from where it was. */
const MAX_FRAME_SECONDS = 0.25;
/** The shorter side of the first frame under automatic resolution. It needs no worker, and is quick at any screen size. */
const FIRST_SIDE = 144;

const toConsole: Notify = (text, severity) => console[severity === 'warning' ? 'warn' : severity](text);

/** Runs a game that fills `parent`, or the window if that is the body. Resolves once the first frame shows. */
export async function play(parent: HTMLElement, levels: Levels, options: PlayOptions = {}): Promise<Game> {
  const { setup, kinds, textures, sounds, actions, seed, title, saveKey, menu, ...rest } = options;
  const {
    path = 'auto',
    keyTarget,
    onNotice = toConsole,
    bindings: firstBindings = {},
    hud = true,
    help = true,
    autoPause = true,
    overlayParent,
    volume = 1,
    effects: firstEffects = [],
    ...firstSettings
  } = rest;
  const firstRules = { setup, kinds, textures, sounds, actions, seed };
  let settings = withChanges(DEFAULT_SETTINGS, firstSettings);
  let effects = checkEffects(firstEffects);
  let bindings = firstBindings;
  let layouts = layoutsOf(KEY_SCHEMES[settings.keys], bindings, actions);
  let session = createSession(levels, firstRules);
  checked('volume', volume, 0, 1);

  const element = createElement(parent === document.body);
  const [display] = await Promise.all([createDisplay(element, onNotice), readKeyboardLayout()]);
  parent.append(element);
  if (document.activeElement === document.body) element.focus({ preventScroll: true });

  const life = new AbortController();
  const holds = createHolds();
  const grid = createGrid(overlayParent ?? element, life.signal);
  const devices = watchDevices(element, grid, keyTarget ?? element, () => layouts, holds, life.signal);
  const showHud = hud ? createHud(element, grid.element, devices, help) : undefined;
  const speakers = Object.assign(createSpeakers(onNotice, life.signal), { volume });
  const auto = createAutoResolution();
  const viewer = createViewer(element, display, auto, holds, life.signal);
  const painter = createPainter(display, onNotice);
  const menus = (title ?? saveKey ?? menu) === undefined ? undefined : createMenuView(element, life.signal);
  let screen: Menu['screen'] = title === undefined ? 'pause' : 'title';
  session.paused = screen === 'title';
  const callbacks = new Set<(view: View) => void>();

  function nextView(seconds = 0, controls?: Controls, shown = settings): View {
    const playing = session;
    const { world } = playing.state;
    const next = viewer(world, shown, effects, (lens) => playing.advance(seconds, controls, lens));
    // A hook may have gone on to another level.
    if (playing !== session) return nextView();
    showHud?.(session, menus !== undefined && session.paused);
    return next;
  }

  function handleInput(): void {
    if (!menus?.isOpen) session.handleInput(devices);
    else if (screen === 'pause' && devices.began('pause')) session.paused = false;
    else menus.handleInput(devices);
  }

  function showMenu(): void {
    if (!session.paused) {
      menus?.close();
      screen = 'pause';
    } else if (menus && !menus.isOpen) {
      menus.open(
        () => menuFor(screen, game, { title, saveKey, menu }),
        () => session.paused,
      );
    }
  }

  /** Listens to a new session, and passes on what its rules show to be wrong with its levels. */
  function follow(given: Levels): void {
    speakers.listenTo(session.state);
    const known = new Set([given].flat().flatMap(({ warnings }) => warnings));
    for (const warning of session.state.slots.flatMap(({ level }) => level.warnings))
      if (!known.has(warning)) onNotice(warning, 'warning');
  }

  let view = nextView(
    0,
    undefined,
    settings.resolution === 'auto' ? { ...settings, resolution: FIRST_SIDE } : settings,
  );
  let lastTime: number | undefined;
  let wasPaused = false;
  // No time passes in a hidden tab.
  document.addEventListener('visibilitychange', () => (lastTime = undefined), { signal: life.signal });
  if (autoPause) {
    watchInterruptions(element, holds, life.signal, () => {
      session.paused ||= session.inProgress;
      // The Esc that freed the pointer must not end the pause that it began.
      devices.consume('pause');
    });
  }
  function loop(time: number): void {
    request = requestAnimationFrame(loop);
    const seconds = holds.has('world') ? 0 : Math.min((time - (lastTime ?? time)) / 1000, MAX_FRAME_SECONDS);
    if (lastTime !== undefined) auto.noteRefresh(time - lastTime);
    lastTime = time;
    const controls = devices.read(settings.sensitivity, session.state.player.weapon !== undefined);
    handleInput();
    showMenu();
    if (session.paused && !wasPaused && document.pointerLockElement === element) document.exitPointerLock();
    wasPaused = session.paused;
    try {
      view = nextView(seconds, controls);
    } catch (error) {
      // A fault in a game's hook would otherwise be thrown again on every frame.
      session.paused = true;
      throw error;
    }
    speakers.update(session.paused || holds.has('world'));
    for (const callback of callbacks) {
      try {
        callback(view);
      } catch (error) {
        // The other callbacks and the picture must keep up with the world.
        reportError(error);
      }
    }
    if (holds.has('drawing') || life.signal.aborted) return;
    void painter.paint(view, settings.resolution === 'auto' && !holds.has('resolution') ? auto : undefined);
  }
  follow(levels);
  await painter.paint(view);
  // Opening a WebGL context and linking shaders can hold up the browser's own drawing, so the first frame goes ahead.
  if (path !== 'cpu') await whenPainted().then(() => display.choose(path));
  let request = requestAnimationFrame(loop);

  const game: Game = {
    element,
    get world() {
      return session.state.world;
    },
    get level() {
      return session.state.level;
    },
    get paused() {
      return session.paused;
    },
    set paused(paused) {
      session.paused = paused;
    },
    get inProgress() {
      return session.inProgress;
    },
    get device() {
      return devices.device;
    },
    get controls() {
      return devices.controls;
    },
    get volume() {
      return speakers.volume;
    },
    set volume(volume) {
      speakers.volume = checked('volume', volume, 0, 1);
    },
    get effects() {
      return effects;
    },
    set effects(next) {
      effects = checkEffects(next);
      view = nextView();
    },
    get view() {
      return view;
    },
    get frame() {
      return painter.frame;
    },
    get path() {
      return display.path;
    },
    get settings() {
      return settings;
    },
    configure(changes) {
      settings = withChanges(settings, changes);
      layouts = layoutsOf(KEY_SCHEMES[settings.keys], bindings, session.state.rules.actions);
      view = nextView();
    },
    setPath: (path) => display.choose(path),
    rebind(next) {
      layouts = layoutsOf(KEY_SCHEMES[settings.keys], next, session.state.rules.actions);
      bindings = next;
    },
    setLevel(next, rules = firstRules) {
      [layouts, session] = [
        layoutsOf(KEY_SCHEMES[settings.keys], bindings, rules.actions),
        createSession(next, rules),
      ];
      follow(next);
      view = nextView();
    },
    restart() {
      session.restart();
      view = nextView();
    },
    setCamera(camera) {
      session.setCamera(camera);
      view = nextView();
    },
    onFrame(callback) {
      callbacks.add(callback);
      return () => callbacks.delete(callback);
    },
    redraw: () => painter.invalidate(),
    hold(what) {
      const unlocks = what === 'pointerLock' || what === 'input';
      if (unlocks && document.pointerLockElement === element) document.exitPointerLock();
      return holds.add(what);
    },
    dispose() {
      if (life.signal.aborted) return;
      life.abort();
      cancelAnimationFrame(request);
      callbacks.clear();
      display.dispose();
      element.remove();
    },
  };
  showMenu();
  return game;
}
