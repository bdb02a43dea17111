// Turns mouse, pen, touch and wheel events into hovers, drags and pinches. Points are in CSS pixels.

import type { Point } from '../../visibility/occluders.ts';
import { distanceBetween } from './lens.ts';

/** A press that strays no further than this many pixels is a tap. */
const TAP_SLOP = 5;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 32;

export interface Drag {
  move?(to: Point, from: Point): void;
  tap?(): void;
  /** The press is over, as a tap or not. */
  end?(): void;
  /** A second finger, or the system, took the gesture away. */
  cancel?(): void;
}

export interface Gestures {
  /** `undefined` when the mouse leaves. */
  hover(at: Point | undefined): void;
  press(at: Point, event: PointerEvent): Drag;
  pinch(from: Point, to: Point, zoom: number): void;
}

/** Calls `changed` after every gesture. */
export function watchGestures(element: HTMLElement, gestures: Gestures, changed: () => void): void {
  const pointers = new Map<number, Point>();
  let current: { drag: Drag; start: Point; strayed: boolean } | undefined;

  function on<Name extends 'wheel' | `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name], at: Point) => void,
  ): void {
    element.addEventListener(name, (event) => {
      const { left, top } = element.getBoundingClientRect();
      handle(event, [event.clientX - left, event.clientY - top]);
      changed();
    });
  }

  function cancel(): void {
    current?.drag.cancel?.();
    current = undefined;
  }

  on('pointerdown', (event, at) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    cancel();
    if (pointers.size === 1) current = { drag: gestures.press(at, event), start: at, strayed: false };
  });
  on('pointermove', ({ pointerId, pointerType }, at) => {
    const last = pointers.get(pointerId);
    if (last) pointers.set(pointerId, at);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (!last) {
      if (pointerType !== 'touch') gestures.hover(at);
    } else if (other) {
      const middle = ([x, y]: Point): Point => [(x + other[0]) / 2, (y + other[1]) / 2];
      const spread = (point: Point): number => Math.max(1, distanceBetween(point, other));
      gestures.pinch(middle(last), middle(at), spread(at) / spread(last));
    } else if (current && (current.strayed || distanceBetween(at, current.start) > TAP_SLOP)) {
      current.drag.move?.(at, current.strayed ? last : current.start);
      current.strayed = true;
    }
  });
  on('pointerup', ({ pointerId }) => {
    pointers.delete(pointerId);
    if (current && !current.strayed) current.drag.tap?.();
    current?.drag.end?.();
    current = undefined;
  });
  on('pointercancel', ({ pointerId }) => {
    pointers.delete(pointerId);
    cancel();
  });
  on('pointerleave', () => gestures.hover(undefined));
  on('wheel', (event, at) => {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A pinch on a trackpad comes as a wheel with Ctrl, in much smaller steps.
    gestures.pinch(at, at, Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL * (event.ctrlKey ? 5 : 1)));
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
}
