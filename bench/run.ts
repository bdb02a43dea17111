// npm run bench: builds the benchmark's page as users get it, and runs it in a browser.

import { Command } from 'commander';
import { glOption, jsonOption, numberIn } from '../src/cli/options.ts';
import type { Results } from './measure.ts';
import { ratiosOf, reportOf } from './report.ts';
import { withSite } from './with-site.ts';

const program = new Command('npm run bench --')
  .argument('[contests...]', 'rooms, city, halls, open, lights, sprites, segments; by default all')
  .option('--sizes <WxH...>', 'frame sizes', ['1920x1080', '3840x2160'])
  .option('--frames <count>', 'frames timed for each contender', numberIn(1, 2000, true), 15)
  .option('--only <pattern>', 'only the contenders whose names match')
  .option('--picture <png>', "save the baselines' frames beside ours")
  .addOption(glOption())
  .addOption(jsonOption())
  .parse();
const { sizes, frames, only, picture, gl, json } = program.opts();

await withSite('.cache/bench', gl, async (browser, url) => {
  const page = await browser.newPage();
  await page.goto(`${url}bench/`);
  await page.exposeFunction('tell', (news: string) => news.endsWith('preparing') && console.error(news));
  await page.evaluate(`{ const output = document.querySelector('output');
    new MutationObserver(() => tell(output.textContent)).observe(output, { childList: true }); }`);
  const contests = program.args.length > 0 ? program.args : undefined;
  const options = { contests, sizes: sizes.map((size: string) => size.split('x').map(Number)), frames, only };
  const results = (await page.evaluate(`runBenchmark(${JSON.stringify(options)})`)) as Results;
  console.log(
    json ? JSON.stringify({ ...results, ratios: ratiosOf(results) }, undefined, 2) : reportOf(results),
  );
  if (picture) await (await page.$('#pictures'))?.screenshot({ path: picture });
});
