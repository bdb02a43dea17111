// Makes the package, and installs it outside the checkout as a user would.

import { hash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { cp, mkdir, readdir } from 'node:fs/promises';
import { delimiter, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import lock from '../../package-lock.json' with { type: 'json' };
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

/** Commits the working tree to a new repository, and packs it. Gives both ways to install it. */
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
  const tarball = (await sh('.', 'npm', 'pack', '--pack-destination', folder)).trim().split('\n').at(-1);
  return { tarball: join(folder, tarball), git: `git+${pathToFileURL(folder)}` };
}

/** A new project that has installed these packages. */
export async function install(folder, ...packages) {
  await mkdir(folder);
  await sh(folder, 'npm', 'init', '-y');
  await sh(folder, 'npm', 'install', ...NPM_FLAGS, ...packages);
}

/** The version of a package that the lock file has, as `name@version`. */
export const locked = (name) => `${name}@${lock.packages[`node_modules/${name}`].version}`;

async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}

/** As for `du`, a file with several hard links counts once. */
export async function bytesIn(folder) {
  const sizes = new Map(
    (await filesIn(folder)).map((path) => statSync(path)).map(({ ino, size }) => [ino, size]),
  );
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** The hash of each file, by its path in the folder. */
export async function hashesIn(folder) {
  const paths = await filesIn(folder);
  return Object.fromEntries(paths.map((path) => [relative(folder, path), hash('sha1', readFileSync(path))]));
}
