// Runs the contests. Within one, the contenders take turns run by run, so that all meet the same conditions.

import type { Size } from '../src/game/runtime/framing.ts';
import type { Camera } from '../src/level/level.ts';
import { probeGpu } from '../src/render/gpu/probe.ts';
import type { Contender, Run } from './contenders/contender.ts';
import { CONTENDERS, CONTESTS, type Contest } from './contests.ts';
import { rank } from './rank.ts';
import { stagesOf } from './stage.ts';

export interface Options {
  /** By default, all. */
  readonly contests?: readonly string[];
  readonly size: Size;
  /** The length of the camera path. */
  readonly frames: number;
  /** Runs only the contenders whose names match. */
  readonly only?: string;
}

export interface Timing extends Run {
  readonly scene: string;
  readonly contender: string;
}

export interface Results extends Pick<Options, 'size' | 'frames'> {
  readonly gl: string;
  readonly software: boolean;
  readonly timings: Timing[];
}

export interface Watcher {
  progress(text: string): void;
  picture?(scene: string, contender: string, source: CanvasImageSource): void;
}

interface Entry {
  readonly scene: string;
  readonly name: string;
  readonly contender: Contender;
  readonly runs: Run[];
}

/** After its first frame, each contender draws for this many milliseconds, for compilers to settle. */
const WARM_UP = { gl: 300, javaScript: 1200 };
/** Then it runs the whole path again and again, until it has been timed for this long. */
const TIMED = 700;
/** Showing progress keeps the browser's other threads busy for a moment. */
const PAUSE = 50;

const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds));

export function contestsOf(names: readonly string[] = []): Contest[] {
  const known = Object.keys(CONTESTS);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new RangeError(`There is no contest "${unknown}": there are ${known.join(', ')}`);
  return (names.length > 0 ? names : known).map((name) => CONTESTS[name]);
}

export async function measure(options: Options, watcher: Watcher): Promise<Results> {
  const { name: gl, status } = probeGpu();
  const timings = [];
  for (const contest of contestsOf(options.contests))
    timings.push(...(await runContest(contest, options, watcher)));
  return { gl, software: status !== 'hardware', size: options.size, frames: options.frames, timings };
}

export async function warmUp(contender: Contender, cameras: readonly Camera[]): Promise<void> {
  await contender.run([cameras[0]]);
  const until = performance.now() + (contender.gl ? WARM_UP.gl : WARM_UP.javaScript);
  for (let frame = 1; performance.now() < until; frame++)
    await contender.run([cameras[frame % cameras.length]]);
}

async function runContest(contest: Contest, options: Options, watcher: Watcher): Promise<Timing[]> {
  const { size, frames, only = '' } = options;
  const entries: Entry[] = [];
  let cameras: readonly Camera[] | undefined;
  try {
    for (const [scene, names] of Object.entries(contest)) {
      watcher.progress(scene);
      await pause(PAUSE);
      const stageAt = stagesOf(scene, cameras ?? frames);
      for (const name of names.filter((each) => new RegExp(only).test(each))) {
        const stage = stageAt(size);
        cameras = stage.cameras;
        const contender = await CONTENDERS[name](stage);
        entries.push({ scene, name, contender, runs: [] });
        await warmUp(contender, cameras);
      }
    }
    if (!cameras) return [];
    const isDue = ({ runs }: Entry) => runs.reduce((sum, { frame }) => sum + frame * frames, 0) < TIMED;
    while (entries.some(isDue)) {
      for (const { contender, runs } of entries.filter(isDue)) {
        await pause();
        runs.push(await contender.run(cameras));
      }
    }
    for (const { scene, name, contender } of entries) {
      if (!watcher.picture || !contender.picture || !contest[scene].includes('three.js')) continue;
      await contender.run([cameras[0]]);
      watcher.picture(scene, name, contender.picture());
    }
  } finally {
    for (const { contender } of entries) contender.dispose();
  }
  return entries.map(({ scene, name, runs }) => ({
    scene,
    contender: name,
    frame: rank(runs.map(({ frame }) => frame)),
    thread: rank(runs.flatMap(({ thread }) => thread ?? [])),
  }));
}
