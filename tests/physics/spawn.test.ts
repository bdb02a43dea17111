import { expect, test } from 'vitest';
import { buildLevel, cellTypeAt, setCell } from '../../src/api.ts';
import { spawnPlayer } from '../../src/game/physics/spawn.ts';
import { createRandom } from '../../src/validation/random.ts';

test('from within a wall or off the map, a player goes to the nearest open cell, and of equals to the first', () => {
  const random = createRandom(1);
  for (let round = 0; round < 300; round++) {
    const [width, height] = [random.whole(1, 20), random.whole(1, 20)];
    const map = Array.from({ length: height }, () => Array(width).fill('#'));
    for (let holes = random.whole(1, 8); holes > 0; holes--)
      map[random.whole(0, height - 1)][random.whole(0, width - 1)] = '.';
    const [x, y] = [width, height].map((side) => random.whole(-20, 2 * side + 20) / 2);
    if (map[Math.floor(y)]?.[Math.floor(x)] === '.') continue;
    const squared = (place) => (place.x - x) ** 2 + (place.y - y) ** 2;
    const [nearest] = map
      .flatMap((cells, row) =>
        cells.flatMap((cell, column) => (cell === '.' ? [{ x: column + 0.5, y: row + 0.5 }] : [])),
      )
      .sort((a, b) => squared(a) - squared(b));
    const level = buildLevel({ map: map.map((cells) => cells.join('')), start: { ...nearest, angle: 0 } });
    expect(spawnPlayer(level, { x, y })).toMatchObject(nearest);
  }
});

test('raised ground under sky has room, whatever its ceilingHeight', () => {
  const legend = { '#': { wall: 'brick' }, '.': { ceiling: 'sky', floorHeight: 2 } };
  const level = buildLevel({ map: ['####', '##.#', '####'], legend });
  expect(spawnPlayer(level, { x: 3.5, y: 1.5 })).toMatchObject({ x: 2.5, y: 1.5, z: 2 });
});

test.each([
  ['a platform under sky', 'sky', 1, { x: 2.5, z: 1 }],
  ['a low wall indoors', 'planks', 1, { x: 2.5, z: 1 }],
  ['a wall with no room over it', 'planks', 2.875, { x: 1.5, z: 0 }],
  ['a wall up to the ceiling', 'planks', 3, { x: 1.5, z: 0 }],
])('a player who is put on %s', (_, ceiling, height, place) => {
  const legend = { p: { wall: 'stone', height }, '.': { ceiling, ceilingHeight: 3 } };
  expect(spawnPlayer(buildLevel({ map: ['..p..'], legend }), { x: 2.5, y: 0.5 })).toMatchObject(place);
});

test('sky that was painted and taken away does not put a player on the roof', () => {
  const level = buildLevel({ map: ['..p..'], legend: { p: { wall: 'stone', height: 1 }, '.': {} } });
  const room = cellTypeAt(level, 0, 0);
  for (const type of [{ ...room, ceiling: 'sky' }, room]) setCell(level, 0, 0, type);
  expect(spawnPlayer(level, { x: 2.5, y: 0.5 })).toMatchObject({ x: 1.5, z: 0 });
});
