import { expect, test } from 'vitest';
import { HALF_MASK, SLICE_SIDES, TEXEL_SIZE } from '../../src/core/constants.ts';
import { randomCamera } from '../../src/validation/random-camera.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';
import { boxesOf, createOracle } from './oracle.ts';
import { isClear, outlineOf, thingsOnRay, wallsOf } from './things-oracle.ts';

const { drawPixel, frameFor, hitInFrame, lightAt, Pixel } = await bundle(ENGINE);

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
  drawPixel(frame, pixel, column, row);
  return pixel;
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
      const is = hit?.segment ?? hit?.decal ?? hit?.sprite ?? (pixel.slice ? hit.kind : undefined);
      const uv = [pixel.color & 255, (pixel.color >> 8) & 255].map((byte) => byte / 256);
      const texel = 1 / (frame.lists[pixel.slice * TEXEL_SIZE + SLICE_SIDES] & HALF_MASK);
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

test('points are lit if, and only if, they are in reach and have a line of sight to the light', () => {
  const seen = { lit: 0, shadowed: 0, beyond: 0 };
  for (const { seed, random, level: furnished } of furnishedLevels(times(40, 200))) {
    const spot = randomCamera(furnished, random);
    const light = {
      x: spot.x + 0.0013,
      y: spot.y + 0.0017,
      z: spot.z + 0.003,
      color: '#ffffff',
      radius: random.between(2, 12),
      intensity: 2,
    };
    const segments = new Set(
      [...furnished.segments].map((segment) => ({ ...segment, top: segment.top ?? 64 })),
    );
    const level = { ...furnished, segments, ambient: '#000000', lights: [light] };
    const boxes = boxesOf(level).filter((box) => light.z >= box.from && (box.slab || light.z < box.to));
    if (
      light.x >= level.width ||
      light.y >= level.height ||
      boxes.some(({ x, y }) => x === Math.floor(light.x) && y === Math.floor(light.y))
    )
      continue;
    const heightOf = ({ top, from }) =>
      top ??
      level.cellTypes[level.cells[Math.floor(from[1]) * level.width + Math.floor(from[0])]].ceilingHeight;
    const sheets = wallsOf({ ...level, decals: [] }).filter(
      (wall) => light.z >= (wall.bottom ?? -Infinity) && light.z < heightOf(wall),
    );
    const blockers = [...sheets, ...boxes.flatMap(({ x, y }) => outlineOf(x, y))];
    /** `undefined` on the very edge of a shadow. */
    const sees = (x, y) => {
      const views = [
        [1e-4, 0],
        [-1e-4, 0],
        [0, 1e-4],
        [0, -1e-4],
      ].map(([dx, dy]) => isClear(blockers, [light.x, light.y], [x + dx, y + dy]));
      return views.every((view) => view === views[0]) ? views[0] : undefined;
    };

    const camera = randomCamera(level, random);
    const frame = frameFor(level, camera, { width: WIDTH, height: HEIGHT });
    for (let sample = 0; sample < 300; sample++) {
      const [column, row] = [random.whole(0, WIDTH - 1), random.whole(0, HEIGHT - 1)];
      const hit = hitInFrame(frame, column, row);
      if (hit?.kind !== 'cell' || hit.distance < 1 / 16) continue;
      const outward = {
        west: [-1, 0, 0],
        east: [1, 0, 0],
        north: [0, -1, 0],
        south: [0, 1, 0],
        ceiling: [0, 0, -1],
      }[hit.face.split(' ')[0]] ?? [0, 0, 1];
      const toLight = [light.x, light.y, light.z].map((value, i) => value - hit.point[i]);
      const facing = toLight.reduce((sum, value, i) => sum + value * outward[i], 0);
      const reach = Math.hypot(...toLight) / light.radius;
      const [x, y, z] = hit.point.map((value, i) => value + 3e-4 * outward[i]);
      const clear =
        sees(x, y) === sees(x + 2e-3 * outward[0], y + 2e-3 * outward[1]) ? sees(x, y) : undefined;
      const kind =
        reach > 1
          ? 'beyond'
          : clear === false
            ? 'shadowed'
            : clear && reach < 0.85 && facing > 0.1
              ? 'lit'
              : undefined;
      if (!kind) continue;
      const where = `seed ${seed}, pixel ${column}, ${row}: ${kind}`;
      expect(drawn(frame, column, row).tint > 0, where).toBe(kind === 'lit');
      expect(lightAt(level, { x, y, z }).brightness > 0, where).toBe(kind === 'lit');
      seen[kind]++;
    }
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(times(200, 1000));
});
