// A stick wherever a finger lands on the left, looking on the right, and buttons. They appear at the first touch.

import { Presses, reportStick, TOUCH_BUTTONS, TOUCH_STICK, type Layout, type Report } from './bindings.ts';
import { overlay, setShown, setText } from './overlay.ts';

export interface Touch {
  read(report: Report): void;
  /** Labels the buttons, and hides those that would do nothing. */
  show(layout: Layout, armed: boolean): void;
}

/** In CSS pixels: the tilt that walks at full speed, and the one that runs. */
const STICK_RADIUS = 40;
const RIM_RADIUS = 64;
/** The stick's share of the width. */
const STICK_SIDE = 0.45;
/** A thumb has less room than a mouse. */
const LOOK_GAIN = 2.5;

const ROUND = 'border:2px solid #fff7;border-radius:50%;background:#0005;';
const disc = (size: number): string => `${ROUND}width:${size}px;height:${size}px;line-height:${size - 4}px;`;
/** Each button's size, and where it stands. */
const PLACES = [
  [76, 'right:16px;bottom:56px'],
  [58, 'right:102px;bottom:44px'],
  [52, 'right:20px;bottom:144px'],
  [52, 'right:88px;bottom:116px'],
  [48, 'right:10px;top:10px'],
] as const;

export function watchTouch(
  element: HTMLElement,
  moved: { x: number; y: number },
  signal: AbortSignal,
): Touch {
  const layer = overlay(
    element,
    'touch',
    'inset:0;overflow:hidden;pointer-events:none;text-align:center;color:#fff;font:600 11px system-ui,sans-serif',
  );
  const ring = overlay(layer, 'stick', `${disc(2 * RIM_RADIUS)}margin:-${RIM_RADIUS}px;opacity:.6`);
  const knob = overlay(ring, 'knob', `${disc(48)}left:50%;top:50%;margin:-24px;background:#fff6`);
  const buttons = TOUCH_BUTTONS.map((code, i) =>
    overlay(
      layer,
      code,
      `${disc(PLACES[i][0]) + PLACES[i][1]};pointer-events:auto;text-transform:capitalize`,
    ),
  );
  const presses = new Presses();
  const fingers = new Map<number, { x: number; y: number; button?: string }>();
  let stick: { id: number; x: number; y: number } | undefined;

  function drawStick(x = 0, y = 0): void {
    const shrink = Math.min(1, RIM_RADIUS / Math.hypot(x, y));
    knob.style.translate = `${x * shrink}px ${y * shrink}px`;
    if (!stick) Object.assign(ring.style, { left: '88px', top: 'calc(100% - 120px)' });
  }

  function press({ pointerType, pointerId, clientX: x, clientY: y, target }: PointerEvent): void {
    layer.style.display = pointerType === 'touch' ? '' : 'none';
    if (pointerType !== 'touch') return;
    const button = TOUCH_BUTTONS[buttons.indexOf(target as HTMLDivElement)] as string | undefined;
    const { left, top, width } = element.getBoundingClientRect();
    fingers.set(pointerId, { x, y, button });
    if (button) presses.press(button);
    else if (!stick && x - left < width * STICK_SIDE) {
      stick = { id: pointerId, x, y };
      Object.assign(ring.style, { left: `${x - left}px`, top: `${y - top}px` });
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

  layer.style.display = matchMedia('(pointer: coarse)').matches ? '' : 'none';
  drawStick();
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('contextmenu', (event) => fingers.size > 0 && event.preventDefault(), { signal });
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
      if (layer.style.display === 'none') return;
      buttons.forEach((button, i) => {
        const action = layout.get(TOUCH_BUTTONS[i]);
        setText(button, action ?? '');
        setShown(button, action !== undefined && (armed || action !== 'fire'));
      });
    },
  };
}
