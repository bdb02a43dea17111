// Times the app from the request for its page until its first level has been drawn. Usage: npm run bench:start
// Each visit is by a new browser, whose caches hold no code and no shaders.

import { Command } from 'commander';
import type { Browser } from 'puppeteer-core';
import { glOption } from '../src/cli/options.ts';
import { machine, publish, writeOption } from './publish.ts';
import { rank } from './rank.ts';
import { figure, tableOf } from './tables.ts';
import { buildSite, withSite } from './with-site.ts';

const FOLDER = '.cache/bench';
const VISITS = 3;

/** In seconds: the first frame, and the first that the chosen path draws. */
async function visit(browser: Browser, url: string, path: string): Promise<number[]> {
  const page = await browser.newPage();
  await page.setViewport({ width: 1920, height: 1080 });
  await page.evaluateOnNewDocument(`window.firstFrames = (async () => {
    const times = [];
    for (const isDrawn of [(frame) => frame, (frame) => frame?.path === '${path}']) {
      while (!isDrawn(window.twinray?.frame)) await new Promise((resume) => setTimeout(resume, 5));
      times.push(performance.now() / 1000);
    }
    return times;
  })()`);
  await page.goto(`${url}?path=${path}`);
  return (await page.evaluate('firstFrames')) as number[];
}

const { gl, site, write } = new Command('npm run bench:start --')
  .option('--site <folder>', "a built app to time instead, such as another release's dist/app")
  .addOption(glOption())
  .addOption(writeOption().conflicts('site'))
  .parse()
  .opts();
if (!site) await buildSite(FOLDER);
const rows = [];
for (const path of ['cpu', 'gpu']) {
  const visits: number[][] = [];
  while (visits.length < VISITS)
    visits.push(await withSite(site ?? FOLDER, gl, (browser, url) => visit(browser, url, path)));
  const medians = [0, 1].map((i) => rank(visits.map((times) => times[i])));
  rows.push([path.toUpperCase(), ...medians.map((seconds) => figure(seconds, ' s'))]);
}
await publish(
  'start',
  `${machine()}.\n\n${tableOf(['path', 'first frame', 'first frame on that path'], rows)}`,
  write,
);
