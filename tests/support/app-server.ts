import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { launchBrowser } from '../../src/cli/browser.ts';

/** Gives a test file the dev server and a Chromium on SwiftShader. `open('?path=gpu')` makes a fresh visitor. */
export function useApp({ root = process.cwd(), watch = false } = {}) {
  let server, browser, cacheDir;
  beforeAll(async () => {
    cacheDir = await mkdtemp(join(tmpdir(), 'twinray-vite-'));
    server = await createServer({
      root,
      cacheDir,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, ...(watch ? {} : { watch: null }) },
    });
    [browser] = await Promise.all([launchBrowser('swiftshader'), server.listen()]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    await rm(cacheDir, { recursive: true, force: true });
  });
  return {
    /** `errors` collects what the page throws. `before` runs in the page ahead of its own scripts. */
    async open(path = '', { width = 640, height = 400, deviceScaleFactor = 1, before = () => {} } = {}) {
      const page = await (await browser.createBrowserContext()).newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.setViewport({ width, height, deviceScaleFactor });
      await page.evaluateOnNewDocument(before);
      await page.goto(server.resolvedUrls.local[0] + path);
      return { page, errors };
    },
  };
}
