import { expect, test, vi } from 'vitest';
import { addSegment, cellTypeAt, setCell, setHeights } from '../../src/api.ts';
import { makeRoom } from '../../src/game/physics/spawn.ts';
import { overlapOf, run, worldOf } from './support.ts';

vi.mock('../../src/game/physics/spawn.ts', { spy: true });

function resting(kind, rules) {
  const world = worldOf('.D..._', { legend: { _: { floorHeight: -1 } } }, rules);
  const actor = world.spawn(kind, { x: 4.6, y: 1.5 });
  run(world, 0.1);
  return { world, actor };
}

test.each([
  ['put in a wall', (_, actor) => (actor.y = 0.5)],
  ['made wider', (_, actor) => Object.assign(actor, { y: 1.3, radius: 0.45 })],
  ['built on', (level) => setCell(level, 4, 1, cellTypeAt(level, 0, 0))],
  ['cut by a segment', (level) => addSegment(level, { from: [4.7, 1], to: [4.7, 2], wall: 'wood' })],
])('a solid actor that is %s is freed', (_, change) => {
  const { world, actor } = resting('barrel');
  change(world.level, actor);
  world.step();
  expect(overlapOf(world.level, actor)).toBeUndefined();
});

test.each([
  ['barrel', 'put over a pit', (_, actor) => (actor.x = 6.5)],
  ['gem', 'put over a pit', (_, actor) => (actor.x = 6.5)],
  ['barrel', 'dug under', (level) => setHeights(level, 4, 1, { floor: -1 })],
  ['gem', 'dug under', (level) => setHeights(level, 4, 1, { floor: -1 })],
])('a %s that is %s falls', (kind, _, change) => {
  const { world, actor } = resting(kind);
  change(world.level, actor);
  run(world, 1);
  expect(actor.z).toBe(-1);
});

test('a solid actor that puts itself in a wall comes out beside it, not on top', () => {
  const update = (actor, { time }) => time === 0.05 && (actor.y = 0.5);
  const { actor } = resting('mole', { kinds: { mole: { texture: 'barrel', solid: true, update } } });
  expect(actor).toMatchObject({ x: 4.5, y: 1.5, z: 0 });
});

test('a door that moves elsewhere lets an actor rest', () => {
  const { world, actor } = resting('barrel');
  makeRoom.mockClear();
  world.open(2, 1);
  run(world, 1);
  expect(new Set(makeRoom.mock.calls.map(([, body]) => (body === actor ? 'actor' : 'player')))).toEqual(
    new Set(['player']),
  );
});

test('a fall starts on the same tick whether or not the game was just restored', () => {
  const setup = (world) => world.on('use', () => setHeights(world.level, 4, 1, { floor: -1 }) ?? true);
  const [played, restored] = [0, 1].map(() => resting('gem', { setup }).world);
  restored.restore(played.save());
  for (const world of [played, restored]) run(world, 0.1, { use: true });
  expect(played.actors[0].z).toBeLessThan(0);
  expect(restored.save()).toEqual(played.save());
});
