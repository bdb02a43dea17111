// Every level that has been edited is a draft, kept in IndexedDB until its owner deletes it. Those of this
// visit also stay in the page, with their history, so that a failing store loses nothing while it is open.

import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import type { Camera, Level } from '../../../index.ts';
import { Doc } from '../model/doc.ts';
import { fromStored, toStored, type StoredLevel } from './stored-level.ts';

export interface Summary {
  readonly id: string;
  readonly name?: string;
  readonly width: number;
  readonly height: number;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
}

export interface Draft {
  id: string;
  readonly doc: Doc;
  camera: Required<Omit<Camera, 'fov'>>;
  status: 'untouched' | 'saving' | 'saved' | 'failed';
  changedAt: number;
  /** What this page last read or wrote. */
  stored?: { readonly changedAt: number; readonly images: Level['images'] };
  /** Whether the last write caught a step in progress, which may yet be taken back. */
  storedMidStep?: boolean;
}

interface Drafts {
  /** Stores a draft as it is now, or on a large map a moment later. */
  save(draft: Draft): void;
  /** The latest first. */
  list(): Promise<Summary[]>;
  open(id: string): Promise<Draft | undefined>;
  remove(id: string): Promise<void>;
  /** Whether leaving the page would lose work. */
  atRisk(): boolean;
}

/** A write holds the whole map, so on a large one it waits for more steps: two seconds on the largest. */
const CELLS_PER_MS = 2048;
const SMALL_MAP = 256 * 256;

const PARTS = ['summary', 'level', 'images'];
const keysOf = (id: string): string[] => PARTS.map((part) => `${part}:${id}`);
const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export function newDraft(level: Level, camera: Draft['camera']): Draft {
  return { id: newId(), doc: new Doc(level), camera, status: 'untouched', changedAt: 0 };
}

function summaryOf({ id, doc: { level }, changedAt }: Draft): Summary {
  return { id, name: level.name, width: level.width, height: level.height, changedAt };
}

function explain(error: unknown): string {
  const cause = (error as Error | null)?.name === 'QuotaExceededError' ? 'is full' : 'is blocked';
  return `This browser's storage ${cause}, so your work will not outlast this page. It is all still here: use Save to keep it as a file.`;
}

/** `onSettled` hears of each draft that has been stored, or could not be. Its id may have changed. */
export function createDrafts(onSettled: (draft: Draft) => void, warn: (text: string) => void): Drafts {
  const store = createStore('twinray', 'drafts');
  const inPage = new Set<Draft>();
  const writing = new Map<Draft, Promise<void>>();
  let warned = false;
  const waiting = new Set<() => void>();

  // On `beforeunload` the editor also asks the user to stay, which gives the write its time.
  for (const type of ['visibilitychange', 'pagehide', 'beforeunload'])
    window.addEventListener(type, () => waiting.forEach((end) => end()));

  function waitForMoreSteps({ cells }: Level): Promise<void> {
    return new Promise((resolve) => {
      if (cells.length <= SMALL_MAP || document.hidden) return resolve();
      function end(): void {
        waiting.delete(end);
        resolve();
      }
      waiting.add(end);
      setTimeout(end, cells.length / CELLS_PER_MS);
    });
  }

  async function write(draft: Draft): Promise<void> {
    const found = await get<Summary>(keysOf(draft.id)[0], store);
    if (found && found.changedAt !== draft.stored?.changedAt) {
      Object.assign(draft, { id: newId(), stored: undefined });
      warn('This draft was also changed in another tab. Both versions are kept, under Drafts.');
    }
    const { doc, camera, changedAt } = draft;
    const { images } = doc.level;
    draft.storedMidStep = doc.isMidStep;
    const values = [summaryOf(draft), { level: toStored(doc.level), camera }];
    const all = found && draft.stored?.images === images ? values : [...values, images];
    await setMany(
      all.map((value, i) => [keysOf(draft.id)[i], value]),
      store,
    );
    draft.stored = { changedAt, images };
  }

  /** Changes that come during a write share the next one. */
  async function catchUp(draft: Draft): Promise<void> {
    try {
      while (draft.stored?.changedAt !== draft.changedAt) {
        await waitForMoreSteps(draft.doc.level);
        await write(draft);
      }
      [draft.status, warned] = ['saved', false];
    } catch (error) {
      if (!warned) warn(explain(error));
      [draft.status, warned] = ['failed', true];
    }
    writing.delete(draft);
    onSettled(draft);
  }

  async function storedSummaries(): Promise<Summary[]> {
    const all = await keys<string>(store);
    const found = await getMany<Summary>(
      all.filter((key) => key.startsWith('summary:')),
      store,
    );
    return found.filter((summary) => summary !== undefined);
  }

  const find = (id: string): Draft | undefined => [...inPage].find((draft) => draft.id === id);

  return {
    save(draft) {
      inPage.add(draft);
      draft.status = 'saving';
      draft.changedAt = Math.max(Date.now(), draft.changedAt + 1);
      if (!writing.has(draft)) writing.set(draft, catchUp(draft));
    },
    async list() {
      const stored = await storedSummaries().catch(() => []);
      const summaries = [...[...inPage].map(summaryOf), ...stored.filter(({ id }) => !find(id))];
      return summaries.sort((a, b) => b.changedAt - a.changedAt);
    },
    async open(id) {
      if (find(id)) return find(id);
      type Parts = [Summary?, { level: StoredLevel; camera: Draft['camera'] }?, Level['images']?];
      const [summary, body, images] = (await getMany(keysOf(id), store)) as Parts;
      if (!summary || !body || !images) return undefined;
      const { changedAt } = summary;
      const doc = new Doc(fromStored(body.level, images));
      const stored = { changedAt, images: doc.level.images };
      const draft: Draft = { id, doc, camera: body.camera, status: 'saved', changedAt, stored };
      inPage.add(draft);
      return draft;
    },
    async remove(id) {
      const draft = find(id);
      if (draft) await writing.get(draft);
      if (!draft || draft.stored) await delMany(keysOf(id), store);
      if (draft) inPage.delete(draft);
    },
    atRisk: () => [...inPage].some(({ status }) => status !== 'saved'),
  };
}
