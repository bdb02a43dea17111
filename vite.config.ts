import { defineConfig } from 'vite';
import { enginePlugins } from './scripts/engine-plugins.ts';
import { playerScript } from './scripts/player-script.ts';

export default defineConfig({
  base: './',
  plugins: [enginePlugins(), playerScript()],
  worker: { format: 'es', plugins: enginePlugins },
  build: { outDir: 'dist/app', rolldownOptions: { input: ['index.html', 'bench/index.html'] } },
});
