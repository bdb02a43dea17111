// Global set-up: one Chromium for each Vitest worker. Tests that run side by side cannot share one, since they would
// take the focus from each other and queue for one GPU process.

import { existsSync } from 'node:fs';
import { launchBrowser, SOFTWARE_COMPOSITING } from '../../src/cli/browser.ts';
import { obtainBrowser } from './obtain-browser.ts';

const FLAGS = [
  SOFTWARE_COMPOSITING,
  // A page lasts seconds, too short to repay V8's optimising compilers for any but the hottest code.
  '--js-flags=--invocation-count-for-maglev=5000 --invocation-count-for-turbofan=100000 --min-semi-space-size=16',
  // Without ANGLE's early pipeline builds, SwiftShader spends a fifth less on each program.
  '--disable-angle-features=warmUpPipelineCacheAtLink,supportsGraphicsPipelineLibrary',
];

/** Whether Chromium gets WebGL2 from Mesa's llvmpipe here. */
async function hasLlvmpipe() {
  if (!existsSync('/usr/share/glvnd/egl_vendor.d/50_mesa.json')) return false;
  const browser = await launchBrowser('llvmpipe', FLAGS);
  const session = await browser.target().createCDPSession();
  const { gpu } = await session.send('SystemInfo.getInfo').finally(() => browser.close());
  return /llvmpipe/.test(gpu.auxAttributes.glRenderer);
}

/** Provides `browsers`, and `gl`: the stack for tests that do not care which they get. */
export default async function setUpBrowsers(project) {
  await obtainBrowser();
  // Mesa keeps compiled shaders on disk. SwiftShader compiles them again in every context, which takes seconds.
  const gl = process.env.TWINRAY_GL || ((await hasLlvmpipe()) ? 'llvmpipe' : 'swiftshader');
  const browsers = await Promise.all(
    Array.from({ length: project.globalConfig.maxWorkers }, () => launchBrowser(gl, FLAGS)),
  );
  project.provide('gl', gl);
  project.provide(
    'browsers',
    browsers.map((browser) => browser.wsEndpoint()),
  );
  // Each open connection is told of every request and script in every page.
  await Promise.all(browsers.map((browser) => browser.disconnect()));
  return () => Promise.all(browsers.map((browser) => browser.close()));
}
