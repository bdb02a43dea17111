import type { Command } from 'commander';
import { readFile } from 'node:fs/promises';
import { encodePng } from '../../formats/images/write-png.ts';
import type { Bitmap } from '../../level/level.ts';
import { describeDifference } from '../../validation/compare.ts';
import { diffImages, drawDifference, MAX_WITHIN } from '../../validation/diff.ts';
import { diagnosePictures } from '../../validation/mistakes/diagnose-pictures.ts';
import { describeDiagnosis } from '../../validation/mistakes/mistakes.ts';
import { decodePicture } from '../../validation/pictures.ts';
import { differenceSection, reportPage, textSection } from '../../validation/report.ts';
import { onPath, refuseOverwriting, writeOutput } from '../files.ts';
import { fileEndingIn, jsonOption, numberIn } from '../options.ts';
import { EXIT_FAULT, printResult } from '../output.ts';

interface Options {
  output?: string;
  tolerance: number;
  within: number;
  report?: string;
  json?: boolean;
}

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description("compare two pictures (PNG, BMP or PPM), and name a raycaster's classic mistakes")
    .argument('<expected>')
    .argument('<actual>')
    .option('-o, --output <png>', 'draw the difference', fileEndingIn('.png'))
    .option('--tolerance <levels>', 'how far a channel may be off, from 0 to 255', numberIn(0, 255, true), 0)
    .option(
      '--within <pixels>',
      'pass a pixel whose colour the other picture has this near',
      numberIn(0, MAX_WITHIN, true),
      0,
    )
    .option('--report <html>', 'write a page with both pictures and their difference')
    .addOption(jsonOption())
    .action(diff);
}

async function readPicture(file: string): Promise<Bitmap> {
  return decodePicture(await onPath(file, (path) => readFile(path)), file);
}

async function diff(
  first: string,
  second: string,
  { output, tolerance, within, report, json }: Options,
  command: Command,
): Promise<void> {
  for (const file of [output, report]) refuseOverwriting(command, file, [first, second]);
  const [expected, actual] = [await readPicture(first), await readPicture(second)];
  const difference = diffImages(expected, actual, tolerance, within);
  const summary =
    describeDifference(difference) +
    (difference.first ? `; the first is ${difference.first.join(', ')}` : '');
  const draw = (): Bitmap => drawDifference(expected, actual, tolerance, within);
  const diagnoses = await diagnosePictures(expected, actual, { tolerance, within });
  if (output) await writeOutput(output, encodePng(draw()));
  if (report)
    await writeOutput(
      report,
      reportPage(summary, [
        ...diagnoses.map(({ title, text }) => textSection(title, text)),
        differenceSection(`${first} and ${second}`, summary, expected, actual, draw()),
      ]),
    );
  const ok = difference.pixels === 0;
  printResult(
    json,
    { ok, width: expected.width, height: expected.height, ...difference, diagnoses },
    [summary, ...diagnoses.map(describeDiagnosis)].join('\n'),
  );
  if (!ok) process.exitCode = EXIT_FAULT;
}
