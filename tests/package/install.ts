// Makes the package and installs it as a user would, all outside the checkout.

import { existsSync } from 'node:fs';
import { cp, mkdir, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from '../support/command.ts';

/** Without what npm and Vitest add, which would lead a child back to the checkout's own tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(VITEST|NODE_ENV|NODE_PATH|npm_(package|lifecycle|config_local_prefix))/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** Resolves to what the program prints, and rejects if it fails. */
export async function sh(cwd, program, ...args) {
  const { status, stdout, stderr } = await run(program, args, { cwd, env });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

const NPM_FLAGS = ['--prefer-offline', '--no-audit', '--no-fund'];

/** Commits the working tree to a new repository, and packs that. Gives both ways to install it. */
export async function publish(folder) {
  const files = await sh('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) await cp(file, join(folder, file));
  await sh(folder, 'git', 'init', '--quiet');
  await sh(folder, 'git', 'add', '.');
  await sh(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-qm',
    'Package',
  );
  await sh(folder, 'npm', 'ci', ...NPM_FLAGS);
  const tarball = (await sh(folder, 'npm', 'pack')).trim().split('\n').at(-1);
  return { tarball: join(folder, tarball), git: `git+${pathToFileURL(folder)}` };
}

/** A new project with the package, and with the versions of a user's tools that the lock file has. */
export async function install(folder, source) {
  const { packages } = JSON.parse(await readFile('package-lock.json', 'utf8'));
  const tools = ['vite', 'vitest', 'typescript'].map(
    (name) => `${name}@${packages[`node_modules/${name}`].version}`,
  );
  await mkdir(folder);
  await sh(folder, 'npm', 'init', '-y');
  await sh(folder, 'npm', 'install', ...NPM_FLAGS, source, ...tools);
}

export async function blocksOf(file, language) {
  const text = await readFile(file, 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm'))].map(([, code]) => code);
}
