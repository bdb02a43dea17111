import { readFileSync } from 'node:fs';
import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // Each shader keeps its comments and blank lines, so that a compile error gives the line in the file.
  plugins: [glsl({ onComplete: (_, path) => readFileSync(path, 'utf8') })],
  build: { outDir: 'dist/app' },
});
