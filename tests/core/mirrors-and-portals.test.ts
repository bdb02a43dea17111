// The oracle for a mirror is a doubled room, and for a portal a joined one. Neither takes a ray through anything.

import { expect, test } from 'vitest';
import { buildLevel } from '../../src/formats/level-json.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const { castRay, drawOnCpu, frameFor, lightAt, setTexture } = await bundle(ENGINE);

const [WIDTH, HEIGHT] = [240, 150];
const picture = (color) => ({
  width: 4,
  height: 4,
  data: Uint8Array.from({ length: 64 }, (_, i) => color((i >> 2) % 4, i >> 4)[i % 4] ?? 255),
});
const ring = (x, y) => +(x % 3 > 0) + +(y % 3 > 0);
const IMAGES = new Map([
  // The same however it is turned or flipped, and one that is not.
  ['even.png', picture((x, y) => [60 + 80 * ring(x, y), 200 - 70 * ring(x, y), 90])],
  ['uneven.png', picture((x, y) => [40 + 60 * x, 60, 40 + 60 * y])],
  ['front.png', picture((x, y) => [250, 40 * ring(x, y), 0, ring(x, y) ? 255 : 0])],
  ['back.png', picture((x, y) => [0, 40 * ring(x, y), 250, ring(x, y) ? 255 : 0])],
]);
const TEXTURES = {
  person: { directions: ['front.png', '#00ff00', 'back.png', '#00ff00'] },
  mirror: { image: '#ff00ff', reflect: 1 },
};

function draw(json, camera, time = 0) {
  const level = buildLevel({ sky: '#3060a0', ...json, textures: { ...TEXTURES, ...json.textures } }, IMAGES);
  return drawOnCpu(frameFor(level, camera, { width: WIDTH, height: HEIGHT, time })).slice();
}

const channels = (word) => [0, 8, 16].map((shift) => (word >> shift) & 255);

/** How many pixels have a channel that the other picture lacks within one pixel, both ways round. */
function strays(a, b, tolerance = 0) {
  const around = [-WIDTH, 0, WIDTH].flatMap((down) => [down - 1, down, down + 1]);
  const lacks = (from, to, at) =>
    channels(from[at]).some(
      (value, i) => !around.some((step) => Math.abs(value - channels(to[at + step] ?? 0)[i]) <= tolerance),
    );
  return [...a.keys()].filter((at) => a[at] !== b[at] && (lacks(a, b, at) || lacks(b, a, at))).length;
}

function legendOf(wall, rise = 0) {
  const open = (floor, ceiling) => ({
    floor: 'even.png',
    ceiling: 'even.png',
    floorHeight: rise + floor,
    ceilingHeight: rise + ceiling,
  });
  return [
    { wall, height: rise + 2 },
    open(0, 2),
    open(0.25, 2),
    open(-0.5, 1.5),
    { ...open(0, 2), pane: 'front.png' },
  ];
}
const keyed = (symbols, types) => Object.fromEntries(types.map((type, i) => [symbols[i], type]));

/** Five rows of cells, open to the east. */
const randomRoom = (random) => [
  '#####',
  ...[1, 2, 3].map(() => `#.${random.pick(['.', '.', 'a', 'b', '#'])}..`),
  '#####',
];
const randomEye = (random, x) => ({
  x,
  y: random.between(1.1, 3.9),
  z: random.between(0.3, 1.4),
  angle: random.between(-30, 30),
  look: random.between(-0.2, 0.2),
  pitch: random.pick([0, 0, random.between(-30, 30)]),
  fov: 80,
});

test('a mirror draws what a doubled room would', () => {
  for (let seed = 0; seed < times(6, 40); seed++) {
    const random = createRandom(seed);
    const rows = randomRoom(random);
    const legend = { ...keyed('#.abp', legendOf('even.png')), M: { wall: 'mirror', height: 2 } };
    const sprite = {
      x: 3.8,
      y: random.between(1.5, 3.5),
      texture: 'person',
      angle: random.between(0, 360),
      size: 0.7,
    };
    const light = { x: 1.5, y: 2.4, z: 1.2, radius: 3.4, color: '#a08040' };
    const shared = { legend, ambient: '#909090', fog: { color: '#ffffff', distance: 30 } };
    const camera = randomEye(random, random.between(3.1, 3.4));
    const mirrored = draw(
      { ...shared, map: rows.map((row) => `${row}M`), sprites: [sprite], lights: [light] },
      camera,
    );
    const doubled = {
      ...shared,
      map: rows.map((row) => row + [...row].reverse().join('')),
      sprites: [sprite],
      lights: [light, { ...light, x: 10 - light.x }],
    };
    const twin = { ...sprite, x: 10 - sprite.x, angle: 180 - sprite.angle };
    expect(strays(mirrored, draw({ ...doubled, sprites: [sprite, twin] }, camera), 2), `seed ${seed}`).toBe(
      0,
    );
    if (seed === 0) expect(strays(mirrored, draw(doubled, camera), 2)).toBeGreaterThan(20);
  }
});

test('still water draws the room upside down, mixed with its own colour', () => {
  const map = ['#######', '#.....#', '#...#.#', '#.....#', '#######'];
  const wall = { wall: 'even.png', height: 2 };
  const sprite = { x: 3.5, y: 1.8, texture: 'front.png', size: 0.5 };
  const camera = { x: 1.3, y: 2.2, z: 0.6, angle: 5, look: -0.2, fov: 80 };
  const over = (reflect, sprites, ripple = 0, time = 0) =>
    draw(
      {
        map,
        legend: { '#': wall, '.': { floor: 'pool', ceiling: 'even.png', ceilingHeight: 2 } },
        textures: { pool: { image: '#204060', reflect, ripple } },
        sprites,
      },
      camera,
      time,
    );
  const legend = {
    '#': wall,
    '.': { floor: 'even.png', ceiling: 'even.png', floorHeight: -2, ceilingHeight: 2 },
  };
  const sprites = [0, -0.5].map((z) => ({ ...sprite, z }));
  const [dull, half, full] = [0, 0.5, 1].map((reflect) => over(reflect, [sprite]));
  expect(strays(full, draw({ map, legend, sprites }, camera))).toBe(0);
  const mean = (at) => channels(dull[at]).map((value, i) => Math.ceil((value + channels(full[at])[i]) / 2));
  expect([...half.keys()].filter((at) => String(channels(half[at])) !== String(mean(at)))).toEqual([]);

  // Ripples only slide a row's pixels along it, by at most 1/32 of the focal length.
  const [still, rippled] = [over(1, []), over(1, [], 1)];
  const isInRow = (at) => still.subarray(Math.max(at - 5, 0), at + 6).includes(rippled[at]);
  expect([...full.keys()].filter((at) => !isInRow(at))).toEqual([]);
  expect(strays(rippled, still)).toBeGreaterThan(50);
  expect(strays(rippled, over(1, [], 1, 1))).toBeGreaterThan(50);
});

test('a portal draws what a joined room would, however it turns and rises, and light shines through', () => {
  for (let seed = 0; seed < times(8, 48); seed++) {
    const random = createRandom(seed);
    const [turns, rise] = [seed % 4, random.whole(-3, 3)];
    const near = randomRoom(random);
    const far = randomRoom(random).map((row) => [...row].reverse().join(''));
    // The far room is turned about its own middle, and put 8 cells to the east.
    const carry = ([x, y]) => {
      let [east, south] = [x - 7.5, y - 2.5];
      for (let turn = 0; turn < turns; turn++) [east, south] = [-south, east];
      return { x: east + 10.5, y: south + 3.5 };
    };
    const grid = Array.from({ length: 7 }, (_, y) => [...(near[y] ?? '#####'), ...'#WWWWWWWW']);
    far.forEach((row, y) =>
      [...row].forEach((symbol, x) => {
        const to = carry([x + 5.5, y + 0.5]);
        grid[to.y - 0.5][to.x - 0.5] = 'W,ABP'['#.abp'.indexOf(symbol)];
      }),
    );
    const portals = [1, 2, 3].map((y) => {
      const to = carry([4.5, y + 0.5]);
      const face = ['east', 'south', 'west', 'north'][turns];
      return { from: { x: 5, y, face: 'west' }, to: { x: to.x - 0.5, y: to.y - 0.5, face } };
    });
    const legend = {
      ...keyed('#.abp', legendOf('uneven.png')),
      ...keyed('W,ABP', legendOf('uneven.png', rise)),
    };
    const sprite = {
      x: 6.2,
      y: random.between(1.5, 3.5),
      texture: 'person',
      angle: random.between(0, 360),
      size: 0.7,
    };
    const crossing = { x: 4.9, y: 1.5, texture: 'front.png', size: 0.6, glow: true };
    const lights = [
      { x: 3.6, y: 2.3, z: 1.1, radius: 5, color: '#804020' },
      { x: 6.4, y: 2.7, z: 1.6, radius: 5, color: '#204080' },
    ];
    const camera = randomEye(random, random.pick([3.2, 4.2, 4.999]));
    const joined = { map: near.map((row, y) => row + far[y]), legend, ambient: '#707070', lights };
    const apart = {
      ...joined,
      map: grid.map((row) => row.join('')),
      portals,
      sprites: [crossing, { ...sprite, ...carry([sprite.x, sprite.y]), angle: sprite.angle + 90 * turns }],
      lights: [lights[0], { ...lights[1], ...carry([6.4, 2.7]), z: 1.6 + rise }],
    };
    const expected = draw({ ...joined, sprites: [crossing, sprite] }, camera);
    expect(strays(draw(apart, camera), expected, 3), `seed ${seed}`).toBe(0);

    const level = buildLevel({ ...apart, sprites: [] }, IMAGES);
    const whole = buildLevel(joined, IMAGES);
    const spot = { x: 4.5, y: 2.5, z: 0.9 };
    expect(lightAt(level, spot).blue).toBeCloseTo(lightAt(whole, spot).blue, 2);
    const [hit, straight] = [level, whole].map((each) => castRay(each, [4.5, 2.5, 0.9], [1, 0.1, 0]));
    const { x, y } = carry(straight.point);
    expect(hit.distance).toBeCloseTo(straight.distance, 3);
    [x, y, 0.9 + rise].forEach((value, axis) => expect(hit.point[axis]).toBeCloseTo(value, 3));
  }
});

test.each([
  ['facing mirrors', { legend: { M: { wall: 'mirror' } } }],
  [
    'a portal that loops',
    {
      legend: { M: { wall: '#ff00ff' } },
      portals: [{ from: { x: 0, y: 1, face: 'east' }, to: { x: 2, y: 1, face: 'west' } }],
    },
  ],
])('%s end after 16 bounces, in the colour of the face', (_, json) => {
  const legend = { '#': { wall: '#000000' }, '.': { floor: '#000000', ceiling: '#000000' }, ...json.legend };
  const row = draw({ ...json, legend, map: ['###', 'M.M', '###'] }, { x: 1.5, y: 1.5, angle: 0, fov: 30 });
  const end = row.subarray((HEIGHT / 2) * WIDTH, (HEIGHT / 2 + 1) * WIDTH).filter((word) => (word & 255) > 0);
  const focal = WIDTH / 2 / Math.tan(Math.PI / 12);
  expect(Math.abs(end.length - focal / 16.5)).toBeLessThan(1);
});

const CORRIDORS = {
  map: ['#######', '#..#..#', '#######'],
  portals: [{ from: { x: 3, y: 1, face: 'west' }, to: { x: 3, y: 1, face: 'east' } }],
};

test("ambient occlusion leaves a portal's threshold as light as the floor before it", () => {
  const camera = { x: 1.5, y: 1.5, angle: 0, look: -0.3 };
  const plain = {
    legend: { '#': { wall: '#ffffff' }, '.': { floor: '#ffffff', ceiling: '#ffffff' } },
    ambientOcclusion: 1,
  };
  const middle = (json) => draw({ ...plain, ...json }, camera).filter((_, at) => at % WIDTH === WIDTH / 2);
  expect(middle(CORRIDORS)).toEqual(middle({ map: ['######', '#....#', '######'] }));
});

test('a portal that is taken away is shut, also when the tables are rebuilt, and portals can change without end', () => {
  const level = buildLevel(
    { ...CORRIDORS, segments: [{ from: [5, 1.1], to: [5.2, 1.1], wall: 'even.png' }] },
    IMAGES,
  );
  const reach = () => castRay(level, [1.5, 1.5, 0.5], [1, 0, 0]).distance;
  expect(reach()).toBeCloseTo(3.5);
  level.portals = [];
  setTexture(level, 'even.png', IMAGES.get('front.png'));
  expect(reach()).toBeCloseTo(1.5);

  const pillars = buildLevel({ map: ['.'.repeat(1025), '.#'.repeat(512) + '.'] });
  for (let shift = 0; shift < times(2, 70); shift++) {
    const face = (index) => ({ x: 2 * index + 1, y: 1, face: 'north' });
    pillars.portals = Array.from({ length: 256 }, (_, i) => ({
      from: face(i),
      to: face(256 + ((i + shift) % 256)),
    }));
    expect(frameFor(pillars, { x: 1.5, y: 0.5, angle: 90 }, { width: 1, height: 1 }).finishes).not.toBe(0);
  }
});
