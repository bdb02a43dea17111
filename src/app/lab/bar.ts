// The lab's top bar: which shader, which level, and what to do with them.

import type { Level } from '../../level/level.ts';
import type { App } from '../app.ts';
import { showLink } from '../dialogs.ts';
import { download, element } from '../dom.ts';
import { toastError } from '../toasts.ts';
import { group, type Widgets } from '../widgets.ts';
import type { CodeEditor } from './code-editor.ts';
import { packShaderLink } from './link.ts';
import type { LabSession } from './session.ts';
import { fileOf, STARTER_ID } from './shader-store.ts';

function createTabs(session: LabSession, widgets: Widgets, choose: (id: string) => void): HTMLElement {
  const { store } = session;
  const tabs = Object.assign(group(), { id: 'lab-tabs', role: 'group', ariaLabel: 'Shaders and lessons' });
  let shown = '';
  widgets.onUpdate(() => {
    const facts = Object.entries(store.all).map(([id, { name, passed }]) => ({
      id,
      label: passed ? `${name} ✓` : name,
      ariaPressed: String(id === store.id && !session.screenshot),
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

async function share(app: App, { store, view, flat, hall, level }: LabSession): Promise<void> {
  const { text, lesson } = store.current;
  const shown =
    lesson || level === hall ? undefined : (level === app.level && app.address.level) || flat.level;
  showLink(
    'Share this shader',
    await packShaderLink({ text, lesson, camera: view }, shown),
    'The link holds the shader, the level and the camera. It runs only once its reader presses Run.',
  );
}

interface Parts {
  readonly editor: CodeEditor;
  readonly widgets: Widgets;
  /** Opens a stored shader. */
  readonly choose: (id: string) => void;
  readonly setLevel: (level: Level) => void;
}

export function createBar(
  app: App,
  session: LabSession,
  { editor, widgets, choose, setLevel }: Parts,
): HTMLElement {
  const { store } = session;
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

  const save = (): void => download(fileOf(store.current));

  function remove(): void {
    if (!confirm(`Delete "${store.current.name}" from this browser?`)) return;
    store.removeCurrent();
    choose(STARTER_ID);
  }

  const run = Object.assign(
    button('Run', 'Run the shader (Ctrl+Enter)', () => session.run()),
    { id: 'lab-run' },
  );
  widgets.onUpdate(() => run.classList.toggle('primary', store.current.hold !== undefined));
  const reset = button('Reset', 'Go back to the first text. Undo brings yours back', () =>
    editor.replace(store.original ?? ''),
  );
  const actions = group(
    run,
    when(() => store.original !== undefined, reset),
    when(() => store.original === undefined, button('Delete', 'Delete this shader', remove)),
    button('Save', 'Save it as a .frag file, for twinray verify --shader', save),
    button('Share', 'Make a link to it', () => void share(app, session).catch(toastError)),
  );
  return element(
    'div',
    { className: 'inspect-bar lab-bar' },
    createTabs(session, widgets, choose),
    when(
      () => !store.lesson || session.screenshot !== undefined,
      group(
        levelButton(() => session.hall),
        levelButton(() => app.level),
      ),
    ),
    when(() => !session.screenshot, actions),
    button('×', 'Close the lab', () => app.screens.close()),
  );
}
