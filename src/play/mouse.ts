/** Browsers sometimes report one wild movement under pointer lock. A hand takes several events to get so fast. */
const SPIKE_PIXELS = 300;
const SPIKE_RATIO = 10;

/**
 * Locks the pointer on a click, if `mayLock`, until `signal` aborts. Where the lock is refused, and on a touch
 * screen, dragging looks around instead. Returns a function that gives the movement since its last call.
 */
export function watchMouse(
  element: HTMLElement,
  mayLock: () => boolean,
  signal: AbortSignal,
): () => { x: number; y: number } {
  let moved = { x: 0, y: 0 };
  let lastSize = 0;
  let dragging = false;

  async function lock(): Promise<void> {
    try {
      await element.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      if ((error as Error).name === 'NotSupportedError') await element.requestPointerLock();
    }
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !mayLock()) return;
    dragging = true;
    // Refusal is routine, as just after Esc. The next click asks again.
    if (event.pointerType === 'mouse' && !document.pointerLockElement) lock().catch(() => {});
  }

  function move({ movementX, movementY, buttons, isPrimary }: PointerEvent): void {
    dragging &&= buttons !== 0;
    if (!isPrimary || (!dragging && document.pointerLockElement !== element)) return;
    const size = Math.hypot(movementX, movementY);
    const spike = size > SPIKE_PIXELS && size > lastSize * SPIKE_RATIO;
    lastSize = size;
    if (!spike) moved = { x: moved.x + movementX, y: moved.y + movementY };
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });

  return () => {
    const result = moved;
    moved = { x: 0, y: 0 };
    return result;
  };
}
