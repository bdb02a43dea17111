// npm run bench:egl: builds main.ts as the library is built, and runs it. The folder that it leaves needs only Node and koffi.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, mergeConfig } from 'vite';
import { libraryConfig } from '../../scripts/library-config.ts';

const outDir = '.cache/egl';
const config = libraryConfig(
  { entry: { main: 'bench/egl/main.ts' }, formats: ['es'] },
  { outDir, ssr: true, rolldownOptions: { output: { codeSplitting: false } } },
);
await build(mergeConfig(config, { ssr: { noExternal: true, external: ['koffi'] } }));
await import(pathToFileURL(resolve(outDir, 'main.js')).href);
