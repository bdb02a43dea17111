import { expect, test } from 'vitest';
import { createAutoResolution } from '../../src/game/runtime/auto-resolution.ts';
import { createPainter } from '../../src/game/runtime/painter.ts';

test('the last view that came during a frame is drawn as soon as that ends', async () => {
  const drawn = [];
  const draw = async (view) => (drawn.push(view.name), { view, path: 'cpu', milliseconds: 20 });
  const painter = createPainter({ path: 'cpu', invalidations: 0, maxInFlight: 1, draw }, () => {});
  await painter.paint({ name: 'first' });
  drawn.length = 0;
  for (const name of ['slow', 'skipped', 'latest']) void painter.paint({ name });
  await expect.poll(() => painter.frame.view.name).toBe('latest');
  expect(drawn).toEqual(['slow', 'latest']);
});

test('the GPU starts at full size, whatever the CPU needed while it stood in', async () => {
  const display = { path: 'gpu', invalidations: 0, maxInFlight: 1 };
  const painter = createPainter(display, () => {});
  const auto = createAutoResolution();
  const scaleAfter = async (path, frames, milliseconds) => {
    display.draw = async (view) => ({ view, path, milliseconds });
    while (frames--) await painter.paint({}, auto);
    return auto.scale;
  };
  expect([await scaleAfter('cpu', 8, 60), await scaleAfter('gpu', 1, 5)]).toEqual([0.5, 1]);
});
