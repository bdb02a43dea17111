// Runs the contests. Within one, the contenders take turns frame by frame, so that all meet the same conditions.

import { probeGpu } from '../src/render/gpu/probe.ts';
import { cameraPath } from './camera-path.ts';
import { takeCensus, type Census } from './census.ts';
import type { Contender, CreateContender } from './contenders/contender.ts';
import { oneTexel } from './contenders/one-texel.ts';
import { textbook } from './contenders/textbook.ts';
import { three } from './contenders/three.ts';
import { twinray } from './contenders/twinray.ts';
import { rank } from './rank.ts';
import { SCENES } from './scenes.ts';

const CONTENDERS: Readonly<Record<string, CreateContender>> = {
  gpu: twinray({ path: 'gpu' }),
  cpu: twinray({ path: 'cpu' }),
  'gpu, no pre-pass': twinray({ path: 'gpu', prepass: false }),
  'cpu, 2 workers': twinray({ workers: 2 }),
  'three.js': three,
  'one texel': oneTexel,
  textbook,
};

const BOTH = ['gpu', 'cpu'];
const PICTURED = ['gpu', 'three.js', 'textbook'];

/** Scenes that are held against each other share a contest. */
export const CONTESTS: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>> = {
  rooms: { rooms: [...BOTH, 'three.js', 'one texel', 'textbook'], 'rooms x100': BOTH },
  city: { city: [...BOTH, 'three.js'] },
  halls: { halls: [...BOTH, 'three.js'] },
  open: { open: [...BOTH, 'gpu, no pre-pass'] },
  lights: { ambient: BOTH, lights: [...BOTH, 'cpu, 2 workers', 'three.js'] },
  sprites: { doors: BOTH, sprites: [...BOTH, 'three.js'] },
  segments: { 'few segments': BOTH, segments: BOTH },
};

export interface Options {
  readonly contests: readonly string[];
  readonly sizes: readonly (readonly [number, number])[];
  readonly frames: number;
  /** Runs only the contenders whose names match. */
  readonly only?: string;
}

export interface Timing {
  readonly scene: string;
  readonly size: string;
  readonly contender: string;
  /** Milliseconds per frame. */
  readonly median: number;
  readonly p99: number;
}

export interface Results {
  readonly gl: string;
  readonly software: boolean;
  readonly browser: string;
  readonly cores: number;
  readonly frames: number;
  readonly timings: Timing[];
  readonly census: Record<string, Census>;
}

export interface Watcher {
  progress(text: string): void;
  /** Called with the last frame of the GPU path, of three.js and of the textbook loop. */
  picture?(scene: string, contender: string, source: CanvasImageSource): void;
}

interface Entry {
  readonly scene: string;
  readonly name: string;
  readonly contender: Contender;
  readonly times: number[];
}

/** Before the clock starts, each contender draws for this many milliseconds, for compilers to settle. */
const WARM_UP = 3000;
/** Showing progress keeps the browser's other threads busy for a moment, so it is rare, and is waited out. */
const FRAMES_PER_NEWS = 10;
const NEWS_PAUSE = 100;

const breathe = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds));

export async function measure(options: Options, watcher: Watcher): Promise<Results> {
  const { name: gl, status } = probeGpu();
  const { userAgent: browser, hardwareConcurrency: cores } = navigator;
  const results: Results = {
    gl,
    software: status !== 'hardware',
    browser,
    cores,
    frames: options.frames,
    timings: [],
    census: {},
  };
  for (const contest of options.contests) {
    for (const size of options.sizes) await runContest(contest, size, options, watcher, results);
  }
  // Counting comes last: it runs the core on a spy in place of the map, which slows the core from then on.
  for (const contest of options.contests) {
    const { scenes, cameras } = stage(contest, options.frames);
    const sample = cameras.filter((_, i) => i % 3 === 0);
    for (const [scene, level] of scenes) {
      watcher.progress(`${scene}: counting`);
      await breathe();
      results.census[scene] = takeCensus(level, sample, ...options.sizes[0]);
    }
  }
  return results;
}

/** A contest's levels, and the camera path that they share. */
function stage(contest: string, frames: number) {
  const scenes = new Map(Object.keys(CONTESTS[contest]).map((scene) => [scene, SCENES[scene].build()]));
  return { scenes, cameras: cameraPath([...scenes.values()][0], frames) };
}

async function runContest(
  contest: string,
  [width, height]: readonly [number, number],
  { frames, only = '' }: Options,
  watcher: Watcher,
  results: Results,
) {
  const size = `${width}x${height}`;
  const entries: Entry[] = [];
  const { scenes, cameras } = stage(contest, frames);
  try {
    for (const [scene, level] of scenes) {
      watcher.progress(`${scene}, ${size}: preparing`);
      await breathe();
      for (const name of CONTESTS[contest][scene].filter((each) => new RegExp(only).test(each))) {
        entries.push({ scene, name, contender: await CONTENDERS[name](level, width, height), times: [] });
      }
    }
    let step = 0;
    const drawFrame = async ({ scene, contender }: Entry, frame: number): Promise<number> => {
      // Each contender pays for its own share of the movement.
      SCENES[scene].animate?.(scenes.get(scene)!, step++);
      await breathe();
      const started = performance.now();
      await contender.draw(cameras[frame % frames]);
      return performance.now() - started;
    };
    for (const entry of entries) {
      watcher.progress(`${contest}, ${size}: warming up`);
      await drawFrame(entry, 0);
      for (let frame = 1, until = performance.now() + WARM_UP; performance.now() < until; frame++)
        await drawFrame(entry, frame);
    }
    step = 0;
    for (let frame = 0; frame < frames; frame++) {
      if (frame % FRAMES_PER_NEWS === 0) {
        watcher.progress(`${contest}, ${size}: frame ${frame + 1} of ${frames}`);
        await breathe(NEWS_PAUSE);
      }
      for (const entry of entries) entry.times.push(await drawFrame(entry, frame));
    }
    // Taking a picture holds up whoever draws next, so those frames are not timed.
    for (const entry of entries.filter(({ name }) => PICTURED.includes(name))) {
      await drawFrame(entry, frames - 1);
      watcher.picture?.(entry.scene, entry.name, entry.contender.picture());
    }
  } finally {
    for (const { contender } of entries) contender.dispose();
  }
  for (const { scene, name, times } of entries) {
    results.timings.push({ scene, size, contender: name, median: rank(times), p99: rank(times, 0.99) });
  }
}
