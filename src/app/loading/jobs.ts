// Runs one job on files at a time, in the worker, with a progress bar and a way to cancel it.

import type { Drop } from '../../formats/files/dropped-files.ts';
import type { Progress } from '../../formats/types.ts';
import { byId } from '../dom.ts';
import { toastError } from '../toasts.ts';
import './loading.css';
import type { Reply, Request, ResultOf, Task } from './worker.ts';

/** Where the user's levels are: a drop or a link, and what was dropped later to fill them in. */
export interface Shelf {
  readonly source: Drop | string;
  readonly extras: readonly Drop[];
}

export type Ask = <Name extends Task>(
  task: Name,
  shelf: Shelf,
  options?: Request['options'],
) => Promise<ResultOf<Name>>;

export interface Jobs {
  /** Cancels the job in hand and starts this one. What it throws is shown. Gives false if it was cancelled. */
  run(job: (ask: Ask) => Promise<unknown>): Promise<boolean>;
  cancel(): void;
}

export function createJobs(): Jobs {
  const panel = byId('loading');
  const [label, bar, button] = panel.children as unknown as [HTMLElement, HTMLProgressElement, HTMLElement];
  let worker: Worker | undefined;
  let running: AbortController | undefined;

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
    running?.abort();
    panel.hidden = true;
  }

  async function run(job: (ask: Ask) => Promise<unknown>): Promise<boolean> {
    cancel();
    const { signal } = (running = new AbortController());
    const ask: Ask = async (task, { source, extras }, options) => {
      const files = typeof source === 'string' ? source : await source(signal);
      const extra = new Map(
        (await Promise.all(extras.map((drop) => drop(signal)))).flatMap((each) => [...each]),
      );
      return (await send({ task, files, options: { ...options, extra } }, signal)) as ResultOf<typeof task>;
    };
    show({ step: 'Opening', done: 0, total: 1 });
    panel.hidden = false;
    await job(ask).catch((error: unknown) => signal.aborted || toastError(error));
    if (!signal.aborted) panel.hidden = true;
    return !signal.aborted;
  }

  button.onclick = cancel;
  window.addEventListener('keydown', (event) => event.code === 'Escape' && cancel());
  return { run, cancel };
}
