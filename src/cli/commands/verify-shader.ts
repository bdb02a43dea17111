// `twinray verify --shader`: the lab's check, from the command line.

import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import type { Size } from '../../game/runtime/framing.ts';
import { markPixels, pictureOfWords } from '../../validation/diff.ts';
import { CHECK_SIZE, describeView, seededViews } from '../../validation/lab/cameras.ts';
import { checkShader, describeVerdict, type Verdict } from '../../validation/lab/check-shader.ts';
import { flatten } from '../../validation/lab/flat-level.ts';
import { buildHall } from '../../validation/lab/hall.ts';
import { ShaderFaults } from '../../validation/lab/instrument.ts';
import { describeDiagnosis } from '../../validation/mistakes/mistakes.ts';
import { differenceSection, reportPage, textSection } from '../../validation/report.ts';
import { isSoftware } from '../../render/gpu/probe.ts';
import { checkDriver, describeDriver, launchBrowser, SOFTWARE_COMPOSITING } from '../browser.ts';
import { onPath, refuseOverwriting, writeOutput } from '../files.ts';
import type { GlStack } from '../gl-stacks.ts';
import { openLevel, type LevelOptions } from '../level-options.ts';
import { refuseOptions } from '../options.ts';
import { EXIT_FAULT, plain, printResult } from '../output.ts';
import { startProgress } from '../progress.ts';
import { openRemoteRunner } from '../remote/remote-lab.ts';

/** The options that `verify` takes with and without `--shader`. */
export interface VerifyOptions extends LevelOptions {
  cameras: number;
  size: Size;
  seed: number;
  report?: string;
  gl: GlStack;
  json?: boolean;
  requireGpu?: boolean;
}

interface Result extends Verdict {
  readonly name: string;
}

/** The most failed frames that the report draws for each level. */
const MAX_DRAWN = 4;

const sectionsOf = (result: Result): string[] => [
  textSection(result.name, describeVerdict(result)),
  ...result.diagnoses.map(({ title, text }) => textSection(title, text)),
  ...result.failures.slice(0, MAX_DRAWN).map(({ view, expected, actual, wrong, wrongPixels }) => {
    const [wanted, found] = [expected, actual].map(({ colors }) => pictureOfWords(view, colors));
    return differenceSection(
      describeView(view),
      `Wrong pixels: ${wrongPixels}`,
      wanted,
      found,
      markPixels(wanted, wrong),
    );
  }),
];

const linesOf = (result: Result): string =>
  [
    `${result.name}: ${describeVerdict(result)}`,
    ...result.failures.slice(0, 1).map(({ view }) => `The first is ${describeView(view)}.`),
    ...result.diagnoses.map(describeDiagnosis),
  ].join('\n  ');

async function check(
  file: string,
  maps: string[],
  options: VerifyOptions,
  size: Size,
): Promise<[string, Result[]]> {
  const text = await onPath(file, (path) => readFile(path, 'utf8'));
  const levels =
    maps.length > 0 ? await Promise.all(maps.map((map) => openLevel(map, options))) : [buildHall()];
  const flats = levels.map(flatten);
  const browser = await launchBrowser(options.gl, [SOFTWARE_COMPOSITING]);
  const progress = startProgress(flats.length * options.cameras);
  try {
    const runner = await openRemoteRunner(await browser.newPage());
    checkDriver(runner.name, options.requireGpu);
    const [start] = seededViews(flats[0], { count: 1 });
    const shader = await runner.compile(text, flats[0], start);
    const results: Result[] = [];
    for (const [index, flat] of flats.entries()) {
      const name = maps[index] ?? flat.level.name;
      const draw: typeof shader.draw = (...args) => (progress.step(plain(name)), shader.draw(...args));
      const views = seededViews(flat, { count: options.cameras, seed: options.seed, size });
      results.push({ name, ...(await checkShader({ ...shader, draw }, flat, views)) });
    }
    return [runner.name, results];
  } catch (error) {
    if (!(error instanceof ShaderFaults)) throw error;
    throw new Error(error.faults.map(({ line, message }) => `${file}:${line}: ${message}`).join('\n'), {
      cause: error,
    });
  } finally {
    progress.clear();
    await browser.close();
  }
}

export async function verifyShader(
  file: string,
  maps: string[],
  options: VerifyOptions,
  command: Command,
): Promise<void> {
  const { report, json } = options;
  refuseOptions(
    command,
    ['random', 'layers', 'shaders', 'effects'],
    "Twinray's own shaders, and not for --shader",
  );
  refuseOverwriting(command, report, [file, ...maps]);
  const size = command.getOptionValueSource('size') === 'cli' ? options.size : CHECK_SIZE;
  const [gpu, results] = await check(file, maps, options, size);
  const ok = results.every(({ failedFrames }) => failedFrames === 0);
  const summary = `${file} ${ok ? 'matches' : 'differs from'} the reference, on ${describeDriver(gpu)}`;
  if (report) await writeOutput(report, reportPage(summary, results.flatMap(sectionsOf)));
  const levels = results.map(({ failures, ...facts }) => ({ ...facts, firstFailure: failures[0]?.view }));
  printResult(
    json,
    { ok, gpu, software: isSoftware(gpu), levels },
    [...results.map(linesOf), summary].join('\n'),
  );
  if (!ok) process.exitCode = EXIT_FAULT;
}
