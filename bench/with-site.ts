import type { Browser } from 'puppeteer-core';
import { build, preview } from 'vite';
import { launchBrowser } from '../src/cli/browser.ts';
import type { GlStack } from '../src/cli/gl-stacks.ts';

/** Builds the app as users get it into a folder, serves it on loopback, and lends a browser to open it. */
export async function withSite(
  outDir: string,
  gl: GlStack,
  use: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const config = { logLevel: 'error', build: { outDir } } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser(gl);
  try {
    await use(browser, server.resolvedUrls!.local[0]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
