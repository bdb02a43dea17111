// Global set-up: one Chromium on SwiftShader for each Vitest worker. Tests that run side by side cannot share one,
// since they would take the focus from each other and queue for one GPU process.

import { launchBrowser } from '../../src/cli/browser.ts';
import { obtainBrowser } from './obtain-browser.ts';

const FLAGS = [
  // WebGL stays on SwiftShader, but the page around it is far cheaper to composite in software.
  '--disable-gpu-compositing',
  // Each new window would start these further renderer processes.
  '--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess',
  // Without ANGLE's early pipeline builds, SwiftShader spends a fifth less on each program.
  '--disable-angle-features=warmUpPipelineCacheAtLink,supportsGraphicsPipelineLibrary',
];

export default async function setUpBrowsers(project) {
  await obtainBrowser();
  const browsers = await Promise.all(
    Array.from({ length: project.globalConfig.maxWorkers }, () => launchBrowser('swiftshader', FLAGS)),
  );
  project.provide(
    'browsers',
    browsers.map((browser) => browser.wsEndpoint()),
  );
  // Each open connection is told of every request and script in every page.
  await Promise.all(browsers.map((browser) => browser.disconnect()));
  return () => Promise.all(browsers.map((browser) => browser.close()));
}
