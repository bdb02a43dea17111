import { readFileSync } from 'node:fs';
import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vite';
import { inlineConstants } from './scripts/inline-constants.ts';
import { keepFunctions } from './scripts/keep-functions.ts';
import { playerScript } from './scripts/player-script.ts';

export default defineConfig({
  base: './',
  // Each shader keeps its comments and blank lines, so that a compile error gives the line in the file.
  plugins: [
    glsl({ onComplete: (_, path) => readFileSync(path, 'utf8') }),
    inlineConstants(),
    keepFunctions(),
    playerScript(),
  ],
  worker: { format: 'es', plugins: () => [inlineConstants(), keepFunctions()] },
  build: { outDir: 'dist/app', rolldownOptions: { input: ['index.html', 'bench/index.html'] } },
});
