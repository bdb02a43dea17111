import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createWorld, floorAt, lightAt } from '../../src/index.ts';
import { sampleGame } from '../../src/app/sample-game/index.ts';
import { press, run, toward } from '../game/support.ts';
import { FULL } from '../support/length.ts';
import { playBot, ROUTES } from './bot.ts';
import { pack, replay, unpack } from './recording.ts';

const { level, rules } = sampleGame();
const recording = unpack(readFileSync('tests/fixtures/sample-game.txt', 'utf8'));
const start = () => createWorld(level, rules);
const guardsOf = (world) => world.actors.filter(({ data }) => data.mode);
const isUnnoticed = (world) => guardsOf(world).every(({ data }) => ['patrol', 'dead'].includes(data.mode));

test('it imports the engine from the index alone', () => {
  const imported = readdirSync('src/app/sample-game').flatMap((file) =>
    [...readFileSync(`src/app/sample-game/${file}`, 'utf8').matchAll(/(?:from|import)[ (]'(.*?)'/g)].map(
      ([, path]) => path,
    ),
  );
  expect(new Set(imported.filter((path) => !/^\.\/[\w-]+\.ts$/.test(path)))).toEqual(
    new Set(['../../index.ts']),
  );
});

test('it builds with no warning, and nobody notices a player who waits at the start', () => {
  expect(level.warnings).toEqual([]);
  const world = start();
  run(world, 20);
  expect([isUnnoticed(world), world.player.health]).toEqual([true, 100]);
});

// After a change to the level or the rules: npx tsx tests/sample-game/record.ts
test('the recorded game finds both keys, the secret and every gem, and gets away', () => {
  expect(unpack(pack(recording))).toEqual(recording);
  const world = start();
  replay(world, recording);
  expect(world.status).toBe('won');
  expect(world.player.items).toMatchObject({ 'key:silver': 1, 'key:gold': 1, moonstone: 1 });
  expect(world.message).toMatch(/^You got away\nTime \d:\d\d · Guards \d+\/21\nSecrets 1\/1 · Gems 11\/11$/);
});

test.runIf(FULL)('a save from the middle of it leads to the same end', () => {
  const [played, restored] = [start(), start()];
  restored.restore(replay(played, recording.slice(0, 900)).at(-1));
  expect(replay(restored, recording.slice(900))).toEqual(replay(played, recording.slice(900)));
});

test.runIf(FULL)('a slow player with poor aim can win too, by the culvert', () => {
  const world = start();
  playBot(world, ROUTES.direct, { reaction: 10, wobble: 7 });
  expect(world.status).toBe('won');
});

test.runIf(FULL)('a player who never fights dies, and starts again with all as it was', () => {
  const world = start();
  playBot(world, ROUTES.thorough, { fights: false });
  expect([world.status, world.message, world.player.health]).toEqual(['lost', 'You died', 0]);
  world.restart();
  expect(world.save()).toEqual(start().save());
  replay(world, recording);
  expect(world.status).toBe('won');
});

test('each key opens the way to the next goal, and no sooner', () => {
  const world = start();
  const goals = [
    [15.1, 23.1],
    [35.5, 6.8],
    [20.5, 11.5],
  ];
  const reachable = () => goals.map(([x, y]) => world.findPath(world.player, { x, y }) !== undefined);
  expect(reachable()).toEqual([true, false, false]);
  world.give('key:silver');
  expect(reachable()).toEqual([true, true, false]);
  world.give('key:gold');
  expect(reachable()).toEqual([true, true, true]);
});

test.each([
  [16.3, 180],
  [24.7, 0],
])('the balcony by x = %d cannot be jumped on to', (x, angle) => {
  const world = start();
  world.teleport({ x, y: 23.2 });
  run(world, 2, { forward: 1, run: true, jump: true, angle });
  expect([floorAt(level, world.player.x, world.player.y), world.count('key:silver')]).toEqual([0, 0]);
});

test('every guard can walk its round', () => {
  const world = start();
  const walkers = guardsOf(world).filter(({ data }) => data.patrol?.length > 1);
  run(world, 30);
  expect(walkers.length).toBeGreaterThan(5);
  for (const { data } of walkers) expect(data.stop).toBeGreaterThan(data.patrol.length);
});

describe('stealth', () => {
  test.each([
    ['the dark arcade', 13.4, true],
    ['the lit yard', 18.5, false],
  ])('walking north through %s', (_, x, unnoticed) => {
    const world = start();
    world.teleport({ x, y: 34.5, angle: 270 });
    run(world, 1.5, { forward: 1 });
    const meter = world.hud.light;
    run(world, 1.5, { forward: 1 });
    expect(world.player.y).toBeLessThan(28);
    expect([isUnnoticed(world), meter === '○○○○']).toEqual([unnoticed, unnoticed]);
  });

  test('a blow from behind fells the first guard, and costs no shot', () => {
    const world = start();
    const [first] = guardsOf(world);
    while (world.player.y > first.y + 0.8) world.step({ forward: 1, angle: toward(world, first) });
    press(world, 'use');
    expect([first.health, world.count('ammo'), isUnnoticed(world)]).toEqual([0, 12, true]);
  });

  test('the torch gives the player away in the dark arcade', () => {
    const world = start();
    world.teleport({ x: 13.4, y: 34.5, angle: 270 });
    press(world, 'torch');
    run(world, 3, { forward: 1 });
    expect([isUnnoticed(world), world.hud.light]).toEqual([false, '●●●●']);
  });

  test('a guard who is dazzled holds his fire and falls to one blow, but is not dazzled twice', () => {
    const world = start();
    const [first] = guardsOf(world);
    world.teleport({ x: first.x, y: first.y + 1.2, angle: 270 });
    press(world, 'torch');
    run(world, 1.5);
    const { until } = first.data;
    for (let i = 0; i < 2; i++) press(world, 'torch');
    expect([first.data.mode, first.data.until, world.player.health]).toEqual(['flinch', until, 100]);
    press(world, 'use');
    expect(first.health).toBe(0);
  });

  test('a brazier that is put out gives no light', () => {
    const world = start();
    world.teleport({ x: 21.6, y: 32.4, angle: 270 });
    const lit = lightAt(world.level, { x: 21.6, y: 32.4 }).brightness;
    press(world, 'use');
    expect(lightAt(world.level, { x: 21.6, y: 32.4 }).brightness).toBeLessThan(lit / 2);
  });
});

test('the goal follows the quest, and there are hints by the culvert and towards the gold key', () => {
  const world = start();
  function hintAt(x, y) {
    world.teleport({ x, y });
    world.step();
    return world.message;
  }
  expect([hintAt(11.5, 37.5), hintAt(3.5, 33.5), hintAt(8.5, 26.5), hintAt(30.5, 31.5)]).toEqual(
    ['culvert', 'store', 'silver key', 'chapel'].map((word) => expect.stringContaining(word)),
  );
  const goals = ['gem', 'key:silver', 'key:gold', 'moonstone'].map(
    (item) => (world.give(item), world.hud.goal),
  );
  expect(goals).toEqual(
    ['silver key', 'gold key', 'captain', 'portal'].map((word) => expect.stringContaining(word)),
  );
});
