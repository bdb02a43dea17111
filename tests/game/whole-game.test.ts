import { describe, expect, test } from 'vitest';
import { buildLevel, createWorld, floorAt, levelToJson, setHeights } from '../../src/api.ts';
import { corridor, press, run, worldOf } from './support.ts';

describe("the game's own actions", () => {
  const actions = { reload: { keyboard: ['KeyR'] }, map: {} };
  const rules = { actions, setup: (world) => world.on('action', (name) => world.give(name)) };

  test('fire once for each press, also across a save, and replay from `input`', () => {
    const [world, replayed] = [0, 1].map(() => worldOf('...', {}, rules));
    const inputs = [];
    world.on('update', () => inputs.push({ ...world.input }));
    run(world, 0.1, { reload: true });
    world.restore(world.save());
    run(world, 0.1, { reload: true, map: true });
    world.step();
    press(world, 'reload');
    expect(world.player.items).toEqual({ reload: 2, map: 1 });
    for (const input of inputs) replayed.step(input);
    expect(replayed.save()).toEqual(world.save());
  });

  test('one that the rules lack, or that takes a name of the input, is refused', () => {
    expect(() => worldOf('.', {}, rules).step({ relaod: true })).toThrow(/no "relaod".*reload, map/);
    expect(() => worldOf('.', {}, { actions: { fire: {} } })).toThrow('another name');
  });
});

describe('several levels', () => {
  const levels = ['...', '....'].map((row) =>
    corridor(row, { sprites: [{ x: row.length + 0.5, y: 1.5, texture: 'portal', name: 'exit' }] }),
  );
  function setup(world) {
    world.data.visits = (world.data.visits ?? 0) + 1;
    world.give('coin');
    if (world.levelIndex === 0) for (const name of ['a', 'b']) world.arm({ name });
    // What a level holds may depend on what came into it.
    if (world.data.isBrave) world.spawn('barrel', { x: 1.3, y: 1.2, radius: 0.01 });
  }
  function inSecond() {
    const world = createWorld(levels, { setup });
    world.hurt(world.player, 30);
    world.switchWeapon('a');
    world.data.isBrave = true;
    while (world.levelIndex === 0) world.step({ forward: 1 });
    return world;
  }
  const summary = ({ levelIndex, level, player, data, actors }) => [
    ...[levelIndex, level.width, player.health, player.items.coin],
    ...[player.weapon.name, player.weapons.length, data.visits, actors.length],
  ];

  test('an exit leads on with health, items, weapons and data, and the last one wins', () => {
    const world = inSecond();
    expect([summary(world), world.time, world.player.x]).toEqual([[1, 6, 70, 2, 'a', 2, 2, 2], 0, 1.5]);
    run(world, 2, { forward: 1 });
    expect(world.status).toBe('won');
    world.restart();
    expect(summary(world)).toEqual([0, 5, 100, 1, 'b', 2, 1, 1]);
  });

  test('one save knows its level, and what that level starts again with', () => {
    const [world, restored] = [inSecond(), createWorld(levels, { setup })];
    const arrived = world.save();
    setHeights(world.level, 2, 1, { floor: 0.25 });
    world.give('coin', 5);
    restored.restore(JSON.stringify(world.save()));
    expect([restored.save(), floorAt(restored.level, 2, 1)]).toEqual([world.save(), 0.25]);
    restored.hurt(restored.player, 999);
    restored.restartLevel();
    expect(restored.save()).toEqual(arrived);
  });

  test('a level that was left is fresh again', () => {
    const world = inSecond();
    setHeights(world.level, 2, 1, { floor: 0.25 });
    for (const index of [0, 1]) world.goTo(index);
    expect(floorAt(world.level, 2, 1)).toBe(0);
  });

  test('a level that the game lacks is refused, in a save too', () => {
    const world = createWorld(levels[0]);
    expect(() => world.goTo(1)).toThrow('no level 1');
    expect(() => world.restore(inSecond().save())).toThrow('another level');
  });
});

describe('looping sounds', () => {
  const loopsOf = (world) => world.save().progress.loops.map(({ name, to, at }) => [name, to, at?.x]);

  test('fade, move and stop through a handle, which outlasts a restore', () => {
    let hum;
    const world = worldOf(
      '....',
      {},
      { setup: (world) => (hum = world.loop('lift', { at: { x: 2, y: 1 } })) },
    );
    hum.fade(0.5, 1);
    world.restore(world.save());
    hum.move({ x: 3, y: 1 });
    expect(loopsOf(world)).toEqual([['lift', 0.5, 3]]);
    hum.stop(0.5);
    hum.fade(1);
    run(world, 0.4);
    expect(loopsOf(world)).toEqual([['lift', 0, 3]]);
    run(world, 0.2);
    expect(loopsOf(world)).toEqual([]);
  });

  test('follow an actor, and end with it', () => {
    const world = worldOf('....');
    const gem = world.spawn('gem', { x: 3, y: 1.5 });
    world.loop('lift', { at: gem });
    gem.x = 4;
    world.step();
    expect(loopsOf(world)).toEqual([['lift', 1, 4]]);
    world.remove(gem);
    world.step();
    expect(loopsOf(world)).toEqual([]);
  });

  test('new music takes over from the old', () => {
    const world = worldOf('....');
    for (const name of ['march', 'march', 'boss']) world.music(name, { fade: 1 });
    expect(loopsOf(world).map(([name, to]) => name + to)).toEqual(['march0', 'boss1']);
    world.music();
    run(world, 1.1);
    expect(loopsOf(world)).toEqual([]);
  });
});

describe('actors in a level file', () => {
  const patrol = [
    [2.5, 1.5],
    [4.5, 1.5],
  ];
  const at = (name, more) => ({ x: 3.5, y: 1.5, name, ...more });
  const kinds = { wolf: { texture: 'barrel', size: 0.4 }, guards: { texture: 'gem' } };

  test('take their picture from their kind, keep their data, and are written back', () => {
    const level = corridor('.....', { sprites: [at('guard', { data: { patrol } }), at('wolf')] });
    const world = createWorld(buildLevel(levelToJson(level)), { kinds });
    expect(world.actors).toMatchObject([
      { texture: 'guard', size: 0.85, data: { patrol, mode: 'patrol' } },
      { texture: 'barrel', size: 0.4 },
    ]);
    world.actors[0].data.patrol.pop();
    world.restart();
    expect([world.actors[0].data.patrol.length, level.warnings, world.level.warnings]).toEqual([2, [], []]);
    expect(() => corridor('.', { sprites: [at()] })).toThrow('expected a "texture"');
  });

  test('a misspelt kind gets a warning, and what the rules supply does not', () => {
    const level = corridor('.....', {
      sprites: [at('gaurd'), at('guards'), at('wlof'), at('dragon'), at('armor', { texture: 'idol' })],
    });
    const [gaurd, guards, idol] = level.warnings;
    expect(gaurd).toBe('sprites[0].name: there is no kind of actor "gaurd"; did you mean "guard"?');
    expect([guards, idol]).toEqual([
      expect.stringContaining('"guards"'),
      expect.stringContaining('"idol" was not found'),
    ]);
    const textures = { idol: { frames: ['gem'] } };
    expect(createWorld(level, { kinds, textures }).level.warnings).toEqual([
      gaurd,
      'there is no kind of actor "wlof"; did you mean "wolf"?',
      'there is no kind of actor "dragon", and the sprite has no texture',
    ]);
  });
});
