// The real display, painter and automatic resolution, on a simulated device with a clock of its own.

import { setImmediate as microtasksDone } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { createAutoResolution } from '../../src/game/runtime/auto-resolution.ts';
import { createDisplay } from '../../src/game/runtime/display.ts';
import { createPainter } from '../../src/game/runtime/painter.ts';
import { whenDone } from '../../src/render/gpu/context.ts';

const renderers = vi.hoisted(() => ({}));
vi.mock('../../src/render/create-renderer.ts', () => ({ createRenderer: async () => renderers.gpu }));
vi.mock('../../src/render/create-threaded-renderer.ts', () => ({ createThreadedRenderer: async () => ({}) }));
afterEach(() => vi.unstubAllGlobals());

const SECONDS = 12;

/** Times are in ms: `cpu` for each frame, `gpu` at full size, and `timer` for the shortest timer. Tells of the last second. */
async function simulate({ hertz, cpu, gpu, timer = 4 }) {
  let [now, gpuFree, scale, inFlight, mostInFlight] = [0, 0, 1, 0, 0];
  const tasks = new Set();
  const schedule = (at, run) => {
    const task = { at, run };
    return (tasks.add(task), task);
  };
  const nextRefresh = () => (Math.floor((now * hertz) / 1000 + 1e-6) + 1) * (1000 / hertz);
  const requestAnimationFrame = (run, at = nextRefresh()) => schedule(at, () => run(at));
  const cancel = (task) => tasks.delete(task);
  const gl = {
    TIMEOUT_EXPIRED: 1,
    fenceSync: () => ({ at: gpuFree }),
    clientWaitSync: ({ at }) => Number(now < at),
    flush() {},
    deleteSync: () => inFlight--,
    isContextLost: () => false,
  };
  const canvas = () => ({ dataset: {}, style: {}, addEventListener() {}, getContext: () => gl });
  const globals = {
    performance: { now: () => now },
    setTimeout: (run) => schedule(now + timer, run),
    clearTimeout: cancel,
    requestAnimationFrame,
    cancelAnimationFrame: cancel,
    document: { createElement: canvas },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);

  const completed = [];
  renderers.gpu = {
    path: 'gpu',
    configure: (settings) => (scale = settings.scale),
    async render() {
      now += cpu;
      completed.push((gpuFree = Math.max(gpuFree, now) + gpu * scale ** 2));
      mostInFlight = Math.max(mostInFlight, ++inFlight);
    },
    finish: () => whenDone(gl),
  };
  const fail = (text) => expect.fail(text);
  const display = await createDisplay({ append() {} }, fail);
  await display.choose('gpu');
  const painter = createPainter(display, fail);
  const auto = createAutoResolution();
  let [settings, before] = [{ scale: 1 }, 0];
  requestAnimationFrame(function loop(time) {
    requestAnimationFrame(loop);
    auto.noteRefresh(time - before);
    before = time;
    if (settings.scale !== auto.scale) settings = { scale: auto.scale };
    void painter.paint({ settings }, auto);
  });
  while (now < SECONDS * 1000) {
    const task = [...tasks].reduce((first, each) => (each.at < first.at ? each : first));
    tasks.delete(task);
    now = Math.max(now, task.at);
    task.run();
    await microtasksDone();
  }
  const rate = completed.filter((at) => at > now - 1000 && at <= now).length;
  return { rate, scale, mostInFlight };
}

test.each([
  ['the CPU and the GPU overlap', { hertz: 60, cpu: 3, gpu: 15 }],
  ['each takes most of a refresh', { hertz: 60, cpu: 12, gpu: 12 }],
  ['timers are 30 ms late, as on a warm iPhone', { hertz: 60, cpu: 3, gpu: 12, timer: 30 }],
  ['the display has 120 Hz', { hertz: 120, cpu: 3, gpu: 7 }],
  ['it has 144 Hz', { hertz: 144, cpu: 3, gpu: 6 }],
  ['it has 144 Hz and timers take 11 ms, as in Firefox', { hertz: 144, cpu: 2, gpu: 5, timer: 11 }],
])('every refresh gets a full-size frame where %s', async (_, device) => {
  const { rate, scale } = await simulate(device);
  expect(scale).toBe(1);
  expect(rate).toBeGreaterThanOrEqual(device.hertz - 1);
});

test.each([
  [{ hertz: 60, cpu: 3, gpu: 30 }, 0.7, 60],
  [{ hertz: 120, cpu: 2, gpu: 11 }, 0.85, 120],
  [{ hertz: 144, cpu: 2, gpu: 13 }, 0.7, 144],
  // No more than half the pixels go for a rate above 60 Hz.
  [{ hertz: 144, cpu: 2, gpu: 20 }, 0.7, 100],
])('%o settles at a scale of %d and %i Hz, with two frames in flight', async (device, scale, hertz) => {
  const result = await simulate(device);
  expect(result).toMatchObject({ scale, mostInFlight: 2 });
  expect(result.rate).toBeGreaterThanOrEqual(hertz - 1);
});

test('where the page is what is slow, no pixels are given up', async () => {
  expect(await simulate({ hertz: 144, cpu: 12, gpu: 3 })).toMatchObject({ scale: 1 });
});
