// Builds the package into dist/: the library for browsers and for Node, the command, and the command's page.

import { rm } from 'node:fs/promises';
import { build, type InlineConfig, type LibraryOptions } from 'vite';
import glsl from 'vite-plugin-glsl';
import { inlineConstants } from './inline-constants.ts';

/** Takes out the spaces that GLSL does not need. The plugin's own minifier would also join `a + +1`. */
const squeeze = (source: string) =>
  source.replace(/ *([=,;(){}[\]?:*]|<<|>>) */g, '$1').replace(/\n\s+/g, '\n');

function buildLibrary(lib: LibraryOptions, more: InlineConfig['build'] = {}) {
  return build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    plugins: [glsl({ onComplete: squeeze }), inlineConstants()],
    worker: { format: 'es', plugins: () => [inlineConstants()] },
    build: { lib, emptyOutDir: false, copyPublicDir: false, ...more },
  });
}

await rm('dist', { recursive: true, force: true });
await Promise.all([
  // Browsers get everything in the bundle, so that a plain script tag needs nothing else.
  buildLibrary(
    { entry: 'src/index.ts', formats: ['es'], fileName: 'index' }, // twgl fills tables that nothing here reads, and only this lets them be left out.
    { outDir: 'dist/browser', rolldownOptions: { treeshake: { propertyWriteSideEffects: false } } },
  ),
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
