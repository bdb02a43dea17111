import { expect, test } from 'vitest';
import { LAYER_TEXEL, UNIT } from '../../src/core/constants.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { randomCamera, randomPitch } from '../../src/validation/random-camera.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';
import { createOracle } from './oracle.ts';

const { drawStage, FACE_NAMES, frameFor, Pixel } = await bundle(ENGINE);

const OFFSETS = [0, -0.001, 0.001, -0.01, 0.01, -0.3, 0.3, -1, 1];

/** The pixel's cell and face must be seen within one pixel, and its u, v and depth lie among what is seen there. */
function disagreement(oracle, frame, column, row) {
  const pixel = new Pixel();
  drawStage(frame, pixel, column, row, LAYER_TEXEL);
  const ours = {
    face: FACE_NAMES[pixel.face],
    cell: [pixel.cellX, pixel.cellY],
    depth: pixel.depth / 2 ** 18,
    u: pixel.u / UNIT,
    v: pixel.v / UNIT,
  };
  const centre = oracle(column + 0.5, row + 0.5);
  if (Math.min(centre.depth, ours.face === 'sky' ? 1 : ours.depth) < 1 / 16 || Math.abs(centre.slope) > 31)
    return undefined;
  const seen = [];
  // Far away a pixel spans many cells, so the row at which the oracle's plane has our depth is tried as well.
  const sameDepth = centre.slope * frame.focal * (1 - centre.depth / ours.depth);
  for (const across of OFFSETS) {
    for (const down of Math.abs(sameDepth) <= 1 ? [...OFFSETS, sameDepth] : OFFSETS) {
      const hit = oracle(column + 0.5 + across, row + 0.5 + down);
      if (hit.face !== ours.face) continue;
      if (ours.face === 'sky') return undefined;
      if (String(hit.cell) === String(ours.cell)) seen.push(hit);
      const among = (key) =>
        seen.some((a) => a[key] <= ours[key] + 1e-3) && seen.some((a) => a[key] >= ours[key] - 1e-3);
      if (among('u') && among('v') && among('depth')) return undefined;
    }
  }
  return { column, row, ours, centre };
}

function check(level, camera, width, height, samples, random) {
  const oracle = createOracle(level, camera, width, height);
  const frame = frameFor(level, camera, { width, height, strips: 0 });
  const pixels = Array.from({ length: samples }, () => [
    random.whole(0, width - 1),
    random.whole(0, height - 1),
  ]);
  return pixels.map(([column, row]) => disagreement(oracle, frame, column, row)).filter(Boolean);
}

test.each([
  [97, 61],
  [7680, 4320],
])('random levels agree with the oracle at %ix%i', (width, height) => {
  for (let seed = 0; seed < times(20, 150); seed++) {
    const random = createRandom(seed + width);
    const level = randomLevel(random);
    const samples = Math.min(1000, Math.ceil(40_000 / level.cells.length));
    expect(check(level, randomCamera(level, random), width, height, samples, random), `seed ${seed}`).toEqual(
      [],
    );
  }
});

test('a pitched camera agrees with the oracle', () => {
  for (let seed = 0; seed < times(12, 80); seed++) {
    const random = createRandom(seed);
    const level = randomLevel(random);
    const camera = { ...randomCamera(level, random), pitch: randomPitch(random) };
    const samples = Math.min(500, Math.ceil(20_000 / level.cells.length));
    expect(check(level, camera, 640, 400, samples, random), `seed ${seed}`).toEqual([]);
  }
});

test('the far end of the longest map agrees with the oracle at 8K', () => {
  const level = buildLevel([`${'0'.repeat(2047)}1`, '0'.repeat(2048), `${'0'.repeat(2046)}11`]);
  const camera = { x: 0.3, y: 1.4, z: 0.5, angle: 0.01, look: 0, fov: 30 };
  const oracle = createOracle(level, camera, 7680, 4320);
  const frame = frameFor(level, camera, { width: 7680, height: 4320, strips: 0 });
  expect(oracle(3830.5, 2160.5).depth).toBeGreaterThan(2000);
  for (let column = 3820; column < 3860; column += 2) {
    for (let row = 2154; row < 2168; row++) expect(disagreement(oracle, frame, column, row)).toBeUndefined();
  }
});

test('the oracle notices a camera that is two pixels off', () => {
  const level = buildLevel(['1111', '1001', '1001', '1111']);
  const camera = { x: 1.5, y: 1.5, z: 0.5, angle: 20, look: 0, fov: 66 };
  const frame = frameFor(level, { ...camera, angle: 21.5 }, { width: 100, height: 60, strips: 0 });
  expect(disagreement(createOracle(level, camera, 100, 60), frame, 50, 30)).toBeDefined();
});
