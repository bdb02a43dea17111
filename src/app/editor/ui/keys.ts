// The editor's keys.

import { ZOOM_STEP } from '../../map/viewport.ts';
import { findAt, remove } from '../tools/selection.ts';
import { TOOLS } from '../tools/tools.ts';
import type { Editor } from '../state.ts';
import type { MapView } from './map-view.ts';
import { MOVES } from './preview.ts';

/** The key that opens the editor, and leaves it to play. */
export const EDITOR_KEY = 'KeyB';
const TYPED = '[type=text], [type=search], [type=number], select';

/** Returns the keys that are held for the camera. */
export function watchKeys(
  editor: Editor,
  map: MapView,
  save: () => void,
  signal: AbortSignal,
): ReadonlySet<string> {
  const held = new Set<string>();

  function shortcutFor(
    { key, code, shiftKey }: KeyboardEvent,
    target: HTMLElement,
  ): (() => void) | undefined {
    const { doc } = editor.draft;
    // These go by the letter, as everywhere else, and by the key's place on a keyboard with no Latin letters.
    const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
    if (letter === 's') return () => (map.element.focus(), save());
    if (target.matches('[type=text], [type=number]') || (letter !== 'z' && letter !== 'y')) return undefined;
    return () => map.cancel() || (letter === 'y' || shiftKey ? doc.redo() : doc.undo());
  }

  function actionFor({ key, code }: KeyboardEvent): (() => unknown) | undefined {
    const tool = TOOLS.find((each) => each.code === code);
    if (tool) return () => (editor.tool = tool);
    if (code in MOVES) return () => held.add(code);
    if (key === '+' || key === '=' || key === '-')
      return () => map.zoom(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    if (code === 'Home') return map.fit;
    if (code === 'Escape') return () => map.cancel() || (editor.selection = editor.firstFace = undefined);
    if (code !== 'Delete' && code !== 'Backspace') return undefined;
    const { selection, cursor } = editor;
    const target =
      editor.tool.id === 'select' && selection ? [selection] : cursor ? findAt(editor, cursor) : [];
    return () => map.cancel() || remove(editor, target);
  }

  function press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const { code, ctrlKey, metaKey, altKey } = event;
    if (event.defaultPrevented || target.closest('#menu')) return;
    if (code.startsWith('Shift')) held.add(code);
    if (metaKey) held.clear();
    const typing = target.matches(TYPED);
    if (typing && code === 'Escape' && !target.closest('dialog')) return map.element.focus();
    if (altKey || target.closest('dialog')) return;
    const action = ctrlKey || metaKey ? shortcutFor(event, target) : typing ? undefined : actionFor(event);
    if (action) event.preventDefault();
    action?.();
  }

  window.addEventListener('keydown', press, { signal, capture: true });
  window.addEventListener('keyup', ({ code }) => held.delete(code), { signal, capture: true });
  window.addEventListener('blur', () => held.clear(), { signal });
  return held;
}
