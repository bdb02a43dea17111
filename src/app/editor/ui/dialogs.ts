// The editor's dialogs. Each is made when it is asked for, and gone once it is closed.

import { MAX_MAP_SIDE, type Point } from '../../../index.ts';
import { copyButton, element } from '../../dom.ts';
import { toastError } from '../../toasts.ts';
import { resize } from '../model/whole-level.ts';
import type { Editor } from '../state.ts';
import type { Summary } from '../store/drafts.ts';
import { moveCamera } from '../tools/selection.ts';

/** Many chat and mail programs cut a longer link short. */
const SAFE_LINK_LENGTH = 4000;
const ANCHORS = [
  'north-west',
  'north',
  'north-east',
  'west',
  'middle',
  'east',
  'south-west',
  'south',
  'south-east',
];

function showDialog(title: string, content: Node[], buttons: HTMLElement[] = []): HTMLDialogElement {
  const close = element('button', { type: 'button', onclick: () => dialog.close() }, 'Close');
  const form = element('form', { method: 'dialog' }, element('h2', {}, title), ...content);
  form.append(element('footer', {}, ...buttons, close));
  const dialog = element('dialog', { className: 'panel editor-dialog', ariaLabel: title }, form);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showResize(editor: Editor): void {
  const { doc } = editor.draft;
  const before = [doc.level.width, doc.level.height];
  const sides = ['width', 'height'].map((name, axis) =>
    element('input', {
      type: 'number',
      name,
      required: true,
      min: '1',
      max: `${MAX_MAP_SIDE}`,
      value: `${before[axis]}`,
    }),
  );
  const anchors = ANCHORS.map((name, i) =>
    element('input', {
      type: 'radio',
      name: 'anchor',
      value: name,
      title: name,
      ariaLabel: name,
      checked: i === 0,
    }),
  );
  const fields = element(
    'div',
    { className: 'fields' },
    ...['Width', 'Height'].map((label, axis) =>
      element('label', {}, element('span', {}, label), sides[axis]),
    ),
    element(
      'div',
      {},
      element('span', {}, 'Keep in place'),
      element('div', { className: 'anchors' }, ...anchors),
    ),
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
    resize(doc, width, height, shift);
    doc.commit();
    const { camera } = editor.draft;
    moveCamera(editor, [camera.x + shift[0], camera.y + shift[1]]);
    Object.assign(editor, { selection: undefined, lens: { ...editor.lens, scale: 0 } });
  };
}

export function showLink(link: string): void {
  const input = element('input', { name: 'link', readOnly: true, value: link, ariaLabel: 'Link' });
  const long =
    link.length > SAFE_LINK_LENGTH
      ? ' Some chat and mail programs cut a link this long: send the saved file there.'
      : '';
  const note = `The link holds the level and this view, in ${link.length.toLocaleString('en')} characters. Nothing is uploaded.${long}`;
  const copy = Object.assign(copyButton('Copy', input), { className: 'primary' });
  showDialog('Share', [input, element('p', {}, note)], [copy]);
  input.select();
}

interface DraftActions {
  open(id: string): void;
  remove(id: string): Promise<void>;
}

export function showDrafts(summaries: readonly Summary[], current: string, actions: DraftActions): void {
  function row({ id, name = 'Untitled', width, height, changedAt }: Summary): HTMLElement {
    const when = new Date(changedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const open = element('button', { className: 'draft', ariaCurrent: String(id === current) });
    open.append(element('b', {}, name), element('span', {}, `${width} × ${height} · ${when}`));
    open.onclick = () => actions.open(id);
    const remove = element(
      'button',
      { type: 'button', ariaLabel: `Delete ${name}`, disabled: id === current },
      'Delete',
    );
    remove.onclick = () => {
      if (!confirm(`Delete “${name}” for good?`)) return;
      actions.remove(id).then(() => item.remove(), toastError);
    };
    const item = element('li', {}, open, remove);
    return item;
  }
  const note =
    summaries.length > 0
      ? 'Drafts are kept in this browser only. Save makes a file.'
      : 'A level appears here as soon as you change it.';
  showDialog('Drafts', [element('ul', {}, ...summaries.map(row)), element('p', {}, note)]);
}
