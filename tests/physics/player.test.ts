import { describe, expect, test } from 'vitest';
import { slide } from '../../src/game/physics/collision.ts';
import { eyeOf, WALK_SPEED } from '../../src/game/physics/player.ts';
import { spawnPlayer } from '../../src/game/physics/spawn.ts';
import { levelOf, room, simulate, STILL, walk, wall } from './levels.ts';

const FIELD = levelOf(Array(40).fill('.'.repeat(40)));
const BOX = levelOf(['#####', '#...#', '#...#', '#...#', '#####']);
const changes = (values) => values.slice(1).map((value, i) => value - values[i]);
const from = (level, x, y, seconds, intent) => walk(level, spawnPlayer(level, { x, y }), seconds, intent);

describe('walls', () => {
  test.each([
    [0, 3.8, 2.5],
    [90, 2.5, 3.8],
    [180, 1.2, 2.5],
    [270, 2.5, 1.2],
    [45, 3.8, 3.8],
    [200, 1.2, 1.2],
  ])('walking at %d degrees comes to rest at (%d, %d), with no tremble', (angle, x, y) => {
    const path = from(BOX, 2.5, 2.5, 3, { forward: 1, run: true, angle }).slice(-60);
    expect(path[0].x).toBeCloseTo(x, 12);
    expect(path[0].y).toBeCloseTo(y, 12);
    expect(new Set(path.map((at) => `${at.x} ${at.y} ${eyeOf(at)}`)).size).toBe(1);
  });

  test('sliding keeps its speed across the seams between cells', () => {
    const level = levelOf(['#'.repeat(12), '.'.repeat(12)]);
    const path = from(level, 0.5, 1.2, 4, { forward: 1, angle: -60 }).slice(30);
    for (const dx of changes(path.map(({ x }) => x))) expect(dx).toBeCloseTo(WALK_SPEED / 2 / 120, 10);
  });

  test('a corner that is only grazed turns the player aside', () => {
    const level = levelOf(['..#..', '.....']);
    expect(from(level, 0.5, 1.05, 3, { forward: 1 }).at(-1).x).toBe(4.8);
  });

  test.each([44, 45, 46])('a diagonal gap is closed at %d degrees', (angle) => {
    const end = from(levelOf(['.#', '#.']), 0.5, 0.5, 2, { forward: 1, run: true, jump: true, angle }).at(-1);
    expect([end.x, end.y]).toEqual([0.8, 0.8]);
  });

  test('no speed tunnels through a wall', () => {
    const level = levelOf(['.#..']);
    const player = spawnPlayer(level, { x: 0.5, y: 0.5 });
    slide(level, player, 2, 0, 0.3);
    expect(player.x).toBe(0.8);
  });
});

describe('heights', () => {
  const ledge = (height) => levelOf(['..aa'], { a: room(height) });

  test.each([
    [19 / 64, false, true],
    [20 / 64, false, false],
    [28 / 64, true, true],
    [30 / 64, true, false],
  ])('a ledge of %d, jumping %s, is climbed: %s', (height, jump, climbed) => {
    expect(from(ledge(height), 0.5, 0.5, 4, { forward: 1, jump }).at(-1).x).toBe(climbed ? 3.8 : 1.8);
  });

  test('a jump rises by 0.45 and lands', () => {
    const player = spawnPlayer(BOX, { x: 2.5, y: 2.5 });
    const path = [...walk(BOX, player, 0.01, { jump: true }), ...walk(BOX, player, 1, {})];
    expect(Math.max(...path.map(({ z }) => z))).toBeCloseTo(0.45, 3);
    expect(eyeOf(player)).toBe(0.5);
  });

  test('a ceiling stops a jump', () => {
    const path = from(levelOf(['a'], { a: room(0, 0.75) }), 0.5, 0.5, 1, { jump: true });
    expect(Math.max(...path.map(({ z }) => z))).toBeCloseTo(0.15);
  });

  test.each([
    [0.5, 0, 1.25],
    [3.5, 180, 0.5],
  ])('on stairs from x = %d the eye glides and the feet stay down', (x, angle, lastEye) => {
    const stairs = levelOf(['.abc'], { a: room(0.25), b: room(0.5), c: room(0.75) });
    const path = from(stairs, x, 0.5, 2, { forward: 1, run: true, angle });
    expect(Math.max(...changes(path.map(eyeOf)).map(Math.abs))).toBeLessThan(0.04);
    expect(path.every(({ grounded }) => grounded)).toBe(true);
    expect(eyeOf(path.at(-1))).toBe(lastEye);
  });

  test('a crawlway takes a crouch, and leaves no room to stand up', () => {
    const level = levelOf(['.aa'], { a: room(0, 0.375) });
    const player = spawnPlayer(level, level.start);
    expect(walk(level, player, 1, { forward: 1 }).at(-1).x).toBe(0.8);
    expect(walk(level, player, 2, { forward: 1, crouch: true }).at(-1)).toMatchObject({
      x: 2.8,
      height: 0.35,
    });
    expect(walk(level, player, 1, { jump: true }).at(-1)).toMatchObject({ z: 0, height: 0.375 });
    expect(walk(level, player, 3, { forward: -1 }).at(-1)).toMatchObject({ x: 0.2, height: 0.6 });
  });

  test('a step with no head room over the edge is a wall to slide along', () => {
    const level = levelOf(['aaaa', 'bbbb'], { a: room(0, 0.75), b: room(0.25) });
    expect(from(level, 0.5, 0.5, 3, { forward: 1, angle: 45 }).at(-1)).toMatchObject({
      x: 3.8,
      y: 0.8,
      z: 0,
    });
  });

  test('roofs and the tops of walls bear weight', () => {
    const level = levelOf(['aw.b'], { a: room(2, 2, 'sky'), w: wall(2), b: room(0, 2, 'sky') });
    const path = from(level, 0.5, 0.5, 3, { forward: 1 });
    expect(path.find(({ x }) => x > 2.5).z).toBe(2);
    expect(path.at(-1)).toMatchObject({ x: 3.8, z: 0 });
  });
});

describe('speed', () => {
  function travel(hertz, intent) {
    const simulation = simulate(FIELD, { x: 20, y: 20, angle: 0 });
    return Array.from({ length: hertz * 2 }, () => simulation.advance(1 / hertz, { ...STILL, ...intent }));
  }
  const distance = (path) => Math.hypot(path.at(-1).x - 20, path.at(-1).y - 20);

  test.each([30, 75, 144, 240])('is the same at %d Hz as at 60, and even from frame to frame', (hertz) => {
    const path = travel(hertz, { forward: 1 });
    expect(distance(path)).toBeCloseTo(distance(travel(60, { forward: 1 })), 9);
    for (const dx of changes(path.slice(hertz).map(({ x }) => x)))
      expect(dx * hertz).toBeCloseTo(WALK_SPEED, 6);
  });

  test('is the same diagonally', () => {
    expect(distance(travel(60, { forward: 1, right: 1 }))).toBeCloseTo(
      distance(travel(60, { forward: 1 })),
      9,
    );
  });

  test('a jump in a frame too short for a tick still counts', () => {
    const simulation = simulate(FIELD);
    simulation.advance(0.001, { ...STILL, jump: true });
    expect(simulation.advance(0.1, STILL).z).toBeGreaterThan(0.7);
  });
});

describe('spawning', () => {
  test.each([
    ['in the open', { x: 2.25, y: 2.75 }, { x: 2.25, y: 2.75, z: 0 }],
    ['in the air', { x: 2.5, y: 2.5, z: 1.25 }, { x: 2.5, y: 2.5, z: 0.75 }],
    ['close to a wall', { x: 1.1, y: 2.25 }, { x: 1.2, y: 2.25, z: 0 }],
    ['on the face of a wall', { x: 1, y: 2.4 }, { x: 1.5, y: 2.5, z: 0 }],
    ['inside a wall', { x: 4.5, y: 2.5, z: 0.5 }, { x: 3.5, y: 2.5, z: 0 }],
    ['off the map', { x: -9, y: 99 }, { x: 1.5, y: 3.5, z: 0 }],
  ])('%s', (_, camera, place) => expect(spawnPlayer(BOX, camera)).toMatchObject(place));

  test('on top of a map that is all wall', () => {
    expect(spawnPlayer(levelOf(['#']), { x: 0.5, y: 0.5 })).toMatchObject({ x: 0.5, y: 0.5, z: 1 });
  });
});
