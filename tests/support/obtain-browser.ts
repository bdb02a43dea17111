// The tests need a Chromium and never skip for want of one, so this gets one if there is none.

import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import which from 'which';
import { findBrowser, SANDBOX_ADVICE } from '../../src/cli/browser.ts';

const APPARMOR_SETTING = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Chrome's sandbox needs a user namespace, which AppArmor may keep for programs that have a profile. */
const isSandboxRestricted = () =>
  existsSync(APPARMOR_SETTING) && readFileSync(APPARMOR_SETTING, 'utf8').trim() === '1';

export async function obtainBrowser() {
  if (findBrowser('swiftshader')) return;
  const isRoot = process.getuid?.() === 0;
  // A bare container lacks the libraries that a downloaded browser needs, so there the system's package is used.
  if (isRoot && which.sync('apt-get', { nothrow: true })) {
    console.log('No Chromium found: installing it with apt-get');
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync('apt-get update -qq && apt-get install -y -qq chromium libegl1 libgles2 libgl1-mesa-dri', {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (findBrowser('swiftshader')) return;
  }
  if (!isRoot && isSandboxRestricted()) throw new Error(`The tests need a browser. ${SANDBOX_ADVICE}`);
  console.log('No Chromium found: using Chrome for Testing, downloaded into .cache/');
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  const { executablePath } = await install({
    browser: Browser.CHROME,
    buildId,
    cacheDir: resolve('.cache/browsers'),
  });
  process.env.TWINRAY_BROWSER = executablePath;
}
