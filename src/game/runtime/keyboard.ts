import { belongsElsewhere } from './keys.ts';
import { Presses } from './presses.ts';

/** Tracks the keys that `isBound` wants, pressed while the focus is within `target`, until `signal` aborts. */
export function watchKeyboard(
  target: HTMLElement,
  isBound: (code: string) => boolean,
  signal: AbortSignal,
): Presses {
  const presses = new Presses();
  const { held } = presses;

  function press(event: KeyboardEvent): void {
    // macOS sends no keyup while Command is down.
    if (event.metaKey) held.clear();
    if (belongsElsewhere(event) || !isBound(event.code)) return;
    event.preventDefault();
    if (event.repeat) held.add(event.code);
    else presses.press(event.code);
  }

  target.addEventListener('keydown', press, { signal });
  window.addEventListener('keyup', (event) => held.delete(event.code), { signal, capture: true });
  // After each of these, the keyup may go to someone else.
  const releaseAll = (): void => held.clear();
  window.addEventListener('blur', releaseAll, { signal });
  window.addEventListener('contextmenu', releaseAll, { signal });
  document.addEventListener('visibilitychange', releaseAll, { signal });
  target.addEventListener(
    'focusout',
    (event) => target.contains(event.relatedTarget as Node | null) || releaseAll(),
    { signal },
  );

  return presses;
}
