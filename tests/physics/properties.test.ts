import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CELL_SIZE, NO_CEILING, solidsOf } from '../../src/level/solids.ts';
import { eyeOf, MAX_STEP, RUN_SPEED, TICK } from '../../src/game/physics/player.ts';
import { spawnPlayer } from '../../src/game/physics/spawn.ts';
import { times } from '../support/length.ts';
import { anyIntent, anyLevel, levelOf, simulate, walk } from './levels.ts';

const RUNS = { seed: 2, numRuns: times(50, 300) };
const anyScript = fc.array(anyIntent, { minLength: 10, maxLength: 10 });
const anyCoordinate = fc.integer({ min: -8, max: 56 }).map((eighths) => eighths / 8);
const anyPlace = fc.record(
  { x: anyCoordinate, y: anyCoordinate, z: anyCoordinate },
  { requiredKeys: ['x', 'y'] },
);

/** Brute force over every cell, sharing no code with the collisions. */
function isClear(level, { x, y, z, height, radius }) {
  const r = radius - 1e-6;
  if (!(x >= r && y >= r && x <= level.width - r && y <= level.height - r && Number.isFinite(z)))
    return false;
  const { cells } = solidsOf(level);
  const [feet, head] = [(z + 1e-6) * 64, (z + height - 1e-6) * 64];
  return level.cells.every((_, i) => {
    const dx = Math.max(0, Math.abs(x - (i % level.width) - 0.5) - 0.5);
    const dy = Math.max(0, Math.abs(y - Math.floor(i / level.width) - 0.5) - 0.5);
    if (Math.hypot(dx, dy) >= r) return true;
    const [floor, ceiling, top] = cells.subarray(i * CELL_SIZE);
    return feet >= floor && (ceiling === NO_CEILING || head <= ceiling || feet >= top);
  });
}

test('nobody gets into a solid, off the map, or anywhere in a leap', () => {
  fc.assert(
    fc.property(anyLevel, anyPlace, anyScript, (level, place, script) => {
      const player = spawnPlayer(level, place);
      const path = [{ ...player }, ...script.flatMap((intent) => walk(level, player, 0.4, intent))];
      const leaps = (at, before = at) =>
        Math.hypot(at.x - before.x, at.y - before.y) > RUN_SPEED * TICK * 1.5 ||
        at.z - before.z > MAX_STEP + 0.03;
      expect(path.find((at, i) => !isClear(level, at) || leaps(at, path[i - 1]))).toBeUndefined();
    }),
    RUNS,
  );
});

test('the eye is in open air between ticks too', () => {
  fc.assert(
    fc.property(anyLevel, anyPlace, anyScript, (level, place, script) => {
      const simulation = simulate(level, place);
      const eyes = script.flatMap((intent) =>
        Array.from({ length: 50 }, () => simulation.advance(0.007, intent)),
      );
      const around = (eye) => ({ ...eye, z: eye.z - 0.01, height: 0.02, radius: 0.1 });
      expect(eyes.find((eye) => !isClear(level, around(eye)))).toBeUndefined();
    }),
    RUNS,
  );
});

test('with the keys released, everything comes to an exact rest', () => {
  fc.assert(
    fc.property(anyLevel, anyPlace, anyScript, (level, place, script) => {
      const player = spawnPlayer(level, place);
      for (const intent of script) walk(level, player, 0.2, intent);
      const path = walk(level, player, 2, {}).slice(-10);
      expect(new Set(path.map((at) => `${at.x} ${at.y} ${eyeOf(at)}`)).size).toBe(1);
    }),
    RUNS,
  );
});

test('holding one direction never shakes the player backwards', () => {
  fc.assert(
    fc.property(anyLevel, anyPlace, anyIntent, (level, place, intent) => {
      const path = walk(level, spawnPlayer(level, place), 3, intent);
      const backwards = (at, before = at) =>
        (at.x - before.x) * at.velocityX + (at.y - before.y) * at.velocityY < -1e-9;
      expect(path.find((at, i) => backwards(at, path[i - 1]))).toBeUndefined();
    }),
    RUNS,
  );
});

test('in a maze nobody sticks, or crosses into a cell by its corner', () => {
  const anyRow = fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: 5, maxLength: 5 });
  const anyMaze = fc.array(anyRow, { minLength: 4, maxLength: 4 }).map((rows) => ['..#..', ...rows]);
  fc.assert(
    fc.property(anyMaze, anyPlace, anyScript, (rows, { x, y }, script) => {
      const level = levelOf(rows);
      const player = spawnPlayer(level, { x, y });
      const path = script.flatMap((intent) => walk(level, player, 0.4, intent));
      const isWall = (x, y) => rows[Math.floor(y)][Math.floor(x)] === '#';
      const slips = (at, before = at) => isWall(at.x, before.y) && isWall(before.x, at.y);
      expect(path.find((at, i) => slips(at, path[i - 1]))).toBeUndefined();

      const middle = { x: Math.floor(player.x) + 0.5, y: Math.floor(player.y) + 0.5 };
      for (let tick = 0; tick < 240; tick++) {
        const angle = (Math.atan2(middle.y - player.y, middle.x - player.x) * 180) / Math.PI;
        walk(level, player, TICK, { forward: 0.3, angle });
      }
      expect(Math.hypot(middle.x - player.x, middle.y - player.y)).toBeLessThan(0.02);
    }),
    RUNS,
  );
});
