import type { InlineConfig, LibraryOptions } from 'vite';
import { enginePlugins } from './engine-plugins.ts';
import { minifyShaders } from './minify-shaders.ts';

/** Builds run side by side, so each one's plugins look slow. */
export const QUIET = { pluginTimings: false };

/** What every build but the app's has in common. */
export function libraryConfig(lib: LibraryOptions, more: InlineConfig['build'] = {}) {
  return {
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    plugins: [minifyShaders(), ...enginePlugins()],
    // Chromium starts no module worker in a page from disk, or in a sandboxed frame.
    worker: { format: 'iife', plugins: enginePlugins },
    build: {
      lib,
      emptyOutDir: false,
      copyPublicDir: false,
      ...more,
      // robust-predicates makes arrays with `vec` for all of its predicates, and we use one.
      rolldownOptions: {
        checks: QUIET,
        treeshake: { manualPureFunctions: ['vec'] },
        ...more.rolldownOptions,
      },
    },
  } satisfies InlineConfig;
}
