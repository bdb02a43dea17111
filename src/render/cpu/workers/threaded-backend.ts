// The CPU path on several threads, which also leaves the page free for input while a frame is drawn.

import type { Backend } from '../../backend.ts';
import { runTwins } from '../../effects/effect.ts';
import type { Canvas } from '../../renderer.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { followTables } from '../../tables/table.ts';
import { createCpuBackend } from '../cpu-backend.ts';
import { jobsOf, type TileReply, type TileJob } from './tile-jobs.ts';
import TileWorker from './tile-worker.ts?worker&inline';
import { blitTo, type Blit } from '../blit.ts';

/** A worker that is killed sends no word. It gets this many milliseconds, and more for a large frame. */
const PATIENCE = 5000;
const PIXELS_PER_MS = 1000;
/** Smaller frames are drawn sooner than they are handed over. */
const MIN_PIXELS = 40_000;
const NO_UPDATES = { replaced: [], cleared: [], patches: [] };

/** A frame, and each worker's tiles and pixels. */
interface Drawn {
  readonly frame: FrameTables;
  readonly replies: readonly TileReply[];
  /** The whole picture, once effects have changed it. */
  words?: Int32Array<ArrayBuffer>;
}

function lay({ frame, replies }: Drawn, blit: Blit): void {
  for (const { tiles, pixels } of replies)
    tiles.lefts.forEach((left, tile) => blit(pixels[tile], frame, tiles.width, left));
}

function join(drawn: Drawn): Int32Array<ArrayBuffer> {
  const all = new Int32Array(drawn.frame.width * drawn.frame.height);
  lay(drawn, (buffer, frame, width, left) => {
    // A copy, since each row is another view.
    const pixels = new Int32Array(buffer.slice(0));
    for (let row = 0; row < frame.height; row++)
      all.set(pixels.subarray(row * width, (row + 1) * width), row * frame.width + left);
  });
  return all;
}

function ask(worker: Worker, job: TileJob, life: AbortSignal): Promise<TileReply> {
  return new Promise((resolve, reject) => {
    const end = (settle: () => void): void => {
      clearTimeout(timer);
      life.removeEventListener('abort', fail);
      settle();
    };
    const fail = (): void => end(() => reject(new Error('A worker gave no frame')));
    const timer = setTimeout(
      fail,
      PATIENCE + (job.tiles.lefts.length * job.tiles.width * job.frame.height) / PIXELS_PER_MS,
    );
    life.addEventListener('abort', fail);
    worker.onmessage = ({ data }: MessageEvent<TileReply>) => end(() => resolve(data));
    worker.onerror = fail;
    worker.postMessage(job, job.pixels);
  });
}

/** If the workers cannot start, or one of them fails, this thread draws from then on. */
export function createThreadedBackend(canvas: Canvas | undefined, count: number): Backend {
  const alone = createCpuBackend(canvas);
  const show = blitTo(canvas);
  const follow = followTables();
  const life = new AbortController();
  const workers: Worker[] = [];
  let shown: Drawn | undefined;
  let disposed = false;

  function stopWorkers(): void {
    life.abort();
    for (const worker of workers) worker.terminate();
  }

  /** Resolves to `undefined` if a worker fails. */
  async function share(frame: FrameTables, jobs: readonly TileJob[]): Promise<Drawn | undefined> {
    try {
      while (workers.length < count) {
        // Until it is asked for a frame, a worker can fail only by not starting.
        workers.push(Object.assign(new TileWorker(), { onerror: stopWorkers }));
      }
      return { frame, replies: await Promise.all(jobs.map((job, i) => ask(workers[i], job, life.signal))) };
    } catch {
      return void stopWorkers();
    }
  }

  return {
    maxSide: alone.maxSide,
    async draw(frame, prepass, effects = []) {
      const shares =
        prepass && !life.signal.aborted && frame.width >= count && frame.width * frame.height >= MIN_PIXELS;
      shown = shares ? await share(frame, jobsOf(frame, follow(frame), count, shown?.replies)) : undefined;
      if (!shown) return void (disposed || alone.draw(frame, prepass, effects));
      if (!effects.some(({ enabled, run }) => enabled && run)) return show && lay(shown, show);
      // A function cannot be sent to a worker, and an effect may read any pixel, so twins run here.
      shown.words = join(shown);
      runTwins(effects, shown.words);
      show?.(shown.words.buffer, frame, frame.width, 0);
    },
    finish: () => alone.finish(),
    read: () => (shown ? (shown.words?.slice() ?? join(shown)) : alone.read()),
    async readHits(layer, current) {
      const frame = life.signal.aborted ? undefined : shown?.frame;
      // The workers still have that frame's tables.
      const jobs = frame && jobsOf(frame, NO_UPDATES, count).map((job) => ({ ...job, layer }));
      const drawn = jobs && (await share(frame, jobs));
      return drawn ? join(drawn) : alone.readHits(layer, current);
    },
    dispose() {
      disposed = true;
      shown = undefined;
      stopWorkers();
      alone.dispose();
    },
  };
}
