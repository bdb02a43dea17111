import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import which from 'which';
import { findBrowser } from '../../src/cli/browser.ts';
import { drop, useVisits } from '../support/app-page.ts';
import { run, useScratchFolder } from '../support/command.ts';
import { editNewLevel } from '../support/editor-page.ts';
import { FULL } from '../support/length.ts';
import { pngOf, writeFiles } from '../support/shipping.ts';

const visit = useVisits();
const scratch = await useScratchFolder();
const hasFirefox = findBrowser('firefox') && which.sync('xvfb-run', { nothrow: true });

test.runIf(FULL && hasFirefox)(
  'a share link and an exported page from Chromium play in Firefox',
  async () => {
    const editor = await editNewLevel(visit);
    const { page } = editor;
    await editor.type('name', 'Abroad');
    await editor.type('shading', '0');
    await editor.press('Wall');
    await writeFiles(scratch, { 'green.png': pngOf('#00ff00') });
    await drop(page, join(scratch, 'green.png'));
    await page.waitForSelector('.swatches [title="green.png"] :checked');
    await editor.click([6.5, 5.5]);
    const exported = await editor.saved('Export');
    await writeFiles(scratch, { 'page.html': await exported.text() });
    await editor.press('Share');
    const link = await (await page.waitForSelector('[name=link]')).evaluate(({ value }) => value);

    const urls = [link.replace('#', '?path=cpu#'), `${pathToFileURL(join(scratch, 'page.html'))}?path=cpu`];
    const program = [process.execPath, '--import', 'tsx', 'tests/support/visit-in-firefox.ts', ...urls];
    const { stdout, stderr } = await run('xvfb-run', ['-a', ...program]);
    const shown = {
      name: 'Abroad',
      x: 2.5,
      color: [0, 255, 0, 255],
      text: expect.stringMatching(/W\s*S\s*Walk/),
    };
    expect(JSON.parse(stdout.match(/^\[\{.*/m)?.[0] ?? 'null'), stdout + stderr).toEqual([shown, shown]);
  },
);
