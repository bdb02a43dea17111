// The CPU's lightmap and the light on sprites are kept from frame to frame. Whatever changes in between, nothing stale may show.

import { expect, test } from 'vitest';
import { buildLevel } from '../../src/formats/level-json.ts';
import { randomCamera } from '../../src/validation/random-camera.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const engine = await bundle(ENGINE);

function changesOf(level, random) {
  const place = () => ({ x: random.between(0, level.width), y: random.between(0, level.height) });
  const nudge = (thing = {}) => Object.assign(thing, { x: thing.x + random.between(-0.3, 0.3) });
  const any = (list) => list[random.whole(0, Math.max(list.length - 1, 0))];
  const cell = () => [random.whole(0, level.width - 1), random.whole(0, level.height - 1)];
  const doors = [...level.cells.keys()].filter((at) => level.cellTypes[level.cells[at]].door);
  return [
    () => nudge(any(level.sprites)),
    () => level.sprites.forEach(nudge),
    () => level.sprites.unshift({ ...place(), texture: random.pick(['a.png', 'film', 'statue']) }),
    () => level.sprites.shift(),
    () => Object.assign(any(level.sprites) ?? {}, { glow: random.chance(0.5), size: random.between(0.2, 2) }),
    () => nudge(any(level.lights)),
    () => level.lights.unshift({ ...place(), color: '#40ff40', radius: 5 }),
    () => level.lights.shift(),
    () =>
      Object.assign(any(level.lights) ?? {}, {
        cone: random.between(20, 170),
        angle: random.between(0, 360),
      }),
    () => Object.assign(any(level.lights) ?? {}, { intensity: random.between(0, 2) }),
    () => (level.sun = { angle: random.between(0, 360), elevation: random.between(-10, 60) }),
    () => (level.ambientOcclusion = random.pick([0, 0.5, 1])),
    () => (level.portals = level.portals?.slice(1)),
    () => engine.setCell(level, ...cell(), any(level.cellTypes)),
    () =>
      doors.forEach((at) =>
        engine.setDoor(level, at % level.width, Math.floor(at / level.width), random.between(0, 1)),
      ),
    () =>
      engine.addSegment(level, { from: Object.values(place()), to: Object.values(place()), wall: 'b.png' }),
    () => [...level.segments].slice(0, 1).forEach((segment) => engine.removeSegment(level, segment)),
    () => engine.setTexture(level, 'b.png', level.images.get(random.pick(['a.png', 'c.png', 'd.png']))),
  ];
}

test('the kept lightmap follows every kind of change', () => {
  for (let seed = 0, found = 0; found < times(6, 60); seed++) {
    const random = createRandom(seed);
    const level = randomLevel(random, true);
    if (level.cells.length > 150 || level.cells.length < 16) continue;
    found++;
    const camera = randomCamera(level, random);
    level.ambient = '#202020';
    level.lights.push({ x: camera.x, y: camera.y, z: camera.z + 0.1, color: '#ffffff', radius: 9 });
    for (let step = 0, time = 0; step < 25; step++, time += random.pick([0, 0, 0.3])) {
      const frame = engine.frameFor(
        level,
        { ...camera, angle: camera.angle + (step % 3) * 20 },
        { width: 48, height: 32, time },
      );
      const expected = new Int32Array(48 * 32);
      engine.drawReference(frame, expected);
      const wrong = engine.drawOnCpu(frame).filter((word, at) => word !== expected[at]);
      expect(wrong.length, `seed ${seed}, step ${step}`).toBe(0);
      random.pick(changesOf(level, random))();
    }
  }
});

test('sprites that keep their light and their picture look as they do in a fresh copy of the level', () => {
  for (let seed = 0; seed < times(2, 20); seed++) {
    const random = createRandom(seed);
    const spots = (length) =>
      Array.from({ length }, () => ({ x: random.between(2, 7), y: random.between(0, 7) }));
    const level = buildLevel(
      {
        map: ['.......', '.......', '....#..', '....d..', '....#..', '.......', '.......'],
        legend: { '.': { ceiling: 'sky' }, '#': { wall: 'brick' }, d: { door: {} } },
        textures: {
          film: { frames: ['plant', 'vase'] },
          statue: { directions: ['plant', 'film', 'barrel'] },
        },
        sky: '#000000',
        ambient: '#202020',
        sprites: spots(16).map((spot) => ({ ...spot, texture: random.pick(['guard', 'statue', 'barrel']) })),
        lights: spots(6).map((spot) => ({ ...spot, radius: 3, flicker: 0.3 })),
        start: { x: 0.5, y: 3.5, angle: 0 },
      },
      randomLevel(random, true).images,
    );
    for (let step = 0, time = 0; step < 40; step++, time += random.pick([0, 0.3])) {
      const camera = { x: 0.5, y: random.between(1, 6), z: 1.2, angle: 0, fov: 100 };
      const draw = (which) =>
        engine.drawOnCpu(engine.frameFor(which, camera, { width: 64, height: 40, time }));
      const expected = draw(engine.copyLevel(level));
      const wrong = draw(level).filter((word, at) => word !== expected[at]);
      expect(wrong.length, `seed ${seed}, step ${step}`).toBe(0);
      random.pick(changesOf(level, random))();
    }
  }
});
