// The parts of the lab's screen that need no browser.

import { expect, test, vi } from 'vitest';
import { fileOf } from '../../src/app/lab/shader-store.ts';
import { TaskQueue } from '../../src/app/lab/task-queue.ts';

test.each([
  ['1 Walls', '1-walls.frag'],
  ['My shader (2).GLSL', 'my-shader-2.frag'],
  ['шейдер.frag', 'шейдер.frag'],
  ['!.fs', 'shader.frag'],
])('%s is saved as %s', (name, saved) => {
  expect(fileOf({ name, text: '' }).name).toBe(saved);
});

test('an urgent task interrupts a long one, which starts again, and an error stops neither', async () => {
  const log = [];
  const queue = new TaskQueue(
    {
      async urgent() {
        throw new Error('urgent fails');
      },
      async long() {
        if (log.push('long starts') === 1) queue.request('urgent', 'urgent');
        await queue.pause();
        log.push('long ends');
      },
    },
    { onError: ({ message }) => log.push(message), onChange() {} },
  );
  queue.request('long');
  expect(queue.isBusy).toBe(false);
  queue.start();
  await vi.waitUntil(() => !queue.isBusy, { interval: 1, timeout: 30_000 });
  expect(log).toEqual(['long starts', 'urgent fails', 'long starts', 'long ends']);
});
