import type { Holds } from './holds.ts';

/** Calls back when the player leaves the game: for another window or tab, or by freeing the pointer with Esc. */
export function watchInterruptions(
  element: HTMLElement,
  holds: Holds,
  signal: AbortSignal,
  interrupt: () => void,
): void {
  // Under a hold on the world, the game is stopped already, and releasing the hold resumes it.
  const onLeaving = (): void => void (holds.has('world') || interrupt());
  let wasLocked = false;
  function onLockChange(): void {
    const isLocked = document.pointerLockElement === element;
    if (wasLocked && !isLocked && !holds.has('pointerLock') && !holds.has('input')) onLeaving();
    wasLocked = isLocked;
  }
  window.addEventListener('blur', onLeaving, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && onLeaving(), { signal });
  // Browsers send no key event for the Esc that ends a pointer lock.
  document.addEventListener('pointerlockchange', onLockChange, { signal });
}
