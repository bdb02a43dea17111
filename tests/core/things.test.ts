import { expect, test } from 'vitest';
import { randomCamera } from '../../src/validation/random-camera.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';
import { boxesOf, createOracle } from './oracle.ts';
import { thingsOnRay, wallsOf } from './things-oracle.ts';

const { drawPixel, frameFor, hitInFrame, Pixel } = await bundle(ENGINE);

const [WIDTH, HEIGHT] = [640, 400];
const OFFSETS = [0, -0.01, 0.01, -0.4, 0.4, -1, 1];
/** Red is u and green is v. */
const RAMP = {
  width: 64,
  height: 64,
  data: Uint8Array.from({ length: 64 * 64 * 4 }, (_, i) => [(i & 255) + 2, (i >> 8) * 4 + 2, 0, 255][i % 4]),
};

/** A small random level with things in it, in which every picture is the ramp. */
function* furnishedLevels(count) {
  for (let seed = 0, found = 0; found < count; seed++) {
    const random = createRandom(seed);
    const level = randomLevel(random);
    if (level.cells.length > 400 || level.segments.size + level.sprites.length === 0) continue;
    found++;
    const images = new Map([...level.images.keys()].map((name) => [name, RAMP]));
    const sprites = level.sprites.map((sprite) => ({ ...sprite, opacity: 1 }));
    yield {
      seed,
      random,
      level: {
        ...level,
        images,
        sprites,
        lights: [],
        fog: undefined,
        ambient: undefined,
        shading: undefined,
      },
    };
  }
}

function drawn(frame, column, row) {
  const pixel = new Pixel();
  return Object.assign(pixel, { color: drawPixel(frame, pixel, column, row) });
}

test('doors, panes, segments, decals and sprites are where the oracle has them, the right way round', () => {
  const seen = { door: 0, pane: 0, segment: 0, decal: 0, sprite: 0 };
  for (const { seed, random, level } of furnishedLevels(times(50, 150))) {
    const camera = randomCamera(level, random);
    const frame = frameFor(level, camera, { width: WIDTH, height: HEIGHT });
    const oracle = createOracle(level, camera, WIDTH, HEIGHT);
    const [boxes, walls] = [boxesOf(level), wallsOf(level)];
    const inCell = (x, y) => boxes.filter((box) => box.x === Math.floor(x) && box.y === Math.floor(y));
    const floorAt = (x, y) => inCell(x, y)[0]?.to ?? 0;
    const ceilingAt = (x, y) =>
      inCell(x, y)[1]?.from ??
      level.cellTypes[level.cells[Math.floor(y) * level.width + Math.floor(x)]].ceilingHeight ??
      -Infinity;

    for (let sample = 0; sample < 150; sample++) {
      const [column, row] = [random.whole(0, WIDTH - 1), random.whole(0, HEIGHT - 1)];
      const hit = hitInFrame(frame, column, row);
      const pixel = drawn(frame, column, row);
      const is =
        hit?.segment ?? hit?.decal ?? hit?.sprite ?? (hit && hit.kind !== 'cell' ? hit.kind : undefined);
      const uv = [pixel.color & 255, (pixel.color >> 8) & 255].map((byte) => byte / 256);
      const texel = 1 / pixel.surface.width;
      const agrees = (across, down) => {
        const ray = oracle(column + 0.5 + across, row + 0.5 + down);
        const things = ray.blind ? [] : thingsOnRay(level, walls, ray, floorAt, ceilingAt);
        if (Math.min(ray.depth, things[0]?.depth ?? 1) < 1 / 16) return true;
        const nearest = things.filter(({ depth }) => depth < things[0].depth + 1e-4);
        if (!is) return things.length === 0;
        return nearest.some(
          (thing) =>
            thing.is === is &&
            thing.uv.every((share, i) => Math.abs(share - uv[i]) <= (texel === 1 ? 1 : texel * 0.55 + 0.004)),
        );
      };
      expect(
        OFFSETS.some((across) => OFFSETS.some((down) => agrees(across, down))),
        `seed ${seed}, pixel ${column}, ${row}`,
      ).toBe(true);
      if (is) seen[hit.kind]++;
    }
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(times(33, 100));
});
