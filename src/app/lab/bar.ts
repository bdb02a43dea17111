// The lab's top bar: which shader, which level, and what to do with them.

import type { Level } from '../../level/level.ts';
import type { App } from '../app.ts';
import { copyButton, download, element } from '../dom.ts';
import { toastError } from '../toasts.ts';
import { group, type Widgets } from '../widgets.ts';
import type { CodeEditor } from './code-editor.ts';
import { packShaderLink } from './link.ts';
import type { Session } from './session.ts';
import { STARTER_ID } from './shelf.ts';

function createTabs(session: Session, widgets: Widgets, choose: (id: string) => void): HTMLElement {
  const { shelf } = session;
  const tabs = Object.assign(group(), { id: 'lab-tabs', role: 'group', ariaLabel: 'Shaders and lessons' });
  let shown = '';
  widgets.keep(() => {
    const facts = Object.entries(shelf.all).map(([id, { name, passed }]) => ({
      id,
      label: passed ? `${name} ✓` : name,
      ariaPressed: String(id === shelf.id && !session.screenshot),
    }));
    if (shown === (shown = JSON.stringify(facts))) return;
    const hadFocus = tabs.contains(document.activeElement);
    tabs.replaceChildren(
      ...facts.map(({ id, label, ariaPressed }) =>
        element('button', { ariaPressed, onclick: () => choose(id) }, label),
      ),
    );
    if (hadFocus) tabs.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  });
  return tabs;
}

async function share(app: App, { shelf, view, flat, hall, level }: Session): Promise<void> {
  const { text, lesson } = shelf.current;
  const shown =
    lesson || level === hall ? undefined : (level === app.level && app.address.level) || flat.level;
  const value = await packShaderLink({ text, lesson, camera: view }, shown);
  const field = element('input', { id: 'lab-link', readOnly: true, value, ariaLabel: 'The link' });
  const form = element(
    'form',
    { method: 'dialog' },
    element('h2', {}, 'Share this shader'),
    element(
      'p',
      {},
      'The link holds the shader, the level and the camera. It runs only once its reader presses Run.',
    ),
    field,
    element(
      'footer',
      {},
      element('button', {}, 'Close'),
      Object.assign(copyButton('Copy', field), { autofocus: true }),
    ),
  );
  const dialog = element('dialog', { className: 'panel question', onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}

interface Parts {
  readonly editor: CodeEditor;
  readonly widgets: Widgets;
  /** Shows a shader of the shelf. */
  readonly choose: (id: string) => void;
  readonly setLevel: (level: Level) => void;
}

export function createBar(
  app: App,
  session: Session,
  { editor, widgets, choose, setLevel }: Parts,
): HTMLElement {
  const { shelf } = session;
  const { button, when, text } = widgets;

  function levelButton(level: () => Level): HTMLElement {
    const pick = (): void => setLevel(level());
    const made = button(
      '',
      'The level. Choose another in the menu, or drop one',
      pick,
      () => session.level === level(),
    );
    return text(made, () => level().name ?? 'Your level');
  }

  function save(): void {
    const name = shelf.current.name
      .toLowerCase()
      .replace(/\.\w+$/, '')
      .replace(/\W+/g, '-');
    download(new File([shelf.current.text], `${name}.frag`, { type: 'text/plain' }));
  }

  function remove(): void {
    if (!confirm(`Delete "${shelf.current.name}" from this browser?`)) return;
    shelf.removeCurrent();
    choose(STARTER_ID);
  }

  const run = Object.assign(
    button('Run', 'Run the shader (Ctrl+Enter)', () => session.run()),
    { id: 'lab-run' },
  );
  widgets.keep(() => run.classList.toggle('primary', shelf.current.hold !== undefined));
  const reset = button('Reset', 'Go back to the first text. Undo brings yours back', () =>
    editor.replace(shelf.original ?? ''),
  );
  const actions = group(
    run,
    when(() => shelf.original !== undefined, reset),
    when(() => shelf.original === undefined, button('Delete', 'Delete this shader', remove)),
    button('Save', 'Save it as a .frag file, for twinray verify --shader', save),
    button('Share', 'Make a link to it', () => void share(app, session).catch(toastError)),
  );
  return element(
    'div',
    { className: 'lab-bar' },
    createTabs(session, widgets, choose),
    when(
      () => !shelf.lesson || session.screenshot !== undefined,
      group(
        levelButton(() => session.hall),
        levelButton(() => app.level),
      ),
    ),
    when(() => !session.screenshot, actions),
    button('×', 'Close the lab', () => app.screens.close()),
  );
}
