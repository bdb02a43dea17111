// Changes during play, on renderers that keep their own copies of the tables from frame to frame.

import { expect, test } from 'vitest';
import { useApp } from '../support/app-server.ts';
import { FULL, times } from '../support/length.ts';
import { parallelDriver } from '../support/parallel-driver.ts';

const app = useApp();
const LEVELS = times(2, 12);

/** Runs a function in an empty page, with the library, a count of GL calls, and a driver that links in the background. */
async function inPage(work, ...args) {
  const { page, errors } = await app.open('tests/support/blank.html', { before: parallelDriver });
  const result = await page.evaluate(`(async () => {
    const calls = { bytes: 0, links: 0 };
    const gl = WebGL2RenderingContext.prototype;
    for (const name of ['texImage2D', 'texImage3D', 'texSubImage2D', 'texSubImage3D', 'linkProgram']) {
      const original = gl[name];
      gl[name] = function (...args) {
        const data = args.find(ArrayBuffer.isView);
        const texels = name === 'texSubImage2D' ? args[4] * args[5] * 4 : args[5] * args[6];
        if (data) calls.bytes += name.includes('Sub') ? texels * data.BYTES_PER_ELEMENT : data.byteLength;
        if (name === 'linkProgram') calls.links++;
        return original.apply(this, args);
      };
    }
    const paths = ['src/index', 'tests/support/random-edits', 'src/validation/random', 'src/validation/random-level'];
    const modules = await Promise.all(paths.map((path) => import('/' + path + '.ts')));
    return (${work})(Object.assign({ calls }, ...modules), ...${JSON.stringify(args)});
  })()`);
  expect(errors).toEqual([]);
  return result;
}

test.each(['the GPU', 'workers'])('after any edits, what one thread draws is drawn by %s', async (other) => {
  const differing = await inPage(
    async (t, other, levels) => {
      const size = other === 'workers' ? { width: 301, height: 140 } : { width: 64, height: 40 };
      const cpu = await t.createRenderer({ path: 'cpu', ...size });
      const gpu = await (other === 'workers'
        ? t.createThreadedRenderer({ workers: 3, ...size })
        : t.createRenderer({ path: 'gpu', ...size }));
      const counts = [];
      for (let seed = 0; seed < levels; seed++) {
        const random = t.createRandom(seed);
        const level = t.randomLevel(random);
        for (let step = 0; step < 25; step++) {
          const camera = {
            x: random.between(0, 4),
            y: random.between(0, 4),
            angle: random.between(0, 90),
            fov: 110,
          };
          for (const renderer of [cpu, gpu]) await renderer.render(level, camera, { time: step / 3 });
          // What was drawn must still be what is read, after the level has moved on.
          t.randomEdit(level, random);
          t.castRay(level, [0.5, 0.5, 0.5], [1, 1, 0]);
          const [expected, actual] = [await cpu.readPixels(), await gpu.readPixels()];
          counts.push(expected.filter((byte, i) => byte !== actual[i]).length);
        }
      }
      return counts;
    },
    other,
    LEVELS,
  );
  expect(differing).toEqual(Array(25 * LEVELS).fill(0));
});

test.runIf(FULL)(
  'workers that share a lit level show what one thread shows, with sprites and doors',
  async () => {
    const { lefts, differing } = await inPage(async (t) => {
      const level = t.buildLevel({
        map: ['#######', '#.....#', '#..d..#', '#.....#', '#######'],
        legend: {
          '#': { wall: 'brick' },
          '.': { ceiling: 'sky' },
          d: { ceiling: 'sky', door: { open: 0.4 } },
        },
        sprites: ['plant', 'guard', 'barrel'].map((texture, i) => ({ x: 2.4 + i, y: 1.3 + i / 9, texture })),
        lights: [{ x: 2.5, y: 2.5, color: '#ffcc88', radius: 5 }],
      });
      const lefts = new Set();
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (job, transfer) {
        lefts.add(job.tiles.lefts[0]);
        postMessage.call(this, job, transfer);
      };
      const canvases = [0, 1].map(() => new OffscreenCanvas(200, 700));
      const renderers = [
        await t.createRenderer({ path: 'cpu', canvas: canvases[0] }),
        await t.createThreadedRenderer({ workers: 3, canvas: canvases[1] }),
      ];
      const random = t.createRandom(1);
      let differing = 0;
      for (let frame = 0; frame < 30; frame++) {
        const camera = { x: 1.5, y: 1.5, angle: random.between(-20, 50), look: random.between(-0.4, 0.4) };
        for (const renderer of renderers) {
          renderer.configure({ strips: frame % 3 === 2 ? 70 : 0 });
          await renderer.render(level, camera);
        }
        const expected = await renderers[0].readPixels();
        const shown = canvases[1].getContext('2d').getImageData(0, 0, 200, 700).data;
        for (const actual of [shown, await renderers[1].readPixels()])
          differing += expected.filter((byte, i) => byte !== actual[i]).length;
      }
      return { lefts: lefts.size, differing };
    });
    expect(lefts).toBeGreaterThanOrEqual(3);
    expect(differing).toBe(0);
  },
);

test.runIf(FULL)(
  'an edit uploads as little on the largest map as on a small one, and compiles nothing',
  async () => {
    const costs = async (t, side) => {
      const level = t.buildLevel({
        map: Array(side).fill('#.......'.repeat(side / 8)),
        start: { x: 4.5, y: 30.5, angle: 90 },
      });
      const renderer = await t.createRenderer({ path: 'gpu', width: 32, height: 20 });
      const open = t.cellTypeAt(level, 4, 32);
      const picture = { width: 64, height: 64, data: new Uint8Array(64 * 64 * 4).fill(255) };
      await renderer.render(level, level.start);
      const edits = [
        () => t.setHeights(level, 4, 32, { floor: 0.25 }),
        () => t.setCell(level, 5, 33, { ...open, door: { kind: 'slide', texture: 'door', open: 0 } }),
        () => t.setDoor(level, 5, 33, 0.5),
        () => t.setTexture(level, open.floor, picture),
        () => level.sprites.push({ x: 4, y: 34, texture: 'grate' }),
        () => level.lights.push({ x: 4, y: 34, color: '#ffffff', radius: 4 }),
      ];
      const spent = [];
      for (const edit of edits) {
        Object.assign(t.calls, { bytes: 0, links: 0 });
        edit();
        await renderer.render(level, level.start);
        spent.push({ ...t.calls });
      }
      return spent;
    };
    const [small, large] = [await inPage(costs, 64), await inPage(costs, 2048)];
    expect(large).toEqual(small);
    expect(Math.max(...large.map(({ bytes }) => bytes))).toBeLessThan(200_000);
    expect(large.map(({ links }) => links)).toEqual([0, 0, 0, 0, 0, 0]);
  },
);

test.each(times(['throw'], ['work', 'throw', 'die', 'be forbidden']))(
  'frames are right if workers %s',
  async (fate) => {
    const result = await inPage(async (t, fate) => {
      let [posted, ended] = [0, 0];
      const { postMessage, terminate } = Worker.prototype;
      Worker.prototype.terminate = function () {
        ended++;
        terminate.call(this);
      };
      Worker.prototype.postMessage = function (job, transfer) {
        if (++posted === 3 && fate === 'die') terminate.call(this);
        postMessage.call(this, posted === 3 && fate === 'throw' ? {} : job, transfer);
      };
      if (fate === 'be forbidden') {
        document.head.append(
          Object.assign(document.createElement('meta'), {
            httpEquiv: 'content-security-policy',
            content: "worker-src 'none'",
          }),
        );
      }
      addEventListener('error', (event) => event.preventDefault());
      const level = t.buildLevel(['111', '101', '111']);
      const size = { width: 400, height: 200 };
      const [alone, threaded] = [
        await t.createRenderer({ path: 'cpu', ...size }),
        await t.createThreadedRenderer({ workers: 2, ...size }),
      ];
      // None of these waits for the one before.
      for (const angle of [10, 20, 30])
        for (const renderer of [alone, threaded]) void renderer.render(level, { x: 1.5, y: 1.5, angle });
      const [expected, actual] = [await alone.readPixels(), await threaded.readPixels()];
      const stopped = ended > 0;
      threaded.dispose();
      return {
        differing: expected.filter((byte, i) => byte !== actual[i]).length,
        posted,
        stopped,
        ended: ended >= 2,
      };
    }, fate);
    expect(result).toEqual({
      differing: 0,
      posted: { work: 6, 'be forbidden': 2 }[fate] ?? 4,
      stopped: fate !== 'work',
      ended: true,
    });
  },
);
