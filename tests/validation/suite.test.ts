import { expect, test } from 'vitest';
import { readSuite } from '../../src/cli/suite-folder.ts';
import { bundle, ENGINE } from '../support/bundle.ts';

const { pictureOfWords, diffImages, drawOnCpu, frameOfShot } = await bundle(ENGINE);
const suite = await readSuite();

test.each(suite.map((shot) => [shot.name, shot]))('the CPU draws %s as expected', (name, shot) => {
  const frame = frameOfShot(shot);
  expect(shot.level.warnings).toEqual([]);
  expect(frame.mapWidth === 0, 'only the blind scene has blind cameras').toBe(name.startsWith('blind/'));
  expect(shot.stored, 'run npm run suite:update').toBeDefined();
  expect(diffImages(shot.stored, pictureOfWords(frame, drawOnCpu(frame)))).toMatchObject({ pixels: 0 });
});
