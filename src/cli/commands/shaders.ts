import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { writeOutput } from '../files.ts';
import { jsonOption } from '../options.ts';
import { printResult } from '../output.ts';
import { readShaders } from '../shader-folder.ts';

export function addShaders(program: Command): void {
  program
    .command('shaders')
    .description('copy the shaders out, to edit them and pass them to --shaders')
    .argument('[folder]', 'where to put them', 'shaders')
    .addOption(jsonOption())
    .action(copyShaders);
}

async function copyShaders(folder: string, { json }: { json?: boolean }): Promise<void> {
  const shaders = await readShaders();
  const files = Object.keys(shaders);
  const taken = files.find((name) => existsSync(join(folder, name)));
  if (taken)
    throw new Error(`${join(folder, taken)} is already there, and may hold your edits; name another folder`);
  for (const name of files) await writeOutput(join(folder, name), shaders[name]);
  printResult(
    json,
    { ok: true, folder, files },
    `Copied ${files.length} files. After an edit, run: twinray verify --shaders ${folder}`,
  );
}
