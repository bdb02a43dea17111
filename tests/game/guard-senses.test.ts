import { expect, test } from 'vitest';
import { alertGuard } from '../../src/api.ts';
import { press, run, worldOf } from './support.ts';

/** The guard has its back to the player. */
function withGuard(row) {
  const world = worldOf(row);
  world.arm();
  return { world, guard: world.spawn('guard', { x: 5.5, y: 1.5, angle: 0 }) };
}

test('a guard hears a shot behind its back', () => {
  const { world, guard } = withGuard('......');
  run(world, 1, { angle: 90 });
  expect(guard.data.mode).toBe('patrol');
  press(world, 'fire');
  run(world, 0.2);
  expect([guard.data.mode, guard.health]).toEqual(['chase', 30]);
});

test('alertGuard sends a guard through a door, and wakes no dead one', () => {
  const { world, guard } = withGuard('..D...');
  alertGuard(guard, world);
  run(world, 6);
  expect(guard.x).toBeLessThan(3.5);
  world.hurt(guard, 30);
  alertGuard(guard, world);
  expect(guard.data.mode).toBe('dead');
});
