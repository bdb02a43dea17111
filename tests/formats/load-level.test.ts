import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findLevels, loadLevel } from '../../src/formats/load-level.ts';
import { dot, fixture, loadFiles, pixels, xpm } from './support.ts';

const STEP = ['ff0000ff', '00ff00ff', '0000ffff'];
const levelWith = (floor) => ({ map: ['.'], legend: { '.': { floor } } });
const jsonWith = (floor) => JSON.stringify(levelWith(floor));
const sceneWith = (path) => `NO ${path}\nSO brick\nWE brick\nEA brick\nF 0,0,0\nC 0,0,0\n111\n1N1\n111`;

describe('on disk', () => {
  test('a path, its folder and its URL give one level, which loads as itself', async () => {
    const level = await loadLevel(fixture('room/level.json'));
    expect(pixels(level.images.get('art/step.png'))).toEqual(STEP);
    expect(await loadLevel(fixture('room'))).toEqual(level);
    expect(await loadLevel(pathToFileURL(fixture('room/level.json')))).toEqual(level);
    expect(await loadLevel(level)).toBe(level);
  });

  test('a level object finds its textures from the working folder', async () => {
    const path = relative('.', fixture('room/art/step.png'));
    expect(pixels((await loadLevel(levelWith(path))).images.get(path))).toEqual(STEP);
  });

  test('a folder opens a whole scene first, and offers the others', async () => {
    const choices = await findLevels(fixture('scene'));
    expect(choices.map(({ file }) => file.split('maps/').at(-1))).toEqual([
      'hall.cub',
      'attic.cub',
      'bad/color.cub',
    ]);
    await expect(choices[2].load()).rejects.toThrow('bad/color.cub:6:7: ');
    expect((await loadLevel(fixture('scene'))).warnings).toEqual([
      expect.stringContaining('one of 3 levels'),
    ]);
    const attic = await loadLevel(fixture('scene/maps'), { file: 'attic.cub' });
    expect(attic.warnings).toEqual([
      expect.stringMatching(/attic.cub:1:4: texture ".*gone.xpm" was not found/),
    ]);
  });

  test.each([
    ['nowhere.cub', {}, 'no such file'],
    ['scene/textures', {}, 'found no level'],
    ['scene/textures/north.xpm', {}, 'not a level'],
    ['scene', { file: 'cellar.cub' }, 'no level named "cellar.cub"'],
  ])('%s is refused', (path, options, cause) =>
    expect(loadLevel(fixture(path), options)).rejects.toThrow(cause),
  );
});

describe('in a drop', () => {
  test.each(['./maps/hall.json', 'maps\\hall.json', '.\\p\\maps\\hall.json'])(
    '%s names a level',
    async (file) => {
      const files = { 'p/attic.json': jsonWith('stone'), 'p/maps/hall.json': jsonWith('stone') };
      expect((await loadFiles(files, { file })).name).toBe('hall');
    },
  );

  test.each(['stone', 'gone.png'])(
    'a list of names gives way to a level with the floor %s',
    async (floor) => {
      const files = { 'p/credits.json': '["Ann Lee", "Bob Ray"]', 'p/maps/hall.json': jsonWith(floor) };
      expect((await loadFiles(files)).name).toBe('hall');
    },
  );

  test.each([
    ['tex/a.xpm', 'p/maps/tex/a.xpm', 'p/tex/a.xpm'],
    ['./tex/a.xpm', 'p/tex/a.xpm', 'p/maps/a.xpm'],
    ['clone/tex/a.xpm', 'p/tex/a.xpm', 'p/maps/a.xpm'],
    ['/home/me/tex/a.xpm', 'p/deep/tex/a.xpm', 'p/a.xpm'],
    ['..\\Tex\\A.XPM', 'p/tex/a.xpm', 'p/old/a.xpm'],
    ['tex/a.xpm', 'a.xpm', 'b.xpm'],
  ])('%s is found at %s, not %s', async (written, right, wrong) => {
    const level = await loadFiles({
      [wrong]: dot('red'),
      [right]: dot('blue'),
      'p/maps/m.cub': sceneWith(written),
    });
    expect(pixels(level.images.get(written))).toEqual(['0000ffff']);
  });

  test('a texture from a folder of another name is pointed out', async () => {
    const level = await loadFiles({
      'p/m.json': jsonWith('new/a.xpm'),
      'p/old/a.xpm': dot('red'),
      'p/package.json': '{}',
    });
    expect(level.warnings).toEqual([expect.stringContaining('was taken from p/old/a.xpm')]);
  });

  test('a corrupt texture is a warning, and an oversized one an error', async () => {
    const level = await loadFiles({ 'm.cub': sceneWith('a.xpm'), 'a.xpm': dot('reddish') });
    expect(level.warnings).toEqual([
      'm.cub:1:4: texture "a.xpm" is unreadable: a.xpm:4:6: "reddish" is not a colour',
    ]);
    expect(level.images.get('a.xpm').width).toBe(64);
    await expect(loadFiles({ 'm.cub': sceneWith('a.xpm'), 'a.xpm': xpm('5000 1 1 1') })).rejects.toThrow(
      'limit',
    );
  });

  test('the disk is out of reach', async () => {
    const level = await loadLevel(new File([jsonWith(fixture('room/art/step.png'))], 'm.json'));
    expect(level.warnings).toEqual([expect.stringContaining('was not found')]);
  });

  test('an oversized file is refused unread', async () => {
    const file = Object.defineProperty(new File([], 'm.cub'), 'size', { value: 2 ** 30 });
    await expect(loadLevel(file)).rejects.toThrow('m.cub: the file is over the limit');
  });
});

describe('from a link', () => {
  /** Serves the fixtures, and `pages`: text, or a URL to redirect to. */
  async function serve(pages = {}) {
    const requests = [];
    const server = createServer(async ({ url }, response) => {
      requests.push(url);
      const path = url.split('?')[0];
      if (pages[path] instanceof URL) return response.writeHead(302, { location: pages[path].href }).end();
      const body = pages[path] ?? (await readFile(fixture(path.slice(1))).catch(() => undefined));
      return response.writeHead(body ? 200 : 404).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return { origin: `http://127.0.0.1:${server.address().port}`, requests };
  }

  test('a scene loads as it does from disk, also through a short link', async () => {
    const site = await serve();
    const short = await serve({ '/go': new URL(`${site.origin}/scene/maps/hall.cub?v=2`) });
    expect(await loadLevel(`${short.origin}/go`)).toEqual(await loadLevel(fixture('scene/maps/hall.cub')));
    await expect(loadLevel(`${site.origin}/none.cub`)).rejects.toThrow('none.cub: the server answered 404');
  });

  test('a level reaches only images, and only on its own site', async () => {
    const other = await serve();
    const foreign = `${other.origin}/room/art/step.png`;
    const names = [
      foreign,
      foreign.slice(5),
      'moved.png',
      'room/level.json',
      pathToFileURL(fixture('room/art/step.png')).href,
    ];
    const pages = Object.fromEntries(names.map((name, i) => [`/${i}`, jsonWith(name)]));
    const site = await serve({ ...pages, '/moved.png': new URL(foreign) });
    for (const page of Object.keys(pages))
      expect((await loadLevel(site.origin + page)).warnings).toHaveLength(1);
    expect(other.requests).toEqual([]);
    expect(site.requests).not.toContain('/room/level.json');
  });

  test('a texture may be a full URL on the same site, with odd characters', async () => {
    const pages = { '/my%20art/%231.xpm': dot('red') };
    const { origin } = await serve(pages);
    pages['/m.json'] = jsonWith(`${origin}/my%20art/%231.xpm`);
    expect([...(await loadLevel(`${origin}/m.json`)).images.values()].map(pixels)).toEqual([['ff0000ff']]);
  });
});

test('a scene whose texture paths lack their extension counts as whole', async () => {
  const files = { 'a.cub': sceneWith('./wall'), 'b.cub': sceneWith('./wall.xpm'), 'wall.xpm': dot('red') };
  expect((await loadFiles(files)).name).toBe('a');
});

test('loading a level that was made elsewhere brings the built-in textures', async () => {
  const level = structuredClone(await loadLevel(['#.']));
  vi.resetModules();
  const { bitmapOf } = await import('../../src/level/textures.ts');
  expect(() => bitmapOf(level, 'brick')).toThrow('useBuiltInTextures');
  await (await import('../../src/formats/load-level.ts')).loadLevel(level);
  expect(bitmapOf(level, 'brick').width).toBeGreaterThan(1);
});

test.each([Buffer.from('[[0]]'), new ArrayBuffer(4), new Blob(['[[0]]'])])(
  'bytes with no name are refused: %#',
  (bytes) => expect(loadLevel(bytes)).rejects.toThrow('pass new File([bytes]'),
);
