// A stick wherever a finger lands on the left, looking on the right, and buttons.

import { labelOfAction, SPARE_BUTTONS, TOUCH_BUTTONS, TOUCH_STICK, type ActionMap } from './bindings.ts';
import { addPart, setShown, setText } from './overlay.ts';
import { Presses, reportStick, type ReportControl } from './presses.ts';

export interface Touch {
  read(report: ReportControl): void;
  /** Labels the buttons, and hides those that would do nothing. With no layout, it hides everything. */
  show(layout: ActionMap | undefined, armed: boolean): void;
}

/** In CSS pixels: the tilt that walks at full speed, and the one that runs. */
const STICK_RADIUS = 40;
const RIM_RADIUS = 64;
/** The stick's share of the width. */
const STICK_SIDE = 0.45;
/** A thumb has less room than a mouse. */
const LOOK_GAIN = 2.5;

const ROUND = 'border:2px solid #fff7;border-radius:50%;background:#0005;';
const disc = (size: number): string =>
  `${ROUND}width:${size}px;height:${size}px;line-height:1.1;place-items:center;`;
/** Each button's size and place. All but the corner's share a box, which the last three make taller. */
const PLACES = [
  [76, 'position:absolute;right:0;bottom:8px'],
  [58, 'position:absolute;right:86px;bottom:0'],
  [52, 'position:absolute;right:4px;bottom:94px'],
  [52, 'position:absolute;right:72px;bottom:70px'],
  [48, 'grid-area:pause;place-self:start end;margin:0 3px'],
  [46, 'position:absolute;right:0;top:0'],
  [46, 'position:absolute;right:49px;top:0'],
  [46, 'position:absolute;right:98px;top:0'],
] as const;

export function watchTouch(
  element: HTMLElement,
  grid: HTMLElement,
  moved: { x: number; y: number },
  signal: AbortSignal,
): Touch {
  const layer = addPart(grid, 'touch', 'text-align:center;color:#fff;font:600 11px system-ui,sans-serif');
  const rest = addPart(layer, 'stick-area', 'grid-area:stick;place-self:end start;margin:6px 6px 0 0');
  const ring = addPart(rest, 'stick', `${disc(2 * RIM_RADIUS)}display:grid;opacity:.6`);
  const knob = addPart(ring, 'knob', `${disc(48)}background:#fff6`);
  const cluster = addPart(
    layer,
    'buttons',
    'grid-area:buttons;place-self:end;position:relative;width:144px;margin:6px 0 0 6px',
  );
  const buttons = TOUCH_BUTTONS.map((code, i) =>
    addPart(
      code === 'Corner' ? layer : cluster,
      code,
      `${disc(PLACES[i][0]) + PLACES[i][1]};pointer-events:auto;touch-action:none;user-select:none;-webkit-user-select:none;text-transform:capitalize`,
    ),
  );
  const presses = new Presses();
  const fingers = new Map<number, { x: number; y: number; button?: string }>();
  let stick: { id: number; x: number; y: number } | undefined;

  function drawStick(x = 0, y = 0): void {
    const shrink = Math.min(1, RIM_RADIUS / Math.hypot(x, y));
    knob.style.translate = `${x * shrink}px ${y * shrink}px`;
    if (!stick) ring.style.translate = '';
  }

  function press({ pointerType, pointerId, clientX: x, clientY: y }: PointerEvent, button?: string): void {
    if (pointerType !== 'touch' || fingers.has(pointerId)) return;
    const { left, width } = element.getBoundingClientRect();
    fingers.set(pointerId, { x, y, button });
    if (button) presses.press(button);
    else if (!stick && x - left < width * STICK_SIDE) {
      stick = { id: pointerId, x, y };
      const home = rest.getBoundingClientRect();
      ring.style.translate = `${x - home.left - RIM_RADIUS}px ${y - home.top - RIM_RADIUS}px`;
    }
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    if (pointerId === stick?.id) drawStick(clientX - stick.x, clientY - stick.y);
    else {
      // A thumb on a button looks too, so that it can aim while it fires.
      moved.x += (clientX - finger.x) * LOOK_GAIN;
      moved.y += (clientY - finger.y) * LOOK_GAIN;
    }
    finger.x = clientX;
    finger.y = clientY;
  }

  function release({ pointerId }: PointerEvent): void {
    presses.held.delete(fingers.get(pointerId)?.button ?? '');
    fingers.delete(pointerId);
    if (pointerId !== stick?.id) return;
    stick = undefined;
    drawStick();
  }

  for (const [i, target] of [...buttons, element].entries()) {
    target.addEventListener('pointerdown', (event) => press(event, TOUCH_BUTTONS[i]), {
      signal,
    });
    target.addEventListener('contextmenu', (event) => fingers.size > 0 && event.preventDefault(), { signal });
  }
  window.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const)
    window.addEventListener(type, release, { signal, capture: true });

  return {
    read(report) {
      presses.read(report);
      const finger = stick && fingers.get(stick.id);
      if (!stick || !finger) return;
      const [x, y] = [finger.x - stick.x, finger.y - stick.y];
      reportStick(report, TOUCH_STICK, 0, x / STICK_RADIUS, y / STICK_RADIUS);
      if (Math.hypot(x, y) >= RIM_RADIUS) report('StickRim', 1);
    },
    show(layout, armed) {
      setShown(layer, layout !== undefined, 'contents');
      if (!layout) return;
      buttons.forEach((button, i) => {
        const action = layout.get(TOUCH_BUTTONS[i]);
        setText(button, labelOfAction(action ?? '').toLowerCase());
        setShown(button, action !== undefined && (armed || action !== 'fire'), 'grid');
      });
      cluster.style.height = SPARE_BUTTONS.some((code) => layout.has(code)) ? '198px' : '146px';
    },
  };
}
