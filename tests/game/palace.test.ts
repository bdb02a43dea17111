// The opening level's moving parts, worked as a player would.

import { expect, test } from 'vitest';
import { cellTypeAt, createWorld, doorAt } from '../../src/api.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { press, run } from './support.ts';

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
