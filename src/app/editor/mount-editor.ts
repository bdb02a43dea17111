// Ties the editor to the app: which draft is in hand, and the ways from play to editing and back.

import { copyLevel, floorAt, type Camera, type Level } from '../../index.ts';
import type { App } from '../app.ts';
import { UNFRAMED } from '../map/lens.ts';
import { toastError } from '../toasts.ts';
import { changeAddress } from '../url-options.ts';
import { action, outputsOf, save } from './actions.ts';
import { newLevel } from './model/whole-level.ts';
import { watchSharedLinks } from './shared-link.ts';
import type { Editor } from './state.ts';
import { createDrafts, newDraft, type Draft } from './store/drafts.ts';
import { isImage } from './store/images.ts';
import { holdsLevel } from './store/link.ts';
import { TOOLS } from './tools/tools.ts';
import { showDrafts, showResize } from './ui/dialogs.ts';
import { EDITOR_KEY } from './ui/keys.ts';
import { createWorkbench, type Workbench } from './ui/workbench.ts';

function cameraIn(
  level: Level,
  { x, y, z = floorAt(level, x, y) + 0.5, angle, look = 0 }: Camera,
): Draft['camera'] {
  return { x, y, z, angle, look };
}

const draftOf = (level: Level): Draft => newDraft(level, cameraIn(level, level.start));

function createEditor(draft: Draft): Editor {
  const brushes = Object.fromEntries(
    TOOLS.map(({ id, defaults }) => [id, { ...defaults }]),
  ) as Editor['brushes'];
  return { draft, lens: UNFRAMED, tool: TOOLS[0], brushes, shape: 'brush', snaps: true };
}

/** Resolves once the draft or the shared level that the address names is open. */
export async function mountEditor(app: App): Promise<void> {
  let editor: Editor | undefined;
  let workbench: Workbench | undefined;
  let showing: AbortController | undefined;
  /** The app's level, for as long as the draft in hand stands for it. */
  let played: Level | undefined;
  /** Whether the draft in hand is the level as the app opened it, so that its game can simply go on. */
  let pristine = false;
  const drafts = createDrafts(noteDraft, (text) => app.toast(text, 'warning'));

  /** The address names the draft in hand, so that a reload comes back to it. */
  function noteDraft(draft: Draft): void {
    workbench?.changed();
    if (draft !== editor?.draft || played !== app.level) return;
    changeAddress((url) => {
      if (draft.status === 'untouched') return url.searchParams.delete('draft');
      url.searchParams.set('draft', draft.id);
      url.hash = '';
    });
  }

  function announceShelving(): void {
    if (!editor || !played || editor.draft.status === 'untouched') return;
    const { doc, status } = editor.draft;
    const until = status === 'failed' ? ', until you leave this page' : '';
    app.toast(
      `Your changes to “${doc.level.name ?? 'Untitled'}” are kept under Drafts in the editor${until}.`,
    );
  }

  function take(draft: Draft): Editor {
    if (draft !== editor?.draft) announceShelving();
    editor = Object.assign(editor ?? createEditor(draft), { draft, lens: UNFRAMED, selection: undefined });
    [played, pristine] = [app.level, false];
    draft.doc.onStep = () => {
      pristine = false;
      drafts.save(draft);
      noteDraft(draft);
    };
    draft.doc.onRollBack = () => draft.storedMidStep && drafts.save(draft);
    noteDraft(draft);
    return editor;
  }

  function takeAppLevel(): Editor {
    const taken = take(newDraft(app.level, cameraIn(app.level, app.view.camera)));
    pristine = true;
    return taken;
  }

  async function takeDraft(id: string): Promise<void> {
    const draft = await drafts.open(id);
    if (!draft)
      throw new Error(
        'That draft is not in this browser. To pass a level on, use Share or Save in the editor.',
      );
    show(take(draft));
  }

  function playFromHere({ draft }: Editor): void {
    showing?.abort();
    showing = undefined;
    if (!pristine) app.setLevel((played = copyLevel(draft.doc.level)));
    app.setCamera(draft.camera);
  }

  function show(editor: Editor): void {
    const listDrafts = async (): Promise<void> =>
      showDrafts(await drafts.list(), editor.draft.id, {
        open: (id) => void takeDraft(id).catch(toastError),
        remove: (id) => drafts.remove(id),
      });
    const documents = [
      action('New', 'Start an empty level', () => take(draftOf(newLevel()))),
      action('Drafts', 'The levels that you have changed', listDrafts),
      action('Resize', 'Change the size of the map', () => showResize(editor)),
    ];
    const actions = { play: () => playFromHere(editor), save: () => save(editor) };
    workbench ??= createWorkbench(app, editor, [documents, outputsOf(editor)], actions);
    if (!showing) workbench.open((showing = new AbortController()).signal);
  }

  /** Edits what is being played, from where the player stands. */
  function editHere(): void {
    const current = editor && played === app.level ? editor : takeAppLevel();
    current.draft.camera = cameraIn(current.draft.doc.level, app.view.camera);
    show(current);
  }

  app.addCommand({ code: EDITOR_KEY, label: 'Edit the level', run: () => showing || editHere() });
  app.onLevel((level) => {
    if (level === played) return;
    if (showing) return void takeAppLevel();
    announceShelving();
    played = undefined;
    changeAddress((url) => url.searchParams.delete('draft'));
  });
  app.onFiles(async (files) => {
    if (!showing || !files.every(isImage)) return false;
    await workbench?.bringIn(files);
    return true;
  });
  window.addEventListener('beforeunload', (event) => drafts.atRisk() && event.preventDefault());

  const id = !holdsLevel(location.hash) && new URLSearchParams(location.search).get('draft');
  if (id) await takeDraft(id).catch(toastError);
  await watchSharedLinks(app, () => showing && editHere());
}
