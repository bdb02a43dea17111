// The bar of commands above the map, the tools beside it, and the line of hints below.

import { element } from '../../dom.ts';
import { ZOOM_STEP } from '../../map/viewport.ts';
import { group, keyCap, type Widgets } from '../../widgets.ts';
import type { Editor } from '../state.ts';
import { cellOf } from '../tools/selection.ts';
import { TOOLS } from '../tools/tools.ts';
import { icon } from './icon.ts';
import { EDITOR_KEY } from './keys.ts';
import type { MapView } from './map-view.ts';

/** A button of the bar. What it throws is shown to the user. */
export interface BarButton {
  readonly label: string;
  readonly title: string;
  readonly run: () => unknown;
}

export interface Actions {
  readonly groups: readonly BarButton[][];
  /** The ways into play. The last is the one that the editor's key takes. */
  readonly plays: readonly BarButton[];
  readonly save: () => void;
}

const STATUS = {
  untouched: '',
  saving: 'Storing…',
  saved: 'Draft stored',
  failed: 'Not stored: use Save',
  deleted: 'Deleted in another tab: change it or Save to keep it',
};
const UNDO = 'M7.5 4.5L3.5 8.5l4 4M3.5 8.5H12a4 4 0 010 8H9';
const REDO = 'M12.5 4.5l4 4-4 4M16.5 8.5H8a4 4 0 000 8h3';

export function createTopBar(editor: Editor, widgets: Widgets, { groups, plays }: Actions): HTMLElement {
  const { onUpdate, text, button } = widgets;
  function history(way: 'undo' | 'redo', ariaLabel: string, keys: string, path: string): HTMLElement {
    const made = button('', `${ariaLabel} (${keys})`, () => editor.draft.doc[way]());
    onUpdate(() => (made.ariaDisabled = String(!editor.draft.doc[way === 'undo' ? 'canUndo' : 'canRedo'])));
    made.append(icon(path));
    return Object.assign(made, { ariaLabel });
  }
  const status = text(element('span', { id: 'draft-status' }), () => STATUS[editor.draft.status]);
  onUpdate(() => (status.dataset.status = editor.draft.status));
  const buttonsOf = (actions: readonly BarButton[]): HTMLElement[] =>
    actions.map(({ label, title, run }) => button(label, title, run));
  const playButtons = buttonsOf(plays);
  Object.assign(playButtons[plays.length - 1], { className: 'primary' }).append(keyCap(EDITOR_KEY));
  return element(
    'div',
    { className: 'editor-bar', role: 'toolbar', ariaLabel: 'Editor' },
    element(
      'div',
      { className: 'editor-title' },
      text(element('b'), () => editor.draft.doc.level.name ?? 'Untitled'),
      status,
    ),
    group(history('undo', 'Undo', 'Ctrl+Z', UNDO), history('redo', 'Redo', 'Ctrl+Shift+Z', REDO)),
    ...groups.map((actions) => group(...buttonsOf(actions))),
    group(...playButtons),
  );
}

export function createToolRail(editor: Editor, { button }: Widgets): HTMLElement {
  const buttons = TOOLS.map((tool) => {
    const made = button(
      tool.label,
      tool.hint,
      () => (editor.tool = tool),
      () => editor.tool === tool,
    );
    made.prepend(icon(tool.icon));
    made.append(keyCap(tool.code));
    return made;
  });
  return element('div', { className: 'editor-tools', role: 'toolbar', ariaLabel: 'Tools' }, ...buttons);
}

export function createFooter(editor: Editor, { text, button }: Widgets, map: MapView): HTMLElement {
  return element(
    'footer',
    {},
    text(element('p', { role: 'status' }), () => editor.tool.hint),
    text(element('span'), () => (editor.cursor ? cellOf(editor.cursor).join(', ') : '')),
    group(
      button('−', 'Zoom out', () => map.zoom(1 / ZOOM_STEP)),
      button('+', 'Zoom in', () => map.zoom(ZOOM_STEP)),
      button('Fit', 'Show the whole map (Home)', map.fit),
    ),
  );
}
