// npm run bench: builds the benchmark's page as users get it, and runs it in a browser.

import { Command } from 'commander';
import { build, preview } from 'vite';
import { launchBrowser } from '../src/cli/browser.ts';
import { glOption, jsonOption, numberIn } from '../src/cli/options.ts';
import type { Results } from './measure.ts';
import { ratiosOf, reportOf } from './report.ts';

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

const config = { logLevel: 'error', build: { outDir: '.cache/bench' } } as const;
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchBrowser(gl);
try {
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}bench/`);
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
} finally {
  await Promise.all([browser.close(), server.close()]);
}
