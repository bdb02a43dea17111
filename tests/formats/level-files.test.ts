import { expect, test } from 'vitest';
import { buildLevel } from '../../src/formats/level-json.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { filesOf } from '../../src/export/level-files.ts';
import { frames, loadFiles } from './support.ts';

test.each([undefined, 'sky'])('an image named "sky" roofs no cell, where the sky is %s', async (sky) => {
  const images = new Map([['sky', { width: 1, height: 1, data: Uint8Array.of(200, 2, 3, 255) }]]);
  const level = buildLevel({ map: ['..'], legend: { '.': { ceiling: 'sky' } }, sky }, images);
  const reloaded = await loadFiles(filesOf(level));
  expect(cellTypeAt(reloaded, 0, 0).ceiling).toBe('sky');
  expect(frames(reloaded)).toEqual(frames(level));
});
