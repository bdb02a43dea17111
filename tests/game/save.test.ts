import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addSegment, cellTypeAt, createWorld, doorAt, setCell, setDoor } from '../../src/api.ts';
import { corridor, run } from './support.ts';

const LEVEL = corridor('..D.S.....', { lights: [{ x: 2, y: 1.5 }] });

function setup(world) {
  const boss = world.spawn('guard', { x: 10.5, y: 1.5 });
  const torch = { x: 0, y: 1.5, color: '#ffcc88', radius: 3 };
  world.level.lights.push(torch);
  world.spawn('gem', { x: 2.5, y: 1.5 });
  world.data.visits = 0;
  world.trigger({ x: 4, y: 1 }, () => world.data.visits++);
  world.on('update', () => {
    torch.x = world.player.x;
    if (boss.health === 0) world.win();
  });
}

/** Through the door, and with the secret wall on its way. */
function played() {
  const world = createWorld(LEVEL, { setup });
  for (let tick = 0; tick < 300; tick++) world.step({ forward: 1, use: tick % 100 === 40 });
  return world;
}

test('a save of version 1 still opens, and plays on', () => {
  const world = createWorld(LEVEL, { setup });
  world.restore(readFileSync('tests/fixtures/save-version-1.json', 'utf8'));
  expect([world.count('gem'), world.data, doorAt(world.level, 3, 1), world.level.segments.size]).toEqual([
    1,
    { visits: 1 },
    1,
    4,
  ]);
  run(world, 6);
  expect([cellTypeAt(world.level, 7, 1).kind, doorAt(world.level, 3, 1), world.data]).toEqual([
    'wall',
    0,
    { visits: 1 },
  ]);
});

test('what setup holds on to still works after a restore', () => {
  const world = played();
  addSegment(world.level, { from: [1, 1], to: [1.2, 1.2], wall: 'wood' });
  world.level.ambient = '#102030';
  const saved = world.save();
  world.restart();
  world.restore(saved);
  expect(world.save()).toEqual(saved);
  world.hurt(world.actors[0], 100);
  run(world, 0.1, { forward: -1 });
  expect([world.status, world.level.lights[1].x, world.level.ambient]).toEqual([
    'won',
    world.player.x,
    '#102030',
  ]);
});

test.each([
  [() => undefined, 'it is not a save'],
  [() => '{"vers', 'JSON'],
  [(save) => ({ ...save, version: 2 }), 'version 2, from a later Twinray'],
  [() => createWorld(corridor('..D.#.#...')).save(), 'belongs to another level'],
  [(save) => ({ ...save, player: { ...save.player, x: null } }), 'player.x'],
  [(save) => JSON.stringify(save).replace('"kind":"guard"', '"kind":"ghost"'), 'no kind of actor "ghost"'],
  [(save) => JSON.stringify(save).replaceAll('cobble', 'lava'), 'no texture "lava"'],
])('a bad save is refused with its cause, and nothing is lost: %#', (spoil, cause) => {
  const world = played();
  const saved = world.save();
  expect(() => world.restore(spoil(saved))).toThrow(cause);
  expect(world.save()).toEqual(saved);
});

test('a door that was replaced keeps its opening through a save', () => {
  const level = corridor('.D.');
  setDoor(level, 2, 1, 0.5);
  const world = createWorld(level);
  const type = cellTypeAt(world.level, 2, 1);
  setCell(world.level, 2, 1, { ...type, door: { ...type.door, key: 'gold' } });
  setDoor(world.level, 2, 1, 0.5);
  world.restore(world.save());
  expect(doorAt(world.level, 2, 1)).toBe(0.5);
});

test('infinity survives a save', () => {
  const world = createWorld(LEVEL);
  world.spawn('barrel', { x: 2.5, y: 1.5, health: Infinity });
  world.arm({ range: Infinity });
  world.say('For ever', Infinity);
  world.data.best = -Infinity;
  world.restore(JSON.stringify(world.save()));
  expect([world.actors[0].health, world.player.weapon.range, world.data.best, world.message]).toEqual([
    Infinity,
    Infinity,
    -Infinity,
    'For ever',
  ]);
});

test('a stored range of null is endless', () => {
  const world = createWorld(LEVEL);
  world.arm({ range: 77 });
  world.restore(JSON.stringify(world.save()).replace('"range":77', '"range":null'));
  expect(world.player.weapon.range).toBe(Infinity);
});

test("the level's sprites and lights stay the same lists", () => {
  const world = createWorld(LEVEL, { setup });
  const { sprites, lights } = world.level;
  for (const change of [
    () => world.remove(world.actors[0]),
    () => world.restore(world.save()),
    () => world.restart(),
  ]) {
    change();
    expect(world.level.sprites).toBe(sprites);
    expect(world.level.lights).toBe(lights);
    expect([sprites.length, lights.length]).toEqual([world.actors.length, 2]);
  }
});

test("a restart leaves alone a list that setup puts in the level's place", () => {
  const lights = [];
  const world = createWorld(LEVEL, { setup: ({ level }) => (level.lights = lights) });
  world.restart();
  expect(world.level.lights).toEqual([]);
});

test("an actor's data stays the object that setup holds, with only the saved keys", () => {
  function setup(world) {
    const { data } = world.spawn('gem', { x: 9.5, y: 1.5, data: { ticks: 0, fresh: true } });
    world.on('update', () => data.ticks++);
  }
  const world = createWorld(LEVEL, { setup });
  run(world, 1);
  delete world.actors[0].data.fresh;
  world.restore(world.save());
  run(world, 1);
  expect(world.actors[0].data).toStrictEqual({ ticks: 240 });
});

test("a restore writes nothing into the game's own constants", () => {
  const [easy, hard] = [{ foes: 1 }, { foes: 9 }];
  const choose = (world, mode) => (world.data.mode = world.actors[0].data = mode);
  function setup(world) {
    world.spawn('gem', { x: 9.5, y: 1.5 });
    choose(world, easy);
  }
  const world = createWorld(LEVEL, { setup });
  choose(world, hard);
  world.restore(world.save());
  expect([easy, world.data.mode, world.actors[0].data]).toEqual([{ foes: 1 }, hard, hard]);
});

test.each([
  [(world) => (world.actors[0].radius = 0), 'actors.0.actor.radius'],
  [(world) => (world.actors[0].texture = 'gaurd'), 'no texture "gaurd"'],
  [(world) => (world.data.seen = new Set([1])), '"seen" is a Set'],
  [(world) => (world.actors[0].data.bag = { prices: new Map() }), '"prices" is a Map'],
])('a game that would not come back is not saved: %#', (spoil, cause) => {
  const world = createWorld(LEVEL, { setup });
  spoil(world);
  expect(() => world.save()).toThrow(cause);
});

test('a pose that does not exist is refused, and leaves the game fit to save', () => {
  const world = createWorld(LEVEL, { setup });
  const before = world.save();
  expect(() => world.pose(world.actors[0], 'gaurd')).toThrow('no texture "gaurd"');
  expect(world.save()).toEqual(before);
});
