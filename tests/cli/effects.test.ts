import { cp, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { useCommand } from '../support/command.ts';
import { FULL } from '../support/length.ts';
import { usePages } from '../support/shipping.ts';

const { twinray, at } = await useCommand();
const open = usePages();
await cp('examples/effects', at('game'), { recursive: true });
await writeFile(at('room.txt'), '1111\n1001\n1111\n');

async function verify(...args) {
  const { status, stdout } = await twinray([
    'verify',
    'room.txt',
    '--cameras',
    '1',
    '--size',
    '96x60',
    '--json',
    ...args,
  ]);
  return { status, ...JSON.parse(stdout) };
}

test.runIf(FULL)(
  'verify passes the examples, finds the twins that differ, and says that it ran in software',
  async () => {
    await writeFile(
      at('mine.ts'),
      `import { createEffect } from 'twinray';
    export * from './game/effects.js';
    const glsl = (color: string) => 'int effect(int x, int y) { return ' + color + '; }';
    export const more = [
      createEffect({ name: 'division', params: { by: 1 }, samples: [{ by: 2 }], glsl: glsl('(x / u_by) * 2'), twin: (x, y, { by }) => (x / by) * 2 }),
      createEffect({ name: 'overflow', glsl: glsl('u_time * 30 > 0 ? 1 : 0'), twin: (x, y, { time }) => +(time * 30 > 0) }),
      createEffect({ name: 'alone', glsl: glsl('0') }),
    ];`,
    );
    const result = await verify('--effects', 'mine.ts', '--gl', inject('gl'));
    expect(result).toMatchObject({
      status: 1,
      software: true,
      notes: [expect.stringContaining('"alone" has no twin')],
    });
    expect(result.effects).toEqual(expect.arrayContaining(['palette', 'haze', 'flash']));
    expect(result.failures[0].mismatches).toMatchObject([
      { effect: { name: 'division', uniforms: { by: [2] } }, first: [1, 0], pixels: 48 * 60 },
      { effect: { name: 'overflow', uniforms: { time: [86_400_000] } } },
    ]);
  },
);

test.runIf(FULL)('--require-gpu fails in software', async () => {
  expect(await verify('--require-gpu', '--gl', inject('gl'))).toMatchObject({
    status: 2,
    ok: false,
    error: expect.stringContaining('software GL, not a GPU'),
  });
});

test.runIf(FULL).each([
  ['missing.js', undefined, 'there is no such file'],
  ['empty.js', 'export const one = 1;', 'exports no effect'],
  ['page.js', 'document.title = "";', 'cannot run in Node: document is not defined'],
  ['broken.js', '\nexport const = 1;', 'broken.js:2:13'],
])('--effects %s is refused', async (file, text, message) => {
  if (text) await writeFile(at(file), text);
  expect(await verify('--effects', file)).toMatchObject({
    status: 1,
    error: expect.stringContaining(message),
  });
});

test.runIf(FULL)('an exported game keeps its effects', async () => {
  expect(await twinray(['export', 'game/game.js', '-o', 'game.html'])).toMatchObject({ status: 0 });
  const { page } = await open(pathToFileURL(at('game.html')));
  await page.waitForFunction(`(() => {
    const canvas = document.querySelector('canvas[data-path=cpu]');
    const data = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const colors = data && new Set(new Uint32Array(data.buffer));
    return colors?.size <= 4 && colors.has(0xff73b58f);
  })()`);
});
