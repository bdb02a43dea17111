import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, rename } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { inject } from 'vitest';

/**
 * Bundles source modules and loads all their exports outside Vitest, whose module runner makes the per-pixel
 * code ten times slower. Without `plugins`, a list of modules is bundled once for all test files.
 */
export async function bundle(modules, plugins = []) {
  const file = plugins.length > 0 ? await buildBundle(modules, plugins) : await sharedBundle(modules);
  const exports = createRequire(import.meta.url)(file);
  // Levels are built outside the bundle, which therefore never hears of the built-in textures.
  exports.useBuiltInTextures?.();
  return exports;
}

async function sharedBundle(modules) {
  const file = join(inject('bundles'), `${createHash('sha1').update(modules.join()).digest('hex')}.cjs`);
  // Renaming is atomic, so another worker never loads half a file.
  if (!existsSync(file)) await rename(await buildBundle(modules, []), file);
  return file;
}

async function buildBundle(modules, plugins) {
  const [{ build }, { default: glsl }, { enginePlugins }] = await Promise.all([
    import('vite'),
    import('vite-plugin-glsl'),
    import('../../scripts/engine-plugins.ts'),
  ]);
  const outDir = await mkdtemp(join(inject('bundles'), 'build-'));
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
  return join(outDir, 'bundle.cjs');
}

export const ENGINE = [
  'render/cpu/reference.ts',
  'core/pixel.ts',
  'core/camera.ts',
  'core/trace.ts',
  'render/line-of-sight.ts',
  'validation/compare.ts',
  'validation/diff.ts',
  'validation/shot.ts',
  'validation/trace.ts',
  'render/queries.ts',
  'render/targets.ts',
  'render/tables/table.ts',
  'render/light-at.ts',
  'level/edit.ts',
  'level/set-texture.ts',
  'assets/textures/built-in.ts',
];
