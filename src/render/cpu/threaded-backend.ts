// The CPU path on several threads, which also leaves the page free for input while a frame is drawn.

import type { Backend } from '../backend.ts';
import type { Canvas } from '../renderer.ts';
import type { FrameTables } from '../tables/frame.ts';
import { followTables } from '../tables/table.ts';
import { createCpuBackend } from './cpu-backend.ts';
import { jobsOf, type Reply, type TileJob } from './tile-jobs.ts';
import TileWorker from './tile-worker.ts?worker&inline';
import { blitTo, type Blit } from './blit.ts';

/** A worker that is killed sends no word. It gets this many milliseconds, and more for a large frame. */
const PATIENCE = 5000;
const PIXELS_PER_MS = 1000;
/** Smaller frames are drawn sooner than they are handed over. */
const MIN_PIXELS = 40_000;

/** A frame, and each worker's tiles and pixels. */
interface Drawn {
  readonly frame: FrameTables;
  readonly replies: readonly Reply[];
}

function lay({ frame, replies }: Drawn, blit: Blit): void {
  for (const { tiles, pixels } of replies)
    tiles.lefts.forEach((left, tile) => blit(pixels[tile], frame, tiles.width, left));
}

function ask(worker: Worker, job: TileJob, life: AbortSignal): Promise<Reply> {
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
    worker.onmessage = ({ data }: MessageEvent<Reply>) => end(() => resolve(data));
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

  async function drawInWorkers(frame: FrameTables): Promise<void> {
    while (workers.length < count) {
      // Until it is asked for a frame, a worker can fail only by not starting.
      workers.push(Object.assign(new TileWorker(), { onerror: stopWorkers }));
    }
    const jobs = jobsOf(frame, follow(frame), count, shown?.replies);
    const replies = await Promise.all(jobs.map((job, worker) => ask(workers[worker], job, life.signal)));
    shown = { frame, replies };
    if (show) lay(shown, show);
  }

  return {
    maxSide: alone.maxSide,
    async draw(frame, prepass) {
      const shares =
        prepass && !life.signal.aborted && frame.width >= count && frame.width * frame.height >= MIN_PIXELS;
      if (shares && (await drawInWorkers(frame).then(() => true, stopWorkers))) return;
      shown = undefined;
      if (!disposed) alone.draw(frame, prepass);
    },
    finish: () => alone.finish(),
    read() {
      if (!shown) return alone.read();
      const all = new Int32Array(shown.frame.width * shown.frame.height);
      lay(shown, (buffer, frame, width, left) => {
        const { height } = frame;
        // A copy, since each row is another view.
        const pixels = new Int32Array(buffer.slice(0, width * height * Int32Array.BYTES_PER_ELEMENT));
        for (let row = 0; row < height; row++)
          all.set(pixels.subarray(row * width, (row + 1) * width), row * frame.width + left);
      });
      return all;
    },
    dispose() {
      disposed = true;
      shown = undefined;
      stopWorkers();
      alone.dispose();
    },
  };
}
