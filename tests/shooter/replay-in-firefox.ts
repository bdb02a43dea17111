// Prints the states that the recording passes through in an exported page. It is a program of its own so that
// xvfb-run can give Firefox a display.

import { launchBrowser } from '../../src/cli/browser.ts';
import { recordedInputs, replay } from './recording.ts';

const browser = await launchBrowser('firefox');
try {
  const page = await browser.newPage();
  await page.goto(process.argv[2]);
  await page.waitForFunction('window.game');
  console.log(
    JSON.stringify(await page.evaluate(`(${replay})(game.world, ${JSON.stringify(recordedInputs())})`)),
  );
} finally {
  await browser.close();
}
