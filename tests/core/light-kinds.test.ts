// The sun, spotlights, glow and ambient occlusion, against float64 formulas that are taken from the docs.

import { expect, test } from 'vitest';
import { LAYER_LIGHT } from '../../src/core/constants.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { randomCamera } from '../../src/validation/random-camera.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';
import { createSight, normalOf, shareOf, skyUV } from './light-oracle.ts';
import { createOracle } from './oracle.ts';

const { drawOnCpu, drawPixel, drawStage, frameFor, lightAt, Pixel } = await bundle(ENGINE);

const [WIDTH, HEIGHT] = [1920, 1080];
const RADIANS = Math.PI / 180;
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const towards = (angle, pitch) => [
  Math.cos(angle * RADIANS) * Math.cos(pitch * RADIANS),
  Math.sin(angle * RADIANS) * Math.cos(pitch * RADIANS),
  Math.sin(pitch * RADIANS),
];

/** The red light that is drawn at random pixels lies among what `expected` gives within a luxel of each. */
function checkLight(level, camera, random, expected) {
  const frame = frameFor(level, camera, { width: WIDTH, height: HEIGHT });
  const oracle = createOracle(level, camera, WIDTH, HEIGHT);
  const sure = [];
  for (let sample = 0; sample < 80; sample++) {
    const [column, row] = [random.whole(0, WIDTH - 1), random.whole(0, HEIGHT - 1)];
    const { eye, dir, depth, face } = oracle(column + 0.5, row + 0.5);
    const same = [-1, 2].every((offset) => oracle(column + offset, row + offset).face === face);
    if (depth > 12 || depth < 1 / 16 || !same) continue;
    const normal = normalOf(face);
    const point = eye.map((start, i) => start + dir[i] * depth + normal[i] / 2048);
    const steps = [-1 / 8, -1 / 16, 0, 1 / 16, 1 / 8];
    const [first, second] = [0, 1, 2].filter((axis) => normal[axis] === 0);
    const around = steps.flatMap((a) =>
      steps.map((b) =>
        expected(
          point.map((value, i) => value + (i === first ? a : i === second ? b : 0)),
          normal,
        ),
      ),
    );
    const light = (drawStage(frame, new Pixel(), column, row, LAYER_LIGHT) & 1023) / 256;
    expect(light, `pixel ${column}, ${row}`).toBeGreaterThan(Math.min(...around) - 0.02);
    expect(light, `pixel ${column}, ${row}`).toBeLessThan(Math.max(...around) + 0.02);
    if (Math.max(...around) - Math.min(...around) < 0.2) sure.push(light);
  }
  return sure;
}

test('the sun lights what can see the sky its way', () => {
  const lights = [];
  for (let seed = 0, found = 0; found < times(12, 60); seed++) {
    const random = createRandom(seed);
    const bare = randomLevel(random);
    const furnished = bare.cellTypes.some((type) => type.door);
    if (furnished || bare.cells.length > 120 || bare.cells.length < 9) continue;
    found++;
    const sun = { angle: random.between(0, 360), elevation: random.between(5, 89) };
    const level = { ...bare, lights: [], ambient: '#000000', sun };
    const [way, isClear] = [towards(sun.angle, sun.elevation), createSight(level)];
    const sees = (point) =>
      isClear(
        point,
        point.map((value, i) => value + 1000 * way[i]),
      );
    const expected = (point, normal) => +sees(point) * (1 - (1 - Math.max(dot(normal, way), 0)) ** 2);
    const camera = randomCamera(level, random);
    lights.push(...checkLight(level, camera, random, expected));
    const spot = { x: Math.floor(camera.x) + 0.5, y: Math.floor(camera.y) + 0.5, z: camera.z + 0.01 };
    // Its ray starts 1/64 of a unit nearer to the sun.
    const start = [spot.x, spot.y, spot.z].map((value, i) => value + towards(sun.angle, 0)[i] / 64);
    expect(lightAt(level, spot).red, `seed ${seed}`).toBe(0.75 * +sees(start));
    expect(lightAt({ ...level, sun: { ...sun, elevation: 0 } }, spot).red).toBe(0);
  }
  expect(lights.filter((light) => light > 0.3).length).toBeGreaterThan(50);
  expect(lights.filter((light) => light === 0).length).toBeGreaterThan(50);
});

const ROOM = {
  map: ['######', '#....#', '#....#', '#....#', '#....#', '######'],
  legend: { '#': { wall: 'stone' }, '.': { floor: 'stone', ceiling: 'stone', ceilingHeight: 2 } },
};
const cameraIn = (random) => ({ x: 2.7, y: 3.2, z: 1, angle: random.between(0, 360), look: 0, fov: 110 });

test('a spotlight fades to its rim, and gives nothing outside it', () => {
  const lights = [];
  for (let seed = 0; seed < times(8, 40); seed++) {
    const random = createRandom(seed);
    const camera = cameraIn(random);
    const aim = { cone: random.between(20, 180), angle: camera.angle, pitch: random.between(-40, 40) };
    const light = { x: 3, y: 3, z: 1.25, radius: 12, color: '#ffffff', ...aim };
    const expected = (point, normal) => {
      const way = point.map((value, i) => value - [light.x, light.y, light.z][i]);
      const cosine = Math.max(dot(way, towards(aim.angle, aim.pitch)) / Math.hypot(...way), 0);
      const inside = Math.max(1 - (1 - cosine ** 2) / Math.sin((aim.cone / 2) * RADIANS) ** 2, 0);
      return shareOf(light, point, normal) * inside ** 2 * (3 - 2 * inside);
    };
    lights.push(
      ...checkLight(buildLevel({ ...ROOM, ambient: '#000000', lights: [light] }), camera, random, expected),
    );
  }
  expect(lights.filter((light) => light > 0.3).length).toBeGreaterThan(30);
  expect(lights.filter((light) => light === 0).length).toBeGreaterThan(30);
});

test('ambient light fades towards each crease within half a unit', () => {
  const random = createRandom(1);
  const level = buildLevel({ ...ROOM, ambientOcclusion: 0.6 });
  const expected = ([x, y, z], normal) => {
    const gaps = [
      [x - 1, 5 - x],
      [y - 1, 5 - y],
      [z, 2 - z],
    ]
      .filter((_, axis) => normal[axis] === 0)
      .flat();
    return 0.4 + 0.6 * gaps.reduce((open, gap) => open * (1 - Math.min(Math.max(1 - 2 * gap, 0), 1) ** 3), 1);
  };
  const lights = [1, 2, 3, 4].flatMap(() => checkLight(level, cameraIn(random), random, expected));
  expect(lights).toContain(1);
  expect(lights.filter((light) => light < 0.98).length).toBeGreaterThan(5);
});

test('whatever glows shows its own colours, in any light', () => {
  const json = {
    map: ['#####', '#..p#', '#####'],
    legend: {
      '#': { wall: 'sign' },
      '.': { floor: 'sign', ceiling: 'sign' },
      p: { floor: 'sign', ceiling: 'sign', pane: 'sign' },
    },
    textures: { sign: { image: 'brick', glow: true } },
    sprites: [{ x: 2.8, y: 1.4, texture: 'sign', size: 0.3 }],
  };
  const lit = {
    ambient: '#102030',
    shading: 1,
    ambientOcclusion: 1,
    lights: [{ x: 2, y: 1.5, color: '#ff0000' }],
  };
  const draw = (each) =>
    drawOnCpu(frameFor(buildLevel(each), { x: 1.2, y: 1.5, angle: 0 }, { width: 96, height: 60 })).slice();
  expect(draw({ ...json, ...lit })).toEqual(draw(json));
  expect(draw({ ...json, ...lit, textures: { sign: { image: 'brick' } } })).not.toEqual(draw(json));
});

test('under a pitch, and in a mirror, the sky is still the panorama', () => {
  const data = Uint8Array.from({ length: 4 * 256 * 256 }, (_, i) => [(i >> 2) % 256, i >> 10, 0, 255][i % 4]);
  const json = {
    map: ['..M'],
    legend: { '.': { floor: '#000000', ceiling: 'sky' }, M: { wall: 'mirror', height: 9 } },
    textures: { mirror: { image: '#000000', reflect: 1 } },
    sky: 'panorama.png',
  };
  const level = buildLevel(json, new Map([['panorama.png', { width: 256, height: 256, data }]]));
  const random = createRandom(2);
  const seen = { sky: 0, west: 0 };
  for (let sample = 0; sample < 400; sample++) {
    const pitch = random.pick([0, 90, random.between(20, 90)]);
    const camera = { x: 1.7, y: 0.5, z: 0.5, angle: random.between(0, 360), pitch, look: 0, fov: 90 };
    const [column, row] = [random.whole(0, 639), random.whole(0, 199)];
    const { dir, face } = createOracle(level, camera, 640, 400)(column + 0.5, row + 0.5);
    const slope = pitch === 0 ? dir[2] : dir[2] / Math.hypot(dir[0], dir[1]);
    const expected = skyUV({ dir: [face === 'west' ? -dir[0] : dir[0], dir[1]], slope });
    const color = drawPixel(frameFor(level, camera, { width: 640, height: 400 }), new Pixel(), column, row);
    expect(Math.abs((color & 255) + 0.5 - 256 * expected[0])).toBeLessThan(0.6);
    expect(Math.abs(((color >> 8) & 255) + 0.5 - 256 * expected[1])).toBeLessThan(0.6);
    seen[face]++;
  }
  expect(Math.min(seen.sky, seen.west)).toBeGreaterThan(50);
});
