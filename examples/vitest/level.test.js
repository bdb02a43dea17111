// A test of your own level on this machine's GPU. It needs a browser on PATH.
// Install vitest and twinray, and run `npx vitest run`.

import { createVerifier, describeMismatch, loadLevel } from 'twinray';
import { afterAll, expect, test } from 'vitest';

const level = await loadLevel({
  map: ['#######', '#..#..#', '#.....#', '#######'],
  start: { x: 1.5, y: 2.5, angle: 0 },
  lights: [{ x: 3.5, y: 2.5, color: '#ffc080', radius: 5 }],
});
// `createVerifier({ shaders: 'shaders' })` tests your own copy, from `npx twinray shaders`.
const verifier = await createVerifier();
afterAll(() => verifier.dispose());

test.each([0, 135, 300])(
  'the GPU draws what the CPU does, facing %i degrees',
  { timeout: 60_000 },
  async (angle) => {
    const mismatches = await verifier.compare(level, { ...level.start, angle }, { width: 320, height: 180 });
    expect(mismatches.map(describeMismatch)).toEqual([]);
  },
);
