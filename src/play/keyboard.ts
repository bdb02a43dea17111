import { belongsElsewhere, type Action, type Bindings } from './keys.ts';

/**
 * Tracks the keys pressed while the focus is within `target`, until `signal` aborts. Returns a function, to be
 * called once per frame, that gives the actions held now or tapped since the last call.
 */
export function watchKeyboard(
  target: HTMLElement,
  bindings: () => Bindings | undefined,
  signal: AbortSignal,
): () => Set<Action> {
  const held = new Set<string>();
  const tapped = new Set<string>();
  const actionOf = (code: string): Action | undefined =>
    Object.entries(bindings() ?? {}).find(([, codes]) => codes.includes(code))?.[0] as Action | undefined;

  function press(event: KeyboardEvent): void {
    // macOS sends no keyup while Command is down.
    if (event.metaKey) held.clear();
    if (belongsElsewhere(event) || !actionOf(event.code)) return;
    event.preventDefault();
    held.add(event.code);
    if (!event.repeat) tapped.add(event.code);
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

  return () => {
    const actions = new Set([...held, ...tapped].flatMap((code) => actionOf(code) ?? []));
    tapped.clear();
    return actions;
  };
}
