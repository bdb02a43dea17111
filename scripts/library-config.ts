import type { InlineConfig, LibraryOptions, Plugin } from 'vite';
import { enginePlugins } from './engine-plugins.ts';
import { minifyShaders } from './minify-shaders.ts';

/** Builds run side by side, so each one's plugins look slow. */
export const QUIET = { pluginTimings: false };

/** robust-predicates makes arrays with `vec` as it loads. Marked as pure, they leave any bundle that does not use them. */
const PURE_VECTORS: Plugin = {
  name: 'pure-vectors',
  transform: {
    filter: { id: /robust-predicates/ },
    handler: (code) => ({ code: code.replaceAll('= vec(', '= /* @__PURE__ */ vec('), map: null }),
  },
};

/** What every build but the app's has in common. */
export function libraryConfig(lib: LibraryOptions, more: InlineConfig['build'] = {}) {
  return {
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    plugins: [minifyShaders(), PURE_VECTORS, ...enginePlugins()],
    // Chromium starts no module worker in a page from disk, or in a sandboxed frame.
    worker: { format: 'iife', plugins: enginePlugins },
    build: {
      lib,
      emptyOutDir: false,
      copyPublicDir: false,
      ...more,
      rolldownOptions: {
        checks: QUIET,
        ...more.rolldownOptions,
      },
    },
  } satisfies InlineConfig;
}
