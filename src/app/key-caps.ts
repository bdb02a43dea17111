import { element } from './dom.ts';

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  ShiftLeft: 'Shift',
  Escape: 'Esc',
};

/** Shows a physical key by its US name, and then by the user's layout where the browser tells it. */
export function keyCap(code: string): HTMLElement {
  const cap = element('kbd', {}, NAMES[code] ?? code.replace(/^(Key|Digit)/, ''));
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (layout) => (cap.textContent = layout.get(code)?.toUpperCase() ?? cap.textContent),
    // Browsers refuse this in an iframe.
    () => {},
  );
  return cap;
}
