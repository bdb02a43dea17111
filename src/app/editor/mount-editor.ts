// Ties the editor to the app: which draft is in hand, and the ways from play to editing and back.

import { copyLevel, floorAt, type Camera, type Level } from '../../index.ts';
import { readAddress, writeAddress, type Address } from '../address.ts';
import type { App } from '../app.ts';
import { EVERY_SCREEN } from '../commands.ts';
import { leaveField } from '../dom.ts';
import { LEVEL_CHOICES } from '../levels/built-in.ts';
import { UNSIZED } from '../map/viewport.ts';
import { toastError } from '../toasts.ts';
import { action, outputsOf, save } from './actions.ts';
import { newLevel } from './model/whole-level.ts';
import type { Editor, Script } from './state.ts';
import { createDrafts, newDraft, type Draft } from './store/drafts.ts';
import { isImage } from './store/images.ts';
import { unpackLink } from './store/link.ts';
import { TOOLS } from './tools/tools.ts';
import { showDrafts, showResize } from './ui/dialogs.ts';
import { EDITOR_KEY } from './ui/keys.ts';
import { createWorkbench, type Workbench } from './ui/workbench.ts';

const NO_SUCH_DRAFT =
  'That draft is not in this browser. To pass a level on, use Share or Save in the editor.';

function cameraIn(
  level: Level,
  { x, y, z = floorAt(level, x, y) + 0.5, angle, pitch, look = 0 }: Camera,
): Draft['camera'] {
  return { x, y, z, angle, pitch, look };
}

function createEditor(draft: Draft): Editor {
  const brushes = Object.fromEntries(
    TOOLS.map(({ id, defaults }) => [id, { ...defaults }]),
  ) as Editor['brushes'];
  return { draft, script: {}, viewport: UNSIZED, tool: TOOLS[0], brushes, shape: 'brush', snaps: true };
}

/** Resolves once the draft or the shared level that the address names is open. */
export async function mountEditor(app: App): Promise<void> {
  let editor: Editor | undefined;
  let workbench: Workbench | undefined;
  let showing: AbortSignal | undefined;
  /** The levels that the editor has given to the game. */
  const trials = new WeakSet<Level>();
  /** The app's level, for as long as the draft in hand stands for it. */
  let played: Level | undefined;
  /** The document that the app's level is a true copy of, so that its game can simply go on. */
  let inPlay: { doc: Draft['doc']; revision: number } | undefined;
  /** Where the draft in hand came from. That is its address until it is changed. */
  let origin: Address = {};
  const drafts = createDrafts((text, until) => app.toast(text, 'warning', until));
  const isShowing = (): boolean => app.screens.current === 'editor';
  const isInPlay = ({ doc }: Draft): boolean => inPlay?.doc === doc && inPlay.revision === doc.revision;

  function addressOf(draft: Draft): Address {
    if (draft.status === 'untouched') return origin;
    return draft.status === 'deleted' ? {} : { draft: draft.id };
  }

  /** Follows the draft in hand: its document's steps are stored, and the address names it for a reload. */
  function followDraft(): void {
    if (!editor) return;
    const { draft } = editor;
    draft.doc.onChange = () => {
      drafts.save(draft);
      followDraft();
    };
    workbench?.changed();
    if (played === app.level) writeAddress({ ...addressOf(draft), seed: readAddress().seed });
  }

  function announceShelving(): void {
    if (!editor || !played || ['untouched', 'deleted'].includes(editor.draft.status)) return;
    const { doc, status } = editor.draft;
    const until = status === 'failed' ? ', until you leave this page' : '';
    app.toast(
      `Your changes to “${doc.level.name ?? 'Untitled'}” are kept under Drafts in the editor${until}.`,
    );
  }

  function take(draft: Draft, script: Script = {}, from: Address = {}): Editor {
    leaveField();
    if (draft !== editor?.draft) announceShelving();
    editor = Object.assign(editor ?? createEditor(draft), {
      draft,
      script,
      viewport: UNSIZED,
      selection: undefined,
    });
    [played, origin] = [app.level, from];
    followDraft();
    return editor;
  }

  function takeAppLevel(): Editor {
    const { level, presets, rules, address } = app;
    const draft = newDraft(level, cameraIn(level, level.start), address.level);
    inPlay = { doc: draft.doc, revision: draft.doc.revision };
    return take(draft, { presets, rules }, address);
  }

  async function takeDraft(id: string): Promise<void> {
    const draft = await drafts.open(id);
    if (!draft) throw new Error(NO_SUCH_DRAFT);
    const { presets, rules } = (await LEVEL_CHOICES.find((each) => each.id === draft.builtIn)?.load()) ?? {};
    show(take(draft, { presets, rules }));
  }

  /** Gives the game the level as it is now. With no camera, or after its end, the game begins afresh. */
  function handOver({ draft, script }: Editor, camera?: Camera): void {
    leaveField();
    if (!camera || !isInPlay(draft) || app.world.status !== 'playing') {
      const level = copyLevel(draft.doc.level);
      trials.add(level);
      app.setLevel(level, script.presets, script.rules, { draft: draft.id });
      [played, inPlay] = [level, { doc: draft.doc, revision: draft.doc.revision }];
      followDraft();
    }
    if (camera) app.setCamera(camera);
    app.paused = false;
  }

  /** Returns whether the game took it. */
  function tryOut(camera?: Camera): boolean {
    try {
      handOver(editor as Editor, camera);
      return true;
    } catch (error) {
      toastError(error);
      return false;
    }
  }

  /** Whatever takes the editor's place shows the level as it was edited. */
  const onCovered = (): void => void tryOut(editor?.draft.camera);

  /** A level that the game refuses stays in the editor. */
  function play(camera?: Camera): void {
    if (!tryOut(camera)) return;
    showing?.removeEventListener('abort', onCovered);
    app.screens.close();
  }

  function takeNew(): void {
    const level = newLevel();
    take(newDraft(level, cameraIn(level, level.start)));
  }

  function createBench(editor: Editor): Workbench {
    const listDrafts = (): Promise<void> =>
      showDrafts(drafts, editor, (id) => void takeDraft(id).catch(toastError));
    const documents = [
      action('New', 'Start an empty level', takeNew),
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
    return createWorkbench(app, editor, {
      groups: [documents, outputsOf(editor)],
      plays,
      save: () => save(editor),
    });
  }

  function show(editor: Editor): void {
    if (isShowing()) return;
    // Until it is changed, it is the level being played, and a check of that can also read its file.
    const level = (): Level | undefined =>
      editor.draft.status === 'untouched' && isInPlay(editor.draft) ? undefined : editor.draft.doc.level;
    showing = app.screens.open('editor', { holds: ['drawing', 'input', 'world'], level });
    (workbench ??= createBench(editor)).open(showing);
    showing.addEventListener('abort', onCovered);
  }

  /** Edits what is being played, from where the player stands. The place where a game ended is none to go on from. */
  function editHere(): void {
    const current = editor && played === app.level ? editor : takeAppLevel();
    if (app.world.status === 'playing')
      current.draft.camera = cameraIn(current.draft.doc.level, app.view.camera);
    show(current);
  }

  async function follow({ link, draft }: Address): Promise<void> {
    if (!link) return draft ? takeDraft(draft) : undefined;
    const { level, camera } = await unpackLink(link);
    if (link !== location.hash) return;
    app.setLevel(level, undefined, undefined, { link });
    // A game that was left there goes on from its own place.
    if (!app.paused) app.setCamera(camera);
    if (isShowing()) editHere();
  }

  /** An address that leads nowhere gives way to that of what is on show. */
  async function open(address: Address): Promise<void> {
    await follow(address).catch((error) => {
      toastError(error);
      writeAddress(editor && played === app.level ? addressOf(editor.draft) : app.address);
    });
  }

  app.addCommand({
    code: EDITOR_KEY,
    label: 'Edit or play',
    screens: EVERY_SCREEN,
    inGame: () => played === app.level,
    run: () => (isShowing() ? play(editor?.draft.camera) : editHere()),
  });
  app.onLevel((level) => {
    if (trials.has(level)) return;
    if (isShowing()) return void takeAppLevel();
    announceShelving();
    played = undefined;
  });
  app.onFiles(async (files) => {
    if (!isShowing() || !files.every(isImage)) return false;
    await workbench?.bringIn(files);
    return true;
  });
  app.onAddress(open);
  drafts.onChange(followDraft);
  window.addEventListener('beforeunload', (event) => drafts.atRisk() && event.preventDefault());
  await open(readAddress());
}
