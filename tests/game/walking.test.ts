import { expect, test } from 'vitest';
import { createWorld } from '../../src/api.ts';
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
