// Saves shader files under the dev server, in a copy of the project.

import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cameraOf, drop, settle, textOf } from '../support/app-page.ts';
import { useApp } from '../support/app-server.ts';
import { openCompare, selfTestReport, untilText } from '../support/compare-page.ts';
import { FULL } from '../support/length.ts';

const root = mkdtempSync(join(tmpdir(), 'twinray-copy-'));
for (const path of ['index.html', 'package.json', 'vite.config.ts', 'bench', 'scripts', 'shaders', 'src'])
  cpSync(path, join(root, path), { recursive: true });
symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
afterAll(() => rmSync(root, { recursive: true }));
const app = useApp({ root });

test('a broken shader is refused with its line, and a sound one reloads in place', async () => {
  const file = join(root, 'shaders/surface.glsl');
  const source = readFileSync(file, 'utf8');
  const { page, errors } = await app.open('?level=classic&path=cpu', { width: 320, height: 400 });
  await settle(page);
  await page.evaluate('twinray.setCamera({ ...twinray.view.camera, angle: 33 })');

  // Only the last variant meets this fault, and the compare view is loaded after it.
  writeFileSync(file, `#if !defined(BOXES) && !defined(SHADED)\nint broken = missing;\n#endif\n${source}`);
  await untilText(page, '#shader-fault', "surface.glsl:2: 'missing'");
  await openCompare(page);

  writeFileSync(file, source.replace('y * width + x', 'y * width + x + 1'));
  await untilText(page, '#compare-note', 'texel stage');
  expect(await page.$('#shader-fault')).toBeNull();
  expect(await textOf(page, '#compare-count')).toContain('by up to');
  expect((await cameraOf(page)).angle).toBe(33);
  expect(errors).toEqual([]);
});

test.runIf(FULL)(
  'a broken shader is a state that outlasts a level and a reload, and no verdict passes it',
  async () => {
    const file = join(root, 'shaders/fixed.glsl');
    const source = readFileSync(file, 'utf8');
    // The other test's change is undone, so that the two paths agree.
    cpSync('shaders', join(root, 'shaders'), { recursive: true });
    const { page, errors } = await app.open('?level=classic&path=cpu', { width: 480, height: 400 });
    const verdictClass = () => page.$eval('#compare-count', ({ className }) => className);
    await settle(page);
    await openCompare(page);
    await untilText(page, '#compare-shader', 'as saved');
    const [sound] = (await textOf(page, '#compare-shader')).match(/[\da-f]{8}/);
    expect(await verdictClass()).toBe('same');

    // The classic maze has no lights, so no frame of it meets this fault.
    writeFileSync(file, `#ifdef LIGHTS\nint broken = missing;\n#endif\n${source}`);
    await untilText(
      page,
      '#compare-shader',
      `the earlier shader ${sound}, and not the saved one, which does not compile`,
    );
    expect(await verdictClass()).toBe('stale');
    await drop(page, resolve('tests/fixtures/version-1.twinray'));
    await untilText(page, '#compare-verdict', `The GPU ran the earlier shader ${sound}`);
    expect(await textOf(page, '#shader-fault')).toContain("fixed.glsl:2: 'missing'");
    await page.keyboard.press('KeyP');
    expect(await selfTestReport(page)).toMatch(
      /self-test: failed\nThe saved shader does not compile:\nfixed.glsl:2/,
    );

    await page.goto(`${page.url()}&level=classic`);
    await untilText(page, '#shader-fault', "fixed.glsl:2: 'missing'");
    await openCompare(page);
    expect(await verdictClass()).toBe('stale');
    writeFileSync(file, source);
    await untilText(page, '#compare-shader', `shader ${sound}, as saved`);
    expect([await verdictClass(), await page.$('#shader-fault'), errors]).toEqual(['same', null, []]);
  },
);
