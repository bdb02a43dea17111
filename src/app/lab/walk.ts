// Moves the lab's camera with the keys and the pointer, while the pictures have the focus.

import { KEY_SCHEMES } from '../../game/runtime/keys.ts';
import { cos, sin } from '../../level/angles.ts';
import { clamp } from '../../level/scalar.ts';
import { isWall } from '../../validation/lab/flat-level.ts';
import { pixelAt } from '../inspect/pixel-canvas.ts';
import type { LabSession } from './session.ts';

/** Per second: cells, degrees, and frame heights. */
const [SPEED, TURN_SPEED, LOOK_SPEED] = [2.5, 90, 0.5];
/** The eye stays this far from a wall. */
const CLEARANCE = 0.2;
/** In CSS pixels. A pointer that moves less has clicked. */
const DRAG_DISTANCE = 4;
const MAX_SECONDS = 0.2;

const { forward, back, left, right, turnLeft, turnRight, lookUp, lookDown } = KEY_SCHEMES.modern;
const KEYS: readonly string[] = [forward, back, left, right, turnLeft, turnRight, lookUp, lookDown].flat();

export function watchKeys(target: HTMLElement, session: LabSession): void {
  const held = new Set<string>();
  const axis = (plus: readonly string[], minus: readonly string[]): number =>
    Number(plus.some((key) => held.has(key))) - Number(minus.some((key) => held.has(key)));
  let last: number | undefined;

  function step(now: number): void {
    const seconds = clamp((now - (last ?? now)) / 1000, 0, MAX_SECONDS);
    last = held.size > 0 ? now : undefined;
    if (last === undefined) return;
    requestAnimationFrame(step);
    const { flat, view } = session;
    const [ahead, aside] = [axis(forward, back), axis(right, left)].map((way) => way * SPEED * seconds);
    const east = ahead * cos(view.angle) - aside * sin(view.angle);
    const south = ahead * sin(view.angle) + aside * cos(view.angle);
    const x = view.x + (isWall(flat, view.x + east + Math.sign(east) * CLEARANCE, view.y) ? 0 : east);
    const y = view.y + (isWall(flat, x, view.y + south + Math.sign(south) * CLEARANCE) ? 0 : south);
    const angle = view.angle + axis(turnRight, turnLeft) * TURN_SPEED * seconds;
    session.setCamera({ x, y, angle, look: view.look + axis(lookUp, lookDown) * LOOK_SPEED * seconds });
  }

  target.onkeydown = (event) => {
    if (!KEYS.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    held.add(event.code);
    if (last === undefined) step(performance.now());
  };
  target.onkeyup = ({ code }) => held.delete(code);
  target.onblur = () => held.clear();
}

/** A drag pulls the picture along, and a click inspects a pixel. */
export function watchPointer(canvas: HTMLCanvasElement, session: LabSession): void {
  canvas.onpointerdown = (down) => {
    const { view } = session;
    let isDrag = false;
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      if (!(isDrag ||= Math.hypot(dx, dy) > DRAG_DISTANCE)) return;
      const angle = view.angle - (view.fov * dx) / canvas.clientWidth;
      session.setCamera({ angle, look: view.look + dy / canvas.clientHeight });
    };
    canvas.onlostpointercapture = () => (canvas.onpointermove = canvas.onpointerup = null);
    canvas.onpointerup = () => {
      const [column, row] = pixelAt(canvas, down, view);
      if (!isDrag) session.inspect(row * view.width + column);
    };
  };
}
