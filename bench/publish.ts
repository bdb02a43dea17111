// Prints a benchmark's tables, and with --write puts them in docs/performance.md.

import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';

const PAGE = 'docs/performance.md';

export const writeOption = (): Option => new Option('--write', `put the tables in ${PAGE}`);

/** For a script that has no other options. */
export const wantsWriting = (name: string): boolean =>
  new Command(`npm run ${name} --`).addOption(writeOption()).parse().opts().write;

export const machine = (): string =>
  `${availableParallelism()} ${process.arch} cores, Node ${process.versions.node}`;

/** Replaces what lies between `<!-- name -->` and `<!-- end -->`. */
export function withSection(page: string, name: string, text: string): string {
  const section = new RegExp(`(?<=<!-- ${name} -->)[^]*?(?=<!-- end -->)`);
  if (!section.test(page)) throw new Error(`${PAGE} has no section "${name}"`);
  return page.replace(section, () => `\n\n${text}\n\n`);
}

export async function publish(name: string, text: string, write?: boolean): Promise<void> {
  console.log(text);
  if (write) await writeFile(PAGE, withSection(await readFile(PAGE, 'utf8'), name, text));
}
