// The editor's Resize and Drafts dialogs.

import { MAX_MAP_SIDE, type Point } from '../../../index.ts';
import { closeButton, showModal } from '../../dialogs.ts';
import { element } from '../../dom.ts';
import { toastError } from '../../toasts.ts';
import type { Editor } from '../state.ts';
import type { Summary } from '../store/draft-store.ts';
import type { Drafts } from '../store/drafts.ts';
import { resizeMap } from '../tools/resize-map.ts';

// prettier-ignore
const ANCHORS = ['north-west', 'north', 'north-east', 'west', 'middle', 'east', 'south-west', 'south', 'south-east'];

function showDialog(title: string, content: Node[], buttons: HTMLElement[] = []): HTMLDialogElement {
  const dialog = showModal(title, content, [...buttons, closeButton()]);
  dialog.classList.add('editor-dialog');
  return dialog;
}

export function showResize(editor: Editor): void {
  const { doc } = editor.draft;
  const before = [doc.level.width, doc.level.height];
  const limits = { type: 'number', required: true, min: '1', max: `${MAX_MAP_SIDE}` };
  const sides = ['width', 'height'].map((name, axis) =>
    element('input', { ...limits, name, value: `${before[axis]}` }),
  );
  const anchors = ANCHORS.map((value) =>
    element('input', { type: 'radio', name: 'anchor', value, title: value, ariaLabel: value }),
  );
  anchors[0].checked = true;
  const grid = element('div', { className: 'anchors' }, ...anchors);
  const fields = element(
    'div',
    { className: 'fields' },
    element('label', {}, element('span', {}, 'Width'), sides[0]),
    element('label', {}, element('span', {}, 'Height'), sides[1]),
    element('div', {}, element('span', {}, 'Keep in place'), grid),
  );
  const note = element('p', {}, 'New cells repeat the edge of the map. What ends up outside it is dropped.');
  const dialog = showDialog(
    'Resize the map',
    [fields, note],
    [element('button', { className: 'primary' }, 'Resize')],
  );
  dialog.onsubmit = () => {
    const anchor = anchors.findIndex(({ checked }) => checked);
    const [width, height] = sides.map(({ valueAsNumber }) => valueAsNumber);
    const shift: Point = [
      Math.trunc(((width - before[0]) * (anchor % 3)) / 2),
      Math.trunc(((height - before[1]) * Math.floor(anchor / 3)) / 2),
    ];
    resizeMap(editor, width, height, shift);
  };
}

/** The list follows the store for as long as it is open. */
export async function showDrafts(drafts: Drafts, editor: Editor, open: (id: string) => void): Promise<void> {
  function row(summary: Summary): HTMLElement {
    const { id, name = 'Untitled', width, height, changedAt } = summary;
    const isCurrent = id === editor.draft.id;
    const when = new Date(changedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const choose = element('button', { className: 'draft', value: id, ariaCurrent: String(isCurrent) });
    choose.append(element('b', {}, name), element('span', {}, `${width} × ${height} · ${when}`));
    choose.onclick = () => open(id);
    const remove = element(
      'button',
      { type: 'button', ariaLabel: `Delete ${name}`, disabled: isCurrent },
      'Delete',
    );
    remove.onclick = () => confirm(`Delete “${name}” for good?`) && drafts.remove(summary).catch(toastError);
    return element('li', {}, choose, remove);
  }

  const [list, note] = [element('ul'), element('p')];
  let shown = '';
  async function fill(): Promise<void> {
    const summaries = await drafts.list();
    if (shown === (shown = JSON.stringify(summaries))) return;
    list.replaceChildren(...summaries.map(row));
    note.textContent =
      summaries.length > 0
        ? 'Drafts are kept in this browser only. Save makes a file.'
        : 'A level appears here as soon as you change it.';
  }
  const life = new AbortController();
  drafts.onChange(() => void fill(), life.signal);
  await fill();
  showDialog('Drafts', [list, note]).addEventListener('close', () => life.abort());
}
