// The lab's logic, with the float raycaster in the place of a GPU.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LESSONS, STARTER } from '../../src/app/lab/lessons.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { seededViews } from '../../src/validation/lab/cameras.ts';
import { checkShader } from '../../src/validation/lab/check-shader.ts';
import { OUTPUTS } from '../../src/validation/lab/drawing.ts';
import { flatten, isWall, texelOf, FLOOR, NORTH, WEST } from '../../src/validation/lab/flat-level.ts';
import { FLAWLESS, floatRaycaster } from '../../src/validation/lab/float-raycaster.ts';
import { buildHall } from '../../src/validation/lab/hall.ts';
import { faultsInLog, instrument, MAX_SHADER_LENGTH } from '../../src/validation/lab/instrument.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';
import { times } from '../support/length.ts';

const size = { width: 41, height: 25 };

/** `change` may spoil a pixel's sample. */
const shaderWith = (flaws, change = () => {}) => ({
  outputs: OUTPUTS,
  async draw(flat, view) {
    const raycaster = floatRaycaster(flat, view, { ...FLAWLESS, ...flaws });
    const colors = new Int32Array(view.width * view.height);
    const hits = new Int32Array(4 * colors.length);
    const half = (fraction) => (fraction * 65536) & 0xffff;
    for (const i of colors.keys()) {
      const sample = raycaster.sampleAt((i % view.width) + 0.5, Math.floor(i / view.width) + 0.5);
      change(sample, i);
      colors[i] = sample.color;
      hits.set(
        [sample.cellX | (sample.cellY << 16), sample.face, 0, half(sample.u) | (half(sample.v) << 16)],
        4 * i,
      );
      new Float32Array(hits.buffer)[4 * i + 2] = sample.depth;
    }
    return { colors, hits };
  },
});

describe('the comparison', () => {
  test('passes rays that stray by a little, in any level', async () => {
    const offset = fc.double({ min: -0.1, max: 0.1, noNaN: true });
    const property = fc.asyncProperty(fc.nat(), offset, offset, async (seed, offsetX, offsetY) => {
      const level = randomLevel(createRandom(seed));
      fc.pre(level.cells.some((type, at) => level.cellTypes[type].kind === 'open' && isInside(level, at)));
      const flat = flatten(level);
      const verdict = await checkShader(
        shaderWith({ offsetX, offsetY }),
        flat,
        seededViews(flat, { seed, size, count: 6 }),
      );
      expect(verdict.failures.map(({ view }) => view)).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: times(3, 12, 200) });
  });

  const isInside = ({ width, height }, at) =>
    at % width > 0 && at % width < width - 1 && at > width && at < width * (height - 1);

  test.each([
    ['cell', (sample) => sample.cellX++],
    ['face', (sample) => (sample.face ^= 1)],
    ['depth', (sample) => (sample.depth *= 1.05)],
    ['uv', (sample) => (sample.u += 0.1)],
    ['color', (sample) => (sample.color ^= 0x808080)],
  ])('finds one pixel with a wrong %s, and names no mistake', async (output, spoil) => {
    const flat = flatten(buildHall());
    const shader = shaderWith({}, (sample, pixel) => pixel === 1000 && spoil(sample));
    expect(await checkShader(shader, flat, seededViews(flat, { count: 1, size }))).toMatchObject({
      failedFrames: 1,
      wrongPixels: { ...Object.fromEntries(OUTPUTS.map((each) => [each, 0])), [output]: 1 },
      diagnoses: [],
    });
  });
});

describe('a flat level', () => {
  test('is closed, keeps each face, and starts in the open', () => {
    const flat = flatten(
      buildLevel({
        map: ['....', '.#..', '....'],
        legend: {
          '.': { floor: '#010203', ceiling: 'sky', floorHeight: 2, ceilingHeight: 5 },
          '#': { wall: { west: '#0000ff', north: '#00ff00', east: 'brick', south: 'brick' }, height: 9 },
        },
        start: { x: 0.5, y: 0.5, angle: 0 },
      }),
    );
    expect([...flat.walls].map((wall) => (wall ? '#' : '.')).join('')).toBe('######.#####');
    expect(isWall(flat, flat.level.start.x, flat.level.start.y)).toBe(false);
    const colorOf = (x, face) => texelOf(flat, x, 1, face, 0.3, 0.7) & 0xffffff;
    expect([colorOf(1, WEST), colorOf(1, NORTH), colorOf(2, FLOOR)]).toEqual([0xff0000, 0xff00, 0x030201]);
  });

  test.each([
    [-3, 1.5],
    [1.5, 40],
  ])('moves a start at %d, %d onto the map', async (x, y) => {
    const flat = flatten({ ...buildHall(), start: { x, y, angle: 0 } });
    const verdict = await checkShader(shaderWith({}), flat, seededViews(flat, { count: 1, size }));
    expect(verdict.failedFrames).toBe(0);
  });

  test('needs room inside its edge', () => {
    expect(() => flatten(buildLevel({ map: ['...', '...'] }))).toThrow('not on the edge');
  });
});

describe('a shader', () => {
  const main = (body) => `out vec4 c;\nvoid main() {\n${body}\n}`;
  const ownLines = (text) => instrument(text).source.split('#line 1\n')[1].split('\n');

  test('keeps its line numbers, however it was saved', () => {
    const saved = `\ufeff${STARTER.replace('void', '/* a\nb */ vo\\\nid').replaceAll('\n', '\r\n').replaceAll('  ', '\u00a0\t')}`;
    const at = saved.split('\n').findIndex((line) => line.includes('o_uv = uv'));
    expect(ownLines(saved)[at]).toBe('  o_uv = uv;');
    expect(instrument(saved).outputs).toEqual(OUTPUTS);
  });

  test.each([
    ['for (;;) {}', 'for (;(true) && lab_goesOn(3);) {}'],
    ['for (int i = f(1, 2); a || b; i++)', 'for (int i = f(1, 2);( a || b) && lab_goesOn(3); i++)'],
    ['do {} while(f(x));', 'do {} while((f(x)) && lab_goesOn(3));'],
    ['wh\\\nile (a)', 'while ((a) && lab_goesOn(3))'],
    ['before(x); // while (a)', 'before(x);  '],
  ])('has a guard in %j', (loop, guarded) => {
    expect(ownLines(main(loop))[2]).toBe(guarded);
    expect(instrument(main(loop)).unguarded).toEqual([]);
  });

  test('cannot hide a loop in a macro', () => {
    expect(instrument(main('#define AGAIN while\nAGAIN (true) {}')).unguarded).toMatchObject([{ line: 3 }]);
    expect(instrument(main('#define EVER ;;\nfor (EVER) {}')).unguarded).toMatchObject([{ line: 4 }]);
  });

  test.each([
    ['', 'line 1: The shader has no colour'],
    ['out vec4 c;', 'no "void main()"'],
    [`\nout vec2 o_cell;${main('')}`, 'line 2: The lab cannot read this output. It takes: out ivec2 o_cell;'],
    [`out vec4 d;${main('')}`, 'cannot read this output'],
    [' '.repeat(MAX_SHADER_LENGTH + 1), 'over 60000 characters'],
  ])('is refused with a reason (%#)', (text, message) => expect(() => instrument(text)).toThrow(message));

  test.each(['\n', '\r\n', '\r'])("gets each line's first fault, and none in the wrapper (%j)", (newline) => {
    const log =
      "ERROR: 0:2: 'x' : undeclared\nERROR: 0:2: follows\nERROR: 0:9: 'out' : local\nERROR: 0:10: too\n";
    expect(faultsInLog(log, main('').replaceAll('\n', newline))).toEqual([
      { line: 2, message: "'x' : undeclared" },
      { line: 4, message: expect.stringContaining('ends too early') },
    ]);
  });
});

test('the lessons lead from an empty shader to the starter', () => {
  expect(LESSONS[0].start.replace(/\/\/.*/g, '')).toMatch(/main\(\) \{\s*\}/);
  expect(LESSONS.map(({ answer }) => answer)).toEqual([
    ...LESSONS.slice(1).map(({ start }) => start),
    STARTER,
  ]);
});
