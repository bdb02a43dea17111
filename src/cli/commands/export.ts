import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { parse } from 'pathe';
import { loadLevel } from '../../formats/load-level.ts';
import { isExportedPage } from '../../export/page.ts';
import type { Exported } from '../export/export-game.ts';
import { writeOutput } from '../files.ts';
import { addLevelOptions, loadOptionsOf, type LevelOptions } from '../level-options.ts';
import { fileEndingIn, jsonOption } from '../options.ts';
import { EXIT_USAGE, printResult, printWarnings } from '../output.ts';

interface Options extends LevelOptions {
  output: string;
  title?: string;
  include?: string[];
  json?: boolean;
}

const SCRIPT = /\.(m?[jt]s|[jt]sx|html?)$/i;

export function addExport(program: Command): void {
  addLevelOptions(program.command('export'))
    .description('write a level, or a game with its assets, as one playable HTML file')
    .argument('<map|game>', "a level file, folder or zip, or a game's index.html or script")
    .requiredOption('-o, --output <html>', 'the page to write', fileEndingIn('.html', '.htm'))
    .option('--title <text>', "the page's title")
    .option('--include <files...>', 'for a game: files whose paths it works out as it runs')
    .addOption(jsonOption())
    .action(exportPage);
}

async function exportLevel(map: string, { title, ...options }: Options): Promise<Exported> {
  const level = await loadLevel(map, loadOptionsOf(options));
  const { levelPage } = await import('../../export/level-page.ts');
  const { html, files } = levelPage({ ...level, name: title ?? level.name });
  return { html, included: Object.keys(files), warnings: level.warnings };
}

async function exportScript(script: string, { output, title, include = [] }: Options): Promise<Exported> {
  const { exportGame } = await import('../export/export-game.ts');
  return exportGame(script, { title, name: parse(output).name, include });
}

async function exportPage(source: string, options: Options, command: Command): Promise<void> {
  const { output, json } = options;
  const isScript = SCRIPT.test(source) && options.file === undefined;
  if (isScript ? options.role || options.swapSides : options.include) {
    const misuse = isScript
      ? '--role and --swap-sides are for a level; name an array in the script with --file'
      : '--include is for a script';
    command.error(`error: ${misuse}`, { exitCode: EXIT_USAGE });
  }
  // Hosts want an index.html, which is also the name of the page that the game's author wrote.
  const old = await readFile(output, 'utf8').catch(() => '');
  if (old && !isExportedPage(old))
    throw new Error(`${output} is already there, and is not an export; name another file`);

  const { html, included, warnings } = await (isScript ? exportScript : exportLevel)(source, options);
  printWarnings(warnings);
  await writeOutput(output, html);
  const bytes = Buffer.byteLength(html);
  const lines = [`${output}: ${Math.ceil(bytes / 1000)} kB, with the engine and`, ...included];
  printResult(json, { ok: true, output, bytes, included, warnings }, lines.join('\n  '));
}
