// Prints the states that the recorded game passes through in a browser. It is a program of its own so that
// xvfb-run can give Firefox a display.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { launchBrowser } from '../../src/cli/browser.ts';

const cacheDir = await mkdtemp(join(tmpdir(), 'twinray-vite-'));
const server = await createServer({
  cacheDir,
  logLevel: 'silent',
  server: { host: '127.0.0.1', port: 0, watch: null },
});
const [browser] = await Promise.all([launchBrowser(process.argv[2]), server.listen()]);
try {
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}tests/support/blank.html`);
  const states = await page.evaluate(`(async () => {
    const { createWorld } = await import('/src/index.ts');
    const { level, rules } = (await import('/src/app/sample-game/index.ts')).sampleGame();
    const { replay, unpack } = await import('/tests/sample-game/recording.ts');
    const text = await (await fetch('/tests/fixtures/sample-game.txt')).text();
    return replay(createWorld(level, rules), unpack(text));
  })()`);
  console.log(JSON.stringify(states));
} finally {
  await Promise.all([browser.close(), server.close()]);
  await rm(cacheDir, { recursive: true, force: true });
}
