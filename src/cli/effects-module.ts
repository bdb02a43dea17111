// Runs a user's module of JavaScript or TypeScript, for the effects that it exports.

import { access } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Effect } from '../render/effects/effect.ts';
import { isEffect } from '../render/settings.ts';
import { onPath } from './files.ts';
import { inPackage } from './package-root.ts';

/** An export may be an effect, or a list of them. The module gets this copy of `twinray`, so it needs none installed. */
export async function readEffects(file: string): Promise<Effect[]> {
  await onPath(file, access);
  const { build } = await import('esbuild');
  const library = pathToFileURL(inPackage('dist', 'node', 'index.js')).href;
  const { outputFiles } = await build({
    entryPoints: [resolve(file)],
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    logLevel: 'silent',
    loader: { '.glsl': 'text', '.frag': 'text' },
    plugins: [
      {
        name: 'twinray',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^twinray$/ }, () => ({ path: library, external: true })),
      },
    ],
  });
  const url = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  const exports = (await import(url).catch((cause: Error) => {
    throw new Error(`${file} cannot run in Node: ${cause.message}`, { cause });
  })) as Record<string, unknown>;
  const effects = new Set(Object.values(exports).flat().filter(isEffect));
  if (effects.size === 0) throw new Error(`${file} exports no effect. Export what createEffect returns`);
  return [...effects];
}
