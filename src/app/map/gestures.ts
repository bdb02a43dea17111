// Turns mouse, pen, touch and wheel events into hovers, drags and pinches. Points are in CSS pixels.

import { Gesture } from '@use-gesture/vanilla';
import type { Point } from '../../visibility/occluders.ts';

/** A press that moves less than this many pixels is a tap. */
const TAP_SLOP = 5;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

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
  let drag: Drag | undefined;
  let dragged: Point;
  let pinched: { at: Point; scale: number };

  function pointOf([x, y]: Point): Point {
    const { left, top } = element.getBoundingClientRect();
    return [x - left, y - top];
  }

  function finish(how: 'end' | 'cancel'): void {
    drag?.[how]?.();
    drag = undefined;
  }

  new Gesture(
    element,
    {
      onDrag({ event, type, xy, intentional }) {
        const at = pointOf(xy);
        if (type === 'pointerdown') {
          finish('cancel');
          [drag, dragged] = [gestures.press(at, event as PointerEvent), at];
        } else if (type === 'pointerup') {
          if (!intentional) drag?.tap?.();
          finish('end');
        } else if (type !== 'pointermove') finish('cancel');
        else if (intentional) {
          drag?.move?.(at, dragged);
          dragged = at;
        }
        changed();
      },
      onPinch({ first, origin, offset: [scale] }) {
        const at = pointOf(origin);
        if (first) pinched = { at, scale };
        finish('cancel');
        gestures.pinch(pinched.at, at, scale / pinched.scale);
        pinched = { at, scale };
        changed();
      },
      onWheel({ event, last, ctrlKey, delta }) {
        if (last) return;
        const at = pointOf([event.clientX, event.clientY]);
        // A pinch on a trackpad comes as a wheel with Ctrl, in much smaller steps.
        gestures.pinch(at, at, Math.exp(-delta[1] * ZOOM_PER_WHEEL_PIXEL * (ctrlKey ? 5 : 1)));
        changed();
      },
      onPointerMove({ event: { clientX, clientY, pointerType, buttons } }) {
        if (pointerType === 'touch' || buttons !== 0) return;
        gestures.hover(pointOf([clientX, clientY]));
        changed();
      },
      onPointerLeave() {
        gestures.hover(undefined);
        changed();
      },
      onContextMenu: ({ event }) => event.preventDefault(),
    },
    {
      eventOptions: { passive: false },
      drag: { threshold: TAP_SLOP, triggerAllEvents: true, pointer: { buttons: -1, keys: false } },
      pinch: { pinchOnWheel: false },
      wheel: { preventDefault: true },
    },
  );
}
