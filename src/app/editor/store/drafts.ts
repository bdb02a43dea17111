// Every level that has been edited is a draft, kept until its owner deletes it. The store has the only copy that
// counts, and tabs tell each other when it changes. A page also holds the drafts that it has open, with their
// history, so that a failing store loses nothing while the page lasts.

import type { Level } from '../../../index.ts';
import { Doc } from '../model/doc.ts';
import {
  deleteDraft,
  newId,
  readDraft,
  readSummaries,
  writeDraft,
  type Base,
  type DraftContent,
  type StoredDraft,
  type Summary,
} from './draft-store.ts';
import { fromStored, toStored } from './stored-level.ts';

export interface Draft {
  id: string;
  /** Another object once a version from another tab has taken its place. */
  doc: Doc;
  camera: DraftContent['camera'];
  readonly builtIn?: string;
  /** `deleted` is by another tab. The next change stores it again. */
  status: 'untouched' | 'saving' | 'saved' | 'failed' | 'deleted';
  changedAt: number;
  base?: Base;
}

export interface Drafts {
  /** Stores a draft as it is now, or on a large map a moment later. */
  save(draft: Draft): void;
  /** The latest first. */
  list(): Promise<Summary[]>;
  open(id: string): Promise<Draft | undefined>;
  /** Deletes the version that was listed. */
  remove(summary: Summary): Promise<void>;
  /** Whether leaving the page would lose work. */
  atRisk(): boolean;
  /** Calls back when the list, or a draft's status, id or document, may have changed. */
  onChange(listener: () => void, signal?: AbortSignal): void;
}

/** A write holds the whole map, so on a large one it waits for more steps: two seconds on the largest. */
const CELLS_PER_MS = 2048;
const SMALL_MAP = 256 * 256;

export function newDraft(level: Level, camera: Draft['camera'], builtIn?: string): Draft {
  return { id: newId(), doc: new Doc(level), camera, builtIn, status: 'untouched', changedAt: 0 };
}

function summaryOf({ id, doc: { level }, changedAt }: Draft): Summary {
  return { id, name: level.name, width: level.width, height: level.height, changedAt };
}

function versionOf({ summary: { changedAt }, body, images }: StoredDraft): Omit<Draft, 'id' | 'camera'> {
  const doc = new Doc(fromStored(body.level, images));
  return { doc, status: 'saved', changedAt, base: { changedAt, images: doc.level.images } };
}

function explain(error: unknown): string {
  const cause = (error as Error | null)?.name === 'QuotaExceededError' ? 'is full' : 'is blocked';
  return `This browser's storage ${cause}, so your work will not outlast this page. It is all still here: use Save to keep it as a file.`;
}

const isUnstored = ({ status }: Draft): boolean => status === 'saving' || status === 'failed';

/** `warn`'s signal aborts when the warning no longer holds. */
export function createDrafts(warn: (text: string, until?: AbortSignal) => void): Drafts {
  const tabs = new BroadcastChannel('twinray-drafts');
  const changes = new EventTarget();
  const announce = (): void => void changes.dispatchEvent(new Event('change'));
  const inPage = new Set<Draft>();
  const writing = new Map<Draft, Promise<void>>();
  const waiting = new Set<() => void>();
  let failure: AbortController | undefined;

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
    const { doc, camera, builtIn, changedAt } = draft;
    const { images } = doc.level;
    const body = { level: toStored(doc.capture()), camera, builtIn };
    const id = await writeDraft({ summary: summaryOf(draft), body, images }, draft.base);
    if (id !== draft.id)
      warn('This draft was also changed in another tab. Both versions are kept, under Drafts.');
    Object.assign(draft, { id, base: { changedAt, images } });
    tabs.postMessage(id);
  }

  /** Changes that come during a write share the next one. */
  async function flush(draft: Draft): Promise<void> {
    try {
      while (draft.base?.changedAt !== draft.changedAt) {
        await waitForMoreSteps(draft.doc.level);
        await write(draft);
      }
      draft.status = 'saved';
      if (![...inPage].some(isUnstored)) failure = void failure?.abort();
    } catch (error) {
      if (!failure) warn(explain(error), (failure = new AbortController()).signal);
      draft.status = 'failed';
    }
    writing.delete(draft);
    announce();
    // Changes from other tabs were skipped during the write.
    void syncWithStore();
  }

  /** Reloads the open drafts that another tab has changed. One with changes of its own is left for its next write. */
  async function refresh(): Promise<void> {
    const before = [...inPage].map((draft) => ({ draft, base: draft.base }));
    const versions = new Map((await readSummaries()).map(({ id, changedAt }) => [id, changedAt]));
    for (const { draft, base } of before) {
      const isIdle = (): boolean => draft.base === base && !isUnstored(draft);
      if (!isIdle() || versions.get(draft.id) === base?.changedAt) continue;
      const stored = await readDraft(draft.id);
      if (!isIdle()) continue;
      if (stored) Object.assign(draft, versionOf(stored));
      else Object.assign(draft, { status: 'deleted', base: undefined });
    }
  }

  /** A store that cannot be read is reported by the next write. */
  const syncWithStore = (): Promise<void> => refresh().then(announce, () => {});
  tabs.onmessage = syncWithStore;
  // A page that was frozen has missed those messages, and the user may have cleared the store.
  document.addEventListener(
    'visibilitychange',
    () => void (document.hidden || inPage.size === 0 || syncWithStore()),
  );

  const find = (id: string): Draft | undefined => [...inPage].find((draft) => draft.id === id);

  return {
    save(draft) {
      inPage.add(draft);
      draft.status = 'saving';
      draft.changedAt = Math.max(Date.now(), draft.changedAt + 1);
      if (!writing.has(draft)) writing.set(draft, flush(draft));
    },
    async list() {
      const stored = await readSummaries().catch(() => []);
      const unstored = [...inPage].filter(isUnstored);
      // A draft that failed to store hides the version that it was based on. A later version is listed beside it.
      const isCovered = ({ id, changedAt }: Summary): boolean =>
        unstored.some(
          (draft) => draft.id === id && (draft.status === 'saving' || draft.base?.changedAt === changedAt),
        );
      const others = stored.filter((summary) => !isCovered(summary));
      for (const draft of unstored)
        if (others.some(({ id }) => id === draft.id)) Object.assign(draft, { id: newId(), base: undefined });
      return [...unstored.map(summaryOf), ...others].sort((a, b) => b.changedAt - a.changedAt);
    },
    async open(id) {
      const held = find(id);
      if (held) {
        await syncWithStore();
        return held.status === 'deleted' ? undefined : held;
      }
      const stored = await readDraft(id);
      if (!stored) return undefined;
      const { camera, builtIn } = stored.body;
      const draft = find(id) ?? { id, camera, builtIn, ...versionOf(stored) };
      inPage.add(draft);
      // Another tab may have written while it was being read.
      void syncWithStore();
      return draft;
    },
    async remove(summary) {
      const draft = find(summary.id);
      if (draft) await writing.get(draft);
      const isOwn = draft?.changedAt === summary.changedAt;
      const version = isOwn
        ? draft.base && { ...summary, id: draft.id, changedAt: draft.base.changedAt }
        : summary;
      if (version) await deleteDraft(version);
      if (draft) inPage.delete(draft);
      tabs.postMessage(summary.id);
      announce();
    },
    atRisk: () => [...inPage].some(isUnstored),
    onChange: (listener, signal) => changes.addEventListener('change', listener, { signal }),
  };
}
