import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { loadLevel } from '../../src/node.ts';
import { useCommand } from '../support/command.ts';
import { corridor, pngOf, startPlay, writeFiles } from '../support/shipping.ts';

const { twinray, at } = await useCommand();
const PATIENT = { timeout: 60_000 };
const served = ({ url }) => loadLevel(`${url}live/level.zip`);

async function statusOf({ url }, path, headers) {
  const [response] = await once(get(url, { path, headers, agent: false }), 'response');
  return response.resume().statusCode;
}

test('serves the app and the level, under its own names only', async () => {
  await writeFiles(at(), { 'a.json': corridor('brick'), 'notes.txt': 'private' });
  const server = await startPlay(['a.json'], at());
  for (const path of ['/', '/?path=cpu', '/live/level.zip'])
    expect(await statusOf(server, path), path).toBe(200);
  for (const path of [
    '/notes.txt',
    '/live/notes.txt',
    '/../node/cli.js',
    '/%2e%2e/node/cli.js',
    `/${at('notes.txt')}`,
    '/%',
  ])
    expect(await statusOf(server, path), path).toBe(404);
  expect(await statusOf(server, '/', { host: 'localhost' })).toBe(200);
  for (const host of ['other.invalid', 'localhost.other.invalid'])
    expect(await statusOf(server, '/live/level.zip', { host })).toBe(403);

  const second = await twinray(['play', '--port', new URL(server.url).port]);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('is in use')]);
});

test('sees a texture arrive in a folder that was not there', async () => {
  await writeFiles(at(), { 'b.json': corridor('art/late.png') });
  const server = await startPlay(['b.json'], at());
  await writeFiles(at(), { 'art/late.png': pngOf('#010203', 1, 1) });
  await expect
    .poll(async () => (await served(server)).images.get('art/late.png').data.join(), PATIENT)
    .toBe('1,2,3,255');
});

test('stays with one level of a folder while it is broken, gone and back', async () => {
  await writeFiles(at('maps'), {
    '1.json': corridor('brick', { name: 'First' }),
    '2.json': corridor('brick'),
  });
  const server = await startPlay(['maps'], at());
  await writeFiles(at('maps'), { '1.json': '{"map": [' });
  await expect.poll(() => server.output, PATIENT).toContain('error: maps/1.json:1:');
  await rm(at('maps/1.json'));
  await expect.poll(() => server.output, PATIENT).toContain('found no level named');
  expect((await served(server)).name).toBe('First');
  await writeFiles(at('maps'), { '1.json': corridor('brick', { name: 'Back' }) });
  await expect.poll(async () => (await served(server)).name, PATIENT).toBe('Back');
});

test('ends at once if the map does not load', async () => {
  const { status, stderr } = await twinray(['play', 'gone.cub', '--port', '0']);
  expect([status, stderr]).toEqual([1, 'error: gone.cub: there is no such file or folder\n']);
});
