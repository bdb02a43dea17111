// Puts the editor's parts together, and keeps them in step with its state while it is open.

import { cellTypeAt } from '../../../index.ts';
import type { App } from '../../app.ts';
import { element, leaveField } from '../../dom.ts';
import { createWidgets } from '../../widgets.ts';
import { toastError } from '../../toasts.ts';
import { addImages } from '../model/whole-level.ts';
import { clamp } from '../../../level/scalar.ts';
import type { Editor } from '../state.ts';
import { IMAGE_EXTENSIONS, nameIn, readImages } from '../store/images.ts';
import { isFreeFace } from '../tools/portals.ts';
import { exists, moveCamera } from '../tools/selection.ts';
import { forgetMissingTextures } from '../tools/tools.ts';
import { createFooter, createToolRail, createTopBar, type Actions } from './bars.ts';
import './editor.css';
import { createInspector } from './inspector.ts';
import { watchKeys } from './keys.ts';
import { createMapView } from './map-view.ts';
import { createPreview } from './preview.ts';
import { createProblemList } from './problem-list.ts';

/** After a stall, the camera goes on from where it was. */
const MAX_FRAME_SECONDS = 0.1;

export interface Workbench {
  /** Shows the editor in place of the game, until the signal aborts. */
  open(signal: AbortSignal): void;
  changed(): void;
  importImages(files: readonly File[]): Promise<void>;
}

export function createWorkbench(app: App, editor: Editor, actions: Actions): Workbench {
  let [controlsStale, mapStale] = [true, true];
  const changed = (): void => void (controlsStale = mapStale = true);
  const widgets = createWidgets();
  const map = createMapView(editor, changed, app.path === 'gpu');
  const preview = createPreview(editor, changed);
  const chooser = element('input', {
    type: 'file',
    multiple: true,
    hidden: true,
    accept: IMAGE_EXTENSIONS.join(),
  });
  const inspector = createInspector(editor, widgets, () => chooser.click());
  const problems = createProblemList(editor, widgets, changed);
  const root = element(
    'section',
    { id: 'editor', ariaLabel: 'Level editor', hidden: true },
    createTopBar(editor, widgets, actions),
    createToolRail(editor, widgets),
    map.element,
    preview.element,
    inspector.element,
    problems.element,
    createFooter(editor, widgets, map),
    chooser,
  );
  app.stage.append(root);
  new ResizeObserver(changed).observe(map.element);

  async function importImages(files: readonly File[]): Promise<void> {
    const { draft } = editor;
    const read = await readImages(files);
    const { doc } = draft;
    leaveField();
    const images = new Map([...read].map(([name, image]) => [nameIn(doc.level, name), image]));
    map.cancel();
    addImages(doc, images);
    doc.commit();
    const names = [...images.keys()];
    // A tool takes the new picture. The selection and the sky are part of the level, and stay as they are.
    if (editor.tool.fields.length > 0 && doc === editor.draft.doc) inspector.choose(names[0]);
    app.toast(`Added ${names.join(', ')} to the textures.`);
    changed();
  }
  chooser.onchange = () => {
    if (chooser.files?.length) importImages([...chooser.files]).catch(toastError);
    chooser.value = '';
  };

  /** An undo or another draft may have taken away what was selected, the camera's ground, or an image that a tool holds. */
  function dropStaleState(): void {
    const { level } = editor.draft.doc;
    if (editor.selection && !exists(level, editor.selection)) editor.selection = undefined;
    if (editor.tool.id !== 'portal' || (editor.firstFace && !isFreeFace(level, editor.firstFace)))
      editor.firstFace = undefined;
    const { x, y } = editor.draft.camera;
    if (!cellTypeAt(level, x, y)) moveCamera(editor, [x, y]);
    forgetMissingTextures(editor);
  }

  function open(signal: AbortSignal): void {
    const held = watchKeys(editor, map, actions.save, signal);
    for (const type of ['click', 'input', 'change', 'keydown', 'keyup', 'submit'])
      window.addEventListener(type, changed, { signal, capture: true });
    // The engine refuses an edit by throwing, from whichever handler made it.
    window.addEventListener('error', ({ error }) => error instanceof RangeError && toastError(error), {
      signal,
    });
    let last = performance.now();
    let { doc } = editor.draft;
    let request = requestAnimationFrame(function frame(time) {
      request = requestAnimationFrame(frame);
      preview.walk(held, clamp((time - last) / 1000, 0, MAX_FRAME_SECONDS));
      last = time;
      if (doc !== editor.draft.doc) {
        // A stroke or a selection belongs to the document that it began in.
        map.cancel();
        doc = editor.draft.doc;
        editor.selection = editor.firstFace = undefined;
      }
      problems.refresh();
      if (controlsStale) {
        controlsStale = false;
        dropStaleState();
        widgets.update();
      }
      mapStale = map.refresh(mapStale);
      preview.refresh(app.path);
    });
    signal.addEventListener('abort', () => {
      map.cancel();
      cancelAnimationFrame(request);
      // The browser may wipe its canvas before the editor opens again.
      preview.invalidate();
      // The browser would take the focus from it a few frames later, and with that any key that is held by then.
      root.querySelector<HTMLElement>(':focus')?.blur();
      root.hidden = true;
    });
    root.hidden = false;
    changed();
    map.element.focus();
  }

  return { open, changed, importImages };
}
