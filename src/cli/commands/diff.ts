import type { Command } from 'commander';
import { encodePng } from '../../formats/images/write-png.ts';
import { describeDifference } from '../../validation/compare.ts';
import { diffImages, drawDifference } from '../../validation/diff.ts';
import { differenceSection, reportPage } from '../../validation/report.ts';
import { readPicture, writeOutput } from '../files.ts';
import { jsonOption, numberIn, parsePngName } from '../options.ts';
import { EXIT_FAULT, printResult } from '../output.ts';
import { refuseOverwriting } from '../overwriting.ts';

interface Options {
  output?: string;
  tolerance: number;
  report?: string;
  json?: boolean;
}

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('compare two PNG pictures, exactly unless given a tolerance')
    .argument('<expected>')
    .argument('<actual>')
    .option('-o, --output <png>', 'draw the difference', parsePngName)
    .option('--tolerance <levels>', 'how far a channel may be off, from 0 to 255', numberIn(0, 255, true), 0)
    .option('--report <html>', 'write a page with both pictures and their difference')
    .addOption(jsonOption())
    .action(diff);
}

async function diff(
  first: string,
  second: string,
  { output, tolerance, report, json }: Options,
  command: Command,
): Promise<void> {
  for (const file of [output, report]) refuseOverwriting(command, file, [first, second]);
  const [expected, actual] = [await readPicture(first), await readPicture(second)];
  const difference = diffImages(expected, actual, tolerance);
  const summary =
    describeDifference(difference) +
    (difference.first ? `; the first is ${difference.first.join(', ')}` : '');
  if (output) await writeOutput(output, encodePng(drawDifference(expected, actual, tolerance)));
  if (report)
    await writeOutput(
      report,
      reportPage(summary, [
        differenceSection(`${first} and ${second}`, summary, expected, actual, tolerance),
      ]),
    );
  const ok = difference.pixels === 0;
  printResult(json, { ok, width: expected.width, height: expected.height, ...difference }, summary);
  if (!ok) process.exitCode = EXIT_FAULT;
}
