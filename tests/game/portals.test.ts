import { describe, expect, test } from 'vitest';
import { checkPlayability, createWorld, guard, projectile, setCell, TICK } from '../../src/api.ts';
import { noAmounts } from '../../src/game/runtime/bindings.ts';
import { createController } from '../../src/game/runtime/controller.ts';
import { hearing } from '../../src/game/hearing.ts';
import { createState } from '../../src/game/world.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { faultOfFace } from '../../src/level/portal-faults.ts';
import { CELL_SIZE, solidsOf } from '../../src/level/solids.ts';
import { createRandom } from '../../src/validation/random.ts';
import { ENDURANCE, times } from '../support/length.ts';
import { levelOf, press, randomInput, run } from './support.ts';

const face = (x, y, face) => ({ x, y, face });
const legend = {
  u: { floorHeight: 2, ceilingHeight: 3 },
  d: { floorHeight: 2, ceilingHeight: 3, door: {} },
};

/** Going east out of the first room is going south into the second, which is two units higher. */
const MAP = ['#########', '#...#uuu#', '#...#uuu#', '#...#uuu#', '#########'];
const PORTAL = { from: face(4, 2, 'west'), to: face(6, 0, 'south') };
const rooms = (more = {}, map = MAP) =>
  levelOf(map, { legend, portals: [PORTAL], start: { x: 2.5, y: 2.5, angle: 0 }, ...more });
const kinds = { crate: { texture: 'barrel', solid: true, health: 50 }, bolt: projectile({ speed: 6 }) };
const start = (more?, map?) => createWorld(rooms(more, map), { kinds });

describe('the player', () => {
  test('comes out turned, raised and at the same speed', () => {
    const world = start();
    run(world, 1, { forward: 1 });
    expect(world.player).toMatchObject({ x: 6.5, z: 2, angle: 90, velocityX: 0, velocityY: 2.6, eyeLag: 0 });
    expect(world.player.y).toBeCloseTo(2, 1);
  });

  test('moves as in rooms that are really joined', () => {
    // The doorway's walls have no thickness there, as a portal's have none.
    const segments = [
      [1, 2],
      [3, 4],
    ].map(([y1, y2]) => ({ from: [4, y1], to: [4, y2] }));
    const joined = levelOf(['########', '#......#', '#......#', '#......#', '########'], {
      segments,
      start: rooms().start,
    });
    let crossings = 0;
    for (let seed = 0; seed < 30; seed++) {
      const [random, real, world] = [createRandom(seed), createWorld(joined), start()];
      const isBeyond = () => world.player.x > 4.5;
      for (let turn = 0; turn < 12; turn++) {
        const { x, y } = real.player;
        const angle = (Math.atan2(2.5 - y, 4 - x) * 180) / Math.PI + random.between(-25, 25);
        const input = { ...randomInput(random), forward: 1, right: 0, use: false };
        for (let tick = 0; tick < 40; tick++) {
          const was = isBeyond();
          real.step({ ...input, angle });
          world.step({ ...input, angle: angle + (was ? 90 : 0) });
          crossings += Number(was !== isBeyond());
        }
        const { player } = world;
        const unfolded = isBeyond()
          ? [player.y + 3, 9 - player.x, player.z - 2]
          : [player.x, player.y, player.z];
        [real.player.x, real.player.y, real.player.z].forEach((value, i) =>
          expect(unfolded[i]).toBeCloseTo(value, 3),
        );
      }
    }
    expect(crossings).toBeGreaterThan(60);
  });

  test('passes the seam of a wide portal', () => {
    const portals = [PORTAL, { from: face(4, 3, 'west'), to: face(5, 0, 'south') }];
    const world = start({ portals, start: { x: 2.5, y: 3, angle: 0 } });
    run(world, 1, { forward: 1 });
    expect(world.player).toMatchObject({ x: expect.closeTo(6), z: 2 });
  });

  test('is stopped by someone on the far side', () => {
    const world = start();
    world.spawn('crate', { x: 6.5, y: 1.1 });
    run(world, 2, { forward: 1 });
    expect(world.player.x).toBeCloseTo(4.1 - 0.25 - 0.2);
  });

  test('is put out of a portal that shuts', () => {
    const world = start({ start: { x: 3.95, y: 2.5, angle: 0 } });
    expect(world.player.x).toBe(3.95);
    setCell(world.level, 6, 1, cellTypeAt(world.level, 0, 0));
    world.step();
    expect(world.player.x).toBeCloseTo(3.8);
  });

  test('opens a door beyond it', () => {
    const world = start({ start: { x: 3.6, y: 2.5, angle: 0 } }, MAP.with(1, '#...##d##'));
    press(world, 'use');
    run(world, 1.2, { forward: 1 });
    expect(world.player.y).toBeGreaterThan(2);
    expect(world.player.z).toBe(2);
  });

  test.each([50, 60, 144, 1000])('sees no seam at %d Hz, and is never in the wall', (hertz) => {
    const state = createState(rooms(), {});
    const control = createController(state);
    const controls = { actions: { ...noAmounts(), forward: 1 }, mouse: { x: 0, y: 0 } };
    state.player.light = { cone: 40 };
    const walked = Array.from({ length: hertz }, () => {
      const { x, y, z, angle } = control(1 / hertz, controls, { fov: 66, aspect: 2, lookLimit: 0.25 });
      expect(cellTypeAt(state.level, x, y).kind).toBe('open');
      expect([angle, z]).toEqual(x > 4 ? [90, 2.5] : [0, 0.5]);
      expect(state.level.lights).toMatchObject([{ x, y, angle }]);
      return x > 4 ? y + 3 : x;
    });
    expect(walked.at(-1)).toBeGreaterThan(4.5);
    for (let i = hertz >> 2; i < hertz; i++) expect(walked[i] - walked[i - 1]).toBeCloseTo(2.6 / hertz, 4);
  });
});

describe('through a portal', () => {
  test('one is seen, heard and reached where one appears', () => {
    const world = start();
    const [crate, hidden] = [3, 1.2].map((y, i) => world.spawn('crate', { x: 6.5 + i, y }));
    expect(world.seenAt(world.player, crate)).toMatchObject({ x: 6, y: 2.5, z: 0 });
    expect(world.seenAt(world.player, hidden)).toBe(hidden);
    for (const ask of [world.canSee, world.canReach])
      expect([ask(world.player, crate), ask(crate, world.player), ask(world.player, hidden)]).toEqual([
        true,
        true,
        false,
      ]);
    expect(hearing(world, crate).pan).toBe(0);
  });

  test('a door sounds as it does in rooms that are really joined', () => {
    const world = start({}, MAP.with(2, '#...##d##'));
    const joined = createWorld(
      levelOf(['########', '#....#.#', '#....D.#', '#....#.#'], { start: rooms().start }),
    );
    expect(hearing(world, { x: 6.5, y: 2.5 })).toEqual(hearing(joined, { x: 5.5, y: 2.5 }));
  });

  test('a sound that is seen far away does not come clear through the wall beside it', () => {
    const map = ['############', '#..........#', '############', '#..........#', '############'];
    const portals = [{ from: face(11, 1, 'west'), to: face(11, 3, 'west') }];
    const [open, shut] = [{ portals }, {}].map((more) => createWorld(levelOf(map, more)));
    const [near, far] = [open, shut].map((world) => hearing(world, { x: 1.5, y: 3.95 }));
    expect(near).toEqual(far);
  });

  test('a long move meets those beyond, and not those behind the wall', () => {
    const world = start({ legend: { u: {} } });
    const [mover, behind] = [3.5, 5.5].map((x) => world.spawn('crate', { x, y: 2.5 }));
    expect(world.move(mover, 2.5, 0)).toBe(true);
    expect(mover).toMatchObject({ x: expect.closeTo(6.5), y: expect.closeTo(3) });
    world.remove(behind);
    world.remove(mover);

    // This one is in the way, though its middle cannot be seen through the opening.
    const [dasher, beyond] = [
      { x: 3.2, y: 2.26 },
      { x: 7.1, y: 2 },
    ].map((at) => world.spawn('crate', at));
    let met;
    world.move(dasher, 2.5, 0, ({ actor }) => (met = actor));
    expect(met).toBe(beyond);
  });

  test('an impact is at the real place of what was met', () => {
    const world = start({ segments: [{ from: [6, 1.1], to: [7, 1.1] }] });
    const mover = world.spawn('crate', { x: 3.5, y: 2.5 });
    const impacts = [];
    world.move(mover, 0.45, 0, (impact) => impacts.push(impact));
    const other = start();
    const [pusher, crate] = [
      { x: 3.5, y: 2.5 },
      { x: 6.5, y: 1.3 },
    ].map((at) => other.spawn('crate', at));
    other.move(pusher, 0.45, 0, (impact) => impacts.push(impact));
    expect(impacts).toMatchObject([
      { x: 6.5, y: expect.closeTo(1.1), z: 2.3 },
      { x: 6.5, y: 1.3, z: 2.3, actor: crate },
    ]);
  });

  test('a walker opens a door that stands end-on just beyond', () => {
    const world = start(
      { start: { x: 1.3, y: 1.3, angle: 0 } },
      MAP.with(1, '#...#udu#').with(2, '#...#u#u#'),
    );
    const crate = world.spawn('crate', { x: 2.5, y: 2.5, speed: 2, radius: 0.4 });
    let ticks = 0;
    while (world.walkTo(crate, { x: 7.5, y: 3.5 }) === 'walking' && ticks++ < 600) world.step();
    expect(world.walkTo(crate, { x: 7.5, y: 3.5 })).toBe('arrived');
  });

  test('a projectile flies on, and a blast hurts', () => {
    const world = start();
    const crate = world.spawn('crate', { x: 6.5, y: 3 });
    world.shoot('bolt', world.player, { x: 3.9, y: 2.5 });
    run(world, 1);
    expect(crate.health).toBe(40);
    world.explode({ x: 3.75, y: 2.5 }, { radius: 4, damage: 20 });
    expect(crate.health).toBe(30);
  });

  test('a shot hits, with help to aim, and sparks in front of the far wall', () => {
    const world = start();
    const crate = world.spawn('crate', { x: 6.5, y: 3, size: 0.4 });
    world.arm();
    press(world, 'fire');
    expect(crate.health).toBe(40);
    expect(world.hitscan(crate, world.seenAt(crate, world.player))).toMatchObject({
      kind: 'player',
      distance: expect.closeTo(3.3),
    });
    world.remove(crate);
    run(world, 0.5);
    press(world, 'fire');
    expect(world.actors).toMatchObject([{ kind: 'spark', x: expect.closeTo(6.5), y: expect.closeTo(3.94) }]);
  });

  test('a flight round a loop ends', () => {
    const world = start({ portals: [{ from: face(4, 2, 'west'), to: face(0, 2, 'east') }] });
    world.shoot('bolt', world.player, { x: 3.9, y: 2.5 }).speed = 3 / TICK;
    run(world, 10 * TICK);
    expect(world.actors).toHaveLength(1);
    run(world, 1);
    expect(world.actors).toEqual([]);
  });

  test.each([{}, { projectile: 'bolt' }, { melee: true }])(
    'a guard with %j sees the player, and attacks',
    (options) => {
      const world = createWorld(rooms(), { kinds: { ...kinds, guard: guard(options) } });
      world.spawn('guard', { x: 6.5, y: 3.5, angle: 270 });
      run(world, 6);
      expect(world.player.health).toBeLessThan(100);
    },
  );

  test('a walker finds its way, there and back', () => {
    const world = start({ start: { x: 1.3, y: 1.3, angle: 0 } });
    const crate = world.spawn('crate', { x: 1.5, y: 3.5, speed: 2 });
    expect(world.findPath({ x: 3.5, y: 2.5 }, { x: 6.5, y: 2.5 })).toEqual([
      [4.5, 2.5],
      [6.5, 1.5],
      [6.5, 2.5],
    ]);
    for (const goal of [
      { x: 7.5, y: 3.5 },
      { x: 3.5, y: 1.5 },
    ]) {
      let ticks = 0;
      while (world.walkTo(crate, goal) === 'walking' && ticks++ < 600) world.step();
      expect(ticks).toBeLessThan(420);
      expect(world.walkTo(crate, goal)).toBe('arrived');
    }
  });

  test('a path takes the short cut that lies behind it', () => {
    const row = `#${'.'.repeat(60)}#`;
    const portals = [{ from: face(0, 1, 'east'), to: face(61, 1, 'west') }];
    const world = createWorld(levelOf([row.replaceAll('.', '#'), row], { portals }));
    expect(world.findPath({ x: 5.5, y: 1.5 }, { x: 55.5, y: 1.5 })).toHaveLength(11);
  });

  test('the exit is within reach, unless the portal is shut', async () => {
    const sprites = [{ x: 7.5, y: 3.5, name: 'exit' }];
    const kindsOf = async (level) => (await checkPlayability(level)).problems.map(({ kind }) => kind);
    const level = rooms({ sprites });
    expect(await kindsOf(level)).toEqual([]);
    level.portals = [{ ...PORTAL, to: face(6, 0, 'north') }];
    expect(await kindsOf(level)).toEqual(['unreachable', 'portal']);
  });
});

const NORMALS = { east: [1, 0], south: [0, 1], west: [-1, 0], north: [0, -1] };

const RIM = [[0, 0], ...Array.from({ length: 12 }, (_, i) => [Math.cos(i / 1.91), Math.sin(i / 1.91)])];

/** Finds a point of a body that is in something solid. It has its own idea of where a portal leads. */
function solidPointFinder(level) {
  const { cells } = solidsOf(level);
  const indexOf = (x, y) => Math.floor(y) * level.width + Math.floor(x);
  const heightAt = (x, y, field = 0) => cells[indexOf(x, y) * CELL_SIZE + field] / 64;
  const floorBefore = ({ x, y, face }) => heightAt(x + NORMALS[face][0], y + NORMALS[face][1]);
  const ends = Array.from(level.cells, () => []);
  for (const { from, to } of level.portals) {
    ends[indexOf(from.x, from.y)].push({ from, to });
    ends[indexOf(to.x, to.y)].push({ from: to, to: from });
  }
  return ({ x, y, z, height, radius }) => {
    for (const rim of RIM) {
      let px = x + (radius - 1e-6) * rim[0];
      let py = y + (radius - 1e-6) * rim[1];
      let feet = z + 1e-6;
      for (const { from, to } of ends[indexOf(px, py)]) {
        const [[nx, ny], [mx, my]] = [NORMALS[from.face], NORMALS[to.face]];
        if (feet >= heightAt(px, py) || (x - from.x - 0.5) * nx + (y - from.y - 0.5) * ny < 0.5) continue;
        const [dx, dy] = [px - from.x - 0.5, py - from.y - 0.5];
        const [depth, along] = [1 - (dx * nx + dy * ny), dx * ny - dy * nx];
        [px, py] = [to.x + 0.5 + depth * mx - along * my, to.y + 0.5 + depth * my + along * mx];
        feet += floorBefore(to) - floorBefore(from);
        break;
      }
      const isInRoom = feet >= heightAt(px, py) && feet + height - 2e-6 <= heightAt(px, py, 1);
      if (!isInRoom && !(feet >= heightAt(px, py, 2))) return [px, py, feet];
    }
  };
}

function randomPortalLevel(random) {
  const map = Array.from({ length: 7 }, (_, y) =>
    Array.from({ length: 7 }, (_, x) => (x % 6 && y % 6 ? random.pick([...'....##abcD']) : '#')).join(''),
  );
  const level = levelOf(map, {
    legend: {
      a: { floorHeight: 0.25 },
      b: { floorHeight: -0.5, ceilingHeight: 0.875 },
      c: { ceilingHeight: 0.5 },
    },
  });
  const faces = [...level.cells.keys()]
    .flatMap((cell) => Object.keys(NORMALS).map((side) => face(cell % 7, Math.floor(cell / 7), side)))
    .filter((each) => !faultOfFace(level, each));
  const take = () => faces.splice(random.whole(0, faces.length - 1), 1)[0];
  level.portals = Array.from({ length: Math.floor(faces.length / 3) }, () => ({ from: take(), to: take() }));
  return level;
}

test('a chase through portals that is saved at any tick ends as if it had played on', () => {
  for (let seed = 0; seed < times(1, 4); seed++) {
    const random = createRandom(seed);
    const level = randomPortalLevel(random);
    function setup(world) {
      world.arm({ projectile: 'bolt' });
      world.player.light = { cone: 40 };
      for (const kind of ['guard', 'brute'])
        world.spawn(kind, { x: world.player.x, y: world.player.y, light: { cone: 60 }, health: 999 });
    }
    const [played, restored] = [0, 1].map(() => createWorld(level, { kinds, setup }));
    for (let turn = 0; turn < 12; turn++) {
      const { angle, ...input } = randomInput(random);
      restored.restore(played.save());
      for (const world of [played, restored]) {
        world.step({ ...input, angle });
        run(world, 0.4, input);
      }
      expect(restored.save()).toEqual(played.save());
    }
  }
});

const STEPS = times(12_000, 1_000_000);
test(`${STEPS} random steps through portals leave nobody in a wall`, ENDURANCE, () => {
  let crossings = 0;
  for (let seed = 0, steps = 0; steps < STEPS; seed++) {
    const random = createRandom(seed);
    const state = createState(randomPortalLevel(random), { kinds });
    const { world, level, player } = state;
    const solidPointOf = solidPointFinder(level);
    const actors = [0.1, 0.25, 0.45].map((radius) =>
      world.spawn('crate', { x: player.x, y: player.y, radius, height: 0.4 }),
    );
    for (let turn = 0; turn < 25; turn++) {
      let input = randomInput(random);
      for (const actor of actors) actor.angle = random.between(0, 360);
      const pace = random.pick([0.03, 0.06, 0.06, 0.3]);
      for (let tick = 0; tick < 40; tick++, input = { ...input, angle: player.angle }) {
        for (const actor of actors) {
          const radians = (actor.angle * Math.PI) / 180;
          const { angle } = actor;
          world.move(actor, pace * Math.cos(radians), pace * Math.sin(radians));
          crossings += Number(actor.angle !== angle);
        }
        world.step(input);
        crossings += Number(state.crossed !== undefined);
        for (const body of [player, ...actors]) {
          const point = solidPointOf(body);
          if (point) expect.fail(`seed ${seed}: ${JSON.stringify(body)} is in a wall at ${point}`);
          steps++;
        }
      }
    }
  }
  expect(crossings).toBeGreaterThan(STEPS / 500);
});
