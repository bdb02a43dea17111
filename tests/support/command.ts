import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

/** Runs a program to its end, whatever its exit status. */
export function run(program, args, options = {}) {
  return new Promise((done) => {
    execFile(program, args, { maxBuffer: 2 ** 28, ...options }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export async function useScratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'twinray-'));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The built command, run in a scratch folder that `at` leads into. */
export async function useCommand() {
  const cwd = await useScratchFolder();
  const twinray = (args, env = {}) =>
    run(process.execPath, [resolve('dist/node/cli.js'), ...args], { cwd, env: { ...process.env, ...env } });
  return { twinray, at: (...parts) => join(cwd, ...parts) };
}
