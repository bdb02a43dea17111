// Times scenes on the device, with no browser between the renderer and the driver.

import type { Size } from '../../src/game/runtime/framing.ts';
import type { Contender, Stage } from '../contenders/contender.ts';
import { CONTENDERS } from '../contests.ts';
import { warmUp } from '../measure.ts';
import { rank } from '../rank.ts';
import { meanOf, sceneRows } from '../report.ts';
import { stagesOf } from '../stage.ts';
import { figure, tableOf, times } from '../tables.ts';
import { timeFrames, timePasses } from './timers.ts';

export interface Plan {
  readonly scenes: readonly string[];
  readonly sizes: readonly Size[];
  readonly frames: number;
  readonly runs: number;
  readonly contenders: readonly string[];
}

/** Milliseconds per frame: in all, by the GPU's clock, and in the thread that calls GL. */
export interface Timing {
  readonly scene: string;
  readonly size: Size;
  readonly contender: string;
  readonly frame: number;
  readonly gpu?: number;
  readonly thread?: number;
  readonly passes?: Record<string, number>;
}

async function timeOne(contender: Contender, { cameras }: Stage, count: number) {
  await warmUp(contender, cameras);
  const runs = [];
  for (let i = 0; i < count; i++)
    runs.push({
      ...(await contender.run(cameras)),
      gpu: contender.gl && (await timeFrames(contender, cameras)),
    });
  const median = (values: (number | undefined)[]) => rank(values.filter((value) => value !== undefined));
  return {
    frame: median(runs.map(({ frame }) => frame)),
    gpu: median(runs.map(({ gpu }) => gpu)),
    thread: median(runs.map(({ thread }) => thread)),
  };
}

export async function timeScenes({ scenes, sizes, frames, runs, contenders }: Plan): Promise<Timing[]> {
  const timings = [];
  for (const scene of scenes) {
    const stageAt = stagesOf(scene, frames);
    for (const size of sizes) {
      for (const name of contenders) {
        const stage = stageAt(size);
        const contender = await CONTENDERS[name](stage);
        const timing = await timeOne(contender, stage, runs);
        const passes =
          name === 'gpu' ? Object.fromEntries(await timePasses(contender, stage.cameras)) : undefined;
        timings.push({ scene, size, contender: name, ...timing, passes });
        console.error(JSON.stringify(timings.at(-1)));
        if (contender.gl?.getError()) throw new Error(`${name} made a GL call that failed`);
        contender.dispose();
      }
    }
  }
  return timings;
}

const nameOf = ({ width, height }: Size): string => `${width}x${height}`;

/** For each size: a frame's time in a run, and the GPU's share of it. */
export function frameTables({ sizes, contenders }: Plan, timings: readonly Timing[]): string[] {
  return sizes.map((size) => {
    const time = (scene: string, name: string, key: 'frame' | 'gpu' | 'thread') =>
      timings.find((each) => each.scene === scene && each.size === size && each.contender === name)?.[key] ??
      NaN;
    const lead = (key: 'frame' | 'gpu') => (scene: string) =>
      time(scene, 'three.js', key) / time(scene, 'gpu', key);
    const cell = (scene: string, name: string) =>
      figure(time(scene, name, 'frame')) + figure(time(scene, name, 'gpu'), ')').replace(/^./, ' ($&');
    const rows = sceneRows(
      (scene) => [
        ...contenders.map((name) => cell(scene, name)),
        times(lead('frame')(scene)),
        times(lead('gpu')(scene)),
      ],
      [...contenders.map(() => ''), meanOf(lead('frame')), meanOf(lead('gpu'))],
    );
    return tableOf([nameOf(size), ...contenders, 'speed-up', "by the GPU's clock"], rows);
  });
}

/** For each size: the microseconds of each pass, whatever features it was compiled with. */
export function passTables({ sizes }: Plan, timings: readonly Timing[]): string[] {
  return sizes.map((size) => {
    const columns = timings.filter((timing) => timing.size === size && timing.passes);
    const rows = new Map<string, string[]>();
    columns.forEach(({ passes = {} }, column) => {
      for (const [variant, time] of Object.entries(passes)) {
        const name = variant.replace(/ (?!WIDE|BOXES|SHORTCUTS|RESUME)\w+/g, '');
        if (!rows.has(name)) rows.set(name, [name]);
        const row = rows.get(name) as string[];
        row[column + 1] = (Number(row[column + 1] ?? 0) + 1000 * time).toFixed(0);
      }
    });
    return tableOf([`µs at ${nameOf(size)}`, ...columns.map(({ scene }) => scene)], [...rows.values()]);
  });
}
