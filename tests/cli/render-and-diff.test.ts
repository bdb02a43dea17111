import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { buildLevel, createRenderer, drawDifference } from '../../src/node.ts';
import { useCommand } from '../support/command.ts';

const { twinray, at } = await useCommand();
const LEVEL = { map: ['11111', '10001', '10201', '11111'], start: { x: 1.5, y: 1.5, angle: 10 } };
await writeFile(at('level.json'), JSON.stringify(LEVEL));

describe('render', () => {
  test('draws from the start at 1920x1080 by default', async () => {
    const { status, stdout } = await twinray(['render', 'level.json', '-o', 'new/folder/a.png', '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: true,
      width: 1920,
      height: 1080,
      path: 'cpu',
      camera: LEVEL.start,
    });
    expect(decode(await readFile(at('new/folder/a.png')))).toMatchObject({ width: 1920, height: 1080 });
  });

  test('draws what the library draws', async () => {
    const camera = [
      '--at',
      '3.25,2.5',
      '--angle',
      '-120',
      '--look',
      '-0.2',
      '--fov',
      '100',
      '--strips',
      '20',
      '--no-prepass',
    ];
    await twinray(['render', 'level.json', '-o', 'b.png', '--size', '90X50', ...camera]);
    const renderer = await createRenderer({ width: 90, height: 50, strips: 20 });
    await renderer.render(buildLevel(LEVEL), { x: 3.25, y: 2.5, angle: -120, look: -0.2, fov: 100 });
    expect(Buffer.compare(decode(await readFile(at('b.png'))).data, await renderer.readPixels())).toBe(0);
  });

  test.each([
    [['--size', '100'], 'such as 1920x1080'],
    [['--size', '9000x10'], 'from 1 to 8192'],
    [['--fov', '121'], 'from 30 to 120'],
    [['--at', '1'], 'X,Y'],
    [['--path', 'tpu'], 'cpu, gpu'],
    [['--shaders', 'mine'], '--shaders is for --path gpu'],
    [['--gl', 'llvmpipe'], '--gl is for --path gpu'],
    [['-o', 'c.jpg'], 'ends in .png'],
  ])('%j is wrong usage', async (options, message) => {
    expect(await twinray(['render', 'level.json', '-o', 'c.png', ...options])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('a missing browser has its own status', async () => {
    const result = await twinray(['render', 'level.json', '-o', 'c.png', '--path', 'gpu'], {
      TWINRAY_BROWSER: at('none'),
    });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('TWINRAY_BROWSER') });
  });

  test('a bad file gets its line and cause, and no control codes reach the terminal', async () => {
    await writeFile(at('bad.json'), '{\n"map": ["1"],\n"legnd\\u001b[2J": {}\n}');
    const { status, stderr, stdout } = await twinray(['render', 'bad.json', '-o', 'c.png', '--json']);
    expect(status).toBe(1);
    expect(stderr).toMatch(/bad\.json:3:\d+: .*unknown key/);
    expect(stderr).not.toContain('\u001b');
    expect(JSON.parse(stdout).ok).toBe(false);
  });
});

describe('diff', async () => {
  const grey = (width, height) => ({
    width,
    height,
    data: new Uint8Array(width * height * 4).map((_, i) => (i % 4 === 3 ? 255 : 100)),
  });
  const off = grey(40, 30);
  off.data[(7 * 40 + 5) * 4 + 2] = 103;
  await writeFile(at('grey.png'), encode(grey(40, 30)));
  await writeFile(at('<i>off.png'), encode(off));
  await writeFile(at('small.png'), encode(grey(4, 3)));
  await writeFile(
    at('rgb.png'),
    encode({ width: 40, height: 30, channels: 3, data: new Uint8Array(3600).fill(100) }),
  );

  test('goes by the pixels, however they are stored', async () => {
    expect(await twinray(['diff', 'grey.png', 'rgb.png'])).toMatchObject({
      status: 0,
      stdout: '0 pixels differ\n',
    });
  });

  test('finds one pixel, draws it, and writes a report', async () => {
    const { status, stdout } = await twinray([
      'diff',
      'grey.png',
      '<i>off.png',
      '-o',
      'd.png',
      '--report',
      'd.html',
      '--json',
    ]);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { ok: false, pixels: 1, maxError: 3, first: [5, 7] },
    ]);
    const { data } = decode(await readFile(at('d.png')));
    expect([...data.subarray((7 * 40 + 5) * 4, (7 * 40 + 6) * 4)]).toEqual([255, 32, 32, 255]);
    const report = await readFile(at('d.html'), 'utf8');
    expect(report.match(/<img /g)).toHaveLength(3);
    expect(report).toContain('&lt;i&gt;off.png');
  });

  test.each([
    ['2', 1],
    ['3', 0],
  ])('with a tolerance of %s exits with %i', async (tolerance, status) => {
    expect(await twinray(['diff', 'grey.png', '<i>off.png', '--tolerance', tolerance])).toMatchObject({
      status,
    });
  });

  test.each([
    ['small.png', 'expected 40x30, found 4x3'],
    ['level.json', 'only PNG, JPEG, BMP, PPM'],
    ['none.png', 'none.png'],
  ])('says what is wrong with %s', async (file, message) => {
    expect(await twinray(['diff', 'grey.png', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });

  test('one wrong pixel at 4K gets a mark that survives scaling down', () => {
    const actual = grey(3840, 2160);
    actual.data[(1000 * 3840 + 2000) * 4]++;
    const { data } = drawDifference(grey(3840, 2160), actual);
    let bright = 0;
    for (let y = 0; y < 2160; y += 4)
      for (let x = 0; x < 3840; x += 4) bright += Number(data[(y * 3840 + x) * 4] === 255);
    expect(bright).toBeGreaterThan(40);
  });
});

test.each([
  [['verify', '--random', '1', '--cameras', '2'], '--cameras is for levels that you name'],
  [['diff', 'a.png'], expect.stringMatching(/^missing required argument/)],
])('%j is wrong usage, also for scripts', async (args, error) => {
  const { status, stdout } = await twinray([...args, '--json']);
  expect([status, JSON.parse(stdout)]).toEqual([2, { ok: false, error }]);
});

describe('an output never replaces an input', async () => {
  const dot = encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) });
  await mkdir(at('own'));
  await writeFile(
    at('own/map.json'),
    '{ "map": [".#"], "legend": { "#": { "wall": "wall.png" }, ".": {} } }',
  );
  for (const name of ['own/wall.png', 'dot.png']) await writeFile(at(name), dot);

  test.each([
    ['render own/map.json -o own/map.json', 'own/map.json'],
    ['render own/map.json -o own/wall.png', 'own/wall.png'],
    ['render own -o own/wall.png', 'own/wall.png'],
    ['diff dot.png own/wall.png -o ./dot.png', 'dot.png'],
    ['diff dot.png own/wall.png --report own/wall.png', 'own/wall.png'],
    ['verify own/map.json --cameras 1 --report own/map.json', 'own/map.json'],
  ])('%s', async (line, input) => {
    const before = await readFile(at(input));
    expect(await twinray(line.split(' '))).toMatchObject({ status: 2 });
    expect(before.equals(await readFile(at(input)))).toBe(true);
  });
});

test.each([
  ['diff . level.json', '.: this is a folder, not a file'],
  ['diff no.png no2.png', 'no.png: there is no such file or folder'],
  ['verify level.json --shaders nope', 'nope: there is no such file or folder'],
  ['shaders level.json', 'level.json: a file is where a folder should be'],
])('%s names the path and the mistake', async (line, message) => {
  expect(await twinray(line.split(' '))).toMatchObject({ status: 1, stderr: `error: ${message}\n` });
});
