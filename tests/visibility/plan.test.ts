// The parts of the 2D view that need no browser.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openGroundNear, randomWalls } from '../../src/app/plan/board.ts';
import { acrossOf, coneOf, traceAcross } from '../../src/app/plan/cone.ts';
import { describeStep } from '../../src/app/map/draw-trace.ts';
import { castFan } from '../../src/app/plan/fan.ts';
import { ahead } from '../../src/app/map/geometry.ts';
import { buildLevel } from '../../src/index.ts';
import { frameFor, tracePixel } from '../../src/validation/trace.ts';
import { createOccluders } from '../../src/visibility/occluders.ts';
import { bruteCanSee } from './brute-force.ts';
import { levelOf } from './maps.ts';

const BOUNDS = [-1, -1, 17, 11];
const fanOf = (source, at, count) => castFan(at, createOccluders(source).edgesFrom(at, BOUNDS), count);
const viewOf = (strips) => ({
  level: levelOf(['#####', '#...#', '#...#', '#####']),
  camera: { x: 1.25, y: 1.5, z: 0.5, angle: 30, look: 0, fov: 60 },
  settings: { width: 640, height: 400, strips, prepass: true },
});

it('stops each ray at the nearest wall, and no ray that meets none', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: 24 }), (seed, count) => {
    const [walls, at] = [randomWalls(seed), [5.3, 4.1]];
    fanOf(walls, at, count).forEach((distance, i) => {
      const reaches = (length) => bruteCanSee(walls, at, ahead(at, (i * 2 * Math.PI) / count, length));
      expect(reaches(Math.min(distance, 100) - 1e-6)).toBe(true);
      if (distance < Infinity) expect(reaches(distance + 1e-6)).toBe(false);
    });
  });
  fc.assert(property, { seed: 4 });
});

it('stops rays at checkerboard corners, and at once inside a wall', () => {
  const level = levelOf(['.#.', '#.#', '.#.']);
  fanOf(level, [1.5, 1.5], 8).forEach((distance, i) =>
    expect(distance).toBeCloseTo(i % 2 ? Math.SQRT1_2 : 0.5),
  );
  expect(fanOf(level, [1.5, 0.5], 4)).toEqual([0, 0, 0, 0]);
});

it('makes the same 8 walls from the same seed only', () => {
  expect(randomWalls('maze')).toHaveLength(8);
  expect(randomWalls('maze')).toEqual(randomWalls('maze'));
  expect(randomWalls('maze')).not.toEqual(randomWalls('amze'));
});

it('traces without turning back the animations of the 3D view', () => {
  const view = viewOf(0);
  const level = buildLevel({
    map: ['...', '...'],
    legend: { '.': { floor: 'blink' } },
    textures: { blink: { frames: ['#ff0000', '#00ff00'], fps: 1 } },
  });
  const { materials } = frameFor(level, view.camera, { ...view.settings, time: 1.5 });
  const shown = materials.slice();
  coneOf({ ...view, level });
  expect(materials).toEqual(shown);
});

it('starts the light in the open', () => {
  const level = levelOf(['.#####', '####.#', '######']);
  expect(openGroundNear(level, [3, 1.5])).toEqual([4.5, 1.5]);
});

it('shows one ray of the 3D picture for each strip', () => {
  const view = viewOf(8);
  const columns = [0, 1, 2, 3, 4, 5, 6, 7].map((strip) => strip * 80);
  const frame = frameFor(view.level, view.camera, view.settings);
  const hits = columns.map((column) => tracePixel(frame, column, 200).point);
  expect(coneOf(view)).toEqual(hits.map(([x, y]) => [x, y]));
});

it('aims at the column that shows a point, and tells its walk', () => {
  const view = viewOf(0);
  const trace = traceAcross(view, acrossOf(view, [4, 2.5]));
  expect(trace.point[1]).toBeCloseTo(2.5, 2);
  expect(describeStep(trace, 1)).toMatch(/^Step 2 of 5, in cell \(2, 1\)\..*y line comes first: go south/);
  expect(describeStep(trace, 4)).toMatch(/cell \(4, 2\)\. The ray hits its west face at depth 2\.88/);
});
