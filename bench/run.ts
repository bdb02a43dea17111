// npm run bench: builds the benchmark's page as users get it, and runs it in a browser.

import { Command } from 'commander';
import { glOption, jsonOption, numberIn, sizeOption } from '../src/cli/options.ts';
import type { Results } from './measure.ts';
import { machine, publish, writeOption } from './publish.ts';
import { reportOf } from './report.ts';
import { buildSite, withSite } from './with-site.ts';

const FOLDER = '.cache/bench';

const program = new Command('npm run bench --')
  .argument('[contests...]', 'see bench/contests.ts; by default all')
  .addOption(sizeOption(1920, 1080))
  .option('--frames <count>', 'the length of the camera path', numberIn(2, 2000, true), 16)
  .option('--only <pattern>', 'only the contenders whose names match')
  .option('--picture <file>', "save the baselines' frames beside ours")
  .addOption(glOption())
  .addOption(jsonOption())
  .addOption(writeOption().conflicts(['only', 'json']))
  .parse();
const { size, frames, only, picture, gl, json, write } = program.opts();
if (write && program.args.length > 0) program.error('error: --write is for a run of all the contests');

await buildSite(FOLDER);
await withSite(FOLDER, gl, async (browser, url) => {
  const page = await browser.newPage();
  await page.setViewport(size);
  await page.goto(`${url}bench/`);
  await page.exposeFunction('tell', (news: string) => console.error(news));
  await page.evaluate(`{ const output = document.querySelector('output');
    new MutationObserver(() => tell(output.textContent)).observe(output, { childList: true }); }`);
  const options = { contests: program.args, size, frames, only };
  const results = (await page.evaluate(`runBenchmark(${JSON.stringify(options)})`)) as Results;
  if (json) console.log(JSON.stringify(results, undefined, 2));
  else await publish('frames', `${machine()}, ${await browser.version()}.\n${reportOf(results)}`, write);
  if (picture) await (await page.$('#pictures'))?.screenshot({ path: picture });
});
