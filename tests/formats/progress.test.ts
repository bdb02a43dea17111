import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { checkLevels, findLevels, loadLevel } from '../../src/formats/load-level.ts';
import { fixture } from './support.ts';

test('a load tells of each step', async () => {
  const steps = [];
  await loadLevel(fixture('scene/maps/hall.cub'), {
    onProgress: ({ step, done, total }) => steps.push(`${step.split(' ')[0]} ${done}/${total}`),
  });
  expect(steps).toEqual([
    'Opening 0/1',
    'Reading 0/1',
    ...[0, 1, 2, 3].map((done) => `Decoding ${done}/4`),
    'Building 1/1',
  ]);
});

test.each([loadLevel, findLevels, checkLevels])(
  'cancelled at any step, call %# gives the reason and goes no further',
  async (call) => {
    let steps = 0;
    await call(fixture('scene'), { onProgress: () => steps++ });
    for (let last = 1; last <= steps; last++) {
      const [controller, reason] = [new AbortController(), new Error('enough')];
      let seen = 0;
      const onProgress = () => ++seen === last && controller.abort(reason);
      await expect(call(fixture('scene'), { signal: controller.signal, onProgress })).rejects.toBe(reason);
      expect(seen).toBe(last);
    }
  },
);

test.each(['/a.cub', '/a.xpm'])('cancelling ends a download of %s that hangs', async (hanging) => {
  const controller = new AbortController();
  const server = createServer(({ url }, response) =>
    url === hanging ? controller.abort() : response.end('NO a.xpm\n111\n1N1\n111'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const loading = loadLevel(`http://127.0.0.1:${server.address().port}/a.cub`, { signal: controller.signal });
  await expect(loading).rejects.toMatchObject({ name: 'AbortError' });
});
