import { install } from '@puppeteer/browsers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { obtainBrowser } from './obtain-browser.ts';

const kernel = vi.hoisted(() => ({ setting: undefined }));
vi.mock('node:fs', () => ({ existsSync: () => !!kernel.setting, readFileSync: () => kernel.setting }));
vi.mock('which', () => ({ default: { sync: () => null } }));
vi.mock('@puppeteer/browsers', () => ({
  Browser: {},
  detectBrowserPlatform: vi.fn(),
  resolveBuildId: vi.fn(),
  install: vi.fn(() => ({ executablePath: 'downloaded' })),
}));

beforeEach(() => {
  vi.stubEnv('TWINRAY_BROWSER', '');
  vi.spyOn(console, 'log').mockReturnValue();
  if (process.getuid) vi.spyOn(process, 'getuid').mockReturnValue(1000);
});
afterEach(() => vi.clearAllMocks());

test('where a downloaded Chrome could not start its sandbox, it says what to install instead', async () => {
  kernel.setting = '1\n';
  await expect(obtainBrowser()).rejects.toThrow("Install Google Chrome's .deb");
  expect(install).not.toHaveBeenCalled();
});

test.each(['0\n', undefined])('where the AppArmor setting is %j, it downloads Chrome', async (setting) => {
  kernel.setting = setting;
  await obtainBrowser();
  expect(process.env.TWINRAY_BROWSER).toBe('downloaded');
});
