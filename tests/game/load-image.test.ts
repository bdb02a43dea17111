import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { loadImage } from '../../src/node.ts';

const PATH = 'docs/images/sprites.png';

test('in Node an image loads from a path or a URL, as from its bytes', async () => {
  const bytes = readFileSync(PATH);
  const { data } = await loadImage(bytes);
  const url = pathToFileURL(PATH);
  for (const source of [PATH, url, url.href, `data:image/png;base64,${bytes.toString('base64')}`])
    expect(Buffer.compare((await loadImage(source)).data, data)).toBe(0);
});

test('a missing image is named', async () => {
  await expect(loadImage('coins.png')).rejects.toThrow('Cannot load coins.png: there is no such file');
});
