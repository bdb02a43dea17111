import { readdirSync, readFileSync } from 'node:fs';
import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { FULL } from './tests/support/length.ts';

const common = {
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // In the quick tests, a worker keeps its modules, with their textures and compiled code, from file to file.
  isolate: FULL,
};

/** These replace or reload modules, and so always need their own. */
const mocking = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(path, 'utf8')));

export default defineConfig({
  test: {
    // Each worker has a browser, whose software GL takes any further cores.
    maxWorkers: 2,
    globalSetup: 'tests/support/setup-bundles.ts',
    projects: [
      {
        name: 'browser',
        include: ['tests/{browser,cli}/**/*.test.ts'],
        exclude: mocking,
        globalSetup: ['tests/support/setup-browsers.ts', 'tests/support/setup-server.ts'],
      },
      {
        name: 'node',
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/{browser,cli,package}/**', ...mocking],
      },
      { name: 'mocking', include: mocking, isolate: true },
    ].map((project) => ({ plugins: [glsl()], test: { ...common, ...project } })),
  },
});
