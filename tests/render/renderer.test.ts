// The public contract, pixel by pixel.

import { describe, expect, test } from 'vitest';
import { buildLevel, castRay, createRenderer, lightAt, pick, setDoor } from '../../src/node.ts';

const FACES = { north: '#ff0000', south: '#00ff00', east: '#0000ff', west: '#ffff00' };
const LEGEND = { '#': { wall: FACES }, '.': { floor: '#111111', ceiling: '#222222' } };
const room = (more = {}, images = undefined) =>
  buildLevel(
    { map: ['#####', '#...#', '#...#', '#...#', '#####'], legend: LEGEND, background: '#123456', ...more },
    images,
  );
const CENTRE = { x: 2.5, y: 2.5, angle: 0, fov: 90 };

async function draw(level, camera, options = {}, time = 0) {
  const renderer = await createRenderer({ path: 'cpu', width: 120, height: 80, ...options });
  await renderer.render(level, camera, { time });
  const bytes = await renderer.readPixels();
  const { width, height } = renderer.settings;
  const at = (x, y) =>
    `#${Buffer.from(bytes.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)).toString('hex')}`;
  return {
    bytes,
    at,
    column: (x) => Array.from({ length: height }, (_, y) => at(x, y)),
    row: (y) => Array.from({ length: width }, (_, x) => at(x, y)),
  };
}

const spanOf = (colors, color) => [colors.indexOf(color), colors.lastIndexOf(color) + 1];

describe('the camera', () => {
  test.each([
    [0, 'west'],
    [90, 'north'],
    [180, 'east'],
    [-90, 'south'],
  ])('at %i degrees sees the face that points %s, with straight edges', async (angle, face) => {
    const { column, bytes } = await draw(room(), { ...CENTRE, angle });
    // Half a unit at depth 1.5 is 20 pixels when the focal length is 60.
    for (const x of [1, 60, 118]) expect(spanOf(column(x), FACES[face])).toEqual([20, 60]);
    expect(bytes.filter((byte, i) => i % 4 === 3 && byte !== 255)).toHaveLength(0);
  });

  test('moves the horizon by whole rows', async () => {
    const { column } = await draw(room(), { ...CENTRE, look: 0.12 });
    expect(spanOf(column(60), FACES.west)).toEqual([30, 70]);
  });

  test.each([{ x: 0.5 }, { x: 4 }, { y: -3 }, { z: -0.1 }])('at %o sees the background', async (place) => {
    const { row } = await draw(room(), { ...CENTRE, ...place });
    expect(new Set(row(40))).toEqual(new Set(['#123456']));
  });

  test.each([
    [{ fov: 29.9 }, 'fov must be from 30 to 120'],
    [{ look: -1.01 }, 'look must be from -1 to 1'],
    [{ x: NaN }, 'x must be a finite number'],
    [{ angle: Infinity }, 'angle must be a finite number'],
    [{ y: '2' }, 'y must be a finite number'],
  ])('with %o is refused', (fault, message) =>
    expect(draw(room(), { ...CENTRE, ...fault })).rejects.toThrow(message),
  );
});

describe('textures', () => {
  const quarters = {
    width: 2,
    height: 2,
    data: Uint8Array.of(1, 0, 0, 255, 2, 0, 0, 255, 3, 0, 0, 255, 4, 0, 0, 0),
  };
  const checks = {
    width: 64,
    height: 64,
    data: new Uint8Array(64 * 64 * 4).map((_, i) => (((i >> 2) ^ (i >> 8)) & 1) * 200),
  };

  test.each([0, 90, 180, 270])(
    'are upright and unmirrored at %i degrees, and alpha leaves a wall solid',
    async (angle) => {
      const level = room({ legend: { ...LEGEND, '#': { wall: 'q' } } }, new Map([['q', quarters]]));
      const { at } = await draw(level, { ...CENTRE, angle });
      expect([at(50, 30), at(70, 30), at(50, 50), at(70, 50)]).toEqual([
        '#010000',
        '#020000',
        '#030000',
        '#040000',
      ]);
    },
  );

  test('stay crisp near by and average out far away, unless mipmaps are off', async () => {
    const level = buildLevel(
      { map: ['.'.repeat(60)], legend: { '.': { floor: 'c' } } },
      new Map([['c', checks]]),
    );
    const { column } = await draw(
      level,
      { x: 0.5, y: 0.5, angle: 0, fov: 30, look: -1 },
      { width: 160, height: 300 },
    );
    expect(new Set(column(80).slice(150))).toEqual(new Set(['#000000', '#c8c8c8']));
    const far = await draw(level, { x: 0.5, y: 0.5, angle: 0 });
    expect(new Set(far.column(60).slice(42, 55))).toEqual(new Set(['#646464']));
    const full = await draw(level, { x: 0.5, y: 0.5, angle: 0 }, { mipmaps: false });
    expect(new Set(full.column(60).slice(42, 55))).toEqual(new Set(['#000000', '#c8c8c8']));
  });

  test('follow the time', async () => {
    const level = room({
      legend: { ...LEGEND, '#': { wall: 'film' } },
      textures: { film: { frames: ['#000001', '#000002'], fps: 2 } },
    });
    const shown = await Promise.all(
      [0, 0.5, 1, -0.25].map(async (time) => (await draw(level, CENTRE, {}, time)).at(60, 40)),
    );
    expect(shown).toEqual(['#000001', '#000002', '#000001', '#000002']);
  });
});

describe('settings', () => {
  test('strips cast that many rays', async () => {
    const { column } = await draw(room(), { ...CENTRE, angle: 30 }, { strips: 6 });
    const columns = Array.from({ length: 120 }, (_, x) => column(x).join());
    expect(columns.flatMap((each, x) => (each === columns[x - 1] ? [] : [x]))).toEqual([
      0, 20, 40, 60, 80, 100,
    ]);
  });

  test('colours replace floors and ceilings until they are reset', async () => {
    const level = room();
    const renderer = await createRenderer({
      path: 'cpu',
      width: 1,
      height: 2,
      floorColor: '#0a0b0c',
      ceilingColor: '#010203',
    });
    const shown = async () => (await renderer.render(level, CENTRE), [...(await renderer.readPixels())]);
    expect(await shown()).toEqual([1, 2, 3, 255, 10, 11, 12, 255]);
    renderer.configure({ ceilingColor: undefined });
    expect(await shown()).toEqual([34, 34, 34, 255, 10, 11, 12, 255]);
  });

  test.each([
    [{ width: 0 }, 'width must be a whole number, from 1 to 8192'],
    [{ height: 8193 }, 'height must be'],
    [{ strips: 1.5 }, 'strips must be'],
    [{ path: 'npu' }, 'path must be'],
    [{ path: 'gpu' }, 'needs WebGL2'],
  ])('%o is refused', (options, message) => expect(createRenderer(options)).rejects.toThrow(message));

  test('a renderer says when it has nothing to give', async () => {
    const renderer = await createRenderer();
    expect(renderer.path).toBe('cpu');
    await expect(renderer.readPixels()).rejects.toThrow('before the first render');
    renderer.dispose();
    await expect(renderer.render(room(), CENTRE)).rejects.toThrow('disposed');
  });
});

test.each([
  [{ ambient: 'white' }, 'Expected a colour such as "#ffcc88", not "white"'],
  [{ shading: 2 }, 'shading must be from 0 to 1'],
  [{ fog: { color: '#000000', distance: -1 } }, "fog's distance must be"],
  [{ lights: [{ x: 3, y: 2.5, color: '#ffff', radius: 3 }] }, 'not "#ffff"'],
  [{ lights: [{ x: NaN, y: 2.5, color: '#ffffff', radius: 3 }] }, "light's x must be a finite number"],
  [{ sprites: [{ x: 3, y: 2.5, texture: 'nope' }] }, 'no texture "nope"'],
])('a level changed to %j is refused', (change, message) =>
  expect(draw(Object.assign(room(), change), CENTRE)).rejects.toThrow(message),
);

describe('sprites', () => {
  test.each([-0.25, 0, 0.25])('stay planted on the floor at look %f', async (look) => {
    const { column } = await draw(
      room({ sprites: [{ x: 3.5, y: 2.5, texture: '#ff00ff', size: 0.25 }] }),
      { ...CENTRE, look },
      { height: 160 },
    );
    expect(spanOf(column(60), '#ff00ff')).toEqual([95 + 160 * look, 110 + 160 * look]);
  });

  test('show the side that is turned to the camera', async () => {
    const textures = { statue: { directions: ['#000001', '#000002', '#000003', '#000004'] } };
    const shown = async (angle) =>
      (await draw(room({ textures, sprites: [{ x: 3.5, y: 2.5, texture: 'statue', angle }] }), CENTRE)).at(
        60,
        40,
      );
    expect(await Promise.all([180, 90, 0, 270].map(shown))).toEqual([
      '#000001',
      '#000002',
      '#000003',
      '#000004',
    ]);
  });

  test('blend from far to near', async () => {
    const sprites = [
      { x: 3, y: 2.5, texture: '#000080', opacity: 0.5 },
      { x: 3.5, y: 2.5, texture: '#800000' },
    ];
    expect((await draw(room({ sprites }), CENTRE)).at(60, 40)).toBe('#400040');
  });
});

describe('lights', () => {
  test('an opening door spills light in the same frame', async () => {
    const legend = { ...LEGEND, '.': { floor: '#ffffff' }, d: { floor: '#ffffff', door: {} } };
    const level = buildLevel({
      map: ['.....#.', '.....d.', '.....#.'],
      legend,
      ambient: '#000000',
      lights: [{ x: 6.5, y: 1.5, radius: 8 }],
    });
    const floor = async () => (await draw(level, { x: 2.5, y: 1.5, angle: 0, fov: 90 })).at(60, 60);
    expect([await floor(), lightAt(level, { x: 4, y: 1.5 }).brightness]).toEqual(['#000000', 0]);
    setDoor(level, 5, 1, 1);
    expect(await floor()).not.toBe('#000000');
    expect(lightAt(level, { x: 4, y: 1.5 }).brightness).toBeGreaterThan(0.5);
  });

  test.each([1, 4])('shine from the face of a wall at x = %i, among many that are off', (x) => {
    const lights = [...Array(40).fill({ x: 2.5, y: 2.5, intensity: 0 }), { x, y: 2.5 }];
    expect(lightAt(room({ ambient: '#000000', lights }), CENTRE).brightness).toBeGreaterThan(0.5);
  });

  test('fall off without bands on a plain wall at 4K', async () => {
    const level = room({
      legend: { ...LEGEND, '#': { wall: '#ffffff' } },
      ambient: '#000000',
      lights: [{ x: 3.4, y: 1.5, radius: 4 }],
    });
    const { row } = await draw(level, CENTRE, { width: 3840, height: 2 });
    const reds = row(0).map((color) => parseInt(color.slice(1, 3), 16));
    expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(150);
    expect(Math.max(...reds.slice(1).map((red, x) => Math.abs(red - reds[x])))).toBe(1);
  });
});

describe('queries', () => {
  const things = {
    segments: [{ from: [3, 1], to: [3.5, 2], wall: 'stone' }],
    sprites: [{ x: 2.5, y: 3.5, texture: '#ffffff', size: 0.6 }],
  };

  test('a ray in the world meets cells, segments and sprites', () => {
    const level = room(things);
    const from = [2.5, 2.5, 0.5];
    expect(castRay(level, from, [-2, 0, 0])).toMatchObject({
      kind: 'cell',
      cell: [0, 2],
      face: 'east',
      distance: expect.closeTo(1.5, 4),
    });
    expect(castRay(level, from, [1, 0, -1])).toMatchObject({
      face: 'floor',
      point: [expect.closeTo(3, 4), 2.5, expect.closeTo(0, 4)],
    });
    expect(castRay(level, from, [0, 0, 1])).toMatchObject({ face: 'ceiling', cell: [2, 2] });
    expect(castRay(level, from, [0.75, -1, 0]).segment).toBe([...level.segments][0]);
    expect(castRay(level, from, [0, 1, 0]).sprite).toBe(level.sprites[0]);
    expect(castRay(level, from, [0, 1, 0], { sprites: () => false })).toMatchObject({ face: 'north' });
    expect(() => castRay(level, from, [0, 0, 0])).toThrow('must not be zero');
    expect(castRay(buildLevel([[0]]), [0.5, 0.5, 0.5], [1, 0, 0])).toBeUndefined();
  });

  test('a ray can start where another ended, or within the test of another', () => {
    const level = room(things);
    for (const east of [1, -1]) {
      const { point } = castRay(level, [2.5, 2.5, 0.5], [east, 0, 0]);
      expect(castRay(level, point, [-east, 0, 0]).distance).toBeCloseTo(3);
    }
    const sprites = () => !castRay(level, [1.5, 1.5, 0.5], [0, 0, -1]);
    expect(castRay(level, [2.5, 2.5, 0.5], [0.75, -1, 0], { sprites }).kind).toBe('segment');
  });

  test('a crowded column keeps its nearest slices', () => {
    const across = (x, wall) => ({ from: [x, 2], to: [x, 3], wall });
    const level = room({
      segments: [
        ...Array.from({ length: 250 }, (_, i) => across(3.5 + i / 1000, 'pane')),
        across(3.1, 'stone'),
      ],
    });
    expect(castRay(level, [2.5, 2.5, 0.5], [1, 0, 0]).distance).toBeCloseTo(0.6);
  });

  test('a ray through a pixel meets what the pixel shows, and goes through the holes of a grate', async () => {
    const level = room({ segments: [{ from: [3.2, 1], to: [3.2, 4], wall: 'grate' }] });
    const { row } = await draw(level, CENTRE, { width: 400, height: 10 });
    const kinds = row(5).map((_, x) => pick(level, CENTRE, { width: 400, height: 10 }, x, 5).kind);
    expect(kinds).toEqual(row(5).map((color) => (color === FACES.west ? 'cell' : 'segment')));
    expect(new Set(kinds).size).toBe(2);
  });
});
