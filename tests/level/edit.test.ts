import { describe, expect, test, vi } from 'vitest';
import { buildLevel } from '../../src/formats/level-json.ts';
import { levelToJson } from '../../src/formats/write-level.ts';
import {
  addDecal,
  addSegment,
  copyLevel,
  doorAt,
  setCell,
  setDoor,
  setHeights,
} from '../../src/level/edit.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { setTexture } from '../../src/level/set-texture.ts';
import { floorAt, solidsOf } from '../../src/level/solids.ts';
import { followTables } from '../../src/render/tables/table.ts';
import { frameFor } from '../../src/validation/trace.ts';
import { randomCamera } from '../../src/validation/random-camera.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { randomEdit } from '../support/random-edits.ts';
import { times } from '../support/length.ts';

const engine = await bundle(ENGINE);

function picture(level, camera) {
  const frame = engine.frameFor(level, camera, { width: 64, height: 40 });
  return engine.pictureOfWords(frame, engine.drawOnCpu(frame));
}

test('an edited level draws what a fresh copy of it draws, and what its file draws', () => {
  let changed = 0;
  for (let seed = 0; seed < times(12, 60); seed++) {
    const random = createRandom(seed);
    const level = randomLevel(random);
    const camera = {
      ...randomCamera({ ...level, height: Math.min(level.height, 12) }, random),
      fov: 110,
      look: 0,
    };
    let before = picture(level, camera);
    for (let step = 0; step < 20; step++) {
      for (let edits = random.whole(1, 3); edits > 0; edits--) randomEdit(level, random, engine);
      const after = picture(level, camera);
      expect(
        engine.diffImages(picture(copyLevel(level), camera), after).pixels,
        `seed ${seed}, step ${step}`,
      ).toBe(0);
      changed += Math.sign(engine.diffImages(before, after).pixels);
      before = after;
    }
    expect(
      engine.diffImages(picture(buildLevel(levelToJson(level), level.images), camera), before).pixels,
      `seed ${seed}`,
    ).toBe(0);
  }
  expect(changed).toBeGreaterThan(times(40, 200));
});

describe('edits', () => {
  const small = () =>
    buildLevel({ map: ['#d.', '...'], legend: { '#': { wall: 'brick' }, '.': {}, d: { door: {} } } });

  test('a floor can take any number of heights in turn, and the kinds of cell do not pile up', () => {
    const level = small();
    for (let step = -3000; step <= 3000; step++) setHeights(level, 2, 1, { floor: step / 64 });
    expect(level.cellTypes.length).toBeLessThanOrEqual(4096);
    expect([floorAt(level, 2, 1), floorAt(level, 1, 1)]).toEqual([3000 / 64, 0]);
    expect(cellTypeAt(level, 0, 0).kind).toBe('wall');
  });

  test('tables that fell far behind are rebuilt', () => {
    const level = small();
    floorAt(level, 0, 1);
    setHeights(level, 0, 1, { floor: 0.5 });
    for (let i = 0; i < 40_000; i++) setDoor(level, 1, 0, i % 2);
    expect(floorAt(level, 0, 1)).toBe(0.5);
  });

  test('whoever holds a copy of the tables is sent them again when they are rebuilt', () => {
    const level = small();
    const follow = followTables();
    const news = () => follow(frameFor(level, level.start, { width: 1, height: 1 }));
    news();
    for (let i = 0; i < 40_000; i++) {
      setHeights(level, 0, 1, { floor: (i % 2) / 2 });
      floorAt(level, 0, 1);
    }
    expect(news().replaced).toContain('cells');
  });

  test('a wall can take any number of colours in turn', () => {
    const level = small();
    for (let i = 0; i < 34_000; i++) {
      setCell(level, 0, 0, { ...cellTypeAt(level, 0, 0), top: `#${i.toString(16).padStart(6, '0')}` });
      floorAt(level, 0, 0);
    }
    expect(solidsOf(level).materialSets.list.length).toBeLessThan(3000);
  });

  test('a picture that keeps changing keeps its place', () => {
    const level = small();
    level.sprites.push({ x: 2.5, y: 1.5, texture: 'a' });
    const sizes = Array.from({ length: 60 }, (_, i) => {
      setTexture(level, 'a', {
        width: 64,
        height: 64,
        data: new Uint8Array(64 * 64 * 4).fill(i % 2 ? 255 : 9),
      });
      return frameFor(level, { x: 0.5, y: 1.5, angle: 0 }, { width: 1, height: 1 }).texels.length;
    });
    expect(sizes.at(-1)).toBe(sizes[0]);
  });

  test('a door keeps its opening until it is replaced by another', () => {
    const level = small();
    setDoor(level, 1, 0, 1);
    setHeights(level, 1, 0, { ceiling: 2 });
    expect(doorAt(level, 1, 0)).toBe(1);
    setCell(level, 1, 0, { ...cellTypeAt(level, 1, 0), door: { kind: 'rise', texture: 'door', open: 0 } });
    expect(doorAt(level, 1, 0)).toBe(0);
  });

  test('an animation and a lift are what their file gives back', () => {
    const level = small();
    setTexture(level, 'film', { frames: ['brick', 'stone'], fps: 1 });
    setCell(level, 2, 0, { ...cellTypeAt(level, 2, 0), lift: [0.501, 0] });
    const reloaded = buildLevel(levelToJson(level));
    expect(level.textures).toEqual(reloaded.textures);
    expect(cellTypeAt(level, 2, 0)).toEqual(cellTypeAt(reloaded, 2, 0));
  });

  test('an animation has the defaults of a level file', () => {
    const [level, film] = [small(), { frames: ['brick', 'stone'] }];
    setTexture(level, 'film', film);
    expect(level.textures).toEqual(buildLevel({ map: ['.'], textures: { film } }).textures);
  });

  test('frames hold no set, whichever comes first', () => {
    const level = small();
    setTexture(level, 'film', { frames: ['brick'], fps: 1 });
    const before = levelToJson(level);
    expect(() => setTexture(level, 'reel', { frames: ['film'], fps: 1 })).toThrow(
      'cannot hold the set "film"',
    );
    expect(() => setTexture(level, 'brick', { frames: ['stone'], fps: 1 })).toThrow(
      'cannot hold the set "brick"',
    );
    expect(levelToJson(level)).toEqual(before);
  });

  test('a new set costs the same however many there are', () => {
    const level = small();
    const lookUps = vi.spyOn(level.images, 'get');
    const counts = Array.from({ length: 20 }, (_, i) => {
      lookUps.mockClear();
      setTexture(level, `film${i}`, { frames: ['brick', 'stone'], fps: 1 });
      return lookUps.mock.calls.length;
    });
    expect(counts.at(-1)).toBe(counts[0]);
  });

  test('a set that would break one that holds it is refused', () => {
    const level = small();
    setTexture(level, 'film', { frames: ['brick'], fps: 1 });
    setTexture(level, 'statue', { directions: ['film'] });
    const before = levelToJson(level);
    for (const each of [level, copyLevel(level)]) {
      expect(() => setTexture(each, 'film', { directions: ['torch'] })).toThrow();
      expect(levelToJson(each)).toEqual(before);
    }
  });

  test('a copy changes alone', () => {
    const level = small();
    setDoor(copyLevel(level), 1, 0, 1);
    expect([doorAt(level, 1.5, 0.5), doorAt(level, 2, 0)]).toEqual([0, undefined]);
  });

  test.each([
    [(level) => setHeights(level, 3, 0, { floor: 1 }), '(3, 0) is outside the 3x2 map'],
    [(level) => setHeights(level, 2, 0, { floor: 65 }), 'floorHeight must be from -64 to 64'],
    [(level) => setHeights(level, 2, 0, { floor: NaN }), 'floorHeight must be a finite number, not NaN'],
    [(level) => setCell(level, 2, 0, { ...cellTypeAt(level, 2, 0), floor: 'nope' }), 'no texture "nope"'],
    [
      (level) => setCell(level, 0, 0, { ...cellTypeAt(level, 0, 0), push: -3 }),
      'push must be from 1 to 2048',
    ],
    [(level) => setCell(level, 0, 0, { ...cellTypeAt(level, 0, 0), push: 1.5 }), 'a whole number'],
    [(level) => setCell(level, 2, 0, { ...cellTypeAt(level, 2, 0), lift: [0, 99] }), 'from -64 to 64'],
    [(level) => setCell(level, 2, 0, { ...cellTypeAt(level, 2, 0), lift: [1] }), 'the two heights'],
    [(level) => setDoor(level, 2, 0, 1), 'no door at (2, 0)'],
    [
      (level) => setCell(level, 2, 0, { ...cellTypeAt(level, 2, 0), door: { open: 7 } }),
      'opening must be from 0 to 1',
    ],
    [
      (level) => addDecal(level, { x: 1, y: 0.5, z: 0.5, face: 'up', texture: 'sign', size: 1 }),
      'face must be one of',
    ],
    [(level) => setDoor(level, 1, 0, 1.5), 'from 0 to 1'],
    [
      (level) => setTexture(level, 'a', { width: 2, height: 2, data: new Uint8Array(3) }),
      'Expected 16 bytes',
    ],
    [(level) => setTexture(level, 'a', { frames: ['a'], fps: 1, loop: true }), 'no texture "a"'],
    [(level) => setTexture(level, 'a', { frames: ['torch'] }), 'cannot hold the set "torch"'],
    [(level) => addSegment(level, { from: [0, 0], to: [Infinity, 0], wall: 'brick' }), 'coordinates must be'],
  ])('a bad one is refused and changes nothing: %#', (change, message) => {
    const level = small();
    expect(() => change(level)).toThrow(message);
    expect(levelToJson(level)).toEqual(levelToJson(small()));
    expect(level.images.size).toBe(0);
  });
});
