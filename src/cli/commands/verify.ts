import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { counted } from '../../formats/wording.ts';
import type { Size } from '../../game/runtime/framing.ts';
import { describeTwinless } from '../../render/effects/effect.ts';
import { isSoftware } from '../../render/gpu/probe.ts';
import { compareFrame, describeDifference, describeMismatch } from '../../validation/compare.ts';
import { differenceSection, reportPage } from '../../validation/report.ts';
import { frameOfShot, OTHER_RELEASE, randomShot, seededShot, type SceneShot } from '../../validation/shot.ts';
import { isSnapshotFile, readSnapshot } from '../../validation/snapshot.ts';
import { checkDriver, describeDriver } from '../browser.ts';
import { readEffects } from '../effects-module.ts';
import { refuseOverwriting, writeOutput } from '../files.ts';
import { addLevelOptions, openLevel } from '../level-options.ts';
import { glOption, jsonOption, numberIn, refuseOptions, shadersOption, sizeOption } from '../options.ts';
import { EXIT_FAULT, plain, printResult } from '../output.ts';
import { startProgress } from '../progress.ts';
import { openRemoteGpu } from '../remote/remote-gpu.ts';
import { readShaders } from '../shader-folder.ts';
import { readSuite } from '../suite-folder.ts';
import { verifyShader, type VerifyOptions } from './verify-shader.ts';

interface Options extends VerifyOptions {
  random?: number;
  layers?: boolean;
  shaders?: string;
  shader?: string;
  effects?: string;
}

/** A broken shader fails everywhere. This many failures are printed, and drawn in the report. */
const MAX_SHOWN = 20;
const MAX_FRAMES = 1_000_000;

/** Shots are made one at a time, so that a long run holds only one. */
interface Batch {
  readonly count: number;
  shot(index: number): SceneShot;
}

export function addVerify(program: Command): void {
  addLevelOptions(program.command('verify'))
    .description('compare the shaders with the CPU; with no file, on the built-in suite')
    .argument('[files...]', 'levels and snapshots')
    .option(
      '--cameras <count>',
      'for each level: its start, then seeded ones',
      numberIn(1, MAX_FRAMES, true),
      40,
    )
    .addOption(sizeOption(480, 270))
    .option(
      '--random <count>',
      'try this many seeded levels and cameras, instead of the suite',
      numberIn(1, MAX_FRAMES, true),
    )
    .option('--seed <number>', 'the first seed', numberIn(0, 2 ** 30, true), 0)
    .option('--layers', 'compare every stage, also where the colours agree')
    .option('--report <html>', 'write a page with the expected and actual pictures and their difference')
    .option('--effects <module>', 'also compare each effect that a module exports with its twin')
    .option('--require-gpu', 'fail if WebGL2 runs in software')
    .addOption(glOption())
    .addOption(shadersOption())
    .option('--shader <frag>', "check your own raycaster, as the app's lab does")
    .addOption(jsonOption())
    .action(verify);
}

async function batchOfFile(file: string, options: Options): Promise<Batch> {
  const { cameras, size, seed } = options;
  const blob = (await stat(file).catch(() => undefined))?.isFile() ? await openAsBlob(file) : undefined;
  if (blob && (await isSnapshotFile(file, blob))) {
    const shot = await readSnapshot(new Uint8Array(await blob.arrayBuffer()), file);
    return { count: 1, shot: () => shot };
  }
  const level = await openLevel(file, options);
  return {
    count: cameras,
    shot: (index) => seededShot(file, level, index === 0 ? 0 : seed + index, { ...size, time: index / 4 }),
  };
}

/** `size` replaces those of the seeded shots or of the suite, whose stored pictures then do not apply. */
async function batchesOf(files: string[], options: Options, size?: Size): Promise<Batch[]> {
  const { random, seed } = options;
  const sized = (shot: SceneShot): SceneShot => (size ? { ...shot, ...size, stored: undefined } : shot);
  const batches = await Promise.all(files.map((file) => batchOfFile(file, options)));
  if (random) batches.push({ count: random, shot: (index) => sized(randomShot(seed + index)) });
  if (batches.length > 0) return batches;
  const suite = await readSuite();
  return [{ count: suite.length, shot: (index) => sized(suite[index]) }];
}

async function verify(files: string[], options: Options, command: Command): Promise<void> {
  if (options.shader !== undefined) return verifyShader(options.shader, files, options, command);
  const { layers, report, json } = options;
  if (files.length === 0) refuseOptions(command, ['cameras'], 'levels that you name');
  refuseOverwriting(command, report, [files, options.effects ?? []].flat());
  const effects = options.effects === undefined ? [] : await readEffects(options.effects);
  const size = command.getOptionValueSource('size') === 'cli' ? options.size : undefined;
  const batches = await batchesOf(files, options, size);
  const frames = batches.reduce((sum, { count }) => sum + count, 0);
  const gpu = await openRemoteGpu(await readShaders(options.shaders), options.gl);
  const progress = startProgress(frames);
  const failures: object[] = [];
  const sections: string[] = [];
  const twinless = effects.filter((effect) => !effect.hasTwin);
  const notes = twinless.map(
    (effect) => `${describeTwinless(effect)}. It is compiled here, and not compared.`,
  );
  try {
    checkDriver(gpu.name, options.requireGpu);
    for (const batch of batches) {
      for (let index = 0; index < batch.count; index++) {
        const shot = batch.shot(index);
        progress.step(plain(shot.name));
        const found = await compareFrame(gpu, frameOfShot(shot), { stored: shot.stored, layers, effects });
        // What another release drew says nothing about this GPU, or about these shaders.
        const mismatches = found.filter(({ variant }) => variant !== 'stored' || !shot.otherRelease);
        if (mismatches.length < found.length)
          notes.push(`${shot.name}: ${describeDifference(found[0])}. ${OTHER_RELEASE}`);
        if (mismatches.length === 0) continue;
        const facts = mismatches.map(({ variant, effect, pixels, maxError, first, divergence }) => ({
          variant,
          effect,
          pixels,
          maxError,
          first,
          divergence,
        }));
        if (failures.push({ name: shot.name, mismatches: facts }) > MAX_SHOWN) continue;
        const lines = mismatches.map(describeMismatch);
        progress.clear();
        if (!json) console.log(plain([shot.name, ...lines].join('\n  ')));
        // Shader variants nearly always fail in the same way, so the report draws only the first.
        const drawn = mismatches.filter(
          (_, i) => i === 0 || mismatches[i].effect || mismatches[i - 1].variant === 'stored',
        );
        if (report)
          sections.push(
            ...drawn.map((each) =>
              differenceSection(shot.name, describeMismatch(each), each.expected, each.actual),
            ),
          );
      }
    }
  } finally {
    progress.clear();
    await gpu.dispose();
  }

  const ok = failures.length === 0;
  const twins = effects.length - twinless.length;
  const total = counted(frames, 'frame') + (twins > 0 ? ` with ${counted(twins, 'effect')}` : '');
  const shown = failures.length > MAX_SHOWN ? ` (the first ${MAX_SHOWN} are shown)` : '';
  const summary = `${ok ? `0 bytes differ in ${total}` : `Differences in ${failures.length} of ${total}${shown}`}, on ${describeDriver(gpu.name)}`;
  if (report) await writeOutput(report, reportPage(summary, sections));
  const driver = { gpu: gpu.name, software: isSoftware(gpu.name) };
  const result = { ok, ...driver, effects: effects.map(({ name }) => name), frames, failures, notes };
  printResult(json, result, [...notes.map(plain), summary].join('\n'));
  if (!ok) process.exitCode = EXIT_FAULT;
}
