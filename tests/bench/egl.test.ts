// The replay through EGL, on Mesa or on whatever device comes first.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { FULL } from '../support/length.ts';

const run = (...args) => promisify(execFile)(process.execPath, args);

describe.runIf(FULL && process.platform === 'linux')('through EGL', () => {
  beforeAll(async () => (await import('../../bench/egl/canvas.ts')).installEgl(0));

  test('the command finds the same bytes, and times each pass', async () => {
    const scene = ['--scenes', 'rooms', '--frames', '2'];
    const few = ['--suite', 'borders', '--random', '0', '--size', '96x54'];
    const bytes = await run('--import', 'tsx', 'bench/egl/run.ts', 'bytes', ...scene, ...few);
    expect(bytes.stdout).toMatch(/the suite, every layer: 0 of [1-9]/);
    expect(bytes.stdout).toContain('the benchmark: 0 of 2 frames differ');
    const brief = ['--sizes', '96x54', '--runs', '1', '--contenders', 'gpu', '--passes'];
    const { stdout } = await run('.cache/egl/main.js', 'times', ...scene, ...brief);
    expect(stdout).toMatch(/\| rooms +\| +[\d.]+ \([\d.]+\)/);
    expect(stdout).toMatch(/\| prepass WIDE +\| +\d+/);
  });

  test('a shader that is one bit out is caught', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const { compareBytes } = await import('../../bench/egl/bytes.ts');
    const { SCENES } = await import('../../bench/scenes.ts');
    const { seededShot } = await import('../../src/validation/shot.ts');
    const shaders = (await import('../../src/render/gpu/shader-files.ts')).currentShaders();
    const wrong = shaders['pixel.glsl'].replace('int word = ', '$&1 ^ ');
    const shot = seededShot('rooms', SCENES.rooms.build(), 0, { width: 16, height: 9 });
    const batch = { name: 'one', shots: [shot], layers: false };
    expect(await compareBytes([batch], { ...shaders, 'pixel.glsl': wrong })).toBe(false);
    expect(log).toHaveBeenLastCalledWith('one: 1 of 1 frames differ');
  });

  test.each(['sprites', 'lamps', 'court', 'mirrors'])('three.js draws the same view of %s', async (scene) => {
    const { CONTENDERS } = await import('../../bench/contests.ts');
    const { stagesOf } = await import('../../bench/stage.ts');
    const [width, height, block] = [320, 180, 10];
    const stageAt = stagesOf(scene, 2);
    /** The mean colours of blocks of pixels, since the two sample textures differently. */
    async function blocksBy(name, frame) {
      const stage = stageAt({ width, height });
      const { gl, run, dispose } = await CONTENDERS[name](stage);
      await run([stage.cameras[frame]]);
      const bytes = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      expect(gl.getError()).toBe(0);
      dispose();
      const means = new Float64Array(bytes.length / block ** 2);
      bytes.forEach((byte, at) => {
        const [x, y] = [(at >> 2) % width, (at >> 2) / width].map((pixel) => Math.floor(pixel / block));
        means[4 * (y * (width / block) + x) + (at & 3)] += byte / block ** 2;
      });
      return means;
    }
    const gap = (a, b) => a.reduce((sum, mean, i) => sum + Math.abs(mean - b[i]), 0) / a.length;
    const theirs = await blocksBy('three.js', 0);
    expect(gap(await blocksBy('gpu', 0), theirs)).toBeLessThan(gap(await blocksBy('gpu', 1), theirs) / 3);
  });
});
