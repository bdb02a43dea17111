#!/usr/bin/env node
// The `twinray` command. Each subcommand is one file in commands/, and one line here.

import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { MissingBrowserError } from './browser.ts';
import { addCheck } from './commands/check.ts';
import { addDiff } from './commands/diff.ts';
import { addExport } from './commands/export.ts';
import { addPlay } from './commands/play.ts';
import { addRender } from './commands/render.ts';
import { addShaders } from './commands/shaders.ts';
import { addVerify } from './commands/verify.ts';
import { EXIT_FAULT, EXIT_USAGE, printError, printFailure } from './output.ts';
import { inPackage } from './package-root.ts';

const { version, description } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8')) as Record<
  string,
  string
>;
const program = new Command('twinray')
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError('(--help lists the options)');

addPlay(program);
addRender(program);
addVerify(program);
addDiff(program);
addCheck(program);
addExport(program);
addShaders(program);

const json = process.argv.includes('--json');
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    // Commander has already told standard error.
    if (json && error.exitCode !== 0) printFailure(error.message.replace(/^error: /, ''));
  } else {
    printError(error as Error, json);
    process.exitCode = error instanceof MissingBrowserError ? EXIT_USAGE : EXIT_FAULT;
  }
}
