import { connect } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, inject } from 'vitest';

/**
 * Returns `newPage`, which gives a page with storage of its own in this worker's browser, until the test ends.
 * With `networkEnabled`, pages report their requests, and load more slowly.
 */
export function useBrowser({ networkEnabled = false } = {}) {
  let browser;
  beforeAll(async () => {
    const browserWSEndpoint = inject('browsers')[process.env.VITEST_POOL_ID - 1];
    browser = await connect({ browserWSEndpoint, protocolTimeout: 0, networkEnabled });
  });
  afterAll(() => browser?.disconnect());
  const contexts = [];
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.closed || context.close())));
  return async function newPage() {
    const context = await browser.createBrowserContext();
    contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    return page;
  };
}
