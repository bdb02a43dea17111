import { describe, expect, test } from 'vitest';
import { checkPlayability, createWorld, floorAt, REACH } from '../../src/api.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { sampleGame } from '../../src/app/sample-game/index.ts';
import { createRandom } from '../../src/validation/random.ts';
import { times } from '../support/length.ts';
import { corridor, levelOf, press, randomInput, run } from './support.ts';

const room = (floorHeight, ceilingHeight = 3, more = {}) => ({ floorHeight, ceilingHeight, ...more });
const sprite = (name, x) => ({ name, x, y: 1.5, texture: 'gem', size: 0.35 });
const textsOf = async (level) => (await checkPlayability(level)).problems.map(({ text }) => text);

/** One character for each cell of a corridor: out of reach, crouching or standing. */
async function reachIn(row, more) {
  const { reach } = await checkPlayability(corridor(row, more));
  return [...row].map((_, x) => 'xco'[reach[row.length + 3 + x]]).join('');
}

describe('the player gets', () => {
  const tall = { '.': room(0) };
  test.each([
    [
      'up steps until the ceiling is too near',
      '.123.',
      { legend: { 1: room(0.25, 1), 2: room(0.5, 1), 3: room(0.75, 1) } },
      'oocxx',
    ],
    ['on to a ledge by a jump', '.a', { legend: { ...tall, a: room(0.4375) } }, 'oo'],
    ['on to none that is higher', '.a', { legend: { ...tall, a: room(0.5) } }, 'ox'],
    ['over a narrow pit', '.p.', { legend: { ...tall, p: room(-1) } }, 'ooo'],
    ['over no wide one', '.ppppp.', { legend: { ...tall, p: room(-1) } }, 'oooooox'],
    ['up by a lift', '.La', { legend: { ...tall, L: room(0, 3, { lift: [0, 2] }), a: room(2) } }, 'ooo'],
    ['through a door, and through no pane', '.D.G.', {}, 'oooox'],
    ['past no segment', '...', { segments: [{ from: [2.5, 1], to: [2.5, 2], wall: 'brick' }] }, 'oox'],
    ['through a secret wall', '.S..', {}, 'oooo'],
    ['through a lock with its key', '..K.', { sprites: [sprite('key:gold', 2.5)] }, 'oooo'],
    ['through none whose key is behind it', '..K.', { sprites: [sprite('key:gold', 4.5)] }, 'ooox'],
  ])('%s', async (_, row, more, expected) => expect(await reachIn(row, more)).toBe(expected));
});

test.each([
  [
    '.a',
    { legend: { a: room(0.25, 0.5) } },
    'No headroom: 0.25 under the ceiling, and crouching needs 0.35 (at 2, 1)',
  ],
  ['.aa', { legend: { a: room(2, 1) } }, 'A floor at 2 is above its ceiling at 1 (at 2, 1 and 1 more)'],
  ['#.', {}, 'The start is in a wall (at 1, 1)'],
  ['.', { sprites: [sprite('gem', 9)] }, 'A sprite is off the map (at 9, 1)'],
  ['.', { lights: [{ x: -2, y: 1, color: '#ffffff', radius: 1 }] }, 'A light is off the map (at -2, 1)'],
  ['.K', {}, 'A door needs the gold key, and no sprite is named key:gold (at 2, 1)'],
  ['.#.', { sprites: [sprite('exit', 3.5)] }, 'The exit is out of reach (at 3, 1)'],
  [
    '..',
    { decals: [{ x: 2, y: 1.5, z: 0.5, size: 0.5, face: 'east', texture: 'sign' }] },
    'A decal is on no wall (at 2, 1)',
  ],
])('the problem in %s %j is named', async (row, more, text) => {
  expect(await textsOf(corridor(row, more))).toEqual([text]);
});

test('a locked door that stands free can be walked round, along its leaf', async () => {
  const level = levelOf(['#.##', '#K.#', '####'], { start: { x: 1.5, y: 0.5, angle: 0 } });
  expect((await checkPlayability(level)).reach[6]).toBe(REACH.standing);
});

test("a door's key matches in any letter case, in the check and in play", async () => {
  const level = corridor('.k.', {
    legend: { k: { door: { key: 'Gold' } } },
    sprites: [sprite('key:gold', 1.5)],
  });
  expect(await textsOf(level)).toEqual([]);
  const world = createWorld(level);
  run(world, 0.1);
  press(world, 'use');
  run(world, 2, { forward: 1 });
  expect(world.player.x).toBeGreaterThan(3);
});

test.each([...BUILT_IN_LEVELS, { id: 'game', level: () => sampleGame().level }])(
  '$id has no problems',
  async ({ level }) => expect(await textsOf(level())).toEqual([]),
);

test('no random player stands on ground that is said to be out of reach', async () => {
  let barred = 0;
  for (let seed = 0; seed < times(12, 150); seed++) {
    const random = createRandom(seed);
    const heights = [0, 0.25, 0.5, 0.75, 1, 1.5, -0.5];
    const legend = Object.fromEntries(
      [...'abcdef'].map((symbol) => {
        const floor = random.pick(heights);
        return [symbol, room(floor, floor + random.pick([0.25, 0.5, 1, 2, 2]))];
      }),
    );
    const row = (y) =>
      Array.from({ length: 7 }, (_, x) => (x === 1 && y === 1 ? '.' : random.pick([...'..##DDabcdef']))).join(
        '',
      );
    const level = levelOf(
      Array.from({ length: 7 }, (_, y) => row(y)),
      { legend: { ...legend, '.': room(0, 2) } },
    );
    const { reach } = await checkPlayability(level);
    barred += [...reach].filter(
      (value, cell) => !value && level.cellTypes[level.cells[cell]].kind === 'open',
    ).length;
    const world = createWorld(level);
    for (let move = 0; move < 120; move++) {
      run(world, 0.25, randomInput(random));
      const { x, y, z, grounded } = world.player;
      const isOnItsFloor = grounded && Math.abs(z - floorAt(level, x, y)) < 1e-6;
      if (isOnItsFloor)
        expect(reach[Math.floor(y) * 7 + Math.floor(x)], `seed ${seed} at ${x}, ${y}`).not.toBe(REACH.none);
    }
  }
  expect(barred).toBeGreaterThan(50);
});

test('the check of a large map lets the page run, and can be aborted', async () => {
  const level = levelOf(Array(1024).fill('.'.repeat(1024)));
  const life = new AbortController();
  setTimeout(() => life.abort());
  await expect(checkPlayability(level, life)).rejects.toThrow('aborted');
});
