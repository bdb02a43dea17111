// Builds the package into dist/: the library for browsers and for Node, the command, its pages, and the app.

import { rm } from 'node:fs/promises';
import { build, mergeConfig } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import app from '../vite.config.ts';
import { libraryConfig, QUIET } from './library-config.ts';
import { playerScript } from './player-script.ts';

/** Each folder lists the licences of the libraries that are bundled into it. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

const node = libraryConfig(
  { entry: { index: 'src/node.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
  { outDir: 'dist/node', ssr: true, license },
);
// Only `dependencies` are installed with the package: the bundler of `export`, and what the types refer to.
const ssr = { noExternal: true, external: Object.keys(manifest.dependencies) };

await rm('dist', { recursive: true, force: true });
await Promise.all([
  // Browsers get everything in the bundle, so that a plain script tag needs nothing else.
  build(
    libraryConfig(
      { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
      { outDir: 'dist/browser', license },
    ),
  ),
  build(mergeConfig(node, { plugins: [playerScript()], ssr })),
  ...['gpu', 'lab'].map((page) =>
    build(
      libraryConfig({
        entry: `src/cli/remote/${page}-page.ts`,
        formats: ['iife'],
        name: `${page}Page`,
        fileName: () => `${page}-page.js`,
      }),
    ),
  ),
  build({
    ...app,
    configFile: false,
    logLevel: 'warn',
    build: {
      ...app.build,
      license,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { ...app.build?.rolldownOptions, checks: QUIET },
    },
  }),
]);
