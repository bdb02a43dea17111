// Which draft is being edited, and how it relates to the level that the game has and to the page's address.

import { copyLevel, floorAt, type Camera, type Level } from '../../index.ts';
import { readAddress, writeAddress, type Address } from '../address.ts';
import type { App } from '../app.ts';
import { leaveField } from '../dom.ts';
import { LEVEL_CHOICES } from '../levels/built-in.ts';
import { UNSIZED } from '../map/viewport.ts';
import { toast } from '../toasts.ts';
import { newLevel } from './model/whole-level.ts';
import type { Editor, Script } from './state.ts';
import { createDrafts, newDraft, type Draft } from './store/drafts.ts';
import { TOOLS } from './tools/tools.ts';

const NO_SUCH_DRAFT =
  'That draft is not in this browser. To pass a level on, use Share or Save in the editor.';

/** Fills in the defaults: the eye is half a unit above the floor, and level. */
export function editorCamera(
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

export class CurrentDraft {
  readonly drafts = createDrafts((text, until) => toast(text, 'warning', until));
  /** Made with the first draft, and the same object from then on. */
  editor?: Editor;
  readonly #app: App;
  readonly #onChange: () => void;
  /** The levels that `sendToGame` has made. */
  readonly #sent = new WeakSet<Level>();
  /** The app's level when the draft was opened or last sent to the game. */
  #appLevel?: Level;
  /** The version that the game has an exact copy of. */
  #inGame?: { doc: Draft['doc']; revision: number };
  /** Where the draft came from. That is its address until it is changed. */
  #origin: Address = {};

  constructor(app: App, onChange: () => void) {
    this.#app = app;
    this.#onChange = onChange;
    this.drafts.onChange(() => this.#sync());
    window.addEventListener('beforeunload', (event) => this.drafts.atRisk() && event.preventDefault());
    app.onLevel((level) => {
      if (this.#sent.has(level)) return;
      if (app.screens.current === 'editor') return void this.openAppLevel();
      this.#announceKept();
      this.#appLevel = undefined;
    });
  }

  /** Whether there is a draft, and the user has opened no other level since. */
  get isActive(): boolean {
    return this.#appLevel === this.#app.level;
  }

  /** Whether the game has the draft exactly as it is now. */
  get isInGame(): boolean {
    const doc = this.editor?.draft.doc;
    return doc !== undefined && this.#inGame?.doc === doc && this.#inGame.revision === doc.revision;
  }

  /** What a reload should open. */
  get address(): Address {
    if (!this.editor || !this.isActive) return this.#app.address;
    const { id, status } = this.editor.draft;
    return status === 'untouched' ? this.#origin : status === 'deleted' ? {} : { draft: id };
  }

  openNew(): Editor {
    const level = newLevel();
    return this.#open(newDraft(level, editorCamera(level, level.start)));
  }

  openAppLevel(): Editor {
    const { level, presets, rules, address } = this.#app;
    const draft = newDraft(level, editorCamera(level, level.start), address.level);
    this.#inGame = { doc: draft.doc, revision: draft.doc.revision };
    return this.#open(draft, { presets, rules }, address);
  }

  async openStored(id: string): Promise<Editor> {
    const draft = await this.drafts.open(id);
    if (!draft) throw new Error(NO_SUCH_DRAFT);
    const { presets, rules } = (await LEVEL_CHOICES.find((each) => each.id === draft.builtIn)?.load()) ?? {};
    return this.#open(draft, { presets, rules });
  }

  /** Gives the game the level as it is now. Given a camera, a game on the unchanged level goes on from there. */
  sendToGame(camera?: Camera): void {
    const app = this.#app;
    const { draft, script } = this.editor as Editor;
    leaveField();
    if (!camera || !this.isInGame || app.world.status !== 'playing') {
      const level = copyLevel(draft.doc.level);
      this.#sent.add(level);
      app.setLevel(level, script.presets, script.rules, { draft: draft.id });
      this.#appLevel = level;
      this.#inGame = { doc: draft.doc, revision: draft.doc.revision };
      this.#sync();
    }
    if (camera) app.setCamera(camera);
    app.paused = false;
  }

  #open(draft: Draft, script: Script = {}, origin: Address = {}): Editor {
    leaveField();
    if (draft !== this.editor?.draft) this.#announceKept();
    const editor = (this.editor ??= createEditor(draft));
    Object.assign(editor, { draft, script, viewport: UNSIZED, selection: undefined, firstFace: undefined });
    this.#appLevel = this.#app.level;
    this.#origin = origin;
    this.#sync();
    return editor;
  }

  /** Has each finished edit stored, and writes the address. Another tab may have replaced the draft's document or id. */
  #sync(): void {
    if (!this.editor) return;
    const { draft } = this.editor;
    draft.doc.onChange = () => {
      this.drafts.save(draft);
      this.#sync();
    };
    this.#onChange();
    if (this.isActive) writeAddress({ ...this.address, seed: readAddress().seed });
  }

  /** Tells the user where the draft that they are leaving has gone. */
  #announceKept(): void {
    if (!this.editor || !this.#appLevel) return;
    const { doc, status } = this.editor.draft;
    if (status === 'untouched' || status === 'deleted') return;
    const until = status === 'failed' ? ', until you leave this page' : '';
    toast(`Your changes to “${doc.level.name ?? 'Untitled'}” are kept under Drafts in the editor${until}.`);
  }
}
