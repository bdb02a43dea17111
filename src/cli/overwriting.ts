// Keeps a command from writing over what it reads.

import { statSync } from 'node:fs';
import type { Command } from 'commander';

/** The same through any link or spelling. A path that leads nowhere has none. */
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
