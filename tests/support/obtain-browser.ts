// The tests need a Chromium and never skip for want of one, so this gets one if there is none.

import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import which from 'which';
import { findBrowser } from '../../src/cli/browser.ts';

export async function obtainBrowser() {
  if (findBrowser('swiftshader')) return;
  // A bare container lacks the libraries that a downloaded browser needs, so there the system's package is used.
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    console.log('No Chromium found: installing it with apt-get');
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync('apt-get update -qq && apt-get install -y -qq chromium', {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (findBrowser('swiftshader')) return;
  }
  console.log('No Chromium found: using Chrome for Testing, downloaded into .cache/');
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  const { executablePath } = await install({
    browser: Browser.CHROME,
    buildId,
    cacheDir: resolve('.cache/browsers'),
  });
  process.env.TWINRAY_BROWSER = executablePath;
}
