import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cellTypeAt,
  createRenderer,
  createWorld,
  doorAt,
  floorAt,
  levelToJson,
  setCell,
} from '../../src/api.ts';
import { eyeOf } from '../../src/game/physics/player.ts';
import { times } from '../support/length.ts';
import { corridor, levelOf, overlapOf, press, run, worldOf } from './support.ts';

describe.each(['slide', 'double', 'rise'])('a %s door', (kind) => {
  const doorway = (open = 0) => worldOf('.D...', { legend: { D: { door: { kind, open } } } });

  test('blocks, opens on use, and closes by itself', () => {
    const world = doorway();
    run(world, 1, { forward: 1, run: true });
    expect(world.player.x).toBe(2.3);
    press(world, 'use');
    run(world, 2, { forward: 1 });
    expect([doorAt(world.level, 2, 1), world.player.x > 4]).toEqual([1, true]);
    run(world, 4);
    expect(doorAt(world.level, 2, 1)).toBe(0);
    run(world, 2, { forward: -1 });
    expect(world.player.x).toBe(2.7);
  });

  test('closes in the face of someone who only leans on it', () => {
    const world = doorway();
    run(world, 1, { forward: 1 });
    press(world, 'use');
    run(world, 1);
    world.player.x = 2.2;
    run(world, 5);
    expect(doorAt(world.level, 2, 1)).toBe(0);
  });

  test('never closes on someone, whenever they come', () => {
    fc.assert(
      fc.property(fc.integer({ min: 480, max: 640 }), fc.integer({ min: 30, max: 70 }), (wait, walk) => {
        const world = doorway();
        press(world, 'use');
        for (let tick = 0; tick < 1600; tick++) {
          const { x } = world.player;
          world.step({ forward: Number(tick > wait && tick < wait + walk) });
          expect(overlapOf(world.level, world.player) ?? world.player.x - x >= 0).toBe(true);
        }
      }),
      { seed: 1, numRuns: times(5, 15) },
    );
  });

  test.each([0.2, 0.39, 0.41, 0.59, 0.61])('left %d open lets through only what fits', (open) => {
    const world = doorway(open);
    world.teleport({ x: 1.5, y: kind === 'slide' ? 1.2 : 1.5 });
    run(world, 2, { forward: 1 });
    expect(world.player.x > 3).toBe(open > (kind === 'rise' ? 0.6 : 0.4));
  });
});

test('a locked door needs its key, which a named sprite gives', () => {
  const world = worldOf('..K.', {
    sprites: [{ x: 1.3, y: 1.5, texture: 'key-gold', name: 'key:gold' }],
    start: { x: 2.5, y: 1.5, angle: 0 },
  });
  press(world, 'use');
  run(world, 1);
  expect([doorAt(world.level, 3, 1), world.message]).toEqual([0, 'You need the gold key']);
  run(world, 1, { forward: -1 });
  expect([world.count('key:gold'), world.level.sprites]).toEqual([1, []]);
  run(world, 1, { forward: 1 });
  press(world, 'use');
  run(world, 1);
  expect(doorAt(world.level, 3, 1)).toBe(1);
});

test('doors side by side open as one, and none opens through a grate', () => {
  const gate = createWorld(levelOf(['#####', '#.D.#', '#.D.#', '#####']));
  const barred = worldOf('GD.', { start: { x: 1.25, y: 1.5, angle: 0 } });
  for (const world of [gate, barred]) {
    press(world, 'use');
    run(world, 1);
  }
  expect([doorAt(gate.level, 2, 2), doorAt(barred.level, 2, 1)]).toEqual([1, 0]);
});

describe('a secret wall', () => {
  const kinds = ({ level }) => [2, 3, 4, 5].map((x) => cellTypeAt(level, x, 1).kind).join();

  test.each([
    ['.S...', 'open,open,wall,open'],
    ['.S.#.', 'open,wall,wall,open'],
    ['.S#..', 'wall,wall,open,open'],
  ])('in %s ends as %s', (row, end) => {
    const world = worldOf(row);
    press(world, 'use');
    run(world, 3, { forward: 1, run: true });
    press(world, 'use');
    run(world, 2);
    expect([kinds(world), world.level.segments.size]).toEqual([end, 0]);
    expect(overlapOf(world.level, world.player)).toBeUndefined();
  });

  test('that is low does not move from under the player', () => {
    const world = worldOf('.S...', { legend: { S: { wall: 'stone', height: 0.25, push: 2 } } });
    run(world, 0.3, { forward: 1 });
    press(world, 'use');
    expect([world.player.z, kinds(world)]).toEqual([0.25, 'wall,open,open,open']);
  });

  test('waits for whoever is behind it', () => {
    const world = worldOf('.S...');
    const barrel = world.spawn('barrel', { x: 4.5, y: 1.5 });
    press(world, 'use');
    run(world, 4);
    expect([barrel.x, world.level.segments.size]).toEqual([4.5, 4]);
    world.remove(barrel);
    run(world, 2);
    expect(kinds(world)).toBe('open,open,wall,open');
  });

  test.each([{}, { z: 0.25 }])('leaves a pickup within reach instead of burying it: %o', (more) => {
    const world = worldOf('.S...');
    world.spawn('key:gold', { x: 4.5, y: 1.5, ...more });
    press(world, 'use');
    run(world, 3);
    run(world, 2, { forward: 1 });
    expect([kinds(world), world.count('key:gold')]).toEqual(['open,open,wall,open', 1]);
  });

  test('looks as it did at the moment that it starts to move', async () => {
    const world = worldOf('.S...');
    const renderer = await createRenderer({ path: 'cpu', width: 64, height: 48 });
    const picture = () =>
      renderer.render(world.level, { x: 1.3, y: 1.5, angle: 0 }).then(() => renderer.readPixels());
    const before = (await picture()).slice();
    world.spawn('barrel', { x: 3.25, y: 1.5 });
    press(world, 'use');
    expect(world.level.segments.size).toBe(4);
    expect((await picture()).filter((byte, i) => byte !== before[i]).length).toBeLessThan(before.length / 50);
  });
});

describe('a lift', () => {
  const legend = (ceilingHeight) => ({
    '.': { ceilingHeight: 3 },
    L: { lift: [0, 1.5], ceilingHeight },
    u: { floorHeight: 1.5, ceilingHeight: 3 },
  });

  test('is not held up by someone who is stuck elsewhere', () => {
    const kinds = {
      mole: { texture: 'barrel', solid: true, flies: true, update: (actor) => (actor.y = 0.5) },
    };
    const world = worldOf('.L..', { legend: legend(3) }, { kinds });
    world.spawn('mole', { x: 4.5, y: 1.5 });
    world.open(2, 1);
    run(world, 2);
    expect(floorAt(world.level, 2, 1)).toBe(1.5);
  });

  test('starts when boarded, moves as one, and carries all on it smoothly', () => {
    const world = worldOf('.LLu', { legend: legend(3) });
    const cargo = ['barrel', 'gem'].map((kind) =>
      world.spawn(kind, { x: 3.5, y: kind === 'gem' ? 1.1 : 1.7 }),
    );
    run(world, 0.4, { forward: 1 });
    for (let tick = 0; tick < 360; tick++) {
      const eye = eyeOf(world.player);
      world.step();
      expect(Math.abs(eyeOf(world.player) - eye)).toBeLessThan(1 / 80);
    }
    const heights = () => [
      floorAt(world.level, 2, 1),
      floorAt(world.level, 3, 1),
      world.player.z,
      ...cargo.map(({ z }) => z),
    ];
    expect(heights()).toEqual(Array(5).fill(1.5));
    press(world, 'use');
    run(world, 2);
    expect(heights()).toEqual(Array(5).fill(0));
  });

  test('comes when called', () => {
    const world = worldOf('.Lu', { legend: legend(3), start: { x: 3.5, y: 1.5, angle: 180 } });
    press(world, 'use');
    run(world, 2);
    expect(floorAt(world.level, 2, 1)).toBe(1.5);
  });

  test('goes back rather than crush', () => {
    const world = worldOf('.Lu', { legend: legend(1.75), start: { x: 2.5, y: 1.5, angle: 0 } });
    let highest = 0;
    world.on('update', () => (highest = Math.max(highest, world.player.z)));
    press(world, 'use');
    run(world, 4);
    expect([highest, world.player.z, world.player.x]).toEqual([73 / 64, 0, 2.5]);
  });
});

describe('segments', () => {
  const field = (segments, start) => createWorld(levelOf(Array(9).fill('.'.repeat(9)), { segments, start }));

  test('are slid along at an even speed, across cells', () => {
    const world = field([{ from: [0, 1], to: [9, 7] }], { x: 0.5, y: 1.7, angle: 0 });
    run(world, 0.5, { forward: 1 });
    for (let tick = 0; tick < 300; tick++) {
      const { x } = world.player;
      world.step({ forward: 1 });
      expect((world.player.x - x) * 120).toBeCloseTo((2.6 * 81) / 117, 6);
    }
  });

  test('in a corner of any angle hold the player still, and let go', () => {
    const degrees = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
    fc.assert(
      fc.property(degrees(0, 360), degrees(10, 85), degrees(-0.9, 0.9), (axis, half, aim) => {
        const at = (angle, reach) =>
          [Math.cos, Math.sin].map((part) => 4.4 - reach * part((angle * Math.PI) / 180));
        const [x, y] = at(axis, 1.5);
        const walls = [-half, half].map((side) => ({ from: [4.4, 4.4], to: at(axis + side, 4) }));
        const world = field(walls, { x, y, angle: axis + aim * (90 - half) });
        run(world, 9, { forward: 1, run: true });
        const rest = { ...world.player };
        run(world, 0.1, { forward: 1, run: true });
        expect(world.player).toEqual(rest);
        expect(Math.hypot(rest.x - 4.4, rest.y - 4.4)).toBeCloseTo(0.2 / Math.sin((half * Math.PI) / 180), 6);
        run(world, 0.6, { forward: -1, angle: axis });
        expect(Math.hypot(world.player.x - rest.x, world.player.y - rest.y)).toBeGreaterThan(0.8);
      }),
      { seed: 3, numRuns: times(25, 100) },
    );
  });

  test.each([
    [{ top: 0.25 }, {}, true],
    [{ top: 0.375 }, {}, false],
    [{ top: 0.375 }, { jump: true }, true],
    [{ bottom: 0.5 }, {}, false],
    [{ bottom: 0.5 }, { crouch: true }, true],
  ])('with %o, and %o, are passed: %s', (heights, input, passed) => {
    const world = worldOf('....', { segments: [{ from: [2.4, 1], to: [2.5, 2], ...heights }] });
    run(world, 3, { forward: 1, ...input });
    expect(world.player.x > 3).toBe(passed);
  });
});

test('someone who is built on is moved aside', () => {
  const world = worldOf('...');
  setCell(world.level, 1, 1, cellTypeAt(world.level, 0, 0));
  world.step();
  expect(world.player).toMatchObject({ x: 2.5, y: 1.5, z: 0 });
});

test("the caller's level is untouched, and a restart goes back to it", () => {
  const level = corridor('.D.S..', { sprites: [{ x: 3.2, y: 1.5, texture: 'gem', name: 'gem' }] });
  const json = levelToJson(level);
  const world = createWorld(level);
  const start = [levelToJson(world.level), world.save()];
  for (let tick = 0; tick < 300; tick++) world.step({ forward: 1, use: tick % 100 === 0 });
  expect([world.count('gem'), world.level.segments.size]).toEqual([1, 4]);
  expect(levelToJson(level)).toEqual(json);
  world.restart();
  expect([levelToJson(world.level), world.save()]).toEqual(start);
});
