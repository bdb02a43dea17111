// Chromium on a Linux machine with no display, against a stand-in whose driver depends on its flags.

import { expect, test, vi } from 'vitest';
import { launchBrowser } from '../../src/cli/browser.ts';

const machine = vi.hoisted(() => ({}));
vi.mock('which', () => ({ default: { sync: (name) => name } }));
vi.mock('node:fs', () => ({ existsSync: (path) => path === machine.device }));
vi.mock('puppeteer-core', () => ({
  async launch({ args }) {
    const angle = args.find((flag) => flag.startsWith('--use-angle='))?.split('=')[1] ?? 'default';
    const glRenderer = machine.drivers[angle] ?? 'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))';
    if (glRenderer === 'crash') throw new Error('It crashed');
    const session = { send: async () => ({ gpu: { auxAttributes: { glRenderer } } }), detach() {} };
    const browser = {
      angle,
      target: () => ({ createCDPSession: () => session }),
      close: () => (browser.closed = true),
    };
    machine.launched.push(browser);
    return browser;
  },
}));

const [NVIDIA, MESA] = ['/dev/nvidiactl', '/dev/dri/renderD128'];

test.each([
  ['auto', NVIDIA, { vulkan: 'ANGLE (NVIDIA, Vulkan 1.3 (RTX 4070))' }, 'vulkan', 2],
  ['auto', MESA, { vulkan: 'crash', 'gl-egl': 'ANGLE (Intel, Mesa Intel(R) UHD 620)' }, 'gl-egl', 2],
  ['auto', MESA, { vulkan: 'Disabled', 'gl-egl': 'ANGLE (Mesa, llvmpipe)' }, 'default', 3],
  ['auto', MESA, { default: 'ANGLE (AMD, Radeon 780M)' }, 'default', 1],
  ['auto', undefined, {}, 'default', 1],
  ['swiftshader', NVIDIA, { vulkan: 'ANGLE (NVIDIA)' }, 'swiftshader', 1],
])('--gl %s with %s and %o ends on %s', async (stack, device, drivers, angle, launches) => {
  Object.assign(machine, { device, drivers, launched: [] });
  const browser = await launchBrowser(stack);
  expect(browser.angle).toBe(angle);
  expect(machine.launched).toHaveLength(launches);
  expect(machine.launched.filter(({ closed }) => !closed)).toEqual([browser]);
});
