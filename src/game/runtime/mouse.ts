import { MOUSE_BUTTONS, WHEEL } from './bindings.ts';
import { Presses } from './presses.ts';

/** Browsers sometimes report one wild movement under pointer lock. A hand takes several events to get so fast. */
const SPIKE_PIXELS = 300;
const SPIKE_RATIO = 10;
/** A touchpad sends a stream of small turns. They count as one press in this many milliseconds. */
const WHEEL_GAP = 120;

/**
 * Locks the pointer on a click, if `mayLock`, until `signal` aborts. Where the lock is refused, dragging looks
 * around instead. Adds the movement to `moved`, and returns the buttons.
 */
export function watchMouse(
  element: HTMLElement,
  moved: { x: number; y: number },
  mayLock: () => boolean,
  isBound: (code: string) => boolean,
  signal: AbortSignal,
): Presses {
  const presses = new Presses();
  let lastSize = 0;
  let scrolledAt = -Infinity;
  let dragging = false;
  let permission: 'unknown' | 'asked' | 'granted' | 'refused' = 'unknown';

  async function lock(): Promise<void> {
    try {
      await element.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      if ((error as Error).name !== 'NotSupportedError') throw error;
      await element.requestPointerLock();
    }
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || event.pointerType === 'touch' || !mayLock()) return;
    dragging = true;
    if (event.pointerType !== 'mouse' || document.pointerLockElement) return;
    if (permission === 'unknown') permission = 'asked';
    lock().catch(noteRefusal);
  }

  // A page that has had the lock is refused only for a moment, as just after Esc. The next click asks again.
  function noteRefusal(): void {
    if (permission === 'asked') permission = 'refused';
  }

  function noteLock(): void {
    if (document.pointerLockElement === element) permission = 'granted';
  }

  function move({ movementX, movementY, buttons, isPrimary, pointerType }: PointerEvent): void {
    dragging &&= buttons !== 0;
    if (!isPrimary || pointerType === 'touch' || (!dragging && document.pointerLockElement !== element))
      return;
    const size = Math.hypot(movementX, movementY);
    const spike = size > SPIKE_PIXELS && size > lastSize * SPIKE_RATIO;
    lastSize = size;
    if (spike) return;
    moved.x += movementX;
    moved.y += movementY;
  }

  // The click that takes the pointer is not a shot.
  const counts = (): boolean =>
    document.pointerLockElement === element || (permission === 'refused' && mayLock());
  function scroll(event: WheelEvent): void {
    const code = WHEEL[Number(event.deltaY > 0)];
    if (event.deltaY === 0 || event.ctrlKey || !counts() || !isBound(code)) return;
    event.preventDefault();
    if (event.timeStamp - scrolledAt < WHEEL_GAP) return;
    scrolledAt = event.timeStamp;
    presses.tap(code);
  }
  // Older Safari returns no promise, and answers only with these.
  document.addEventListener('pointerlockchange', noteLock, { signal });
  document.addEventListener('pointerlockerror', noteRefusal, { signal });
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('mousedown', ({ button }) => counts() && presses.press(MOUSE_BUTTONS[button]), {
    signal,
  });
  element.addEventListener('contextmenu', (event) => counts() && event.preventDefault(), { signal });
  element.addEventListener('wheel', scroll, { signal, passive: false });
  window.addEventListener('mouseup', ({ button }) => presses.held.delete(MOUSE_BUTTONS[button]), {
    signal,
    capture: true,
  });
  window.addEventListener('blur', () => presses.held.clear(), { signal });
  return presses;
}
