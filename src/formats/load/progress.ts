/** What a load is about to do. */
export interface Progress {
  /** Such as `Reading maps/hall.cub`. */
  readonly step: string;
  /** How many steps of this kind are done, and how many there are. */
  readonly done: number;
  readonly total: number;
}

export interface ProgressOptions {
  /** Cancels the load, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Announces a step, lets other tasks run if they have waited for long, and throws if the load was cancelled. */
export type Checkpoint = (step: string, done?: number, total?: number) => Promise<void>;

const YIELD_MS = 30;

export function createCheckpoint({ signal, onProgress }: ProgressOptions): Checkpoint {
  let yieldedAt = performance.now();
  return async (step, done = 0, total = 1) => {
    signal?.throwIfAborted();
    onProgress?.({ step, done, total });
    if (performance.now() - yieldedAt > YIELD_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      yieldedAt = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** However cancelled work ends, the caller gets the signal's reason. */
export function unlessCancelled<T>(work: Promise<T>, { signal }: ProgressOptions): Promise<T> {
  return work.finally(() => signal?.throwIfAborted());
}
