// The opening level's moving parts, worked as a player would.

import { expect, test } from 'vitest';
import { cellTypeAt, createWorld, doorAt } from '../../src/api.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { press, run, toward } from './support.ts';

const level = BUILT_IN_LEVELS[0].level();
const doors = [...level.cells.keys()]
  .map((cell) => [cell % level.width, Math.floor(cell / level.width)])
  .filter(([x, y]) => cellTypeAt(level, x, y).door);

function worldAt(x, y, angle) {
  const world = createWorld(level);
  world.teleport({ x, y, angle });
  return world;
}

test.each(doors)('the door at %d, %d opens, and lets the player through', (x, y) => {
  const isWall = (x, y) => cellTypeAt(level, x, y).kind === 'wall';
  const [east, south] = isWall(x - 1, y) && isWall(x + 1, y) ? [0, 1] : [1, 0];
  const world = worldAt(x + 0.5 - east, y + 0.5 - south, 90 * south);
  const past = () => (world.player.x - x - 0.5) * east + (world.player.y - y - 0.5) * south;
  world.give('key:gold');
  run(world, 1, { forward: 1 });
  expect(past()).toBeLessThan(0);
  press(world, 'use');
  run(world, 2, { forward: 1 });
  expect(past()).toBeGreaterThan(0.5);
});

test('the lift leads to the gold key, without which the treasury stays shut', () => {
  const world = worldAt(18.5, 1.5, 180);
  function tryTreasury() {
    world.teleport({ x: 25.5, y: 2.5, angle: 0 });
    press(world, 'use');
    run(world, 1.5);
    return doorAt(world.level, 26, 2);
  }
  expect(tryTreasury()).toBe(0);
  world.teleport({ x: 18.5, y: 1.5, angle: 180 });
  run(world, 5, { forward: 1 });
  expect([world.player.z, world.count('key:gold')]).toEqual([2.25, 1]);
  expect(tryTreasury()).toBe(1);
});

test('the secret wall slides back, and opens the room behind it', () => {
  const world = worldAt(34.5, 33.5, 90);
  const gem = { x: 32.5, y: 36.4 };
  expect(world.findPath(world.player, gem)).toBeUndefined();
  press(world, 'use');
  run(world, 3);
  expect(world.findPath(world.player, gem)).toBeDefined();
});

test('a walk from the start is in the hall of mirrors within ten seconds, and leaves by the back of the same kiosk', () => {
  const world = createWorld(level);
  const { player } = world;
  for (const goal of [
    { x: 24.5, y: 28 },
    { x: 24.5, y: 26 },
  ])
    while (player.y > goal.y && player.z < 1 && player.y < 37 && world.time < 10)
      world.step({ forward: 1, angle: toward(world, goal) });
  expect(player).toMatchObject({ y: expect.closeTo(40.5, 1), angle: expect.closeTo(0, -1) });
  world.step({ angle: 0 });
  run(world, 5.5, { forward: 1 });
  expect(player).toMatchObject({ x: expect.closeTo(24.5, 1), angle: -90 });
  expect(player.y).toBeLessThan(26);
});

test('the other kiosk leads to the top of the tower, which cannot be jumped off', () => {
  const world = worldAt(16.5, 27.5, 270);
  run(world, 4, { forward: 1, run: true, jump: true });
  expect(world.player.y).toBeCloseTo(38.2);
  expect(world.player.z).toBeGreaterThanOrEqual(8);
});
