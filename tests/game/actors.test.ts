import { describe, expect, test } from 'vitest';
import { createWorld, cutSheet, doorAt, guard, pickup } from '../../src/api.ts';
import { hearing } from '../../src/game/hearing.ts';
import { corridor, levelOf, press, run, toward, worldOf } from './support.ts';

describe('a guard', () => {
  function secondsToNotice(row, more, angle = 180) {
    const world = worldOf(row, more);
    const { data } = world.spawn('guard', { x: 7.5, y: 1.5, angle });
    while (data.mode === 'patrol' && world.time < 20) world.step();
    return data.mode === 'patrol' ? Infinity : world.time;
  }

  test('notices only with a line of sight, and sooner in the light', () => {
    const dark = { ambient: '#202020' };
    const lamp = { ...dark, lights: [{ x: 2, y: 1.5, radius: 4 }] };
    expect(secondsToNotice('.......', lamp)).toBeLessThan(secondsToNotice('.......', dark) / 3);
    expect(secondsToNotice('.......', dark)).toBeLessThan(10);
    expect(secondsToNotice('...G...')).toBeLessThan(1);
    expect([
      secondsToNotice('...D...'),
      secondsToNotice('...#...'),
      secondsToNotice('.......', {}, 0),
    ]).toEqual(Array(3).fill(Infinity));
  });

  test('walks its round, and past another', () => {
    const world = createWorld(
      levelOf(['########', '#.######', '########', '#......#', '#......#', '########']),
    );
    const ends = [
      [1.5, 3.5],
      [6.5, 3.5],
    ];
    const guards = ends.map(([x, y], i) =>
      world.spawn('guard', { x, y, data: { patrol: i ? ends : ends.toReversed() } }),
    );
    run(world, 30);
    for (const { data } of guards) expect(data.stop).toBeGreaterThan(2);
  });

  test.each([
    ['D', 'lost'],
    ['K', 'playing'],
  ])('that is shot at chases through %s, and the game is %s', (door, status) => {
    const world = createWorld(levelOf(['#######', `#..${door}..#`, '#..#..#', '#..#..#', '#######']));
    world.teleport({ x: 2.5, y: 3.5 });
    world.hurt(world.spawn('guard', { x: 5.5, y: 3.5 }), 1, world.player);
    run(world, 60);
    expect(world.status).toBe(status);
  });

  test('cannot shoot through glass', () => {
    const world = worldOf(
      '..G..',
      {},
      { textures: { grate: { width: 1, height: 1, data: Uint8Array.of(0, 0, 255, 60) } } },
    );
    const shots = [];
    world.on('sound', (name) => name === 'enemy-shot' && shots.push(name));
    world.spawn('guard', { x: 5.5, y: 1.5, angle: 180 });
    run(world, 10);
    expect([shots.length > 0, world.player.health]).toEqual([true, 100]);
  });

  test('blocks the way until it is dead, and drops what it carries', () => {
    const kinds = { sentry: guard({ drops: 'ammo', sight: 0, speed: 0, radius: 0.4 }) };
    const world = worldOf(
      '.....',
      { sprites: [{ x: 3.5, y: 1.5, texture: 'guard', name: 'sentry' }] },
      { kinds },
    );
    run(world, 2, { forward: 1 });
    expect(world.player.x).toBeCloseTo(2.9);
    run(world, 2, { fire: true });
    expect(world.actors[0]).toMatchObject({ health: 0, texture: 'guard-die' });
    run(world, 2, { forward: 1 });
    expect([world.player.x, world.count('ammo')]).toEqual([5.8, 8]);
  });
});

test('a game of a guard, a gem and an exit can be won', () => {
  const world = worldOf('......');
  world.arm({ ammo: 'ammo' });
  world.give('ammo', 3);
  const enemy = world.spawn('guard', { x: 3.5, y: 1.5, angle: 180 });
  world.spawn('exit', { x: 4.5, y: 1.5, data: { needs: 'gem' } });
  world.spawn('gem', { x: 6.5, y: 1.5 });
  while (world.time < 2) world.step({ fire: true, angle: toward(world, enemy) });
  expect([enemy.health, world.count('ammo')]).toEqual([0, 0]);
  run(world, 3, { forward: 1, angle: 0 });
  expect([world.status, world.message]).toEqual(['playing', 'You need the gem']);
  run(world, 2, { forward: -1 });
  expect([world.status, world.message]).toEqual(['won', 'You win']);
});

test('health waits until it is needed, and never overfills', () => {
  const world = worldOf('..');
  world.spawn('health', world.player);
  world.step();
  expect(world.actors).toHaveLength(1);
  world.hurt(world.player, 10);
  world.step();
  expect([world.actors, world.player.health]).toEqual([[], 100]);
});

test('hitscan stops at a door as far as it is drawn, and finds actors beyond', () => {
  const world = worldOf('.D..', { legend: { D: { door: { open: 0.45 } } } });
  const barrel = world.spawn('barrel', { x: 4.5, y: 1.4 });
  const shot = (y) => world.hitscan({ x: 1.5, y, z: 0.3 }, { x: 2, y, z: 0.3 });
  expect(shot(1.46)).toMatchObject({ kind: 'door', distance: expect.closeTo(1, 3) });
  expect(shot(1.44).actor).toBe(barrel);
});

test.each([
  ['a wall', ['#####', '#.#.#', '#...#', '#####'], []],
  ['a segment', ['#####', '#...#', '#...#', '#####'], [{ from: [2, 2], to: [2.8, 1.2], wall: 'wood' }]],
])('sight that touches the corner of %s is blocked both ways', (_, map, segments) => {
  const world = createWorld(levelOf(map, { segments }));
  const [a, b] = [1.5, 2.5].map((at) => ({ x: at, y: at }));
  expect([world.canSee(a, b), world.canSee(b, a)]).toEqual([false, false]);
});

describe('paths', () => {
  const legend = {
    a: { floorHeight: 0.25, ceilingHeight: 2 },
    b: { floorHeight: 0.5, ceilingHeight: 2 },
    c: { ceilingHeight: 0.5 },
  };
  test.each([
    ['.D.', true],
    ['.K.', false],
    ['.G.', false],
    ['.#.', false],
    ['.ab', true],
    ['..b', false],
    ['.c.', false],
  ])('along %s: %s', (row, found) => {
    const world = worldOf(row, { legend });
    expect(world.findPath(world.player, { x: 3.5, y: 1.5 })).toEqual(
      found
        ? [
            [2.5, 1.5],
            [3.5, 1.5],
          ]
        : undefined,
    );
  });

  test('use the keys that the walker has, and go round segments and barrels', () => {
    const level = levelOf(['########', '#....K.#', '#....###', '#....###', '########'], {
      segments: [{ from: [2.2, 1], to: [1.9, 3] }],
    });
    const world = createWorld(level, {
      kinds: { cat: { texture: 'gem', solid: true, speed: 2, data: { keys: ['gold'] } } },
    });
    const cat = world.spawn('cat', { x: 1.5, y: 2.5 });
    world.spawn('barrel', { x: 3.5, y: 2.5 });
    while (world.walkTo(cat, { x: 6.5, y: 1.5 }) === 'walking' && world.time < 10) world.step();
    expect([Math.floor(cat.x), doorAt(world.level, 5, 1)]).toEqual([6, 1]);
  });
});

describe('hooks', () => {
  test('triggers fire on entering and leaving, and once if asked', () => {
    const log = [];
    const world = worldOf('....');
    world.trigger({ x: 2, y: 1 }, { enter: () => log.push('in'), leave: () => log.push('out') });
    world.trigger({ x: 3.5, y: 1, width: 0.5 }, { enter: () => log.push('once'), once: true });
    for (const forward of [1, -1]) run(world, 2, { forward });
    expect(log).toEqual(['in', 'out', 'once', 'in', 'out']);
  });

  test('use hears of its target once per press, and can keep a door shut', () => {
    const world = worldOf('.D');
    const targets = [];
    const stop = world.on('use', (target) => targets.push(target) > 0);
    run(world, 1, { use: true });
    stop();
    expect([targets, doorAt(world.level, 2, 1)]).toEqual([[{ x: 2, y: 1 }], 0]);
  });

  test('an actor can be used', () => {
    const lever = { texture: 'lamp', use: (_, world) => world.open(3, 1) };
    const world = worldOf(
      '..K',
      {},
      { kinds: { lever }, setup: (world) => world.spawn('lever', { x: 2.5, y: 1.5 }) },
    );
    press(world, 'use');
    run(world, 1);
    expect(doorAt(world.level, 3, 1)).toBe(1);
  });

  test("are not doubled by a restart, even from within one, and the page's own stay", () => {
    const calls = { inner: 0, outer: 0 };
    const setup = (world) => world.on('update', () => ++calls.inner === 3 && world.restart());
    const world = worldOf('.', {}, { setup });
    world.on('update', () => calls.outer++);
    run(world, 10 / 120);
    expect([calls, world.time]).toEqual([{ inner: 10, outer: 10 }, 7 / 120]);
  });
});

test.each([
  [(world) => world.spawn('gaurd', { x: 1, y: 1 }), 'no kind of actor "gaurd". There are guard'],
  [(world) => world.spawn('gem', { x: NaN, y: 1 }), "actor's x must be a finite number"],
  [(world) => world.spawn('gem', { x: 1, y: 1, texture: 'gme' }), 'no texture "gme"'],
  [(world) => world.on('tick', () => {}), 'no event "tick"'],
  [(world) => world.step({ angle: NaN }), "input's angle must be a finite number"],
  [(world) => world.open(1, 1), 'no door or lift at (1, 1)'],
])('a mistake is named, and changes nothing: %#', (mistake, message) => {
  const world = worldOf('.');
  const before = world.save();
  expect(() => mistake(world)).toThrow(message);
  expect(world.save()).toEqual(before);
});

test.each([
  ['sound', (world, place) => world.sound('hit', place)],
  ['walkTo', (world, place) => world.walkTo(world.spawn('guard', { x: 3.5, y: 1.5 }), place)],
  ['findPath from', (world, place) => world.findPath(place, world.player)],
  ['findPath to', (world, place) => world.findPath(world.player, place)],
  ['trigger', (world, place) => world.trigger(place, () => {})],
  ['canSee', (world, place) => world.canSee(world.player, place)],
])('%s refuses what is not a place', (_, call) => {
  expect(() => call(worldOf('...'), [2, 1])).toThrow('must be { x, y }, not the array [2, 1]');
  expect(() => call(worldOf('...'), { x: 2 })).toThrow("place's y must be a finite number");
});

test.each([
  [{ textures: { coin: 'coin.png' } }, /"coin" must be a picture.*await loadImage/],
  [{ textures: { coin: Promise.resolve() } }, /"coin" must be a picture.*it is a promise/],
  [{ async setup() {} }, 'setup cannot be async'],
])('a slip in the rules is named: %#', (rules, message) => {
  expect(() => worldOf('.', {}, rules)).toThrow(message);
});

test('sound comes from its side, and is fainter from afar and through walls', () => {
  const world = createWorld(levelOf(['#######', '#.....#', '#.#####', '#.....#', '#######']));
  const [ahead, far, right, hidden] = [
    [3.5, 1.5],
    [5.5, 1.5],
    [1.5, 3.5],
    [3.5, 3.5],
  ].map(([x, y]) => hearing(world, { x, y }));
  expect([ahead.pan, right.pan]).toEqual([0, 0.85]);
  expect(ahead.gain).toBeGreaterThan(far.gain);
  expect(far.gain).toBeGreaterThan(hidden.gain);
});

test('a sheet is cut into pictures, animations and directions that actors can wear', () => {
  const image = { width: 4, height: 2, data: Uint8Array.from({ length: 32 }, (_, i) => i >> 2) };
  const textures = cutSheet(
    image,
    { width: 2, height: 1 },
    { coin: [0, 3], bat: { directions: [1, [2, 3]], fps: 2 } },
  );
  expect(textures['coin/1'].data).toEqual(Uint8Array.of(6, 6, 6, 6, 7, 7, 7, 7));
  expect(textures['bat/1']).toEqual({ frames: ['bat/1/0', 'bat/1/1'], fps: 2, loop: true });
  const world = createWorld(corridor('..'), { textures, kinds: { coin: pickup('coin') } });
  world.pose(world.spawn('coin', { x: 2.5, y: 1.5 }), 'bat');
  world.step();
  expect(world.level.sprites).toMatchObject([{ texture: 'bat' }]);
  expect(() => cutSheet(image, { width: 3, height: 1 }, {})).toThrow('4x2 image does not divide into 3x1');
  expect(() => cutSheet(image, { width: 2, height: 1 }, { coin: 4 })).toThrow('"coin" needs tile 4');
});
