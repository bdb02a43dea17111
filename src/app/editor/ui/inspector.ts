// The form under the 3D view, for the tool in hand, the selection or the level.

import { element, leaveField } from '../../dom.ts';
import { group, type Widgets } from '../../widgets.ts';
import { isSame } from '../model/is-same.ts';
import type { Editor, Shape } from '../state.ts';
import type { Field } from '../tools/fields.ts';
import { canDelete, exists, remove } from '../tools/selection.ts';
import { formOf, type Form } from '../tools/forms.ts';
import { createControl, type FieldControl } from './controls.ts';
import { createPalette, type TextureField } from './palette.ts';

interface Inspector {
  readonly element: HTMLElement;
  /** Gives a texture to the field that the palette serves, if there is one. */
  choose(name: string): void;
}

export function createInspector(editor: Editor, widgets: Widgets, chooseImages: () => void): Inspector {
  const { button, onUpdate, when } = widgets;
  const [title, rows] = [element('h2'), element('div', { className: 'fields' })];
  let controls: FieldControl[] = [];
  let active: TextureField | undefined;
  let shown: (Form & { images: unknown }) | undefined;
  /** The editor as the form last showed it. A field may report its value after the selection has moved on. */
  let owner = { ...editor };

  function set(field: Field, value: unknown): void {
    const { draft, selection } = owner;
    if (selection && !exists(draft.doc.level, selection)) return;
    draft.doc.amend(() => {
      const form = formOf(owner);
      form.set({ [field.key]: value, ...field.implies?.(value, form.values) });
    });
  }
  const finish = (): void => owner.draft.doc.commit();
  function choose(name: string | undefined): void {
    finish();
    if (active) set(active, name);
    finish();
  }
  const palette = createPalette(choose, chooseImages);

  function build({ fields }: Form): void {
    active = fields.find((field) => field.type === 'texture');
    controls = fields.map((field) =>
      createControl(field, {
        set: (value) => set(field, value),
        finish,
        activate: () => (active = field as TextureField),
      }),
    );
    const row = (control: FieldControl, i: number): HTMLElement =>
      element('label', {}, element('span', {}, fields[i].label), control.element);
    rows.replaceChildren(...controls.map(row));
  }

  onUpdate(() => {
    if ((['draft', 'tool', 'selection'] as const).some((key) => editor[key] !== owner[key])) leaveField(rows);
    owner = { ...editor };
    const { level } = editor.draft.doc;
    const form = formOf(editor);
    const { fields, values } = form;
    const fresh = fields !== shown?.fields || level.images !== shown.images;
    if (fields !== shown?.fields) build(form);
    title.textContent = form.title;
    fields.forEach((field, i) => {
      if (field.type === 'texture') controls[i].element.ariaPressed = String(field === active);
      if (fresh || !isSame(values[field.key], shown?.values[field.key]))
        controls[i].show(values[field.key], level);
    });
    shown = { ...form, values: { ...values }, images: level.images };
    palette.element.hidden = !active;
    if (active) palette.show(level, active, values[active.key] as string | undefined);
  });

  const shape = (name: Shape, label: string, hint: string): HTMLElement =>
    button(
      label,
      hint,
      () => (editor.shape = name),
      () => editor.shape === name,
    );
  const paints = (): boolean => editor.tool.sample !== undefined;
  const selects = (): boolean => editor.tool.id === 'select';
  const header = element(
    'header',
    {},
    title,
    when(
      paints,
      group(
        shape('brush', 'Brush', 'Paint the cells that you drag over'),
        shape('box', 'Box', 'Drag out a rectangle'),
        shape('fill', 'Fill', 'Fill all the like cells that are joined to one'),
      ),
    ),
    when(
      () => selects() && editor.selection !== undefined,
      group(
        when(
          () => canDelete(editor.selection),
          button('Delete', 'Delete it (Delete)', () => remove(editor, [editor.selection])),
        ),
        button('Done', "Back to the level's settings (Esc)", () => (editor.selection = undefined)),
      ),
    ),
    when(
      () => !paints(),
      group(
        button(
          'Snap',
          'Keep to quarters of a cell',
          () => (editor.snaps = !editor.snaps),
          () => editor.snaps,
        ),
      ),
    ),
  );
  return {
    element: element(
      'aside',
      { className: 'inspector', ariaLabel: 'Settings' },
      header,
      rows,
      palette.element,
    ),
    choose,
  };
}
