import { expect, test } from 'vitest';
import { useApp } from '../support/app-server.ts';
import { plantFault, selfTestReport } from '../support/compare-page.ts';
import { FULL } from '../support/length.ts';

const app = useApp();
/** The larger shaders take a minute to compile again. */
const plantInPlainShaders = `(${plantFault})(/^#define (SHADED|THINGS|FINISHES)$/m)`;

test.runIf(FULL).each([
  [
    'passes on sound shaders',
    () => {},
    /self-test: passed\nIn all \d+ frames.*\nGPU: .*(SwiftShader|llvmpipe)/,
  ],
  ['fails on a planted fault', plantInPlainShaders, /self-test: failed\n.*mismatch is real[^]*texel stage/],
])('?selftest %s', async (_, before, report) => {
  const { page, errors } = await app.open('?level=classic&selftest', { width: 320, height: 240, before });
  expect(await selfTestReport(page)).toMatch(report);
  expect(errors).toEqual([]);
  await page.close();
});
