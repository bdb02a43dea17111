import type { Browser } from 'puppeteer-core';
import { build, preview } from 'vite';
import { launchBrowser } from '../src/cli/browser.ts';
import type { GlStack } from '../src/cli/gl-stacks.ts';

/** Builds the app as users get it. */
export async function buildSite(outDir: string): Promise<void> {
  await build({ logLevel: 'error', build: { outDir } });
}

/** Serves a built app on loopback, and lends a new browser to open it. */
export async function withSite<Result>(
  outDir: string,
  gl: GlStack,
  use: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  const server = await preview({
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launchBrowser(gl);
  try {
    return await use(browser, server.resolvedUrls!.local[0]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
