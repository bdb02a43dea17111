import { expect, test } from 'vitest';
import { LAYER_LIGHT } from '../../src/core/constants.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { randomCamera } from '../../src/validation/random-camera.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';
import { channelsOf, createSight, normalOf, shareOf, skyUV } from './light-oracle.ts';
import { createOracle } from './oracle.ts';

const { drawPixel, drawStage, frameFor, hitInFrame, lightAt, Pixel } = await bundle(ENGINE);

const [WIDTH, HEIGHT] = [1920, 1080];
const picture = (width, height, channel) => ({
  width,
  height,
  data: Uint8Array.from({ length: 4 * width * height }, (_, i) =>
    channel((i >> 2) % width, (i >> 2) / width, i % 4),
  ),
});
const GREY = picture(64, 64, (x, y, channel) => (channel === 3 ? 255 : 120));
const channelsOfWord = (word, bits) => [0, 1, 2].map((i) => (word >> (i * bits)) & ((1 << bits) - 1));

/** Small random levels, with heights and roofs, in which every picture is grey. */
function* greyLevels(count) {
  for (let seed = 0, found = 0; found < count; seed++) {
    const random = createRandom(seed);
    const level = randomLevel(random);
    if (level.cells.length > 200 || level.cells.length < 9) continue;
    found++;
    const images = new Map([...level.images.keys()].map((name) => [name, GREY]));
    const sprites = level.sprites.slice(0, 4).map((sprite) => ({ ...sprite, opacity: 1 }));
    const plain = { images, sprites, lights: [], fog: undefined, ambient: undefined, shading: undefined };
    yield { seed, random, level: { ...level, ...plain } };
  }
}

test('several lights fall on cells and thin walls as the oracle has it, in the picture and in lightAt', () => {
  const seen = { lit: 0, shadowed: 0, several: 0, onWalls: 0 };
  for (const { seed, random, level: unlit } of greyLevels(times(25, 150))) {
    const lights = ['#ff4000', '#20ff40', '#0040ff', '#808080'].map((color) => {
      const { x, y, z } = randomCamera(unlit, random);
      const place = (value) => Math.floor(value * 1024 + 5) / 1024;
      return { x: place(x), y: place(y), z: place(z), color, radius: random.between(3, 12) };
    });
    const inMap = lights.filter(({ x, y }) => x < unlit.width && y < unlit.height);
    const level = { ...unlit, ambient: '#000000', lights: inMap };
    const isClear = createSight(level);
    const frame = frameFor(level, randomCamera(level, random), { width: WIDTH, height: HEIGHT });
    const spots = [];

    for (let sample = 0; sample < 120; sample++) {
      const [column, row] = [random.whole(0, WIDTH - 1), random.whole(0, HEIGHT - 1)];
      const hit = hitInFrame(frame, column, row);
      if (!hit || hit.kind === 'sprite' || hit.distance < 1 / 16 || hit.distance > 12) continue;
      const normal = hit.kind === 'cell' ? normalOf(hit.face) : undefined;
      const eye = [frame.eyeX, frame.eyeY, frame.eyeZ].map((value) => value / 2 ** 20);
      const off = normal ?? hit.point.map((value, i) => (eye[i] - value) / hit.distance);
      const point = hit.point.map((value, i) => value + off[i] / 2048);
      // Falloff is taken at the middle of a luxel, and a shadow that is thinner than one may be missed.
      const around = [-1, 1].flatMap((a) =>
        [-1, 1].flatMap((b) =>
          [-1, 1].map((c) => point.map((value, i) => value + ([a, b, c][i] * (normal?.[i] ? 0 : 1)) / 16)),
        ),
      );
      const nearby = [
        ...around,
        ...around.map((near) => near.map((value, i) => (value + 15 * point[i]) / 16)),
      ];
      const [least, most] = [
        [0, 0, 0],
        [0, 0, 0],
      ];
      let reaching = 0;
      for (const light of level.lights) {
        const shares = around.map((near) => shareOf(light, near, normal));
        if (Math.max(...shares) === 0) continue;
        const sees = (near) => isClear([light.x, light.y, light.z], near);
        const clear = sees(point);
        const sure = (normal ? nearby : [point.map((value, i) => value + off[i] / 16)]).every(
          (near) => sees(near) === clear,
        );
        channelsOf(light.color).forEach((channel, i) => {
          if (clear && sure) least[i] += channel * Math.min(...shares);
          if (clear || !sure) most[i] += channel * Math.max(...shares, shareOf(light, point, normal));
        });
        if (sure) seen[clear ? 'lit' : 'shadowed']++;
        reaching += +(clear && sure);
      }
      seen.several += +(reaching > 1);
      seen.onWalls += +!normal;
      const pixel = new Pixel();
      if (normal) drawStage(frame, pixel, column, row, LAYER_LIGHT);
      else drawPixel(frame, pixel, column, row);
      channelsOfWord(pixel.tint, 10).forEach((light, i) => {
        expect(light / 256, `seed ${seed}, pixel ${column}, ${row}`).toBeGreaterThan(least[i] - 0.03);
        expect(light / 256, `seed ${seed}, pixel ${column}, ${row}`).toBeLessThan(most[i] + 0.03);
      });
      spots.push(hit.point.map((value, i) => (value + eye[i]) / 2));
    }

    for (const [x, y, z] of spots.slice(0, 20)) {
      // Its rays end 1/64 of a unit short.
      const short = (light) => 1 / 64 / Math.hypot(light.x - x, light.y - y);
      const sees = (light) =>
        isClear(
          [light.x, light.y, light.z],
          [x + (light.x - x) * short(light), y + (light.y - y) * short(light), z],
        );
      const red = level.lights
        .filter(sees)
        .reduce((sum, light) => sum + channelsOf(light.color)[0] * shareOf(light, [x, y, z]), 0);
      expect(Math.abs(lightAt(level, { x, y, z }).red - red), `seed ${seed}`).toBeLessThan(0.03);
    }
  }
  for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(times(50, 300));
});

test('fog grows evenly with depth, and the sky is the panorama, as the oracle has them', () => {
  /** Red is across and green is down. */
  const panorama = picture(256, 256, (x, y, channel) => [x, Math.floor(y), 0, 255][channel]);
  const seen = { sky: 0, fog: 0 };
  for (const { seed, random, level: grey } of greyLevels(times(25, 150))) {
    const fog = { color: '#ff8000', distance: random.between(1, 20) };
    const images = new Map([...grey.images, ['panorama', panorama]]);
    const bare = { sprites: [], segments: new Set(), decals: new Set() };
    const level = { ...grey, ...bare, images, fog, sky: 'panorama' };
    const camera = randomCamera(level, random);
    const frame = frameFor(level, camera, { width: WIDTH, height: HEIGHT });
    const oracle = createOracle(level, camera, WIDTH, HEIGHT);
    for (let sample = 0; sample < 60; sample++) {
      const [column, row] = [random.whole(0, WIDTH - 1), random.whole(0, HEIGHT - 1)];
      const [hit, ray] = [hitInFrame(frame, column, row), oracle(column + 0.5, row + 0.5)];
      const pixel = new Pixel();
      const color = channelsOfWord(drawPixel(frame, pixel, column, row), 8);
      if (ray.blind || (hit?.face ?? hit?.kind ?? 'sky') !== ray.face) continue;
      const share = Math.min(ray.depth / fog.distance, 1);
      const texel = channelsOfWord(frame.texels[pixel.texel], 8);
      const expected = hit
        ? channelsOf(fog.color).map((channel, i) => texel[i] + (255 * channel - texel[i]) * share)
        : [...skyUV(ray).map((part) => 256 * part - 0.5), 0];
      const error = (value, i) =>
        Math.min(Math.abs(value - expected[i]), hit ? 255 : 256 - Math.abs(value - expected[i]));
      expect(Math.max(...color.map(error)), `seed ${seed}, pixel ${column}, ${row}`).toBeLessThan(1.6);
      seen[hit ? 'fog' : 'sky']++;
    }
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(times(200, 1200));
});

test("a shadow's edge at 4K is within a pixel of where it should be", () => {
  const light = { x: 4.5, y: 2.25, z: 1.25, radius: 9, color: '#ffffff' };
  const level = buildLevel({
    map: ['......', '......', '...l..', '......', '......'],
    legend: { '.': { floor: 'tile', ceiling: 'sky' }, l: { wall: 'wood', height: 0.6 } },
    ambient: '#000000',
    lights: [light],
  });
  const camera = { x: 0.2, y: 2.4, z: 0.7, angle: 5, look: -0.2, fov: 66 };
  const frame = frameFor(level, camera, { width: 3840, height: 2160 });
  const [oracle, isClear] = [createOracle(level, camera, 3840, 2160), createSight(level)];
  const isLit = (column, row) => {
    const { eye, dir, depth } = oracle(column + 0.5, row + 0.5);
    return isClear([light.x, light.y, light.z], [eye[0] + dir[0] * depth, eye[1] + dir[1] * depth, 1 / 2048]);
  };
  let edges = 0;
  for (let row = 1420; row < 2160; row += 37) {
    for (let column = 8; column < 3830; column += 8) {
      if (isLit(column, row) === isLit(column + 8, row)) continue;
      edges++;
      for (let near = column - 24; near < column + 32; near++) {
        const lit = drawStage(frame, new Pixel(), near, row, LAYER_LIGHT) > 0;
        expect([isLit(near - 1, row), isLit(near + 1, row)], `pixel ${near}, ${row}`).toContain(lit);
      }
    }
  }
  expect(edges).toBeGreaterThan(8);
});
