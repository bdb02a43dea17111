import { readFileSync } from 'node:fs';
import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vite';
import { enginePlugins } from './scripts/engine-plugins.ts';
import { playerScript } from './scripts/player-script.ts';

export default defineConfig({
  base: './',
  // Each shader keeps its comments and blank lines, so that a compile error gives the line in the file.
  plugins: [glsl({ onComplete: (_, path) => readFileSync(path, 'utf8') }), enginePlugins(), playerScript()],
  worker: { format: 'es', plugins: enginePlugins },
  build: { outDir: 'dist/app', rolldownOptions: { input: ['index.html', 'bench/index.html'] } },
});
