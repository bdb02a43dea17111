import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { encodePng } from '../../src/formats/images/write-png.ts';
import { checkLevels } from '../../src/formats/load-level.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { filesOf, fixtureText, loadFiles, picture, pixels, tiledExample } from './support.ts';

/** Two tiles of 2 by 2, with a margin and a spacing of 1. Pixel `i` of the sheet has the red `i`. */
const SHEET = encodePng({
  width: 7,
  height: 4,
  data: Uint8Array.from({ length: 112 }, (_, i) => [i >> 2, 0, 0, 255][i % 4]),
});
const [FIRST, SECOND] = [
  [8, 9, 15, 16],
  [11, 12, 18, 19],
];
const tileset = (inside = '', image = '') =>
  `<tileset firstgid="1" name="t" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="t.png" ${image}/>${inside}</tileset>`;
const layer = (name, csv, more = '', inside = '') =>
  `<layer name="${name}" ${more}>${inside}<data encoding="csv">${csv}</data></layer>`;
const props = (all) =>
  `<properties>${Object.entries(all)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;
const tmx = (inside, [width, height] = [2, 1], tiles = tileset()) =>
  `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="2" tileheight="2">\n${tiles}\n${inside}</map>`;
const read = (text, more = {}) => loadFiles({ 'a.tmx': text, 't.png': SHEET, ...more });
const reds = (level, name) => pixels(level.images.get(name)).map((pixel) => parseInt(pixel.slice(0, 2), 16));
const floors = (level) => [0, 1].map((x) => reds(level, cellTypeAt(level, x, 0).floor));

test('the example has everything that the convention offers', async () => {
  const level = await loadFiles(tiledExample());
  expect(level).toMatchObject({
    name: 'Courtyard',
    ambient: '#9690a0',
    start: { x: 1.5, y: 4.5, angle: 0 },
    warnings: [],
  });
  expect(picture(level).slice(2, 5)).toEqual(['#....#.......#', '#............#', '#............#']);
  expect(cellTypeAt(level, 5, 4)).toMatchObject({ door: { kind: 'slide' }, ceilingHeight: 1.25 });
  expect(level.images.has(cellTypeAt(level, 5, 3).pane)).toBe(true);
  expect(level.images.has(cellTypeAt(level, 2, 2).ceiling)).toBe(true);
  expect([9, 10, 12].map((x) => cellTypeAt(level, x, 3).floorHeight)).toEqual([0, 0.25, 0.25]);
  expect(cellTypeAt(level, 7, 4).ceiling).toBe('sky');
  expect(level.sprites).toMatchObject([
    { x: 4.5, y: 1.5, size: 1 },
    { x: 4.5, y: 6.5 },
    { x: 12, y: 4.5, glow: true },
  ]);
  expect(level.textures.get(level.sprites[2].texture).frames).toHaveLength(3);
  expect(level.lights).toMatchObject([
    { x: 12, color: '#ff9040', flicker: 0.3 },
    { x: 3.5, radius: 4 },
  ]);
  expect([...level.segments][1]).toMatchObject({ from: [9, 3], to: [11, 2], wall: 'fence' });
});

describe('tiles', () => {
  const bytes = Buffer.from(Uint32Array.of(2, 1).buffer);
  // A frame of one raw block: the magic number, a header with the size, and the block's own header.
  const zstd = Buffer.concat([Buffer.from('28b52ffd2008410000', 'hex'), bytes]);
  const packed = Object.entries({ '': bytes, zlib: deflateSync(bytes), gzip: gzipSync(bytes), zstd });
  const tmj = (data) =>
    JSON.stringify({
      width: 2,
      height: 1,
      tilewidth: 2,
      tileheight: 2,
      tilesets: [{ firstgid: 1, source: 'in/t.tsx' }],
      layers: [{ name: 'Floor', ...data }],
    });

  test.each([
    tmx(layer('Floor', '\n2, 1\n')),
    tmx('<layer name="Floor"><data><tile gid="2"/><tile gid="1"/></data></layer>'),
    tmj({ data: [2, 1] }),
    ...packed.flatMap(([compression, data]) => [
      tmx(
        `<layer name="Floor"><data encoding="base64" compression="${compression}">\n ${data.toString('base64')}\n</data></layer>`,
      ),
      tmj({ encoding: 'base64', compression, data: data.toString('base64') }),
    ]),
  ])('encoding %#', async (text) => {
    const level = await read(text, { 'in/t.tsx': tileset().replace('t.png', '../t.png') });
    expect([floors(level), level.warnings]).toEqual([[SECOND, FIRST], []]);
  });

  test.each([
    [8, [9, 8, 16, 15]],
    [4, [15, 16, 8, 9]],
    [2, [8, 15, 9, 16]],
    [10, [15, 8, 16, 9]],
    [1, FIRST],
  ])('flags %i', async (flags, expected) =>
    expect(floors(await read(tmx(layer('Floor', `${flags * 2 ** 28 + 1},1`))))[0]).toEqual(expected),
  );

  test('layers blend, and a key colour shows what is under it', async () => {
    const level = await read(
      tmx(
        layer('Floor', '1,1') +
          layer('Floor 2', '2,0') +
          layer('Floor 3', '0,2', 'opacity="0.5" tintcolor="#000000"'),
        undefined,
        tileset('', 'trans="0b0000"'),
      ),
    );
    expect(floors(level)).toEqual([
      [8, 12, 18, 19],
      [8, 5, 8, 8],
    ]);
  });

  test('a collection has an image for each tile, and animations keep their timing', async () => {
    const tiles = `<tileset firstgid="1" tilewidth="2" tileheight="2"><tile id="4" x="1" y="1" width="2" height="2"><image source="t.png"/>
      <animation><frame tileid="4" duration="100"/><frame tileid="9" duration="200"/></animation></tile><tile id="9"><image source="t.png"/></tile></tileset>`;
    const level = await read(tmx(layer('Floor', '5,5'), undefined, tiles));
    const { frames, fps } = level.textures.get(cellTypeAt(level, 0, 0).floor);
    expect([fps, frames.map((name) => reds(level, name).length), reds(level, frames[0])]).toEqual([
      10,
      [4, 28, 28],
      FIRST,
    ]);
  });
});

test('an infinite map in a group, with a template that numbers its tileset differently', async () => {
  const files = {
    ...tiledExample(),
    'a.tmj': fixtureText('samples/chunks.tmj'),
    'barrel.tx': fixtureText('samples/barrel.tx'),
  };
  const level = await loadFiles(files, { file: 'a.tmj' });
  expect(picture(level)).toEqual(['#####', '#...#', '#####']);
  expect(level).toMatchObject({
    start: { x: 1.5, y: 1.5 },
    sprites: [{ x: 3.5, y: 1.5, name: 'barrel', glow: true }],
    warnings: [],
  });
  const example = await loadFiles(tiledExample());
  expect(level.images.get(level.sprites[0].texture)).toEqual(example.images.get(example.sprites[0].texture));
});

test('objects: shapes, offsets, rotation, and classes of a game', async () => {
  const level = await read(
    tmx(
      `<group offsetx="2"><objectgroup>
    <object type="Wall" x="0" y="0" width="4" height="2">${props({ Height: 2, texture: 'Wood' })}</object>
    <object class="door" x="1" y="3">${props({ key: 'red', kind: 'rise' })}</object>
    <object name="playerStart" x="-1" y="1" rotation="90"/>
    <object x="0" y="0" rotation="90"><polygon points="0,0 4,0 4,2"/></object>
    <object type="patrol"><polyline points="0,0 1,1"/></object>
    <object type="light" visible="0"/></objectgroup></group>`,
      [4, 2],
    ),
  );
  expect(picture(level)).toEqual(['.##.', '....']);
  expect(cellTypeAt(level, 1, 0)).toMatchObject({ north: 'wood', height: 2 });
  expect(cellTypeAt(level, 1, 1).door).toMatchObject({ key: 'red', kind: 'rise' });
  expect(level).toMatchObject({ start: { x: 0.5, y: 0.5, angle: 90 }, lights: [], warnings: [] });
  expect([...level.segments].map(({ to }) => to)).toEqual([
    [1, 2],
    [0, 2],
    [1, 0],
  ]);
});

describe('a map that ignores the convention', () => {
  const csv = (...rows) => [...rows.join('')].join();
  const ring = csv('11111', '12221', '12221', '11111');
  const RING = ['#####', '#...#', '#...#', '#####'];
  const ground = layer('Ground', csv('2'.repeat(20)));
  test.each(
    Object.entries({
      'one layer, with a rim': [layer('a', ring)],
      'only lines of tiles': [layer('a', ring.replaceAll('2', '0'))],
      'solid tiles over the ground': [ground + layer('b', ring.replaceAll('2', '0'))],
      'a hidden collision layer': [ground + layer('Collisions', ring.replaceAll('2', '0'), 'visible="0"')],
      'solid tiles': [layer('a', ring), tileset(`<tile id="0">${props({ collides: true })}</tile>`)],
      'collision shapes': [
        layer('a', ring),
        tileset('<tile id="0"><objectgroup><object width="2" height="2"/></objectgroup></tile>'),
      ],
      'a floor alone': [layer('Floor', ring.replaceAll('1', '0'))],
    }),
  )('%s', async (_, [layers, tiles]) =>
    expect(picture(await read(tmx(layers, [5, 4], tiles)))).toEqual(RING),
  );

  test('open ground stays open, and hidden layers are left out', async () => {
    expect(picture(await read(tmx(ground + layer('Walls', ring, 'visible="0"'), [5, 4]))).join('')).toBe(
      '.'.repeat(20),
    );
  });
});

test.each([
  [tmx(layer('Floor', '1,3')), 'tile 2 of "t", which has no such tile'],
  [
    tmx(layer('Floor', '1,2', '', props({ floorHeight: 'tall' }))),
    'expected a number from -64 to 64, found "tall"',
  ],
  [
    tmx(layer('Floor', '1,2', '', props({ florHeight: 1 }))),
    '"florHeight" is ignored; did you mean "floorHeight"?',
  ],
  [
    tmx('<objectgroup><object template="gone.tx"/></objectgroup>'),
    'a.tmx:3:14: template "gone.tx" was not found',
  ],
])('oddity %# is a warning', async (text, warning) =>
  expect((await read(text)).warnings).toEqual([expect.stringContaining(warning)]),
);

const withTileset = (source) =>
  tmx(layer('a', '1,2'), undefined, `<tileset firstgid="1" source="${source}"/>`);
const bomb = deflateSync(new Uint8Array(2 ** 26)).toString('base64');

test.each([
  [
    tmx('').replace('orthogonal', 'isometric'),
    'a.tmx:1:1: the map\'s orientation is "isometric"; only orthogonal',
  ],
  [tmx('<layer>'), 'a.tmx:3:8: invalid XML'],
  [tmx(layer('a', '1')), 'a.tmx:3:1: the layer "a" needs 2 tiles, but has 1'],
  [tmx(layer('a', '1,x')), 'tile 2 is not'],
  [tmx('').replace('width="2"', 'width="two"'), 'width: expected a whole number'],
  [tmx(`<layer><data encoding="base64" compression="lzma">AAAA</data></layer>`), '"lzma" is unknown'],
  [
    tmx(`<layer><data encoding="base64" compression="zlib">${bomb}</data></layer>`),
    'more tiles than its size',
  ],
  [
    tmx(
      `<layer><data encoding="base64" compression="zstd">${Buffer.from('28b52ffd00a0010000', 'hex').toString('base64')}</data></layer>`,
    ),
    'too much memory',
  ],
  [tmx('', [2049, 1]), 'the limit is 2048'],
  [tmx(layer('a', '1', 'width="99999" height="99999"')), 'over the limit of 67108864 tiles'],
  [tmx('<group>'.repeat(70) + '</group>'.repeat(70)), 'nested over 64 deep'],
  [tmx('<group>'.repeat(1e5)), 'nested over 64 deep'],
  [withTileset('notes.txt'), "only Tiled's XML and JSON files"],
  [withTileset('file:///t.tsx'), 'only the files that came with it'],
  [tileset(), 'not a Tiled map, but a "tileset"'],
])('fault %#', (text, message) => expect(read(text)).rejects.toThrow(message));

test('a fault in a tileset is quoted from the tileset', async () => {
  const [{ faults }] = await checkLevels(
    filesOf({ 'a.tmx': withTileset('t.tsj'), 't.tsj': '{ "tilewidth": 2,\n"tileheight": -2 }' }),
  );
  expect(faults).toMatchObject([{ file: 't.tsj', line: 2, column: 15, text: '"tileheight": -2 }' }]);
});

test('what is missing is listed, and comes in with later files', async () => {
  const { 'courtyard.tmx': map, ...rest } = tiledExample();
  const load = (extra) =>
    loadFiles(
      { 'courtyard.tmx': map },
      { extra: new Map(extra.map((name) => [name, new Blob([rest[name]])])) },
    );
  expect((await load([])).missing).toEqual(['tiles.tsj']);
  expect((await load(['tiles.tsj'])).missing).toEqual(['tiles.png']);
  expect(await load(['tiles.tsj', 'tiles.png'])).toEqual(await loadFiles(tiledExample()));
});

describe('the name of a layer', () => {
  const spawn = '<objectgroup><object name="Spawn Point" x="3" y="1"/></objectgroup>';

  test.each(['Below Player', 'Above Player', 'behind_hero'])('%s marks no start', async (name) => {
    const level = await read(tmx(layer(name, '1,1') + spawn));
    expect(level.start).toMatchObject({ x: 1.5, y: 0.5 });
    const ground = await read(tmx(layer('Ground', '1,1') + spawn));
    const legend = ground.legend.map((entry) => ({
      ...entry,
      layer: name,
      symbol: entry.symbol.replace('Ground', name),
    }));
    expect(level).toEqual({ ...ground, legend });
  });

  test('Player marks the start', async () => {
    const level = await read(tmx(layer('Floor', '1,1') + layer('Player', '2,0')));
    expect(level.start).toMatchObject({ x: 0.5, y: 0.5 });
  });

  test.each([
    ['Colliders', '#.'],
    ['collisionLayer', '#.'],
    ['Blocking 2', '#.'],
    ['old blockout', '..'],
    ['Walls', '..'],
  ])('%s, when hidden, gives %s from tiles and from rectangles', async (name, row) => {
    const rectangle = `<objectgroup name="${name}" visible="0"><object width="2" height="2"/></objectgroup>`;
    for (const hidden of [layer(name, '2,0', 'visible="0"'), rectangle])
      expect(picture(await read(tmx(layer('Floor', '1,1') + hidden)))).toEqual([row]);
  });
});

describe('the name of a layer', () => {
  const floor = layer('Floor', '1,1,1');
  const objects = (name, inside) =>
    read(tmx(`${floor}<objectgroup name="${name}">${inside}</objectgroup>`, [3, 1]));

  test.each(['Wall lights', 'CeilingLights', 'floor_lights'])('%s gives lights', async (name) => {
    const level = await objects(name, '<object x="1" y="1"/>');
    expect([picture(level), level.lights.length]).toEqual([['...'], 1]);
  });

  test.each([
    [layer('NoCollision', '2,0,0'), '...'],
    [layer('NoCollision', '2,0,0', 'visible="0"'), '...'],
    [layer('Non-solid', '2,0,0'), '...'],
    [layer('Wall shadows', '2,0,0'), '...'],
    [`<group name="Walls">${layer('Not solid', '2,0,0')}${layer('a', '0,0,2')}</group>`, '..#'],
    [layer('Walls and shadows', '2,0,0'), '#..'],
    [layer('Solid, not blocking light', '2,0,0'), '#..'],
    [layer('wall_light', '2,0,0'), '#..'],
  ])('in %s gives %s', async (upper, row) =>
    expect(picture(await read(tmx(floor + upper, [3, 1])))).toEqual([row]),
  );

  test.each([
    ['Spawns', '<object name="bat" x="1" y="1"/><object x="5" y="1"/>', 0],
    ['Spawn Points', '<object x="5" y="1"/>', 0],
    ['Spawns', '<object x="1" y="1"/><object name="player" x="5" y="1"/>', 0],
    ['Items', '<object name="hero statue" x="1" y="1"/><object name="player" x="5" y="1"/>', 1],
    ['Items', '<object name="spawn" x="1" y="1"/><object class="start" x="5" y="1"/>', 1],
  ])('%s with %s has a start', async (name, inside, sprites) => {
    const level = await objects(name, inside);
    expect([level.start.x, level.sprites.length, level.warnings]).toEqual([2.5, sprites, []]);
  });
});

test.each([
  ['<object width="2" height="2"><ellipse/></object>', '#.'],
  ['<object width="2" height="1"><ellipse/></object>', '..'],
  ['<object><polygon points="0,0 0,2 2,2"/></object>', '#.'],
  ['<object><polygon points="0,0 1,2 0,2"/></object>', '..'],
])('the collider %s gives %s', async (shape, row) => {
  const tiles = tileset(`<tile id="0"><objectgroup>${shape}</objectgroup></tile>`);
  expect(picture(await read(tmx(layer('Floor', '1,2'), undefined, tiles)))).toEqual([row]);
});

test.each([
  layer('Collision', '1,0', 'opacity="0.4"'),
  `<group name="Collision" opacity="0.5">${layer('a', '1,0')}</group>`,
  `<group name="Collision" visible="0">${layer('a', '1,0')}</group>`,
])('the walls of %s show the art under them', async (collision) => {
  const level = await read(tmx(layer('Floor', '2,2') + collision));
  expect([picture(level), reds(level, cellTypeAt(level, 0, 0).north)]).toEqual([['#.'], SECOND]);
});

test.each([
  '<objectgroup visible="0"><object type="start" x="5" y="1"/><object gid="1" x="0" y="2"/></objectgroup>',
  '<objectgroup name="Player" visible="0"><object x="5" y="1"/></objectgroup>',
  '<objectgroup name="Spawns" visible="0"><object x="5" y="1"/></objectgroup>',
  '<group visible="0"><objectgroup><object name="spawn" x="5" y="1"/></objectgroup></group>',
  '<objectgroup><object name="start" visible="0" x="1" y="1"/><object name="start" x="5" y="1"/></objectgroup>',
])('%s has a start, and nothing else', async (objects) => {
  const level = await read(tmx(layer('Floor', '1,1,1') + objects, [3, 1]));
  expect([level.start.x, level.sprites, level.warnings]).toEqual([2.5, [], []]);
});

test.each([
  ['Wall doors', 'door'],
  ['Door walls', 'wall'],
  ['Wall props', 'sprite'],
  ['Solid floor', 'wall'],
  ['Start floor', 'floor'],
])('the layer %s has the role %s', async (name, role) => {
  expect((await read(tmx(layer(name, '1,1')))).legend[0]).toEqual({ symbol: name, count: 2, role });
});

test('an image may be a data URL, and a corrupt one is a warning', async () => {
  const withImage = (base64) =>
    tmx(layer('Floor', '2,1'), undefined, tileset().replace('t.png', `data:image/png;base64,${base64}`));
  const base64 = Buffer.from(SHEET).toString('base64');
  expect(floors(await loadFiles({ 'a.tmx': withImage(base64) }))).toEqual([SECOND, FIRST]);
  expect((await loadFiles({ 'a.tmx': withImage(base64.slice(0, 60)) })).warnings).toEqual([
    expect.stringContaining('texture "embedded/1.png" is unreadable'),
  ]);
});

test('a fault in a JavaScript export has its place in the script', async () => {
  const script = fixtureText('cases/tiled/exported.js').replace('"width":4', '"width":-4');
  await expect(loadFiles({ 'a.js': `// A map.\n${script}` })).rejects.toThrow('a.js:3:10: width: expected');
});
