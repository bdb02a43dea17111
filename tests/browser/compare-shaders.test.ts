// Saves shader files under the dev server, in a copy of the project.

import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cameraOf, settle, textOf } from '../support/app-page.ts';
import { useApp } from '../support/app-server.ts';
import { openCompare, untilText } from '../support/compare-page.ts';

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
