import { expect, test } from 'vitest';
import { buildLevel } from '../../src/formats/level-json.ts';
import { createRandom } from '../../src/validation/random.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const { pictureOfWords, diffImages, drawOnCpu, drawReference, frameFor, setCell } = await bundle(ENGINE);

const [WIDTH, HEIGHT] = [100, 90];
const ground = (floorHeight) => ({ floor: 'grass', side: 'rock', ceiling: 'sky', floorHeight });
const LEGEND = {
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((step) => [step, ground(step / 4)])),
  T: { wall: 'stone', height: 5 },
  r: { floor: 'tile', ceiling: 'planks', floorHeight: 1, ceilingHeight: 3 },
};

/** Low and high patches, with a few towers and roofs, so that rays pass over some and not others. */
function terrain(random) {
  const patches = Array.from({ length: 100 }, () => random.pick([0, 0, 2, 4]));
  const cell = (x, y) =>
    random.chance(0.002)
      ? random.pick(['T', 'r'])
      : patches[10 * Math.floor(y / 11) + Math.floor(x / 11)] + random.pick([0, 1]);
  const map = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => cell(x, y)).join(''),
  );
  return buildLevel({ map, legend: LEGEND });
}

function differing(level, camera) {
  // An odd width has a ray along the view axis, which on a diagonal goes through the corners of cells.
  const frame = frameFor(level, camera, { width: 41, height: 120 });
  const words = new Int32Array(frame.width * frame.height);
  drawReference(frame, words);
  return diffImages(pictureOfWords(frame, words), pictureOfWords(frame, drawOnCpu(frame))).pixels;
}

test('a walk over terrain draws what the reference does, also after towers are built', () => {
  for (let seed = 0; seed < times(8, 40); seed++) {
    const random = createRandom(seed);
    const level = terrain(random);
    const place = (size) => Math.floor(random.between(0, size));
    const onGrid = { x: place(WIDTH) + 0.5, y: place(HEIGHT) + 0.5, angle: 45 * place(8) };
    const anywhere = { x: random.between(0, WIDTH), y: random.between(0, HEIGHT), angle: place(360) };
    for (let round = 0; round < 2; round++) {
      for (const camera of [onGrid, anywhere]) {
        const eye = { ...camera, z: random.between(1.3, 6), look: random.pick([0, 0, -0.3, 0.3]) };
        expect(differing(level, eye), `seed ${seed}`).toBe(0);
      }
      for (let tower = 0; tower < 40; tower++)
        setCell(
          level,
          place(WIDTH),
          place(HEIGHT),
          level.cellTypes.find(({ kind }) => kind === 'wall'),
        );
    }
  }
});
