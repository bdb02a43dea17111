import { readdirSync, readFileSync } from 'node:fs';
import { createLinter } from 'actionlint';
import { expect, test } from 'vitest';

const FOLDER = '.github/workflows';
const faultsIn = async (text, name) => (await createLinter())(text, name).map(({ message }) => message);

test.each(readdirSync(FOLDER))('actionlint passes %s, and fails it with a misspelt key', async (name) => {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  expect(await faultsIn(text, name)).toEqual([]);
  expect(await faultsIn(text.replace('runs-on', 'run-on'), name)).not.toEqual([]);
});
