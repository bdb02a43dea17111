import { expect, test } from 'vitest';
import { createPainter } from '../../src/game/runtime/painter.ts';

test('the last view that came during a frame is drawn as soon as that ends', async () => {
  const drawn = [];
  const draw = async (view) => (drawn.push(view.name), { view, path: 'cpu', milliseconds: 20 });
  const painter = createPainter({ path: 'cpu', wipes: 0, maxInFlight: 1, draw }, () => {});
  await painter.paint({ name: 'first' });
  drawn.length = 0;
  for (const name of ['slow', 'skipped', 'latest']) void painter.paint({ name });
  await expect.poll(() => painter.frame.view.name).toBe('latest');
  expect(drawn).toEqual(['slow', 'latest']);
});
