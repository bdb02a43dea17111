import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guard, lightAt, projectile } from '../../src/api.ts';
import { press, run, worldOf } from './support.ts';

const kinds = {
  rocket: projectile({ damage: 20, splash: { radius: 2, damage: 40 }, light: { radius: 2 } }),
  dummy: { texture: 'barrel', solid: true, health: 100 },
  ghost: { texture: 'barrel', health: 100 },
  mage: guard({ projectile: 'fireball' }),
};
const hall = (more, rules) => worldOf('.'.repeat(12), more, { kinds, ...rules });
function armTwice(world) {
  world.arm({ name: 'launcher', projectile: 'rocket', delay: 1, ammo: 'rockets' });
  world.arm({ name: 'pistol' });
  world.give('rockets', 2);
}

describe('weapons', () => {
  test('are switched by name or in turn, and one of the same name is replaced', () => {
    const world = hall({}, { setup: armTwice });
    const after = (to) => [world.switchWeapon(to), world.player.weapon.name];
    expect([after(), after(1), after(-1), after('axe'), after('pistol')]).toEqual([
      [true, 'launcher'],
      [true, 'pistol'],
      [true, 'launcher'],
      [false, 'launcher'],
      [true, 'pistol'],
    ]);
    world.arm({ name: 'pistol', damage: 7 });
    world.restore(world.save());
    expect(world.player.weapons.map(({ damage }) => damage)).toEqual([10, 7]);
    expect(world.player.weapons[1]).toBe(world.player.weapon);
    expect(hall().switchWeapon()).toBe(false);
  });

  test('switching does not cut short the delay after a shot', () => {
    const world = hall({}, { setup: armTwice });
    const shots = [];
    world.on('fire', ({ name }) => void shots.push([name, world.time]));
    world.switchWeapon('launcher');
    press(world, 'fire');
    world.switchWeapon('pistol');
    run(world, 1.1, { fire: true });
    expect(shots).toEqual([
      ['launcher', 0],
      ['pistol', 1],
    ]);
    expect(world.count('rockets')).toBe(1);
  });

  test('a fire hook can make the shot itself', () => {
    const world = hall({}, { setup: armTwice });
    const dummy = world.spawn('dummy', { x: 4.5, y: 1.5 });
    world.on('fire', (_, toward) => Boolean(world.shoot('fireball', world.player, toward)));
    press(world, 'fire');
    expect(dummy.health).toBe(100);
    run(world, 1);
    expect(dummy.health).toBe(90);
  });

  test('one that shoots an unknown kind is refused', () =>
    expect(() => hall().arm({ projectile: 'rokket' })).toThrow('no kind of actor "rokket"'));
});

describe('projectiles', () => {
  test('stop at the first body or thin wall, at any speed', () => {
    const speeds = fc.integer({ min: 0, max: 14 }).map((power) => 12 * 3 ** power);
    const stops = fc.property(
      speeds,
      fc.integer({ min: 20, max: 110 }),
      fc.boolean(),
      (speed, at, isSolid) => {
        const wall = at / 10 + 0.01;
        const world = hall({ segments: [{ from: [wall, 1], to: [wall, 2] }] });
        const [near, far] = [6.5, 12.5].map((x) => world.spawn(isSolid ? 'dummy' : 'ghost', { x, y: 1.5 }));
        fc.pre(Math.abs(wall - 6.5) > 0.4);
        world.shoot('fireball', world.player, far).speed = speed;
        run(world, 0.5);
        expect([near.health, far.health, world.player.health]).toEqual([wall > 6.5 ? 90 : 100, 100, 100]);
        expect(world.actors.filter(({ flight }) => flight)).toEqual([]);
      },
    );
    fc.assert(stops, { seed: 1, numRuns: 40 });
  });

  test('a rocket lights its way, and its blast fades with distance and is blamed on the shooter', () => {
    const world = hall({ ambient: '#000000' });
    const dummies = [6.5, 7.5, 9.5].map((x) => world.spawn('dummy', { x, y: 1.5 }));
    const blamed = new Set();
    world.on('hurt', (_, __, by) => blamed.add(by));
    const rocket = world.shoot('rocket', world.player, dummies[0]);
    run(world, 0.4);
    const brightness = (x) => lightAt(world.level, { x, y: 1.5 }).brightness;
    expect([brightness(1.5), brightness(rocket.x + 0.2) > 0.3]).toEqual([0, true]);
    run(world, 1);
    // It bursts 0.3 from the middle of the first, and so 0.05 and 1.05 from their edges.
    expect(dummies.map(({ health }) => Math.round(health))).toEqual([41, 81, 100]);
    expect([[...blamed], world.level.lights]).toEqual([[world.player], []]);
  });

  test('one in flight is saved, with its light and its shooter', () => {
    const [world, restored] = [hall(), hall()];
    world.shoot('rocket', world.spawn('dummy', { x: 9.5, y: 1.5 }), world.player);
    run(world, 0.3);
    restored.restore(JSON.stringify(world.save()));
    expect(restored.level.lights).toEqual(world.level.lights);
    let by;
    restored.on('hurt', (...wound) => (by = wound[2].kind));
    for (const each of [world, restored]) run(each, 1);
    expect([restored.save(), by]).toEqual([world.save(), 'dummy']);
  });

  test.each([
    ['into the sky', 9],
    ['into the floor', -9],
  ])('one shot %s is gone in the end', (_, z) => {
    const world = hall({ legend: { '.': { ceiling: 'sky' } } });
    world.shoot('fireball', world.player, { x: 1.5, y: 1.5, z }).speed = 200;
    run(world, 1);
    expect(world.actors).toEqual([]);
  });
});

describe('enemies', () => {
  test.each([
    ['mage', 90, 3],
    ['brute', 85, 0],
  ])('a %s takes the player to %i', (kind, health, distance) => {
    const world = hall();
    const enemy = world.spawn(kind, { x: 7.5, y: 1.5, angle: 180 });
    while (world.player.health === 100 && world.time < 9) world.step();
    expect(world.player.health).toBe(health);
    expect(enemy.x - 1.5).toBeGreaterThan(distance);
    expect(enemy.x - 1.5 < 1).toBe(kind === 'brute');
  });

  test("a step back avoids a brute's blow", () => {
    const world = hall({ start: { x: 5.5, y: 1.5, angle: 0 } });
    const { data } = world.spawn('brute', { x: 8.5, y: 1.5, angle: 180 });
    while (data.mode !== 'aim') world.step();
    run(world, 0.6, { forward: -1 });
    expect([data.mode, world.player.health]).toEqual(['fire', 100]);
  });
});
