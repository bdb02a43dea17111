import type { Command } from 'commander';
import {
  LEAK_KEY,
  legendLines,
  quotedLine,
  tallyOf,
  verdictOf,
} from '../../formats/check/describe-report.ts';
import { withPlace, errorAt, LevelError, type MapPicture } from '../../formats/level-error.ts';
import { checkLevels, type CheckReport, type Fault, type Roles } from '../../formats/load-level.ts';
import { fileOption, roleOption } from '../level-options.ts';
import { jsonOption } from '../options.ts';
import { EXIT_FAULT, printResult } from '../output.ts';

interface Options {
  strict?: boolean;
  textures?: boolean;
  file?: string;
  role?: Roles;
  json?: boolean;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report the faults of levels, and what was guessed in reading them')
    .argument('<map...>', 'level files, folders or zips')
    .option('--strict', "apply cub3D's rules, as a careful evaluator would")
    .option('--textures', 'make missing and corrupt textures errors')
    .addOption(fileOption())
    .addOption(roleOption())
    .addOption(jsonOption())
    .action(check);
}

function pictureLines({ lines, rows }: MapPicture): string[] {
  const width = String(Math.max(...lines)).length;
  const numbered = rows.map((row, y) => `${String(lines[y] || '').padStart(width)} | ${row}`.trimEnd());
  const key = LEAK_KEY.filter(([mark]) => rows.some((row) => row.includes(mark)));
  return ['', ...numbered, key.map((entry) => entry.join(' ')).join('   '), ''];
}

function faultLines(fault: Fault): string[] {
  const details = [...quotedLine(fault), ...(fault.picture ? pictureLines(fault.picture) : [])];
  return [
    withPlace(fault, `${fault.severity}: ${fault.cause}`),
    ...details.map((line) => line && `  ${line}`),
  ];
}

function reportLines(report: CheckReport): string[] {
  const { file, faults, guesses = [], legend = [] } = report;
  const reading = [...guesses, ...legendLines(legend)].map((line) => `  ${line}`);
  return [
    ...faults.flatMap(faultLines),
    ...(reading.length > 0 ? [`${file}: read as`, ...reading] : []),
    `${file}: ${verdictOf(report)}`,
  ];
}

async function check(maps: string[], { json, role: roles, ...options }: Options): Promise<void> {
  const files: CheckReport[] = [];
  for (const map of maps) {
    // A name that leads to no level must not keep the others from being checked.
    const reports = await checkLevels(map, { ...options, roles }).catch((error: unknown) => {
      if (!(error instanceof LevelError)) throw error;
      return [{ file: map, ok: false, faults: [errorAt({ file: error.file ?? map }, error.cause)] }];
    });
    files.push(...reports);
  }
  const ok = files.every((report) => report.ok);
  const sections = files.map((report) => reportLines(report).join('\n'));
  if (files.length > 1) sections.push(tallyOf(files));
  printResult(json, { ok, files }, sections.join('\n\n'));
  if (!ok) process.exitCode = EXIT_FAULT;
}
