import { expect, test, vi } from 'vitest';
import { buildLevel, floorAt } from '../../src/api.ts';
import { rideFrom, stepLift } from '../../src/game/physics/lifts.ts';
import { fits } from '../../src/game/physics/obstacles.ts';

vi.mock('../../src/game/physics/obstacles.ts', { spy: true });

/** At its ceiling the lift counts as a wall, which turns the pane beside it from north-south to west-east. */
function rideWith(place) {
  const legend = { '#': { wall: 'brick' }, '.': {}, G: { pane: 'grate' }, L: { lift: [0, 1] } };
  const level = buildLevel({ map: ['......', '...GL.', '######'], legend });
  const body = { ...place, z: 0, height: 0.6, radius: 0.2 };
  const ride = rideFrom(level, level.width + 4, 0);
  while (stepLift(level, ride, [body]));
  return { level, body };
}

test('a lift goes back rather than turn a pane through someone beside it', () => {
  const { level, body } = rideWith({ x: 3.25, y: 1.5 });
  expect([floorAt(level, 4, 1), fits(level, body)]).toEqual([0, true]);
});

test('a lift does not test someone far from it', () => {
  fits.mockClear();
  const { level } = rideWith({ x: 0.5, y: 1.5 });
  expect([floorAt(level, 4, 1), fits.mock.calls.length]).toEqual([1, 0]);
});
