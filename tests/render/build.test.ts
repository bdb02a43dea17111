import { build, minifySync } from 'vite';
import { expect, test } from 'vitest';
import { libraryConfig } from '../../scripts/library-config.ts';

/** How many functions the CPU's sweep makes anew on each call, once a user's bundler has minified it again. */
async function madeAnew(leftOut?: string) {
  const config = libraryConfig({ entry: 'src/render/cpu/sweep.ts', formats: ['es'] }, { write: false });
  const [{ output }] = await build({
    ...config,
    plugins: config.plugins.filter(({ name }) => name !== leftOut),
  });
  return minifySync('sweep.mjs', output[0].code).code.match(/\bfunction\(/g)?.length ?? 0;
}

test('minifying moves none of the per-frame functions into its caller', async () => {
  expect(await madeAnew('keep-functions')).toBeGreaterThan(5);
  expect(await madeAnew()).toBe(0);
});
