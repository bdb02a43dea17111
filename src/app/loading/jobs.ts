// Runs jobs on files one after another, in the worker, with a progress bar and a way to cancel them.

import type { Drop, FileMap } from '../../formats/files/dropped-files.ts';
import type { Progress } from '../../formats/load-level.ts';
import { byId, onEscape } from '../dom.ts';
import { toast, toastError } from '../toasts.ts';
import './loading.css';
import type { SearchPath } from './user-files.ts';
import type { OptionsOf, Reply, Request, ResultOf, Task } from './worker.ts';

export type CallWorker = <Name extends Task>(
  task: Name,
  path: SearchPath,
  options?: OptionsOf<Name>,
) => Promise<ResultOf<Name>>;

export interface Jobs {
  /** Runs a job once the earlier ones are done. What it throws is shown. With `until`, its owner can end it. */
  run(
    job: (callWorker: CallWorker, signal: AbortSignal) => Promise<unknown>,
    until?: AbortSignal,
  ): Promise<void>;
  /** Ends every job, and says so if one was a load. */
  cancel(): void;
}

/** Lists the drops afresh, so that edits on the disk are seen. */
async function listed(
  { own, patches, others, unreadable }: SearchPath,
  signal: AbortSignal,
): Promise<Request['path']> {
  const list = async (files: Drop | string): Promise<FileMap | string> =>
    typeof files === 'string' ? files : files(signal);
  // A folder that has been deleted since has no files to lend.
  const listAll = async (all: readonly (Drop | string)[]): Promise<(FileMap | string)[]> =>
    (await Promise.allSettled(all.map(list))).flatMap((result) =>
      result.status === 'fulfilled' ? [result.value] : [],
    );
  return { own: await list(own), patches: await listAll(patches), others: await listAll(others), unreadable };
}

export function createJobs(): Jobs {
  const panel = byId('loading');
  const [label, bar, button] = panel.children as unknown as [HTMLElement, HTMLProgressElement, HTMLElement];
  let worker: Worker | undefined;
  /** The unfinished jobs, and whether each has its own `until`, and so reports its own cancellation. */
  const pending = new Map<AbortController, boolean>();
  let queue = Promise.resolve();

  function show({ step, done, total }: Progress): void {
    label.textContent = `${step}…`;
    if (total > 1) bar.value = done / total;
    else bar.removeAttribute('value');
  }

  function send(request: Request, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    const own = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    return new Promise((resolve, reject) => {
      function stop(error: Error): void {
        own.terminate();
        worker = undefined;
        reject(error);
      }
      signal.onabort = () => stop(signal.reason as Error);
      own.onerror = () =>
        stop(new Error('The files could not be read: the loader failed to start, or ran out of memory.'));
      own.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('progress' in data) return show(data.progress);
        signal.onabort = null;
        return 'error' in data ? reject(new Error(data.error)) : resolve(data.result);
      };
      own.postMessage(request);
    });
  }

  function cancel(): void {
    if ([...pending.values()].includes(false)) toast('Loading was cancelled.');
    for (const job of pending.keys()) job.abort();
    pending.clear();
    panel.hidden = true;
  }

  const run: Jobs['run'] = (job, until) => {
    const own = new AbortController();
    const signal = AbortSignal.any(until ? [own.signal, until] : [own.signal]);
    const callWorker: CallWorker = async (task, path, options) =>
      (await send({ task, path: await listed(path, signal), options }, signal)) as ResultOf<typeof task>;
    pending.set(own, until !== undefined);
    return (queue = queue.then(async () => {
      show({ step: 'Opening', done: 0, total: 1 });
      panel.hidden = signal.aborted;
      await job(callWorker, signal).catch((error: unknown) => signal.aborted || toastError(error));
      pending.delete(own);
      panel.hidden = true;
    }));
  };

  button.onclick = cancel;
  onEscape(() => [...pending.values()].includes(false), cancel);
  return { run, cancel };
}
