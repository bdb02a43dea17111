// What casts a shadow, what hides, and what happens at the limits.

import { describe, expect, test } from 'vitest';
import { createWorld } from '../../src/game/world.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { randomCamera } from '../../src/validation/random-camera.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { CROWDS, hall } from '../support/crowds.ts';
import { times } from '../support/length.ts';

const engine = await bundle(ENGINE);
const { addSegment, castRay, copyLevel, drawOnCpu, drawReference, frameFor, lightAt } = engine;

const dark = (more) => hall({ ambient: '#000000', ...more });
const brightness = (level, x, y, z) => lightAt(level, { x, y, z }).brightness;
const draw = (level, camera = level.start, time = 0) =>
  drawOnCpu(frameFor(level, camera, { width: 96, height: 60, time }));
const wall = (texture) => ({ from: [5, 1], to: [5, 4], wall: texture });
const LAMP = { x: 3.5, y: 2.5, z: 0.5, radius: 8 };
const image = (side, alphaAt) => ({
  width: side,
  height: side,
  data: Uint8Array.from({ length: 4 * side * side }, (_, i) =>
    i % 4 < 3 ? 99 : alphaAt((i >> 2) % side, Math.floor(i / 4 / side)),
  ),
});

describe('shadows', () => {
  const across = (level) => Array.from({ length: 60 }, (_, i) => brightness(level, 6, 2 + i / 60, 0.4) > 0);

  test('a wall casts one, a grate its pattern, and glass none', () => {
    const behind = (texture) => across(dark({ lights: [LAMP], segments: [wall(texture)] }));
    expect(behind('wood')).not.toContain(true);
    expect(behind('grate').filter((lit, i, all) => i > 0 && lit !== all[i - 1]).length).toBeGreaterThan(3);
    const glazed = dark({ lights: [LAMP] });
    engine.setTexture(
      glazed,
      'tinted',
      image(4, () => 160),
    );
    addSegment(glazed, wall('tinted'));
    expect(across(glazed)).not.toContain(false);
  });

  test('a sprite casts one unless it glows, is faint, or holds the light, and never on itself', () => {
    const withBarrel = (more) =>
      dark({ lights: [LAMP], sprites: [{ x: 5, y: 2.5, texture: 'barrel', ...more }] });
    expect(brightness(withBarrel(), 6, 2.5, 0.3)).toBe(0);
    expect(brightness(withBarrel(), 5, 2.5, 0.3)).toBeGreaterThan(0.3);
    for (const more of [{ glow: true }, { opacity: 0.5 }, { x: 3.6 }])
      expect(brightness(withBarrel(more), 6, 2.5, 0.3)).toBeGreaterThan(0.2);
  });

  test("a guard's shadow does not turn with the camera", () => {
    const level = dark({ lights: [LAMP], sprites: [{ x: 5, y: 2.5, texture: 'guard' }] });
    const lightFrom = (camera) => {
      const frame = frameFor(level, camera, { width: 1, height: 1 });
      const things = frame.things.slice();
      return [things, across(level)];
    };
    const [front, side] = [lightFrom({ x: 7, y: 2.5, angle: 180 }), lightFrom({ x: 5, y: 1.2, angle: 90 })];
    expect(front[0]).not.toEqual(side[0]);
    expect(front[1]).toEqual(side[1]);
    expect(front[1]).toContain(false);
  });

  test.each([
    ['the ceiling', { x: 4, y: 2.5, z: 2 }],
    ['the floor', { x: 4, y: 2.5, z: 0 }],
    ['a west wall', { x: 1, y: 2.5, z: 1 }],
    ['an east wall', { x: 9, y: 2.5, z: 1 }],
    ['a south wall', { x: 4, y: 5 }],
    ['a corner of the ceiling', { x: 9, y: 5, z: 2 }],
  ])('a lamp that touches %s lights its room', (_, place) => {
    const level = dark({ lights: [{ ...place, radius: 12 }] });
    expect(brightness(level, 5, 2, 1.2)).toBeGreaterThan(0.2);
    expect(draw(level).filter((color) => (color & 255) > 16).length).toBeGreaterThan(500);
  });

  test('a light that is pushed with only a place is as it would be in a file', () => {
    const pushed = dark();
    pushed.lights.push({ x: 4, y: 2.5 });
    expect(draw(pushed)).toEqual(draw(dark({ lights: [{ x: 4, y: 2.5 }] })));
  });

  test('no light gets out of a shut room, and none of its surfaces shades itself', () => {
    for (let seed = 0; seed < times(10, 100); seed++) {
      const random = createRandom(seed);
      const onGrid = (from, to) => random.pick([random.between(from, to), from, to, (from + to) / 2]);
      const level = buildLevel({
        map: ['.......', '..###..', '.#rrr#.', '.#rrr#.', '..###..', '.......'],
        legend: {
          '#': { wall: '#ffffff' },
          '.': { floor: '#ffffff', ceiling: 'sky' },
          r: { floor: '#ffffff', ceiling: '#ffffff' },
        },
        sky: '#000000',
        ambient: '#000000',
        lights: [{ x: onGrid(2.1, 4.9), y: onGrid(2.1, 3.9), z: onGrid(0.1, 0.9), radius: 20, intensity: 4 }],
      });
      const angle = random.between(0, 360);
      const outside = {
        x: random.pick([0.5, 6.5]),
        y: random.between(0, 6),
        z: random.between(0.1, 3),
        angle,
      };
      expect(new Set(draw(level, outside)), `seed ${seed}`).toEqual(new Set([255 << 24]));
      expect(
        draw(level, { x: random.between(2, 5), y: random.between(2, 4), angle }),
        `seed ${seed}`,
      ).not.toContain(255 << 24);
    }
  });
});

describe('rays', () => {
  test('one goes straight up or down', () => {
    expect(castRay(hall(), [2.25, 2.5, 0.5], [0, 0, 1])).toMatchObject({ face: 'ceiling', cell: [2, 2] });
    const { point } = castRay(hall(), [6.25, 4.5, 1.5], [0, 0, -3]);
    expect(point.map((value) => +value.toFixed(4))).toEqual([6.25, 4.5, 0.5]);
  });

  test('a sliding secret wall has a top, which looks as it did and casts a shadow', () => {
    const world = createWorld(
      buildLevel({
        map: ['#######', '#.s...#', '#######'],
        legend: {
          '#': { wall: 'stone' },
          '.': { ceilingHeight: 3 },
          s: { wall: 'wood', top: 'tile', height: 0.75, push: 2 },
        },
        start: { x: 1.5, y: 1.5, angle: 0 },
        lights: [{ x: 2.5, y: 1.5, z: 2.5, radius: 6 }],
        ambient: '#202020',
      }),
    );
    const above = { x: 1.2, y: 1.5, z: 2, angle: 0, look: -1, fov: 90 };
    const before = draw(copyLevel(world.level), above);
    world.step({ use: true });
    const sliding = copyLevel(world.level);
    const hit = castRay(sliding, [2.5, 1.5, 2], [0, 0, -1]);
    expect([hit.kind, +hit.point[2].toFixed(4)]).toEqual(['segment', 0.75]);
    expect(brightness(sliding, 2.5, 1.5, 0.2)).toBe(brightness({ ...sliding, lights: [] }, 2.5, 1.5, 0.2));
    const after = draw(sliding, above);
    const near = (a, b) => Math.abs((a & 255) - (b & 255)) < 24;
    expect(after.filter((color, i) => !near(color, before[i])).length).toBeLessThan(after.length / 20);
  });

  test('what is mostly solid hides you, and a grate or a window does not', () => {
    const seesThrough = (picture, y = 2.5) => {
      const level = hall();
      if (picture.data) engine.setTexture(level, 'own', picture);
      addSegment(level, wall(picture.data ? 'own' : picture));
      return engine.hasLineOfSight(level, { x: 2, y, z: 0.5 }, { x: 8, y, z: 0.5 }, 0);
    };
    expect(seesThrough(image(64, (x, y) => (x === 32 && (y === 31 || y === 32) ? 0 : 255)))).toBe(false);
    expect(seesThrough(image(64, (x, y) => ((x + 2 * y) % 3 === 0 ? 0 : 255)))).toBe(false);
    const window = image(64, (x, y) => (Math.abs(x - 32) < 12 && Math.abs(y - 32) < 12 ? 0 : 255));
    expect([seesThrough(window), seesThrough(window, 2.1)]).toEqual([true, false]);
    const framedGlass = image(64, (x, y) => (x % 32 < 3 || y % 32 < 3 ? 255 : 160));
    for (let y = 2; y < 3; y += 1 / 32)
      expect([seesThrough('grate', y), seesThrough(framedGlass, y)]).toEqual([true, true]);
  });
});

describe('nothing vanishes', () => {
  test('80 dim lights on one spot give what one bright one does', () => {
    const lamps = (count) => dark({ lights: Array(count).fill({ ...LAMP, intensity: 1.25 / count }) });
    expect(brightness(lamps(80), 5, 2.5, 0.5)).toBe(brightness(lamps(1), 5, 2.5, 0.5));
    expect(draw(lamps(80))).toEqual(draw(lamps(1)));
  });

  test.each(Object.entries(CROWDS))('%s are drawn as the reference draws them', (_, build) => {
    const level = build();
    const frame = frameFor(level, level.start, { width: 64, height: 40 });
    const words = new Int32Array(64 * 40);
    drawReference(frame, words);
    expect([drawOnCpu(frame), frame.warnings]).toEqual([words, []]);
    expect(drawOnCpu(frameFor({ ...level, sprites: [], lights: [] }, level.start, frame))).not.toEqual(words);
  });

  test('a limit that is reached is reported, for as long as it is', () => {
    const level = hall({ sprites: Array(1100).fill({ x: 7.5, y: 2.5, texture: 'barrel', size: 0.1 }) });
    const warnings = () => frameFor(level, level.start, { width: 1, height: 1 }).warnings.join();
    expect(warnings()).toMatch(/sprites or thin walls are left out: a cell holds up to 1023/);
    level.sprites.length = 1000;
    expect(warnings()).toBe('');
    level.lights = Array.from({ length: 5000 }, (_, i) => ({
      x: 1 + i / 700,
      y: 2.5,
      color: '#ffffff',
      radius: 0.1,
    }));
    expect(warnings()).toBe('Only the nearest 4096 lights are drawn');
  });

  test('the atlas is allocated once, and is little larger than its mip chains', () => {
    const names = Array.from({ length: 60 }, (_, i) => `${i}.png`);
    const picture = { width: 256, height: 256, data: new Uint8Array(4 * 256 * 256).fill(255) };
    const level = buildLevel(
      { map: ['..'], legend: { '.': {} } },
      new Map(names.map((name) => [name, picture])),
    );
    for (const name of names) engine.setTexture(level, name, picture);
    const tables = names.map((texture) => {
      level.sprites = [{ x: 1.5, y: 0.5, texture }];
      return frameFor(level, { x: 0.5, y: 0.5, angle: 0 }, { width: 1, height: 1 }).texels;
    });
    expect(new Set(tables).size).toBe(1);
    expect(tables[0].length / ((60 * 256 * 256 * 4) / 3)).toBeLessThan(1.65);
  });
});

test('tables that have followed many changes draw what fresh ones do', () => {
  for (let seed = 0; seed < times(30, 200); seed++) {
    const random = createRandom(seed);
    const { level } = engine.randomShot(seed);
    const camera = randomCamera(level, random);
    const spot = () => ({ x: random.between(0, level.width), y: random.between(0, level.height) });
    const cell = () => Object.values(spot()).map(Math.floor);
    const changes = [
      () => level.sprites.unshift({ ...spot(), texture: 'statue', size: random.between(0.2, 3) }),
      () => level.sprites.splice(random.whole(0, 3), 1),
      () => level.sprites.forEach((sprite) => (sprite.x += random.between(-0.3, 0.3))),
      () => level.lights.unshift({ ...spot(), color: '#ffc080', radius: random.pick([2, 6, 50]) }),
      () => level.lights.splice(random.whole(0, 3), 1),
      () => level.lights.forEach((light) => (light.y += random.between(-0.3, 0.3))),
      () => engine.setCell(level, ...cell(), random.pick(level.cellTypes)),
      () => addSegment(level, { from: Object.values(spot()), to: Object.values(spot()), wall: 'film' }),
      () => [...level.segments].slice(0, 1).forEach((segment) => engine.removeSegment(level, segment)),
      () =>
        engine.setTexture(
          level,
          'a.png',
          image(random.whole(1, 9), () => random.pick([0, 255])),
        ),
      () => (level.ambient = random.pick(['#404040', '#a08080'])),
    ];
    for (let step = 0; step < 12; step++) {
      frameFor(level, randomCamera(level, random), { width: 2, height: 2, time: random.between(0, 5) });
      random.pick(changes)();
      if (random.chance(0.3)) lightAt(level, spot(), random.pick([1, 2]));
    }
    expect(draw(level, camera, 1), `seed ${seed}`).toEqual(draw(copyLevel(level), camera, 1));
  }
});

test('copies that follow the tables at their own pace stay equal to them', () => {
  for (let seed = 0; seed < times(10, 100); seed++) {
    const random = createRandom(seed);
    const { level } = engine.randomShot(seed);
    const copies = [0.9, 0.3].map((pace) => ({ pace, follow: engine.followTables(), tables: {} }));
    for (let step = 0; step < 12; step++) {
      const [x, y] = [random.between(0, level.width), random.between(0, level.height)];
      if (random.chance(0.5)) engine.setCell(level, x | 0, y | 0, random.pick(level.cellTypes));
      level.sprites.splice(0, random.whole(0, 2), { x, y, texture: 'statue' });
      level.lights.splice(0, random.whole(0, 2), { x, y, color: '#ffffff', radius: 3, flicker: 0.5 });
      const frame = frameFor(level, level.start, { width: 1, height: 1, time: step });
      for (const { follow, tables } of copies.filter(({ pace }) => random.chance(pace))) {
        const { replaced, cleared, patches } = follow(frame);
        for (const name of replaced) tables[name] = frame[name].slice();
        for (const name of cleared) tables[name] = new Int32Array(frame[name].length);
        for (const { table, start, end } of patches)
          tables[table].set(frame[table].subarray(start, end), start);
        const differing = engine.LEVEL_TABLES.filter((name) =>
          frame[name].some((value, i) => value !== tables[name][i]),
        );
        expect(differing, `seed ${seed}`).toEqual([]);
      }
    }
  }
});
