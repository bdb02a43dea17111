// Opens each URL in Firefox, and prints what shows. It is a program of its own so that xvfb-run can give it a display.

import { launchBrowser } from '../../src/cli/browser.ts';

const browser = await launchBrowser('firefox');
try {
  const seen = [];
  for (const url of process.argv.slice(2)) {
    const page = await browser.newPage();
    await page.setViewport({ width: 480, height: 300 });
    await page.goto(url);
    await page.waitForFunction('window.twinray && twinray.frame.view.level === twinray.view.level');
    const { x } = await page.evaluate('twinray.view.camera');
    const color = await page.evaluate(`{
      const canvas = document.querySelector('canvas[data-path=cpu]');
      [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];
    }`);
    const text = await page.evaluate('document.body.innerText');
    await page.keyboard.down('KeyW');
    await page.waitForFunction(`twinray.view.camera.x > ${x}`);
    await page.keyboard.up('KeyW');
    seen.push({ name: await page.evaluate('twinray.level.name'), x, color, text });
  }
  console.log(JSON.stringify(seen));
} finally {
  await browser.close();
}
