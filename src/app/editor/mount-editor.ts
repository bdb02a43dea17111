// The ways into the editor and back to play: its key, its buttons, share links and drafts' addresses.

import type { Camera, Level } from '../../index.ts';
import { readAddress, writeAddress, type Address } from '../address.ts';
import type { App } from '../app.ts';
import { EVERY_SCREEN } from '../commands.ts';
import { toastError } from '../toasts.ts';
import { action, outputsOf, save } from './actions.ts';
import { CurrentDraft, editorCamera } from './current-draft.ts';
import type { Editor } from './state.ts';
import { isImage } from './store/images.ts';
import { unpackLink } from './store/link.ts';
import type { Actions } from './ui/bars.ts';
import { showDrafts, showResize } from './ui/dialogs.ts';
import { EDITOR_KEY } from './ui/keys.ts';
import { createWorkbench, type Workbench } from './ui/workbench.ts';

/** Resolves once the draft or the shared level that the address names is open. */
export async function mountEditor(app: App): Promise<void> {
  let workbench: Workbench | undefined;
  /** Aborts when the editor's screen closes. */
  let screen: AbortSignal | undefined;
  const current = new CurrentDraft(app, () => workbench?.changed());
  const isShowing = (): boolean => app.screens.current === 'editor';
  const openDraft = async (id: string): Promise<void> => show(await current.openStored(id));

  /** Returns whether the game took the level. */
  function trySending(camera?: Camera): boolean {
    try {
      current.sendToGame(camera);
      return true;
    } catch (error) {
      toastError(error);
      return false;
    }
  }

  /** Whichever screen replaces the editor shows the level as it was edited. */
  const onReplaced = (): void => void trySending(current.editor?.draft.camera);

  /** A level that the game refuses stays in the editor. */
  function play(camera?: Camera): void {
    if (!trySending(camera)) return;
    screen?.removeEventListener('abort', onReplaced);
    app.screens.close();
  }

  function actionsOf(editor: Editor): Actions {
    const listDrafts = (): Promise<void> =>
      showDrafts(current.drafts, editor, (id) => void openDraft(id).catch(toastError));
    const documents = [
      action('New', 'Start an empty level', () => current.openNew()),
      action('Drafts', 'The levels that you have changed', listDrafts),
      action('Resize', 'Change the size of the map', () => showResize(editor)),
    ];
    const plays = [
      { label: 'Play from the start', title: 'Play, as a new player would', run: () => play() },
      {
        label: 'Play from here',
        title: 'Play, from where the 3D view stands',
        run: () => play(editor.draft.camera),
      },
    ];
    return { groups: [documents, outputsOf(editor)], plays, save: () => save(editor) };
  }

  function show(editor: Editor): void {
    if (isShowing()) return;
    // An unchanged draft counts as the level in play, so that the Check panel can also report on its file.
    const level = (): Level | undefined =>
      editor.draft.status === 'untouched' && current.isInGame ? undefined : editor.draft.doc.level;
    screen = app.screens.open('editor', { holds: ['drawing', 'input', 'world'], level });
    (workbench ??= createWorkbench(app, editor, actionsOf(editor))).open(screen);
    screen.addEventListener('abort', onReplaced);
  }

  /** Edits the level in play, from where the player stands unless the game has ended. */
  function editHere(): void {
    const editor = (current.isActive && current.editor) || current.openAppLevel();
    const { draft } = editor;
    if (app.world.status === 'playing') draft.camera = editorCamera(draft.doc.level, app.view.camera);
    show(editor);
  }

  async function openLink(link: string): Promise<void> {
    const { level, camera } = await unpackLink(link);
    if (link !== location.hash) return;
    app.setLevel(level, undefined, undefined, { link });
    // A restored game is paused, and keeps its own position.
    if (!app.paused) app.setCamera(camera);
    if (isShowing()) editHere();
  }

  /** An address that fails to open is replaced by that of the level on show. */
  async function openAddress({ link, draft }: Address): Promise<void> {
    try {
      if (link) await openLink(link);
      else if (draft) await openDraft(draft);
    } catch (error) {
      toastError(error);
      writeAddress(current.address);
    }
  }

  app.addCommand({
    code: EDITOR_KEY,
    label: 'Edit or play',
    screens: EVERY_SCREEN,
    inGame: () => current.isActive,
    run: () => (isShowing() ? play(current.editor?.draft.camera) : editHere()),
  });
  app.onFiles(async (files) => {
    if (!isShowing() || !files.every(isImage)) return false;
    await workbench?.importImages(files);
    return true;
  });
  app.onAddress(openAddress);
  await openAddress(readAddress());
}
