import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import glsl from 'vite-plugin-glsl';
import { enginePlugins } from '../../scripts/engine-plugins.ts';

/**
 * Bundles source modules and loads all their exports outside Vitest, whose module runner makes the per-pixel
 * code ten times slower.
 */
export async function bundle(modules, plugins = []) {
  await mkdir('.cache', { recursive: true });
  const outDir = resolve(await mkdtemp('.cache/bundle-'));
  const source = modules.map((path) => `export * from ${JSON.stringify(resolve('src', path))};`).join('\n');
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? '\0entry' : null),
    load: (id) => (id === '\0entry' ? source : null),
  };
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [entry, glsl(), enginePlugins(), ...plugins],
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input: 'entry',
        output: { format: 'cjs', entryFileNames: 'bundle.cjs', codeSplitting: false },
      },
    },
  });
  const exports = createRequire(import.meta.url)(join(outDir, 'bundle.cjs'));
  // Levels are built outside the bundle, which therefore never hears of the built-in textures.
  exports.useBuiltInTextures?.();
  await rm(outDir, { recursive: true });
  return exports;
}

export const ENGINE = [
  'render/cpu/reference.ts',
  'core/pixel.ts',
  'validation/compare.ts',
  'validation/diff.ts',
  'validation/shot.ts',
  'validation/trace.ts',
  'render/tables/queries.ts',
  'render/tables/light-at.ts',
  'level/edit.ts',
  'assets/textures/built-in.ts',
];
