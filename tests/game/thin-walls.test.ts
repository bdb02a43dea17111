// Nothing is touched, used, reached or hit through something thin.

import { describe, expect, test } from 'vitest';
import { doorAt } from '../../src/api.ts';
import { press, run, worldOf } from './support.ts';

const segment = (x, more) => ({ segments: [{ from: [x, 1], to: [x, 2], ...more }] });
const kinds = {
  dog: { texture: 'barrel', solid: true, speed: 2 },
  gnat: { texture: 'gem', radius: 0.02, speed: 2 },
  lever: { texture: 'gem', use: (_, world) => world.give('pulled') },
};

describe.each([
  ['a segment', '.....', segment(3), 3],
  ['glass', '.....', segment(3, { wall: 'pane' }), 3],
  ['a grate', '..G..', {}, 3.5],
  ['a locked door', '..K..', {}, 3.5],
])('through %s', (_, row, more, wall) => {
  function pressedAgainst() {
    const world = worldOf(row, more, { kinds });
    run(world, 1.5, { forward: 1 });
    return world;
  }

  test.each([0, 0.02, 0.25])('nothing is taken, won or used from %f beyond', (gap) => {
    const world = pressedAgainst();
    for (const kind of ['gem', 'key:gold', 'exit', 'lever']) world.spawn(kind, { x: wall + gap, y: 1.5 });
    press(world, 'use');
    expect([world.player.items, world.status]).toEqual([{}, 'playing']);
  });

  test('a walker does not arrive, and a brute does not strike', () => {
    const world = pressedAgainst();
    const dog = world.spawn('dog', { x: wall + 0.25, y: 1.5 });
    const gnat = world.spawn('gnat', { x: wall + 0.05, y: 1.5 });
    expect(world.walkTo(dog, world.player)).not.toBe('arrived');
    expect(world.walkTo(gnat, { x: wall - 0.05, y: 1.5 })).not.toBe('arrived');
    world.remove(dog);
    world.hurt(world.spawn('brute', { x: wall + 0.25, y: 1.5, angle: 180 }), 1);
    run(world, 3);
    expect(world.player.health).toBe(100);
  });

  test('no blast or projectile hurts', () => {
    const world = pressedAgainst();
    const from = { x: wall + 0.1, y: 1.5 };
    world.explode(from, { radius: 3, damage: 50 });
    world.shoot('fireball', from, world.player).radius = 0.5;
    run(world, 0.5);
    expect(world.player.health).toBe(100);
  });
});

test('a door behind a segment stays shut', () => {
  const world = worldOf('..D..', segment(3));
  run(world, 1, { forward: 1 });
  press(world, 'use');
  run(world, 0.5);
  expect(doorAt(world.level, 3, 1)).toBe(0);
});

test.each([
  ['over a low fence', '.....', segment(3, { top: 0.35 }), { z: 0.1 }],
  [
    'from a ledge',
    '..L..',
    { legend: { L: { floorHeight: 0.75, ceilingHeight: 2 }, '.': { ceilingHeight: 2 } } },
    {},
  ],
  ['from a niche in a wall', '..#..', {}, { x: 3.05, z: 0.3 }],
])('a gem is taken %s', (_, row, more, place) => {
  const world = worldOf(row, more);
  world.spawn('gem', { x: 3.2, y: 1.5, ...place });
  run(world, 1, { forward: 1 });
  expect([world.player.x < 3, world.count('gem')]).toEqual([true, 1]);
});
