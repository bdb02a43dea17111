import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const engine = await bundle([
  ...ENGINE,
  'validation/snapshot.ts',
  'validation/random.ts',
  'app/levels/built-in.ts',
  'formats/level-json.ts',
]);
const {
  pictureOfWords,
  diffImages,
  drawOnCpu,
  frameOfShot,
  isSnapshot,
  randomShot,
  readSnapshot,
  writeSnapshot,
} = engine;

const FIXTURE = new Uint8Array(readFileSync('tests/fixtures/version-1.twinray'));

function pictureOf(shot) {
  const frame = frameOfShot(shot);
  return pictureOfWords(frame, drawOnCpu(frame));
}

async function expectRoundTrip(shot) {
  const before = pictureOf(shot);
  const read = await readSnapshot(writeSnapshot(shot), 'a.twinray');
  expect(read.view).toEqual(shot.view);
  expect(diffImages(before, read.stored).pixels, shot.name).toBe(0);
  expect(diffImages(before, pictureOf(read)).pixels, shot.name).toBe(0);
  return read;
}

/** Does to a level what a game would. */
function play(level, random) {
  for (let turn = 0; turn < 40; turn++) {
    const [x, y] = [random.whole(0, level.width - 1), random.whole(0, level.height - 1)];
    if (engine.doorAt(level, x, y) !== undefined) engine.setDoor(level, x, y, random.between(0, 1));
    else if (random.chance(0.5)) engine.setCell(level, x, y, random.pick(level.cellTypes));
    else engine.setHeights(level, x, y, { floor: random.between(-1, 0.4), ceiling: random.between(0.6, 2) });
  }
  for (const thing of [...level.sprites, ...level.lights]) thing.x += random.between(-1, 1);
  for (const sprite of level.sprites) Object.assign(sprite, { since: random.between(0, 5), health: 3 });
  const [x, y] = [random.between(0, level.width), random.between(0, level.height)];
  level.sprites.push({ x, y, texture: 'statue', angle: random.between(0, 360) });
  level.lights.push({ x, y, color: '#ff8040', radius: 5, flicker: 0.5 });
  engine.addSegment(level, { from: [x, y], to: [x + 2, y - 1], wall: 'brick' });
  engine.addDecal(level, { x: Math.round(x), y, z: 0.5, face: 'west', texture: 'film', size: 0.6 });
  for (const segment of level.segments) if (random.chance(0.3)) engine.removeSegment(level, segment);
  engine.setTexture(level, 'b.png', {
    width: 2,
    height: 1,
    data: Uint8Array.of(9, 80, 200, 255, 250, 0, 0, 90),
  });
}

test('a random shot, taken in the middle of play, draws the stored bytes when it is read back', async () => {
  const roundTrip = async (seed, floorColor, ceilingColor) => {
    const shot = { ...randomShot(seed), floorColor, ceilingColor };
    pictureOf(shot);
    play(shot.level, engine.createRandom(seed));
    await expectRoundTrip(shot);
  };
  const color = fc.constantFrom(undefined, undefined, '#336699');
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 1e6 }), color, color, roundTrip), {
    seed: 3,
    numRuns: times(8, 150),
  });
});

test.each(engine.BUILT_IN_LEVELS)(
  'a snapshot of $id holds every built-in picture that it uses',
  async (builtIn) => {
    const shape = { width: 96, height: 60, strips: builtIn.strips, time: 1.3 };
    const { level } = await expectRoundTrip(engine.seededShot(builtIn.id, builtIn.level(), 0, shape));
    const walls = level.cellTypes.filter(({ kind }) => kind === 'wall').map(({ north }) => north);
    const missing = walls.filter(
      (name) => !level.images.has(name) && !level.textures.has(name) && name[0] !== '#',
    );
    expect(missing).toEqual([]);
  },
);

test('a level that no file could hold is refused when it is saved, not when it is opened', () => {
  const shot = randomShot(1);
  shot.level.sprites.push({ x: 1, y: 1, texture: 'film', opacity: 7 });
  expect(() => writeSnapshot(shot)).toThrow(/sprites.*opacity/);
});

// Never regenerate this file: it stands for those that users have kept.
test('a version-1 file opens', async () => {
  expect(isSnapshot(FIXTURE)).toBe(true);
  const shot = await readSnapshot(FIXTURE, 'old.twinray');
  expect(shot).toMatchObject({ width: 96, height: 60, time: 0.75, view: { x: 1.5 * 2 ** 20 } });
  expect(shot.level.sprites).toHaveLength(1);
  // It has the flat shadows of the renderer's first revision.
  expect([shot.otherRelease, diffImages(shot.stored, pictureOf(shot)).pixels]).toEqual([true, 856]);
  expect((await expectRoundTrip(shot)).otherRelease).toBe(false);
});

// Nor this one.
test('a version-1 file with no point lights is drawn as it was stored', async () => {
  const shot = await readSnapshot(
    new Uint8Array(readFileSync('tests/fixtures/version-1-unlit.twinray')),
    'old.twinray',
  );
  expect(shot.level.sprites).toHaveLength(1);
  expect(diffImages(shot.stored, pictureOf(shot)).pixels).toBe(0);
});

function repacked(change) {
  const entries = unzipSync(FIXTURE);
  const manifest = JSON.parse(strFromU8(entries['snapshot.json']));
  change(manifest, entries);
  return zipSync({ ...entries, 'snapshot.json': strToU8(JSON.stringify(manifest)) });
}

test.each([
  ['a newer release', (manifest) => (manifest.version = 2)],
  ['version: expected 1, found 0', (manifest) => (manifest.version = 0)],
  ['view.spread', (manifest) => (manifest.view.spread = 0)],
  ['length 1', (manifest) => (manifest.view.forwardX = 5)],
  ['settings.width', (manifest) => (manifest.settings.width = 1e6)],
  ['96x60, not 96x61', (manifest) => manifest.settings.height++],
  ['not in the legend', (manifest) => (manifest.level.map[0] = manifest.level.map[0].replace(/./, '?'))],
  ['frame.png is missing', (_, entries) => delete entries['frame.png']],
  ['textures/0.png is missing', (_, entries) => delete entries['textures/0.png']],
])('a bad file is refused with its name and "%s"', async (cause, change) => {
  const error = await readSnapshot(repacked(change), 'bad.twinray').catch((error) => error);
  expect(error.name).toBe('LevelError');
  expect(error.message).toMatch(/^bad\.twinray: /);
  expect(error.message).toContain(cause);
});

test('other files are not taken for snapshots', () => {
  for (const bytes of [new Uint8Array(0), strToU8('PK'), zipSync({ 'level.json': strToU8('["#"]') })])
    expect(isSnapshot(bytes)).toBe(false);
});

test('a damaged file is refused, or else is the same snapshot', async () => {
  const original = await readSnapshot(FIXTURE, 'a');
  const place = fc.nat(FIXTURE.length - 1);
  const flipped = fc
    .tuple(fc.oneof(place, fc.nat(600)), fc.nat(7))
    .map(([at, bit]) => FIXTURE.with(at, FIXTURE[at] ^ (1 << bit)));
  const cut = place.map((length) => FIXTURE.slice(0, length));
  const check = async (bytes) => {
    const read = await readSnapshot(bytes, 'a').catch((error) => ({ error }));
    if (read.error) return void expect(read.error.name).toBe('LevelError');
    // `toEqual` is slow over pictures.
    deepStrictEqual(read, original);
  };
  await fc.assert(fc.asyncProperty(fc.oneof(flipped, flipped, cut), check), {
    seed: 3,
    numRuns: times(30, 600),
  });
});

test('a manifest with any one value replaced is refused, or can be drawn', async () => {
  const pathsOf = (value, path) => [
    path,
    ...(typeof value === 'object'
      ? Object.keys(value).flatMap((key) => pathsOf(value[key], [...path, key]))
      : []),
  ];
  const paths = pathsOf(JSON.parse(strFromU8(unzipSync(FIXTURE)['snapshot.json'])), []).slice(1);
  const odd = fc.constantFrom(
    undefined,
    null,
    0,
    -1,
    0.5,
    2 ** 31,
    -1e300,
    1e300,
    '',
    '__proto__',
    [],
    {},
    true,
  );
  const check = async (path, value) => {
    const bytes = repacked(
      (manifest) => (path.slice(0, -1).reduce((at, key) => at[key], manifest)[path.at(-1)] = value),
    );
    const shot = await readSnapshot(bytes, 'a').catch((error) => void expect(error.name).toBe('LevelError'));
    if (shot) expect(pictureOf(shot).data).toHaveLength(shot.stored.data.length);
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...paths), odd, check), {
    seed: 3,
    numRuns: times(30, 600),
  });
});
