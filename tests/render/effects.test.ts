import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildLevel, createEffect, createRenderer } from '../../src/node.ts';

const level = buildLevel({
  map: ['###', '#.#', '###'],
  legend: { '#': { wall: '#102030' }, '.': { floor: '#405060', ceiling: '#708090' } },
});
const effectOf = (twin, more) => createEffect({ name: 'mine', glsl: '', twin, ...more });

/** The colours of a frame of 2x4 pixels, whose rows are the ceiling, twice the wall, and the floor. */
async function draw(effects, time = 0) {
  const renderer = await createRenderer({ path: 'cpu', width: 2, height: 4, effects });
  await renderer.render(level, { x: 1.5, y: 1.5, angle: 0, fov: 90 }, { time });
  const words = Buffer.from(await renderer.readPixels())
    .toString('hex')
    .match(/.{8}/g);
  expect(words.every((word) => word.endsWith('ff'))).toBe(true);
  return { renderer, rows: words.filter((_, i) => i % 2 === 0).map((word) => word.slice(0, 6)) };
}

test('a twin reads the picture as it was, top row first, and its edges repeat', async () => {
  expect((await draw([])).rows).toEqual(['708090', '102030', '102030', '405060']);
  const down = effectOf((x, y, { pixel }) => pixel(x - 5, y - 1));
  expect((await draw([down])).rows).toEqual(['708090', '708090', '102030', '102030']);
});

test('effects run in order, and those that are off do not', async () => {
  const fill = effectOf(() => 0x123456);
  const swap = effectOf((x, y, { pixel, rgb, red, green, blue }) => {
    const color = pixel(x, y);
    return rgb(blue(color), green(color) - 300, red(color) + 300);
  });
  expect((await draw([fill, swap])).rows[0]).toBe('5600ff');
  expect((await draw([swap, fill])).rows[0]).toBe('123456');
  swap.enabled = false;
  expect((await draw([fill, swap])).rows[0]).toBe('123456');
});

test('a twin and its shader are given the same whole numbers', () => {
  const number = fc.double({ min: -2e9, max: 2e9, noNaN: true });
  fc.assert(
    fc.property(number, number, number, (one, listed, time) => {
      let input;
      const effect = effectOf((_x, _y, given) => ((input = given), 0), { params: { one: 0, list: [0, 7] } });
      Object.assign(effect.params, { one, list: [listed, 7] });
      const { uniforms, run } = effect.passOver({ width: 1, height: 1, time });
      effect.params.one++;
      run(new Int32Array(1));
      for (const [name, values] of Object.entries(uniforms))
        expect([input[name]].flat()).toEqual([...Int32Array.from(values)]);
      expect(Math.abs(input.one - one)).toBeLessThanOrEqual(0.5);
      expect(input.time).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1 },
  );
});

test('time is in milliseconds', async () => {
  expect((await draw([effectOf((_x, _y, { time }) => time)], 4.096)).rows[0]).toBe('001000');
});

test('an effect with no twin is left out, and the renderer says so', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { renderer, rows } = await draw([effectOf(undefined)]);
  expect(rows).toEqual((await draw([])).rows);
  expect(renderer.warnings).toEqual([expect.stringMatching(/"mine" has no twin.*GPU alone/)]);
  expect(warn.mock.calls).toEqual([renderer.warnings]);
});

test.each([
  [{ name: '' }, 'needs a name'],
  [{ glsl: undefined }, 'needs "glsl"'],
  [{ twin: 'x' }, 'needs a function'],
  [{ params: { time: 1 } }, 'parameter named "time"'],
  [{ params: { 'a; b': 1 } }, 'parameter named "a; b"'],
  [{ params: { a: [] } }, 'empty list'],
  [{ params: { a: '#ff0000' } }, 'needs a number of 32 bits for "a"'],
  [{ params: { a: [1, [2, 3]] } }, 'needs a list of 2 numbers'],
  [{ params: { a: 2 ** 31 } }, 'needs a number of 32 bits'],
  [{ params: { a: Array(201).fill(0) } }, 'more than 200 numbers'],
  [{ params: { a: 1 }, samples: [{ b: 1 }] }, 'has no parameter "b"'],
])('createEffect refuses case %#', (fault, message) => {
  expect(() => effectOf(() => 0, fault)).toThrow(message);
});

test('a frame is refused for a parameter that has gone bad, and a renderer for what is no effect', async () => {
  const effect = effectOf(() => 0, { params: { a: 1 } });
  effect.params.a = NaN;
  await expect(draw([effect])).rejects.toThrow('"mine" needs a number of 32 bits for "a", not NaN');
  for (const effects of [effect, [{ name: 'plain', glsl: '' }], [undefined]])
    await expect(draw(effects)).rejects.toThrow('what createEffect returns');
});
