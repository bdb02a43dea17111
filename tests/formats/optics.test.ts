// The sun, cones, finishes and portals, in a level file and in everything that stores one.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLevel, createWorld, levelToJson, setCell, setTexture } from '../../src/api.ts';
import { packLink, unpackLink } from '../../src/app/editor/store/link.ts';
import { fromStored, toStored } from '../../src/app/editor/store/stored-level.ts';
import { filesOf } from '../../src/export/level-files.ts';
import { createLevelWatch } from '../../src/game/runtime/watch-level.ts';
import { faultOfFace, portalFaults } from '../../src/level/portal-faults.ts';
import { passagesOf } from '../../src/level/portals.ts';
import { bitmapOf, finishOf, picturesOf } from '../../src/level/textures.ts';
import { viewOf } from '../../src/render/tables/view.ts';
import { readSnapshot, writeSnapshot } from '../../src/validation/snapshot.ts';
import { times } from '../support/length.ts';
import { loadFiles } from './support.ts';

const face = (x, y, face) => ({ x, y, face });
const [west, east] = [face(0, 1, 'east'), face(4, 1, 'west')];
const legend = {
  '#': { wall: 'brick' },
  '.': { floor: 'water' },
  s: { wall: 'brick', push: 1 },
  _: { wall: 'brick', height: 0 },
};
const BASE = { map: ['#s_##', '#...#', '#####'], legend, start: { x: 2.5, y: 1.5, angle: 0, pitch: -20 } };
const ALL = {
  sun: { angle: 200, elevation: 25, color: '#ffd0a0', intensity: 1.5 },
  ambientOcclusion: 0.5,
  lights: [{ x: 1.5, y: 1.5, color: '#ffffff', radius: 4, cone: 50, angle: 90, pitch: -10 }],
  textures: { water: { image: 'water', reflect: 0.5 }, sign2: { image: 'sign', glow: true } },
  portals: [{ from: west, to: east }],
};
const build = (more, images?) => buildLevel({ ...BASE, ...more }, images);
const RED = { width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) };

test.each([
  ['a file', (level) => buildLevel(levelToJson(level))],
  ['a draft', (level) => fromStored(structuredClone(toStored(level)), level.images)],
  ['a link', async (level) => (await unpackLink(await packLink({ level, camera: level.start }))).level],
])('%s keeps all of them', async (_, store) => {
  const level = await store(build(ALL));
  expect(levelToJson(level)).toMatchObject({ ...ALL, start: BASE.start });
  expect(level.warnings).toEqual([]);
});

test('a snapshot and a link keep the pitch', async () => {
  const level = build(ALL);
  const view = viewOf(level, level.start);
  const shot = await readSnapshot(writeSnapshot({ name: '', level, view, width: 8, height: 8 }), 'a');
  expect(shot.view).toEqual(view);
  expect(levelToJson(shot.level)).toMatchObject(ALL);
  expect(shot.level.images.has('water')).toBe(true);
  expect((await unpackLink(await packLink({ level, camera: level.start }))).camera.pitch).toBe(-20);
});

describe('an entry with a finish', () => {
  test.each([
    ['water', { image: 'water', reflect: 0.5 }, 'water'],
    ['water', { reflect: 0.5 }, 'water'],
    ['ripples', { image: 'ripples', reflect: 0.5 }, 'ripples:15'],
    ['pool', { image: 'ripples', reflect: 0.5 }, 'ripples:15'],
    ['pool', { frames: ['#000000', 'water'], reflect: 0.5 }, 'water'],
  ])('%s: %j', (name, entry, lastPicture) => {
    const inPlay = build({});
    setTexture(inPlay, name, entry);
    for (const level of [build({ textures: { [name]: entry } }), inPlay]) {
      expect(finishOf(level, name).reflect).toBe(0.5);
      expect(picturesOf(level, name).at(-1)).toBe(lastPicture);
      expect(level.warnings).toEqual([]);
    }
  });

  test('follows its image to a new path, and outlasts a new picture', async () => {
    const name = 'My art/exit.png';
    const level = build(
      { textures: { [name]: { glow: true } }, legend: { ...legend, '#': { wall: name } } },
      new Map([[name, RED]]),
    );
    setTexture(level, name, RED);
    const opened = await loadFiles(filesOf(level));
    expect(finishOf(opened, opened.cellTypes[0].north).glow).toBe(true);
    expect([...opened.images.values()]).toEqual([RED]);
  });
});

const mirror = { textures: { mirror: { image: 'metal', reflect: 1 } } };
test.each([
  [{ portals: [{ from: face(1, 1, 'east'), to: east }] }, 'portals[0].from: there is no wall at (1, 1)'],
  [{ portals: [{ from: west, to: face(9, 1, 'west') }] }, 'portals[0].to: (9, 1) is outside the 5x3 map'],
  [
    { portals: [{ from: west, to: face(4, 1, 'north') }] },
    'the north face of (4, 1) has no open cell in front',
  ],
  [{ portals: [{ from: west, to: face(1, 0, 'south') }] }, 'is a secret one'],
  [{ portals: [{ from: west, to: face(2, 0, 'south') }] }, 'has no height'],
  [{ portals: [{ from: west, to: west }] }, 'is joined to itself'],
  [{ portals: [...ALL.portals, { from: face(3, 0, 'south'), to: west }] }, 'already belongs to portals[0]'],
  [{ portals: [{ from: west, to: face(3.5, 0, 'south') }] }, 'expected a whole number'],
  [{ portals: Array(257).fill(ALL.portals[0]) }, 'over the limit of 256'],
  [{ ...mirror, sprites: [{ x: 1, y: 1, texture: 'mirror' }] }, 'a sprite cannot reflect'],
  [{ ...mirror, legend: { ...legend, D: { door: { texture: 'mirror' } } } }, 'a door cannot reflect'],
  [{ ...mirror, segments: [{ from: [1, 1], to: [2, 2], wall: 'mirror' }] }, 'a segment cannot reflect'],
  [{ ...mirror, sky: 'mirror' }, 'the sky cannot reflect'],
  [{ textures: { a: { image: 'b' }, b: { image: 'a' } } }, '"b" is itself a set'],
  [{ textures: { a: { image: 'brick', frames: ['brick'] } } }, 'expected one of'],
  [{ sun: { angle: 0, elevation: 91 } }, 'sun.elevation: expected a number from -90 to 90'],
])('fault %#', (more, message) => expect(() => build(more)).toThrow(message));

test('what cannot work after a change in play is written as it is drawn', () => {
  const level = build({ ...ALL, ...mirror });
  setCell(
    level,
    4,
    1,
    level.cellTypes.find(({ kind }) => kind === 'open'),
  );
  level.sprites.push({ x: 1.5, y: 1.5, texture: 'mirror' });
  const opened = buildLevel(levelToJson(level));
  expect(opened.portals).toBeUndefined();
  expect(finishOf(opened, opened.sprites[0].texture)).toMatchObject({ image: 'metal', reflect: 0 });
});

test('a mirror that is a colour can be written from where it cannot reflect', () => {
  const level = build({ textures: { '#205868': { reflect: 1 } } });
  level.sprites.push({ x: 1.5, y: 1.5, texture: '#205868' });
  const opened = buildLevel(levelToJson(level));
  expect(picturesOf(opened, opened.sprites[0].texture)).toEqual(['#205868']);
  expect(finishOf(opened, opened.sprites[0].texture).reflect).toBe(0);
});

test.each([
  ['torch', { glow: true }],
  ['film', { frames: ['torch'] }],
])('a picture that replaces a built-in animation is still a picture in a file: %s', (name, entry) => {
  const level = build({});
  setTexture(level, 'torch', RED);
  setTexture(level, name, entry);
  expect(picturesOf(buildLevel(levelToJson(level), level.images), name)).toEqual(['torch']);
});

test('whatever textures are set in play, a file shows the same', () => {
  const name = fc.constantFrom('brick', 'ripples', 'a', 'b.png', '#205868');
  const names = fc.array(name, { minLength: 1, maxLength: 2 });
  const finish = fc.record({ reflect: fc.constantFrom(0, 1), glow: fc.boolean() }, { requiredKeys: [] });
  const members = [{}, { image: name }, { frames: names }, { directions: names }].map((keys) =>
    fc.record(keys),
  );
  const entry = fc.tuple(fc.oneof(...members), finish).map(([own, more]) => ({ ...own, ...more }));
  const look = (level, texture) => {
    const pictures = picturesOf(level, texture).map((picture) =>
      bitmapOf(level, picture).data.subarray(0, 4),
    );
    return [pictures, finishOf(level, texture).glow];
  };
  function reopens(edits) {
    const level = build({});
    for (const [texture, source] of edits) {
      try {
        setTexture(level, texture, source);
        level.sprites.push({ x: 1.5, y: 1.5, texture });
      } catch (error) {
        expect(error.message).toMatch(/no texture|cannot hold|must be a picture/);
      }
    }
    const opened = buildLevel(levelToJson(level), level.images);
    level.sprites.forEach(({ texture }, index) => {
      expect(look(opened, opened.sprites[index].texture)).toEqual(look(level, texture));
      expect(finishOf(opened, texture).reflect).toBe(finishOf(level, texture).reflect);
    });
  }
  const edits = fc.array(fc.tuple(name, fc.oneof(fc.constant(RED), entry, entry)), { maxLength: 6 });
  fc.assert(fc.property(edits, reopens), { seed: 1, numRuns: times(50, 200, 5000) });
});

describe('portals that are assigned in play', () => {
  const [south, north] = [face(3, 0, 'south'), face(3, 2, 'north')];
  const ends = [west, east, south, north];
  const wrong = [face(1, 0, 'south'), face(2, 0, 'south'), face(0.5, 1, 'east'), face(0, 1, 'up')];
  const end = fc.constantFrom(...ends, ...ends, ...wrong);

  test('are open exactly if they have no fault, and a file keeps those', () => {
    const level = build({});
    const agree = (portals) => {
      level.portals = portals;
      const faulty = portalFaults(level).map(({ index }) => index);
      const sound = portals.filter((_, index) => !faulty.includes(index));
      const open = [...passagesOf(level).values()].map(({ from }) => from);
      expect(open).toEqual(sound.flatMap(({ from, to }) => [from, to]));
      expect(buildLevel(levelToJson(level)).portals ?? []).toEqual(sound);
    };
    fc.assert(fc.property(fc.array(fc.record({ from: end, to: end }), { maxLength: 4 }), agree), { seed: 1 });
  });

  test.each([
    [face(0.5, 1, 'east'), '(0.5, 1) is not a cell; give whole numbers'],
    [face(0, 1, 'up'), '"face" must be one of west, east, north, south, not up'],
  ])('%j has a fault', (at, cause) => expect(faultOfFace(build({}), at)).toBe(cause));

  test('are refused past the limit', () => {
    const level = build({});
    level.portals = Array(257).fill(ALL.portals[0]);
    expect(() => passagesOf(level)).toThrow('The number of portals must be from 0 to 256, not 257');
  });
});

test('a save keeps a moved sun and removed portals, and a restart undoes both', () => {
  const source = build(ALL);
  const world = createWorld(source);
  const untouched = world.save();
  world.level.sun.angle = 10;
  world.level.portals = undefined;
  const saved = JSON.stringify(world.save());
  world.restart();
  expect(world.level).toMatchObject({ sun: { angle: 200 }, portals: ALL.portals });
  world.restore(saved);
  expect([world.level.sun.angle, world.level.portals, source.sun.angle]).toEqual([10, undefined, 200]);
  world.restore(untouched);
  expect(world.level).toMatchObject({ sun: { angle: 200 }, portals: ALL.portals });
});

const behind = { sprites: [{ x: 1.2, y: 1.5, texture: 'vase' }] };
test.each([
  ['a moved sun', true, { sun: ALL.sun }, (level) => level.sun.angle++],
  ['a turned cone', true, { lights: ALL.lights }, (level) => level.lights[0].angle++],
  ['new portals', true, {}, (level) => (level.portals = ALL.portals)],
  ['ripples', true, { textures: { water: { reflect: 0.5, ripple: 1 } } }, () => {}],
  ['still water', false, { textures: ALL.textures }, () => {}],
  [
    'a sprite in a mirror',
    true,
    { textures: ALL.textures, ...behind },
    (level) => (level.sprites[0].x += 0.1),
  ],
  ['a sprite out of view', false, behind, (level) => (level.sprites[0].x += 0.1)],
])('%s: redraws is %s', (_, redraws, more, change) => {
  const [level, watch] = [build(more), createLevelWatch()];
  const camera = { x: 3, y: 1.5, z: 0.5, angle: 0, pitch: 0, look: 0, fov: 66 };
  watch(level, camera, 0);
  change(level);
  expect(watch(level, camera, 0.01)).toBe(redraws);
});
