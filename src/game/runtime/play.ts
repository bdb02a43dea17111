// The game loop. Each animation frame goes: devices → world → view → callbacks → picture.

import { checked } from '../../level/checked.ts';
import type { Level } from '../../level/level.ts';
import { createAutoResolution } from './auto-resolution.ts';
import { layoutsOf } from './bindings.ts';
import { readKeyboardLayout } from './control-names.ts';
import type { Controls } from './controller.ts';
import { watchDevices } from './devices.ts';
import { createDisplay } from './display.ts';
import type { Game, Notify, PlayOptions, View } from './game.ts';
import { createHolds } from './holds.ts';
import { createHud } from './hud.ts';
import { watchInterruptions } from './interruptions.ts';
import { KEY_SCHEMES } from './keys.ts';
import { createGrid } from './overlay.ts';
import { createPainter } from './painter.ts';
import { createSession } from './session.ts';
import { DEFAULT_SETTINGS, withChanges } from './settings.ts';
import { createSpeakers } from './speakers.ts';
import { createViewer } from './viewer.ts';

/** After a stall, the game goes on from where it was. */
const MAX_FRAME_SECONDS = 0.25;

const toConsole: Notify = (text, severity) => console[severity === 'warning' ? 'warn' : severity](text);

/** Runs a level that fills `parent`, or the window if that is the body. Resolves once the first frame shows. */
export async function play(parent: HTMLElement, level: Level, options: PlayOptions = {}): Promise<Game> {
  const { setup, kinds, textures, sounds, seed, ...rest } = options;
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
    ...firstSettings
  } = rest;
  const firstRules = { setup, kinds, textures, sounds, seed };
  let settings = withChanges(DEFAULT_SETTINGS, firstSettings);
  let bindings = firstBindings;
  let layouts = layoutsOf(KEY_SCHEMES[settings.keys], bindings);
  let session = createSession(level, firstRules);
  checked('volume', volume, 0, 1);

  const element = createElement(parent === document.body);
  const [display] = await Promise.all([createDisplay(element, path, onNotice), readKeyboardLayout()]);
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
  const callbacks = new Set<(view: View) => void>();

  function nextView(seconds = 0, controls?: Controls): View {
    const playing = session;
    const { world } = playing.state;
    const next = viewer(world, settings, (lens) => playing.advance(seconds, controls, lens));
    // A hook may have gone on to another level.
    if (playing !== session) return nextView();
    showHud?.(session);
    return next;
  }

  let view = nextView();
  let lastTime: number | undefined;
  let wasPaused = false;
  // No time passes in a hidden tab.
  document.addEventListener('visibilitychange', () => (lastTime = undefined), { signal: life.signal });
  if (autoPause) {
    watchInterruptions(element, holds, life.signal, () => {
      session.paused ||= session.inProgress;
      // The Esc that freed the pointer must not end the pause that it began.
      devices.swallow('pause');
    });
  }
  function loop(time: number): void {
    request = requestAnimationFrame(loop);
    const seconds = holds.has('world') ? 0 : Math.min((time - (lastTime ?? time)) / 1000, MAX_FRAME_SECONDS);
    lastTime = time;
    const controls = devices.read(settings.sensitivity, session.state.player.weapon !== undefined);
    session.obey(devices);
    if (session.paused && !wasPaused && document.pointerLockElement === element) document.exitPointerLock();
    wasPaused = session.paused;
    try {
      view = nextView(seconds, controls);
    } catch (error) {
      // A fault in a game's hook would otherwise be thrown again on every frame.
      session.paused = true;
      throw error;
    }
    speakers.update();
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
  speakers.listenTo(session.state);
  await painter.paint(view);
  let request = requestAnimationFrame(loop);

  return {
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
      layouts = layoutsOf(KEY_SCHEMES[settings.keys], bindings);
      view = nextView();
    },
    setPath: (path) => display.choose(path),
    rebind(next) {
      layouts = layoutsOf(KEY_SCHEMES[settings.keys], next);
      bindings = next;
    },
    setLevel(next, rules = firstRules) {
      session = createSession(next, rules);
      speakers.listenTo(session.state);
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
}

function createElement(fillsWindow: boolean): HTMLElement {
  const element = document.createElement('div');
  element.tabIndex = 0;
  element.setAttribute('role', 'application');
  element.setAttribute('aria-label', '3D view');
  // In a parent with no height of its own, the percentage gives way to the ratio.
  const place = fillsWindow
    ? 'position:fixed;inset:0'
    : 'position:relative;width:100%;height:100%;aspect-ratio:16/9';
  element.style.cssText = `${place};isolation:isolate;background:#000;outline:none;touch-action:none;user-select:none;-webkit-user-select:none`;
  return element;
}
