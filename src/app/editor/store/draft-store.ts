// The drafts in IndexedDB. Each change is one transaction that first checks which version it is changing.

import { createStore, getMany, promisifyRequest } from 'idb-keyval';
import type { Camera, Level } from '../../../index.ts';
import type { StoredLevel } from './stored-level.ts';

export interface Summary {
  readonly id: string;
  readonly name?: string;
  readonly width: number;
  readonly height: number;
  /** In milliseconds since 1970. It rises with every change, so it is also the draft's version. */
  readonly changedAt: number;
}

export interface DraftContent {
  readonly level: StoredLevel;
  readonly camera: Required<Omit<Camera, 'fov' | 'pitch'>> & Pick<Camera, 'pitch'>;
  /** The id of the built-in level that it began as. */
  readonly builtIn?: string;
}

export interface StoredDraft {
  readonly summary: Summary;
  readonly body: DraftContent;
  readonly images: Level['images'];
}

/** The version that a page last read or wrote. */
export interface Base {
  readonly changedAt: number;
  readonly images: Level['images'];
}

const store = createStore('twinray', 'drafts');
const keysOf = (id: string): string[] => ['summary', 'level', 'images'].map((part) => `${part}:${id}`);

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Looks up a draft's summary and acts on it, with no other tab in between. If `act` throws, nothing changes. */
function change<Result>(
  id: string,
  act: (objects: IDBObjectStore, found?: Summary) => Result,
): Promise<Result> {
  return store('readwrite', async (objects) => {
    const done = promisifyRequest(objects.transaction);
    // It is awaited below, unless the work has failed already.
    done.catch(() => {});
    const found = await promisifyRequest(objects.get(keysOf(id)[0]) as IDBRequest<Summary | undefined>);
    let result: Result;
    try {
      result = act(objects, found);
    } catch (error) {
      objects.transaction.abort();
      throw error;
    }
    await done;
    return result;
  });
}

/** Resolves to the id that it was stored under: a new one, if another tab has changed it since `base`. */
export function writeDraft({ summary, body, images }: StoredDraft, base?: Base): Promise<string> {
  return change(summary.id, (objects, found) => {
    const isCurrent = found !== undefined && found.changedAt === base?.changedAt;
    const id = found && !isCurrent ? newId() : summary.id;
    const values = [{ ...summary, id }, body, ...(isCurrent && base.images === images ? [] : [images])];
    values.forEach((value, i) => objects.put(value, keysOf(id)[i]));
    return id;
  });
}

/** Deletes that very version, and refuses if the draft has changed since. */
export function deleteDraft({ id, changedAt, name = 'Untitled' }: Summary): Promise<void> {
  return change(id, (objects, found) => {
    if (found && found.changedAt !== changedAt)
      throw new Error(`“${name}” has just been changed in another tab, so it was not deleted.`);
    for (const key of keysOf(id)) objects.delete(key);
  });
}

export async function readDraft(id: string): Promise<StoredDraft | undefined> {
  const [summary, body, images] = (await getMany(keysOf(id), store)) as [
    Summary?,
    DraftContent?,
    Level['images']?,
  ];
  return summary && body && images && { summary, body, images };
}

export async function readSummaries(): Promise<Summary[]> {
  const range = IDBKeyRange.bound('summary:', 'summary:\uffff');
  return store('readonly', (objects) => promisifyRequest(objects.getAll(range) as IDBRequest<Summary[]>));
}
