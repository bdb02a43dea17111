import { expect, test } from 'vitest';
import { LAYER_HIT, LAYER_HIT_DEPTH } from '../../src/core/constants.ts';
import { buildLevel, createRenderer, pick } from '../../src/node.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const { drawHits, drawReference, frameOfShot, randomShot } = await bundle([...ENGINE, 'render/cpu/hits.ts']);

test.each([LAYER_HIT_DEPTH, LAYER_HIT])('spans give layer %i as the full walk does', (layer) => {
  for (let seed = 0; seed < times(25, 200); seed++) {
    const frame = frameOfShot(randomShot(seed));
    const [expected, actual] = [drawReference, drawHits].map((draw) => {
      const words = new Int32Array(frame.width * frame.height);
      draw(frame, words, layer);
      return words;
    });
    const wrong = actual.findIndex((word, at) => word !== expected[at]);
    expect(wrong, `seed ${seed}`).toBe(-1);
  }
});

async function drawHall() {
  const level = buildLevel({
    map: ['......', '..D..#', '......'],
    legend: { '#': { wall: '#808080' }, '.': { ceiling: 'sky' }, D: { ceiling: 'sky', door: { open: 1 } } },
    sprites: [
      { x: 1.5, y: 1.5, texture: '#00ff00', opacity: 0.4 },
      { x: 3.5, y: 0.9, texture: '#ff0000' },
    ],
    segments: [{ from: [4.5, 1.8], to: [4.5, 2.8], wall: '#0000ff' }],
  });
  const renderer = await createRenderer({ path: 'cpu', width: 100, height: 100 });
  await expect(renderer.readDepth()).rejects.toThrow('before the first render');
  const draw = async () => {
    await renderer.render(level, { x: 0.5, y: 1.5, angle: 0, fov: 90 });
    const [depths, hits] = [await renderer.readDepth(), await renderer.readHits()];
    return (x, y) => [depths[y * 100 + x], hits.at(x, y)];
  };
  return { level, renderer, draw };
}

test('depth is along the view axis, to the first thing that is at least half opaque', async () => {
  const { level, draw } = await drawHall();
  const at = await draw();
  const near = (depth) => expect.closeTo(depth, 4);
  expect(at(50, 0)).toEqual([Infinity, undefined]);
  expect(at(50, 50)).toEqual([near(4.5), { kind: 'cell', cell: [5, 1], face: 'west' }]);
  expect(at(95, 99)).toEqual([near(25 / 49.5), { kind: 'cell', cell: [1, 1], face: 'floor' }]);
  expect(at(36, 50)).toEqual([near(3), { kind: 'sprite', sprite: level.sprites[1] }]);
  expect(at(60, 50)).toEqual([near(4), { kind: 'segment', segment: [...level.segments][0] }]);
  expect(() => at(100, 0)).toThrow('no pixel 100, 0');
  level.sprites[0].opacity = 0.6;
  expect((await draw())(50, 50)).toEqual([near(1), { kind: 'sprite', sprite: level.sprites[0] }]);
  // The hits of an earlier frame stay as they were.
  const [, { sprite }] = at(36, 50);
  level.sprites.length = 0;
  await draw();
  expect(at(36, 50)[1].sprite).toBe(sprite);
});

test('a mirror has its own depth, and not that of what it shows', async () => {
  const level = buildLevel({
    map: ['#...M'],
    legend: { '#': { wall: '#808080' }, M: { wall: 'mirror' }, '.': {} },
    textures: { mirror: { image: '#ffffff', reflect: 1 } },
  });
  const renderer = await createRenderer({ path: 'cpu', width: 9, height: 9 });
  await renderer.render(level, { x: 1.5, y: 0.5, angle: 0 });
  expect((await renderer.readDepth())[40]).toBeCloseTo(2.5, 4);
  expect((await renderer.readHits()).at(4, 4)).toEqual({ kind: 'cell', cell: [4, 0], face: 'west' });
});

test('a query between the frame and the reading changes no depth', async () => {
  const { level, renderer, draw } = await drawHall();
  await draw();
  const depths = await renderer.readDepth();
  pick(level, { x: 4.5, y: 0.5, angle: 170 }, { width: 9, height: 9, floorColor: '#ffffff' }, 4, 4);
  expect(await renderer.readDepth()).toEqual(depths);
});
