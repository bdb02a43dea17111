// Random input over random levels.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  castRay,
  cellTypeAt,
  cos,
  createWorld,
  floorAt,
  headingOf,
  levelToJson,
  setCell,
  sin,
} from '../../src/api.ts';
import { thinWallsIn } from '../../src/level/thin-wall-grid.ts';
import { clearFraction, hasLineOfSight } from '../../src/render/line-of-sight.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { times } from '../support/length.ts';
import { overlapOf, randomInput } from './support.ts';

const STEPS = times(60_000, 60_000, 1_000_000);
const STEPS_PER_LEVEL = 1000;

/** A random level, with lifts, secret walls, doors and guards around its start. */
function randomGame(seed) {
  const random = createRandom(seed);
  const level = randomLevel(random);
  const near = () => ({
    x: Math.max(0, Math.min(level.start.x + random.between(-3, 3), level.width - 0.01)),
    y: Math.max(0, Math.min(level.start.y + random.between(-3, 3), level.height - 0.01)),
  });
  for (let count = 0; count < 12; count++) {
    const { x, y } = near();
    const type = cellTypeAt(level, x, y);
    const lift = [type.floorHeight, type.floorHeight + random.pick([0.25, 1])];
    const door = { kind: random.pick(['slide', 'double', 'rise']), texture: 'door', open: 0 };
    setCell(level, x, y, {
      ...type,
      ...(type.kind === 'wall' ? { push: 2 } : random.pick([{ lift }, { door }])),
    });
  }
  const cast = ['guard', 'guard', 'barrel', 'gem'].map((kind) => [kind, near()]);
  function setup(world) {
    world.arm();
    world.player.health = 1e6;
    for (const [kind, place] of cast) world.spawn(kind, place);
  }
  const inputs = Array.from({ length: STEPS_PER_LEVEL / 25 }, () =>
    Array(25).fill(randomInput(random)),
  ).flat();
  return { level, rules: { setup, seed }, inputs };
}

test(`${STEPS} steps put nobody inside anything, at NaN, or anywhere in a leap`, { timeout: 600_000 }, () => {
  const sounds = new Set();
  for (let seed = 0; seed < STEPS / STEPS_PER_LEVEL; seed++) {
    const { level, rules, inputs } = randomGame(seed);
    const world = createWorld(level, rules);
    world.on('sound', (name) => sounds.add(name));
    inputs.forEach((input, tick) => {
      const bodies = [world.player, ...world.actors.filter(({ solid }) => solid)];
      const before = bodies.map(({ x, y }) => [x, y]);
      world.step(input);
      bodies.forEach((body, i) => {
        const leap = Math.hypot(body.x - before[i][0], body.y - before[i][1]) > 0.06;
        const fault = body.solid !== false && (overlapOf(world.level, body) ?? (leap && 'a leap'));
        if (fault) expect.fail(`Seed ${seed}, tick ${tick}: ${body.kind ?? 'the player'} is in ${fault}`);
      });
    });
  }
  expect([...sounds]).toEqual(expect.arrayContaining(['door', 'lift', 'secret', 'enemy-shot', 'hit']));
});

test('a game that is saved at any tick and restored elsewhere ends as if it had played on', () => {
  for (let seed = 0; seed < times(5, 25); seed++) {
    const { level, rules, inputs } = randomGame(seed);
    const [first, second] = [createWorld(level, rules), createWorld(level, rules)];
    const cut = createRandom(seed).whole(0, 900);
    for (const input of inputs.slice(0, cut)) first.step(input);
    for (const input of inputs.slice(600)) second.step(input);
    second.restore(JSON.stringify(first.save()));
    for (const world of [first, second]) for (const input of inputs.slice(cut)) world.step(input);
    expect(second.save(), `seed ${seed}`).toEqual(first.save());
    expect(levelToJson(second.level).map).toEqual(levelToJson(first.level).map);
  }
});

test('a line stops where the renderer says that it does', () => {
  const counts = { cell: 0, thinWall: 0 };
  for (let seed = 0; seed < 80; seed++) {
    const random = createRandom(seed);
    const level = randomLevel(random);
    for (let ray = 0; ray < 40; ray++) {
      const [x, y] = [random.between(0, level.width), random.between(0, level.height)];
      const from = { x, y, z: floorAt(level, x, y) + random.between(0.02, 0.9) };
      const [angle, up] = [random.between(0, 360), random.between(-0.3, 0.3)];
      const direction = [cos(angle), sin(angle), up];
      const at = (distance) => {
        const [east, south, rise] = direction.map((part) => (part * distance) / Math.hypot(1, up));
        return { x: x + east, y: y + south, z: from.z + rise };
      };
      const hand = clearFraction(level, from, at(200)) * 200;
      const hit = castRay(level, [x, y, from.z], direction, { sprites: () => false });
      // Random decals hang in mid-air, and stop nothing.
      if (!hit || hit.kind === 'decal') continue;
      // The renderer stops at the solid texels of a see-through thin wall, so between the two.
      const isThinWall = hit.kind !== 'cell';
      const opaque = thinWallsIn(level, ...hit.cell).every((thinWall) => thinWall.opaque);
      counts[isThinWall ? 'thinWall' : 'cell']++;
      expect(hit.distance, `seed ${seed}`).toBeGreaterThan(hand - 0.02);
      if (hand > 0.02) expect(hasLineOfSight(level, from, at(hand - 0.02), 0), `seed ${seed}`).toBe(true);
      if (!isThinWall || opaque) expect(hasLineOfSight(level, from, at(hit.distance + 0.02), 0)).toBe(false);
    }
  }
  expect(Math.min(counts.cell, counts.thinWall)).toBeGreaterThan(30);
});

test('the simulation has its own trigonometry, and it is right', () => {
  for (let angle = -720; angle <= 720; angle += 7.5) {
    const [east, south] = [Math.cos, Math.sin].map((part) => part((angle * Math.PI) / 180));
    expect([cos(angle), sin(angle)]).toEqual([expect.closeTo(east, 13), expect.closeTo(south, 13)]);
    expect(Math.sin(((headingOf(east, south) - angle) * Math.PI) / 360)).toBeCloseTo(0, 6);
  }
  for (const folder of ['src/game/physics', 'src/game', 'src/game/kinds']) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.ts'))) {
      const code = readFileSync(`${folder}/${file}`, 'utf8');
      expect(code, file).not.toMatch(
        /Math\.(a?(sin|cos|tan)|random|hypot|pow|exp|log)\w*\(|\w \*\* |Date\.|performance\./,
      );
    }
  }
});
