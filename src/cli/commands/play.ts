import type { Command } from 'commander';
import { addLevelOptions, type LevelOptions } from '../level-options.ts';
import { jsonOption, numberIn } from '../options.ts';
import { plain, printError, printResult, printWarnings } from '../output.ts';
import { DEFAULT_PORT, serveApp } from '../play/serve-app.ts';
import { watchMap } from '../play/watch-map.ts';

interface Options extends LevelOptions {
  port?: number;
  json?: boolean;
}

export function addPlay(program: Command): void {
  addLevelOptions(program.command('play'))
    .description('serve the app on this machine, and reload the map when its files change')
    .argument('[map]', 'a level file, folder or zip')
    .option(
      '--port <number>',
      `by default ${DEFAULT_PORT}, or the next that is free`,
      numberIn(0, 65_535, true),
    )
    .addOption(jsonOption())
    .action(play);
}

async function play(map: string | undefined, options: Options): Promise<void> {
  const live = map === undefined ? undefined : await watchMap(map, options);
  const warnings = live?.update.warnings ?? [];
  printWarnings(warnings);
  live?.onUpdate(({ error, warnings }) => {
    if (error) return printError(new Error(error), false);
    printWarnings(warnings);
    console.error(`Reloaded ${plain(live.file)}`);
  });
  const url = await serveApp(live, options.port);
  const text = `${live?.file ?? 'Twinray'} is at ${url} (Ctrl+C stops it)`;
  printResult(options.json, { ok: true, url, file: live?.file, warnings }, text);
}
