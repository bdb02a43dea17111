import { describe, expect, test } from 'vitest';
import { alertGuard, createWorld, guard } from '../../src/api.ts';
import { levelOf, run, worldOf } from './support.ts';

const kinds = { dog: { texture: 'barrel', solid: true, speed: 2 } };
const ROOM = levelOf([
  '#########',
  '#.#######',
  '#########',
  '#.......#',
  '#.......#',
  '#.......#',
  '#########',
]);

/** What `walkTo` says over six seconds, without repeats. */
function answers(world, actor, goal) {
  const said = [];
  for (let tick = 0; tick < 720; tick++) {
    const answer = world.walkTo(actor, goal);
    if (answer !== said.at(-1)) said.push(answer);
    world.step();
  }
  return said;
}

test('a solid walker has arrived when it touches the player, or a solid actor', () => {
  const world = worldOf('......', {}, { kinds });
  const dog = world.spawn('dog', { x: 4.5, y: 1.5 });
  for (const goal of [world.player, world.spawn('barrel', { x: 6.5, y: 1.5 })])
    expect(answers(world, dog, goal)).toEqual(['walking', 'arrived']);
});

test.each([
  ['on the goal', 6.5],
  ['in the way', 4.5],
])('a barrel %s blocks a walker until it is gone', (_, x) => {
  const world = worldOf('......', {}, { kinds });
  const dog = world.spawn('dog', { x: 2.5, y: 1.5 });
  const barrel = world.spawn('barrel', { x, y: 1.5 });
  const goal = { x: 6.5, y: 1.5 };
  expect(answers(world, dog, goal)).toEqual(['walking', 'blocked']);
  world.remove(barrel);
  world.step();
  expect(answers(world, dog, goal)).toEqual(['walking', 'arrived']);
});

test.each(['slide', 'double', 'rise'])('a door of the kind %s does not block a walker', (kind) => {
  const world = worldOf('..D..', { legend: { D: { door: { kind } } } }, { kinds });
  const dog = world.spawn('dog', { x: 3.2, y: 1.5 });
  expect(answers(world, dog, { x: 5.5, y: 1.5 })).toEqual(['walking', 'arrived']);
});

test('nor does someone whom it can walk round', () => {
  const world = createWorld(ROOM, { kinds });
  const [dog] = [1.5, 4.5].map((x) => world.spawn('dog', { x, y: 4.5 }));
  expect(answers(world, dog, { x: 6.5, y: 4.5 })).toEqual(['walking', 'arrived']);
});

test('a guard goes on with its round when a barrel stands on a stop', () => {
  const world = createWorld(ROOM);
  world.spawn('barrel', { x: 6.5, y: 3.5 });
  const { data } = world.spawn('guard', {
    x: 3.5,
    y: 3.5,
    data: {
      patrol: [
        [6.5, 3.5],
        [3.5, 3.5],
      ],
    },
  });
  run(world, 30);
  expect(data.stop).toBeGreaterThan(4);
});

/** A corridor from (1.5, 1.5) to (5.5, 1.5), and a way round that goes `depth` cells south. */
const ring = (depth) =>
  levelOf(
    ['#######', '#.....#', ...Array(depth).fill('#.###.#'), '#.....#', '#######', '#.#####', '#######'],
    {
      start: { x: 1.5, y: depth + 4.5 },
    },
  );

test.each([
  [1, 3.5],
  [9, 3.5],
  [9, 3],
  [9, 4.2],
])('a walker goes %i cells out of its way round an idle one at x = %f', (depth, x) => {
  const world = createWorld(ring(depth), { kinds });
  world.spawn('dog', { x, y: 1.5, radius: 0.35 });
  const dog = world.spawn('dog', { x: 1.5, y: 1.5, speed: 6 });
  expect(answers(world, dog, { x: 5.5, y: 1.5 })).toEqual(['walking', 'arrived']);
});

test('a patrol gets past a posted guard', () => {
  const world = createWorld(ring(1));
  world.spawn('guard', { x: 3.5, y: 1.5 });
  const walker = world.spawn('guard', { x: 1.5, y: 1.5, data: { patrol: [[5.5, 1.5]] } });
  run(world, 12);
  expect(Math.hypot(walker.x - 5.5, walker.y - 1.5)).toBeLessThan(0.25);
});

describe('a hundred guards after the player', () => {
  function siege(crate) {
    const map = Array.from({ length: 100 }, (_, y) =>
      y === 50 ? `${'.'.repeat(50)}C${'.'.repeat(49)}` : '.'.repeat(100),
    );
    const legend = { '.': { ceilingHeight: 3 }, C: { floorHeight: crate, ceilingHeight: 3 } };
    return createWorld(levelOf(map, { legend, start: { x: 50.5, y: 50.5 } }), {
      kinds: { guard: guard({ range: 0, sight: 99 }) },
      setup(world) {
        for (let i = 0; i < 100; i++)
          alertGuard(world.spawn('guard', { x: 30.5 + 4 * (i % 10), y: 35.5 + Math.floor(i / 10) }), world);
      },
    });
  }

  /** The cells that were searched in each of the first ticks. */
  function searches(world, ticks) {
    return Array.from({ length: ticks }, () => (world.step(), world.save().progress.searched));
  }

  test('share their search when the player is out of reach', () => {
    const [reachable, cutOff] = [0, 1].map((crate) => searches(siege(crate), 8));
    expect(Math.max(...cutOff)).toBeLessThan(3 * Math.max(...reachable));
    expect(cutOff.filter(Boolean).length).toBeLessThanOrEqual(3);
  });

  test('all get their turn, and a save holds the queue', () => {
    const [world, restored] = [siege(0), siege(0)];
    world.step();
    expect(world.save().actors.some(({ route }) => route.wanted)).toBe(true);
    restored.restore(world.save());
    for (const each of [world, restored]) run(each, 0.1);
    expect(world.save().actors.filter(({ route }) => route.points.length > 0)).toHaveLength(100);
    expect(restored.save()).toEqual(world.save());
  });
});
