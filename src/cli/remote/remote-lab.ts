// Lets Node run a learner's shader, in a browser.

import { readFile } from 'node:fs/promises';
import type { Page } from 'puppeteer-core';
import { wordsOf } from '../../render/backend.ts';
import type { LabView } from '../../validation/lab/cameras.ts';
import type { FlatTables } from '../../validation/lab/flat-level.ts';
import { ShaderFaults } from '../../validation/lab/instrument.ts';
import type { LabShader } from '../../validation/lab/runner.ts';
import { throwNoWebGl } from '../browser.ts';
import type { LabPage } from './lab-page.ts';
import { inPackage } from '../package-root.ts';

declare const labPage: LabPage;

export interface RemoteRunner {
  readonly name: string;
  /** Only the shader that was compiled last can draw. */
  compile(text: string, flat: FlatTables, view: LabView): Promise<LabShader>;
}

/** `page` is an empty one. */
export async function openRemoteRunner(page: Page): Promise<RemoteRunner> {
  await page.addScriptTag({ content: await readFile(inPackage('dist', 'lab-page.js'), 'utf8') });
  const name = await page.evaluate(() => labPage.open()).catch(throwNoWebGl);
  let sent: FlatTables | undefined;

  async function send(flat: FlatTables): Promise<void> {
    if (sent === flat) return;
    const { width, height, textureSide } = (sent = flat);
    const [walls, faces, textures] = [flat.walls, flat.faces, flat.textures].map((bytes) =>
      Buffer.from(bytes).toString('base64'),
    );
    const tables = { width, height, textureSide, walls, faces, textures };
    await page.evaluate((tables) => labPage.setLevel(tables), tables);
  }

  const draw: LabShader['draw'] = async (flat, view) => {
    await send(flat);
    const encoded = await page.evaluate((view) => labPage.draw(view), view);
    const [colors, hits] = encoded.map((text) => wordsOf(Buffer.from(text, 'base64')));
    return { colors, hits };
  };
  return {
    name,
    async compile(text, flat, view) {
      await send(flat);
      const result = await page.evaluate((...args) => labPage.compile(...args), text, view);
      if ('faults' in result) throw new ShaderFaults(result.faults);
      return { outputs: result.outputs, draw };
    },
  };
}
