// GitHub Pages serves a project's site under a sub-path.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'pathe';
import { expect, test } from 'vitest';
import { settle } from '../support/app-page.ts';
import { run, useScratchFolder } from '../support/command.ts';
import { expectPicture, host, usePages } from '../support/shipping.ts';
import { times } from '../support/length.ts';

const root = await useScratchFolder();
const site = join(root, 'twinray');
const built = await run(process.execPath, ['--import', 'tsx', 'scripts/build-site.ts', site]);
expect(built).toMatchObject({ status: 0, stderr: '' });
const pages = readdirSync(site, { recursive: true })
  .map((path) => join(path))
  .filter((path) => path.endsWith('.html'));
const open = usePages();

test('it has the app, the benchmark and the examples', () => {
  const expected = ['index.html', 'bench/index.html', 'examples/ten-lines/index.html'];
  expect(pages).toEqual(expect.arrayContaining(expected));
});

test.each(times(['index.html', 'examples/ten-lines/index.html'], pages))(
  '%s runs, and loads and links only what the site has',
  async (path) => {
    const url = `${await host(root)}twinray/`;
    const { page, requests } = await open(url + path);
    if (path === 'index.html') await settle(page);
    if (path.startsWith('examples/')) await expectPicture(page, 'canvas');
    const links = await page.$$eval('a[href]', (anchors) => anchors.map(({ href }) => href));
    const localLinks = links.filter((link) => link.startsWith(new URL(url).origin));
    const isInSite = (each) =>
      each.startsWith(url) && existsSync(join(root, decodeURIComponent(new URL(each).pathname)));
    expect(requests.length).toBeGreaterThan(1);
    expect([...requests, ...localLinks].filter((each) => !isInSite(each))).toEqual([]);
  },
);
