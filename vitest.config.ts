import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';

const common = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    // Each worker has a browser, whose software GL takes any further cores.
    maxWorkers: 2,
    globalSetup: 'tests/support/setup-bundles.ts',
    projects: [
      {
        plugins: [glsl()],
        test: {
          ...common,
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,cli,package}/**'],
        },
      },
      {
        plugins: [glsl()],
        test: {
          ...common,
          name: 'browser',
          include: ['tests/{browser,cli}/**/*.test.ts'],
          globalSetup: ['tests/support/setup-browsers.ts', 'tests/support/setup-server.ts'],
        },
      },
    ],
  },
});
