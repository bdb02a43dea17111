// The lab's screen: an editor beside the pictures, and the ways in for links, files and levels.

import CRC32 from 'crc-32';
import type { Level } from '../../level/level.ts';
import { MAX_SHADER_LENGTH } from '../../validation/lab/instrument.ts';
import { decodePicture } from '../../validation/pictures.ts';
import { readAddress, writeAddress } from '../address.ts';
import type { App } from '../app.ts';
import { element } from '../dom.ts';
import '../inspect/inspect.css';
import { toastError } from '../toasts.ts';
import { createWidgets } from '../widgets.ts';
import { createBar } from './bar.ts';
import { createCodeEditor } from './code-editor.ts';
import { createFindings, createProblems } from './findings.ts';
import { createInspector } from './inspector.ts';
import './lab.css';
import { createLessonPanel } from './lesson-panel.ts';
import { LESSONS, type Lesson } from './lessons.ts';
import { unpackShaderLink, withoutShaderLink } from './link.ts';
import { createPictures } from './pictures.ts';
import { LabSession } from './session.ts';
import { ShaderStore } from './shader-store.ts';

/** A shader is compiled once the typing has stopped for this long. */
const TYPING_MILLISECONDS = 400;

export interface Lab {
  open(): void;
  openLink(fragment: string): Promise<void>;
  openShader(file: File): Promise<void>;
  openScreenshot(file: File): Promise<void>;
}

/** While the address has `?lab`, a reload comes back here. */
function markAddress(isOpen: boolean): void {
  const url = new URL(location.href);
  if (isOpen) url.searchParams.set('lab', '');
  else url.searchParams.delete('lab');
  history.replaceState(null, '', url);
}

export function createLab(app: App): Lab {
  const widgets = createWidgets();
  const store = new ShaderStore();
  const session = new LabSession(store, widgets.update);
  let typing: number | undefined;
  let edited = '';

  function onEdit(text: string): void {
    edited = text;
    if (text !== store.current.text) store.change({ text });
    clearTimeout(typing);
    typing = window.setTimeout(() => session.compile(), TYPING_MILLISECONDS);
    widgets.update();
  }
  const editor = createCodeEditor(onEdit, () => session.run());

  function choose(id: string): void {
    store.id = id;
    editor.load((edited = store.current.text));
    session.restart();
  }

  function openLesson({ id }: Lesson): void {
    if (!store.isStarted(id)) store.change({ text: store.current.text }, id);
    choose(id);
  }

  function setLevel(level: Level): void {
    try {
      session.setLevel(level);
    } catch (error) {
      toastError(error);
    }
  }

  // The lab takes each level that the user opens, but starts in its own hall rather than the app's default level.
  let lastAppLevel = app.address.level !== undefined && !readAddress().level ? app.level : undefined;
  function followAppLevel(): void {
    if (app.screens.current === 'lab' && lastAppLevel !== app.level) setLevel((lastAppLevel = app.level));
  }

  const code = element(
    'div',
    { className: 'lab-code' },
    createLessonPanel(session, editor, widgets, openLesson),
    editor.element,
    createProblems(session, editor, widgets),
  );
  const results = element(
    'div',
    { className: 'lab-results' },
    createPictures(session, widgets),
    createFindings(session, widgets),
    createInspector(session, widgets),
    element(
      'p',
      { className: 'lab-hint' },
      'Click a picture to inspect a pixel, drag it to turn, and walk with W, A, S and D. ' +
        "Drop a level, a .frag file, or your own program's screenshot.",
    ),
  );
  const section = element(
    'section',
    { id: 'lab', className: 'inspect-screen', ariaLabel: 'Shader lab' },
    createBar(app, session, { editor, widgets, choose, setLevel }),
    element(
      'div',
      { className: 'lab-body' },
      widgets.when(() => !session.screenshot, code),
      results,
    ),
  );
  widgets.onUpdate(() => (section.ariaBusy = String(session.isBusy)));

  store.onChange(() =>
    store.current.text === edited ? widgets.update() : editor.replace(store.current.text),
  );
  app.onLevel(followAppLevel);
  choose(store.id);

  function open(): void {
    if (app.screens.current === 'lab') return;
    const signal = app.screens.open('lab', { holds: ['drawing', 'input', 'world', 'pointerLock'] });
    if (document.pointerLockElement) document.exitPointerLock();
    app.viewport.append(section);
    markAddress(true);
    signal.addEventListener('abort', () => {
      session.close();
      section.remove();
      markAddress(false);
    });
    followAppLevel();
    session.open();
  }

  return {
    open,
    async openLink(fragment) {
      const { text, lesson, camera, isInHall } = await unpackShaderLink(fragment);
      writeAddress({ ...readAddress(), link: withoutShaderLink(location.hash) });
      const id = `link:${CRC32.str(`${lesson} ${text}`)}`;
      const taken = Object.values(store.all).map(({ name }) => name);
      const name = taken.map((_, i) => `Link ${i + 1}`).find((each) => !taken.includes(each)) as string;
      const known = LESSONS.find(({ id }) => id === lesson)?.id;
      if (!(id in store.all)) store.put(id, { name, text, lesson: known, hold: 'link' });
      choose(id);
      open();
      setLevel(isInHall ? session.hall : app.level);
      session.setCamera(camera);
    },
    async openShader(file) {
      if (file.size > MAX_SHADER_LENGTH)
        throw new RangeError(`${file.name} is over ${MAX_SHADER_LENGTH} bytes.`);
      const [id, text] = [`file:${file.name}`, await file.text()];
      if (!(id in store.all)) store.put(id, { name: file.name, text });
      choose(id);
      // As an edit, so that Undo brings back what was changed here since the last drop.
      editor.replace(text);
      open();
    },
    async openScreenshot(file) {
      const picture = await decodePicture(new Uint8Array(await file.arrayBuffer()), file.name);
      session.setScreenshot({ name: file.name, picture, within: session.screenshot?.within ?? 1 });
    },
  };
}
