// Prints the states that the recorded game passes through in a browser. It is a program of its own so that
// xvfb-run can give Firefox a display.

import { launchBrowser } from '../../src/cli/browser.ts';

const [server, stack] = process.argv.slice(2);
const browser = await launchBrowser(stack);
try {
  const page = await browser.newPage();
  await page.goto(`${server}tests/support/blank.html`);
  const states = await page.evaluate(`(async () => {
    const { createWorld } = await import('/src/index.ts');
    const { level, rules } = (await import('/src/app/sample-game/index.ts')).sampleGame();
    const { replay, unpack } = await import('/tests/sample-game/recording.ts');
    const text = await (await fetch('/tests/fixtures/sample-game.txt')).text();
    return replay(createWorld(level, rules), unpack(text));
  })()`);
  console.log(JSON.stringify(states));
} finally {
  await browser.close();
}
