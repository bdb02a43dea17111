// Builds the package into dist/: the library for browsers and for Node, the command, and the command's page.

import { rm } from 'node:fs/promises';
import { build, type InlineConfig, type LibraryOptions } from 'vite';
import glsl from 'vite-plugin-glsl';
import { inlineConstants } from './inline-constants.ts';

function buildLibrary(lib: LibraryOptions, more: InlineConfig['build'] = {}) {
  return build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    plugins: [glsl(), inlineConstants()],
    worker: { format: 'es', plugins: () => [inlineConstants()] },
    build: { lib, emptyOutDir: false, copyPublicDir: false, ...more },
  });
}

await rm('dist', { recursive: true, force: true });
await Promise.all([
  // Browsers get everything in the bundle, so that a plain script tag needs nothing else.
  buildLibrary({ entry: 'src/index.ts', formats: ['es'], fileName: 'index' }, { outDir: 'dist/browser' }),
  buildLibrary(
    { entry: { index: 'src/node.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
    { outDir: 'dist/node', ssr: true },
  ),
  buildLibrary({
    entry: 'src/cli/gpu-page.ts',
    formats: ['iife'],
    name: 'gpuPage',
    fileName: () => 'gpu-page.js',
  }),
]);
