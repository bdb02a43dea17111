import { afterAll, beforeAll, inject } from 'vitest';
import { useBrowser } from './browser.ts';

/**
 * Gives a test file the shared server and browser. `open('?path=gpu')` makes a fresh visitor of the built app,
 * and `open('tests/support/blank.html')` gives an empty page. Any page can import the built library from
 * `/browser/index.js`, and source files from `/src/`. With `root`, a dev server of its own watches that folder.
 */
export function useApp({ root } = {}) {
  const newPage = useBrowser();
  let server = { url: inject('server') };
  if (root) {
    beforeAll(async () => {
      const { startDevServer } = await import('./dev-server.ts');
      server = await startDevServer({ root, watch: true });
    });
    afterAll(() => server.close?.());
  }
  return {
    /**
     * `errors` collects what the page throws. `before` runs in the page ahead of its own scripts. `dev` runs the
     * app from its source, which loads several times slower, but shares its modules with imports from `/src/`.
     */
    async open(path = '', { dev = !!root, before = () => {}, ...viewport } = {}) {
      const page = await newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.setViewport({ width: 640, height: 400, ...viewport });
      await page.evaluateOnNewDocument(before);
      await page.goto(new URL(path, server.url + (dev || /^\w/.test(path) ? '' : 'app/index.html')).href);
      return { page, errors };
    },
  };
}
