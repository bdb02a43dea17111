// The renderer's GL calls on an EGL device, with no browser and no display: for its bytes, and for its times.

import { Command, Option } from 'commander';
import { numberIn, sizeOption } from '../../src/cli/options.ts';
import { readSuite } from '../../src/cli/suite-folder.ts';
import type { Size } from '../../src/game/runtime/framing.ts';
import { probeGpu } from '../../src/render/gpu/probe.ts';
import { viewOf } from '../../src/render/tables/view.ts';
import { randomShot, type SceneShot } from '../../src/validation/shot.ts';
import { CONTENDERS } from '../contests.ts';
import { machine, publish, writeOption } from '../publish.ts';
import { APART, NINE } from '../report.ts';
import { SCENES } from '../scenes.ts';
import { stagesOf } from '../stage.ts';
import { compareBytes } from './bytes.ts';
import { installEgl } from './canvas.ts';
import { frameTables, passTables, timeScenes } from './times.ts';

const count = numberIn(0, Infinity, true);
const scenesOption = () =>
  new Option('--scenes <names...>', "the benchmark's scenes")
    .choices(Object.keys(SCENES))
    .default([...NINE, ...APART]);

function* randomShots(first: number, count: number): Iterable<SceneShot> {
  for (let seed = first; seed < first + count; seed++) yield randomShot(seed);
}

function* benchmarkShots(scenes: readonly string[], frames: number, size: Size): Iterable<SceneShot> {
  for (const scene of frames > 0 ? scenes : []) {
    const { level, cameras, animate } = stagesOf(scene, frames)(size);
    for (const [frame, camera] of cameras.entries()) {
      animate(level);
      yield {
        name: `${scene}, frame ${frame}`,
        level,
        view: viewOf(level, camera),
        time: frame / 60,
        ...size,
      };
    }
  }
}

const program = new Command('npm run bench:egl --')
  .option('--device <index>', 'which EGL device', count, 0)
  .hook('preAction', () => installEgl(program.opts().device));

program
  .command('bytes')
  .description('hold the shaders against the CPU path; exits with 1 if a byte differs')
  .option('--suite <pattern>', "only the suite's shots whose names match", '')
  .option('--random <count>', 'random frames', count, 200)
  .option('--seed <number>', 'of the first random frame', count, 0)
  .addOption(scenesOption())
  .option('--frames <count>', 'of each scene', count, 4)
  .addOption(sizeOption(1920, 1080))
  .action(async ({ suite, random, seed, scenes, frames, size }) => {
    const shots = (await readSuite()).filter(({ name }) => new RegExp(suite).test(name));
    const same = await compareBytes([
      { name: 'the suite, every layer', shots, layers: true },
      { name: 'random', shots: randomShots(seed, random), layers: false },
      { name: 'the benchmark', shots: benchmarkShots(scenes, frames, size), layers: false },
    ]);
    process.exitCode = same ? 0 : 1;
  });

program
  .command('times')
  .description("time the benchmark's scenes; each figure also goes to stderr, as a line of JSON")
  .addOption(scenesOption())
  .addOption(
    new Option('--contenders <names...>', 'who draws them')
      .choices(Object.keys(CONTENDERS).filter((name) => !['play', '2 workers', 'textbook'].includes(name)))
      .default(['gpu', 'three.js', 'no shortcuts']),
  )
  .addOption(
    new Option('--sizes <WxH...>', 'frame sizes').argParser((text, sizes: Size[] = []) => [
      ...sizes,
      sizeOption(0, 0).parseArg?.<Size | undefined>(text, undefined) as Size,
    ]),
  )
  .option('--frames <count>', 'the length of the camera path', numberIn(2, 2000, true), 60)
  .option('--runs <count>', 'of the path, for their median', numberIn(1, 100, true), 3)
  .option('--passes', 'also print the time of each pass')
  .addOption(writeOption())
  .action(async ({ sizes = [{ width: 1920, height: 1080 }], passes, write, ...options }) => {
    const plan = { ...options, sizes };
    const { name, status } = probeGpu();
    const timings = await timeScenes(plan);
    const kind = status === 'hardware' ? '**A real GPU**' : '**Software GL**';
    const title = `${machine()}.\n${kind}: ${name}. Milliseconds per frame in runs of ${plan.frames}, and in brackets by the GPU's clock.`;
    await publish('egl', [title, ...frameTables(plan, timings)].join('\n\n'), write);
    if (passes) console.log(['', ...passTables(plan, timings)].join('\n\n'));
  });

await program.parseAsync();
