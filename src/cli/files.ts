// File access for the subcommands, with errors that name the path and say what is wrong in plain words.

import { statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Command } from 'commander';

const NOT_A_FOLDER = 'a file is where a folder should be';
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: NOT_A_FOLDER,
  // From making a folder.
  EEXIST: NOT_A_FOLDER,
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Runs a call of the file system. If it fails, the error names the path and the cause. */
export function onPath<Result>(path: string, call: (path: string) => Promise<Result>): Promise<Result> {
  return call(path).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`${path}: ${CAUSES[cause.code ?? ''] ?? cause.message}`, { cause });
  });
}

/** Makes the file's folder, if need be. */
export async function writeOutput(file: string, contents: Uint8Array | string): Promise<void> {
  await onPath(dirname(file), (path) => mkdir(path, { recursive: true }));
  await onPath(file, (path) => writeFile(path, contents));
}

/** A file's device and inode, which are the same through any link or spelling of its path. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** Refuses, as wrong usage, an output that is one of the inputs. */
export function refuseOverwriting(
  command: Command,
  output: string | undefined,
  inputs: readonly string[],
): void {
  const identity = output && identityOf(output);
  if (identity && inputs.some((input) => identityOf(input) === identity))
    command.error(`error: ${output} is an input of this command; name another file to write`);
}
