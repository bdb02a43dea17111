// The lab's checks, from the command line.

import { readFile, writeFile } from 'node:fs/promises';
import { expect, inject, test } from 'vitest';
import { SCENE, SCENE_JSON, START } from '../lab/scene.ts';
import { edit, STARTER, TEXTBOOK } from '../lab/shaders.ts';
import { drawTextbook, toBmp, toPpm } from '../lab/textbook.ts';
import { useCommand } from '../support/command.ts';
import { FULL } from '../support/length.ts';

const { twinray, at } = await useCommand();
await writeFile(at('room.json'), JSON.stringify(SCENE_JSON));

test.runIf(FULL)('a textbook raycaster passes diff --within 1, until its texture is mirrored', async () => {
  await twinray(['render', 'room.json', '-o', 'ours.png', '--size', '640x480', '--no-mipmaps']);
  const diff = async (name, bytes, ...options) => {
    await writeFile(at(name), bytes);
    return twinray(['diff', 'ours.png', name, ...options]);
  };
  const right = drawTextbook(SCENE, START, 640, 480, { wholeRows: true });
  expect(await diff('right.bmp', toBmp(right), '--within', '1')).toMatchObject({ status: 0 });
  expect(await diff('right.ppm', toPpm(right))).toMatchObject({ status: 1, stderr: '' });

  const mirrored = drawTextbook(SCENE, START, 640, 480, { wholeRows: true, mirror: () => true });
  const result = await diff('mirrored.ppm', toPpm(mirrored), '--within', '1', '--report', 'diff.html');
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('\nA mirrored texture. ') });
  expect(await readFile(at('diff.html'), 'utf8')).toContain('<h2>A mirrored texture</h2>');
});

async function verify(text, ...options) {
  await writeFile(at('mine.frag'), text);
  return twinray(['verify', '--shader', 'mine.frag', '--gl', inject('gl'), '--cameras', '3', ...options]);
}

test('verify --shader names a mistake, in a report too', async () => {
  const mirrored = edit(TEXTBOOK, ['wallX = 1.0 - wallX', '']);
  const { status, stdout } = await verify(mirrored, 'room.json', '--json', '--report', 'report.html');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    levels: [{ name: 'room.json', frames: 3, diagnoses: [{ mistake: 'mirrored-texture' }] }],
  });
  expect(await readFile(at('report.html'), 'utf8')).toMatch(/A mirrored texture.*<img alt="Difference"/s);
});

test.runIf(FULL)(
  'verify --shader passes the starter as Windows saves it, and gives faults by line',
  async () => {
    expect(await verify(`\ufeff${STARTER.replaceAll('\n', '\r\n')}`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The hall: Right in 3 views'),
    });
    expect(await verify(edit(STARTER, ['.r == 0.0', '.r < 2.0']))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('mine.frag:51: This loop does not end'),
    });
    expect(await verify(STARTER, '--random', '3')).toMatchObject({ status: 2 });
  },
);
