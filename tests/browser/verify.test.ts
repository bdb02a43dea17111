// The command and the library's verifier, on the real shaders.

import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { decode } from 'fast-png';
import { unzipSync, zipSync } from 'fflate';
import { expect, inject, test } from 'vitest';
import { launchBrowser } from '../../src/cli/browser.ts';
import { encodePng } from '../../src/formats/images/write-png.ts';
import { buildLevel, createVerifier, describeMismatch, levelToJson } from '../../src/node.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { randomShot } from '../../src/validation/shot.ts';
import { writeSnapshot } from '../../src/validation/snapshot.ts';
import { useCommand } from '../support/command.ts';
import { FULL, times } from '../support/length.ts';

const { twinray, at } = await useCommand();
const CUB = resolve('../shared/corpus/cub/mcombeau+cub3D/maps/good/test_textures.cub');
await writeFile(at('opening.json'), JSON.stringify(levelToJson(BUILT_IN_LEVELS[0].level())));

async function verify(...args) {
  const { status, stdout, stderr } = await twinray(['verify', '--json', '--gl', inject('gl'), ...args]);
  return { status, stderr, ...JSON.parse(stdout) };
}

test('a context that is opened as soon as the browser has started is not taken away', async () => {
  for (let run = 0; run < times(1, 4); run++) {
    const browser = await launchBrowser('auto');
    const page = await browser.newPage();
    const lost = page.evaluate(async () => {
      const gl = document.createElement('canvas').getContext('webgl2');
      await new Promise((resume) => setTimeout(resume, 300));
      return gl.isContextLost();
    });
    expect(await lost.finally(() => browser.close())).toBe(false);
  }
});

// .ci/run gives this llvmpipe, and runs the other two stacks itself. SwiftShader takes minutes to compile.
test('the suite passes', { timeout: 600_000 }, async () => {
  const result = await verify(...times([], ['--layers']));
  expect(result).toMatchObject({ status: 0, ok: true, failures: [] });
  expect(result.frames).toBeGreaterThan(90);
});

test.runIf(FULL)("what differs in an earlier release's snapshot is put down to that release", async () => {
  const result = await verify(resolve('tests/fixtures/version-1.twinray'));
  expect(result).toMatchObject({
    status: 0,
    failures: [],
    notes: [expect.stringMatching(/856 pixels differ.*another release/)],
  });
});

test.runIf(FULL)('random levels and the opening level pass', async () => {
  const result = await verify('opening.json', '--cameras', '8', '--size', '200x120', '--random', '10');
  expect(result).toMatchObject({ status: 0, frames: 18, failures: [] });
});

test.runIf(FULL).each(['opening.json', ...(existsSync(CUB) ? [CUB] : [])])(
  'both paths draw the same 4K picture of %s',
  async (map) => {
    for (const path of ['cpu', 'gpu']) {
      const { stdout } = await twinray([
        'render',
        map,
        '-o',
        `${path}.png`,
        '--size',
        '3840x2160',
        ...(path === 'cpu' ? ['--path', path] : ['--path', path, '--gl', inject('gl')]),
      ]);
      expect(stdout).toContain(`drawn on the ${path.toUpperCase()}`);
    }
    expect(Buffer.compare(await readFile(at('cpu.png')), await readFile(at('gpu.png')))).toBe(0);
  },
);

const FOGGY = {
  map: ['#####', '#...#', '#####'],
  legend: { '#': { wall: 'brick' }, '.': {} },
  fog: { color: '#406080', distance: 5 },
};

test.runIf(FULL)('a copy of the shaders is verified as it is edited', async () => {
  expect(await twinray(['shaders', 'mine'])).toMatchObject({ status: 0 });
  const source = await readFile(at('mine/shade.glsl'), 'utf8');
  await writeFile(at('mine/shade.glsl'), `\ufeff${source.replace(' + HALF)', ')').replaceAll('\n', '\r\n')}`);
  expect(await twinray(['shaders', 'mine'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('may hold your edits'),
  });

  await writeFile(at('fog.json'), JSON.stringify(levelToJson(buildLevel(FOGGY))));
  const options = ['fog.json', '--cameras', '1', '--size', '64x40', '--shaders', 'mine'];
  const wrong = await verify(...options, '--report', 'report.html');
  expect(wrong.status).toBe(1);
  expect(wrong.failures[0].mismatches[0]).toMatchObject({ maxError: 1, divergence: { stage: 'color' } });
  expect((await readFile(at('report.html'), 'utf8')).match(/<img /g)).toHaveLength(3);

  const sized = await verify(
    '--random',
    '1',
    '--seed',
    '8',
    '--size',
    '50x30',
    '--shaders',
    'mine',
    '--report',
    'sized.html',
  );
  const [, picture] = /base64,([^"]*)/.exec(await readFile(at('sized.html'), 'utf8'));
  expect([sized.status, decode(Buffer.from(picture, 'base64')).width]).toEqual([1, 50]);

  await writeFile(at('mine/shade.glsl'), `${source}oops`);
  expect(await verify(...options)).toMatchObject({
    status: 1,
    error: expect.stringMatching(/^shade\.glsl:\d+: /),
  });
});

test("a snapshot is held against today's CPU and the GPU", async () => {
  const shot = { ...randomShot(3), width: 50, height: 30 };
  const file = writeSnapshot(shot);
  const blank = encodePng({ width: 50, height: 30, data: new Uint8Array(6000) });
  await writeFile(at('good.zip'), file);
  await writeFile(at('old.twinray'), zipSync({ ...unzipSync(file), 'frame.png': blank }));
  const { failures, frames } = await verify('good.zip', 'old.twinray');
  expect([frames, failures]).toMatchObject([
    2,
    [{ name: 'old.twinray', mismatches: [{ variant: 'stored', pixels: 1500 }] }],
  ]);
});

test('the library compares several views at once, up to the largest frame', async () => {
  const verifier = await createVerifier({ gl: inject('gl') });
  const level = buildLevel(['1111', '1001', '1111']);
  const sizes = [
    {},
    { width: 8192, height: 3 },
    ...times(
      [],
      [
        { width: 3, height: 8192, layers: true },
        { width: 7680, height: 4320 },
      ],
    ),
  ];
  const mismatches = await Promise.all(sizes.map((size) => verifier.compare(level, undefined, size))).finally(
    () => verifier.dispose(),
  );
  expect(mismatches.flat().map(describeMismatch)).toEqual([]);
  expect(verifier.gpu.toLowerCase()).toContain(inject('gl'));
});
