import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildLevel, createWorld, floorAt, levelToJson, lightAt, setHeights } from '../../src/api.ts';
import { times } from '../support/length.ts';
import { levelOf, run, worldOf } from './support.ts';

const kinds = { dog: { texture: 'barrel', solid: true, speed: 2 } };

test('a move meets what was spawned or moved in the same tick, and not what was removed', () => {
  const world = worldOf('..........', {}, { kinds });
  const dog = world.spawn('dog', { x: 2.5, y: 1.5 });
  const barrel = world.spawn('barrel', { x: 4.5, y: 1.5 });
  const hits = [];
  const move = (east) => world.move(dog, east, 0, (impact) => hits.push(impact.actor ?? impact.x));
  expect([move(4), dog.x]).toEqual([false, expect.closeTo(4)]);
  world.move(barrel, 5, 0);
  for (let i = 0; i < 60; i++) world.move(dog, 0.1, 0);
  expect(dog.x).toBeCloseTo(9);
  world.remove(barrel);
  expect([move(1), move(1), move(-20)]).toEqual([true, false, false]);
  expect(hits).toEqual([barrel, 11, world.player]);
});

test('a shot from an enemy stops at the player, and one from the player or from inside them does not', () => {
  const world = worldOf('......');
  const { player } = world;
  const guard = world.spawn('guard', { x: 4.5, y: 1.5 });
  const distance = expect.closeTo(3 - player.radius);
  expect(world.hitscan(guard, player)).toMatchObject({ kind: 'player', actor: player, distance });
  expect(world.hitscan(guard, { x: 1.5, y: 1.5, z: 0.9 }).kind).toBe('cell');
  expect(world.hitscan(guard, { x: 6, y: 1.5 }).kind).toBe('cell');
  for (const from of [player, { x: 1.5, y: 1.5 }]) expect(world.hitscan(from, guard).actor).toBe(guard);
  const barrel = world.spawn('barrel', { x: 3, y: 1.5, size: 1 });
  expect(world.hitscan(guard, player).actor).toBe(barrel);
});

test('removing an actor looks at a few sprites, however many there are', () => {
  const world = worldOf('....');
  for (let i = 0; i < 2000; i++) world.spawn('gem', { x: 3.5, y: 1.5 });
  let reads = 0;
  world.level.sprites = new Proxy(world.level.sprites, { get: (list, key) => (reads++, list[key]) });
  for (const actor of world.actors) world.remove(actor);
  expect(reads).toBeLessThan(20 * 2000);
  expect([world.actors.length, world.level.sprites.length]).toEqual([0, 0]);
});

test('the sprites are the actors and the scenery in its order, whatever comes and goes', () => {
  const steps = fc.array(fc.tuple(fc.nat(3), fc.nat()), { maxLength: 40, size: 'max' });
  const keepsSprites = fc.property(steps, (list) => {
    const world = worldOf('....');
    const { sprites } = world.level;
    const scenery = [];
    list.forEach(([what, pick], x) => {
      if (what === 0) world.spawn('gem', { x, y: 1.5, z: 0 });
      else if (what === 1) world.remove(world.actors[pick % world.actors.length]);
      else if (what === 2) scenery.push(sprites[sprites.push({ x, y: 1, texture: 'vase' }) - 1]);
      else if (scenery.length > 0) sprites.splice(sprites.indexOf(scenery.shift()), 1);
    });
    const places = (things) => things.map(({ x }) => x).sort();
    expect(sprites.filter(({ name }) => !name)).toEqual(scenery);
    expect(places(sprites.filter(({ name }) => name))).toEqual(places(world.actors));
  });
  fc.assert(keepsSprites, { seed: 1, numRuns: 60 });
});

test.each(times([70], [150]))(
  'a terrain of %i² different cells is dug in play, and written to a file',
  (side) => {
    const { level } = createWorld(levelOf(Array(side).fill('.'.repeat(side))));
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) setHeights(level, x, y, { floor: -x / 64, ceiling: 1 + y / 64 });
    const copy = buildLevel(levelToJson(level));
    for (const each of [level, copy]) expect(floorAt(each, side - 1, side - 1)).toBe((1 - side) / 64);
    expect(new Set(copy.cells).size).toBe(side * side);
  },
);

test('a light pushed as { x, y } is the light that it is in a file', () => {
  const light = { x: 2.5, y: 1.5 };
  const filed = worldOf('....', { lights: [light], ambient: '#000000' });
  const world = worldOf('....', { ambient: '#000000' });
  world.level.lights.push({ ...light });
  world.restore(world.save());
  expect(world.level.lights).toEqual(filed.level.lights);
  world.level.lights[0] = { ...light };
  run(world, 0.1);
  expect(lightAt(world.level, light)).toEqual(lightAt(filed.level, light));
});
