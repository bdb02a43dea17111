// The game loop. Each animation frame goes: input → camera → view → callbacks → picture.

import type { Level } from '../level/level.ts';
import { sceneOf } from '../scene/scene.ts';
import { createAutoResolution } from './auto-resolution.ts';
import { createController } from './controller.ts';
import { watchDeviceSize } from './device-size.ts';
import { createDisplay } from './display.ts';
import { fovFor, scaleSize, type Size } from './framing.ts';
import type { Game, Notify, PlayOptions, View } from './game.ts';
import { createHolds } from './holds.ts';
import { watchKeyboard } from './keyboard.ts';
import { KEY_SCHEMES, type Bindings } from './keys.ts';
import { watchMouse } from './mouse.ts';
import { createPainter } from './painter.ts';
import { DEFAULT_SETTINGS, withChanges, type PlaySettings } from './settings.ts';

/** After a stall or a spell in a hidden tab, the game goes on from where it was. */
const MAX_FRAME_SECONDS = 0.25;

const toConsole: Notify = (text, severity) => console[severity === 'warning' ? 'warn' : severity](text);

/** Runs a level that fills `parent`, or the window if that is the body. Resolves once the first frame shows. */
export async function play(parent: HTMLElement, level: Level, options: PlayOptions = {}): Promise<Game> {
  const { path = 'auto', keyTarget, onNotice = toConsole, ...firstSettings } = options;
  let settings = withChanges(DEFAULT_SETTINGS, firstSettings);
  prepare(level);
  let control = createController(level, level.start);

  const element = createElement(parent === document.body);
  const display = await createDisplay(element, path, onNotice);
  parent.append(element);
  if (document.activeElement === document.body) element.focus({ preventScroll: true });

  const life = new AbortController();
  const holds = createHolds();
  const bindings = (): Bindings | undefined => (holds.has('input') ? undefined : KEY_SCHEMES[settings.keys]);
  const mayLock = (): boolean => !holds.has('pointerLock') && !holds.has('input');
  const readKeys = watchKeyboard(keyTarget ?? element, bindings, life.signal);
  const readMouse = watchMouse(element, mayLock, life.signal);
  const readDeviceSize = watchDeviceSize(element, life.signal);
  const auto = createAutoResolution();
  const painter = createPainter(display, onNotice);
  const callbacks = new Set<(view: View) => void>();
  let size: Size = { width: 1, height: 1 };

  function resize(): void {
    const native = readDeviceSize();
    if (!native || holds.has('resolution')) return;
    const { resolution } = settings;
    const shortSide = Math.min(native.width, native.height);
    const scale = resolution === 'auto' ? auto.scale : resolution === 'native' ? 1 : resolution / shortSide;
    size = scaleSize(native, scale, display.maxSide);
    // Hard edges suit big pixels. At a scale close to 1 they would show as an uneven grid.
    element.style.imageRendering = scale === 1 || scale <= 0.5 ? 'pixelated' : 'auto';
  }

  function nextView(seconds: number, last?: View): View {
    resize();
    const { sensitivity, lookLimit, strips, prepass } = settings;
    const { x, y } = readMouse();
    const input = { seconds, actions: readKeys(), mouse: { x: x * sensitivity, y: y * sensitivity } };
    const fov = settings.fov === 'auto' ? (level.start.fov ?? fovFor(size)) : settings.fov;
    const camera = control(input, { fov, aspect: size.width / size.height, lookLimit });
    return unlessSame(last, {
      level,
      time: 0,
      camera: unlessSame(last?.camera, camera),
      settings: unlessSame(last?.settings, {
        ...size,
        strips,
        prepass,
        floorColor: settings.floorColor ?? undefined,
        ceilingColor: settings.ceilingColor ?? undefined,
      }),
    });
  }

  let view = nextView(0);
  const refresh = (): void => void (view = nextView(0, view));
  let lastTime: number | undefined;
  function loop(time: number): void {
    request = requestAnimationFrame(loop);
    view = nextView(Math.min((time - (lastTime ?? time)) / 1000, MAX_FRAME_SECONDS), view);
    lastTime = time;
    for (const callback of callbacks) callback(view);
    if (holds.has('drawing') || life.signal.aborted) return;
    void painter.paint(view, settings.resolution === 'auto' && !holds.has('resolution') ? auto : undefined);
  }
  await painter.paint(view);
  let request = requestAnimationFrame(loop);

  function unlockPointer(): void {
    if (document.pointerLockElement === element) document.exitPointerLock();
  }

  return {
    element,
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
      refresh();
    },
    setPath: (path) => display.choose(path),
    setLevel(next) {
      prepare(next);
      [control, level] = [createController(next, next.start), next];
      refresh();
    },
    restart() {
      control = createController(level, level.start);
      refresh();
    },
    setCamera(camera) {
      control = createController(level, camera, true);
      refresh();
    },
    onFrame(callback) {
      callbacks.add(callback);
      return () => callbacks.delete(callback);
    },
    redraw: () => painter.invalidate(),
    hold(what) {
      if (what === 'pointerLock' || what === 'input') unlockPointer();
      return holds.add(what);
    },
    dispose() {
      if (life.signal.aborted) return;
      life.abort();
      cancelAnimationFrame(request);
      display.dispose();
      element.remove();
    },
  };
}

/** Builds a level's tables now, so that one that cannot be drawn is refused in time. */
function prepare(level: Level): void {
  if (!level?.cellTypes) throw new TypeError('play needs a level from loadLevel');
  sceneOf(level);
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
  element.style.cssText = `${place};background:#000;outline:none;touch-action:none;user-select:none`;
  return element;
}

/** Keeps the old object if the new one holds the same values, so that identity tells what has changed. */
function unlessSame<Value extends object>(old: Value | undefined, next: Value): Value {
  return old && (Object.keys(next) as (keyof Value)[]).every((key) => old[key] === next[key]) ? old : next;
}
