// Finds a browser on this machine and starts it with a working WebGL2.

import { existsSync } from 'node:fs';
import type { Browser, LaunchOptions } from 'puppeteer-core';
import which from 'which';
import { isSoftware } from '../render/gpu/probe.ts';
import type { GlStack } from './gl-stacks.ts';

export class MissingBrowserError extends Error {}

/** A `catch` handler for a page that could not open a WebGL2 context. */
export function throwNoWebGl(cause: Error): never {
  throw new MissingBrowserError(
    'The browser has no WebGL2. On Linux, Firefox needs a display: try xvfb-run',
    { cause },
  );
}

export const SANDBOX_ADVICE =
  "Ubuntu 23.10 and later let only an installed browser start its sandbox. Install Google Chrome's .deb " +
  'from https://www.google.com/chrome/, and leave TWINRAY_BROWSER unset';

const CHROMIUMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const FIREFOXES = ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'];

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Each new window would start these further renderer processes.
  '--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess',
];
/** WebGL stays on its driver. The page around it, which nobody sees, then compiles no shaders of its own. */
export const SOFTWARE_COMPOSITING = '--disable-gpu-compositing';
const GL_FLAGS = {
  auto: ['--enable-gpu', '--enable-unsafe-swiftshader'],
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  llvmpipe: ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'],
};
/** With no display, Chromium on Linux reaches a GPU only with one of these. */
const HEADLESS_GPU_FLAGS = [
  ['--use-angle=vulkan', '--ignore-gpu-blocklist'],
  ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist'],
];
/** Those of Mesa's drivers, of NVIDIA's, and of WSL. */
const GPU_DEVICES = ['/dev/dri/renderD128', '/dev/nvidiactl', '/dev/dxg'];

const isFirefox = (path: string): boolean => /firefox[^/\\]*$/i.test(path);

/** The browser named by `TWINRAY_BROWSER` if it suits the stack, else the first suitable one on PATH. */
export function findBrowser(stack: GlStack = 'auto'): string | undefined {
  const locate = (name: string): string | undefined => which.sync(name, { nothrow: true }) ?? undefined;
  const suits = (name: string): boolean => stack === 'auto' || isFirefox(name) === (stack === 'firefox');
  const chosen = process.env.TWINRAY_BROWSER;
  if (chosen && suits(chosen)) {
    const path = locate(chosen);
    if (!path) throw new MissingBrowserError(`TWINRAY_BROWSER is "${chosen}", which is not a program`);
    return path;
  }
  return [...CHROMIUMS, ...FIREFOXES].filter(suits).map(locate).find(Boolean);
}

/** `flags` are added to Chromium's command line. */
export async function launchBrowser(stack: GlStack = 'auto', flags: string[] = []): Promise<Browser> {
  const executablePath = findBrowser(stack);
  if (!executablePath) {
    const wanted =
      stack === 'firefox' ? 'Firefox' : stack === 'auto' ? 'Chromium, Chrome, Edge or Firefox' : 'Chromium';
    throw new MissingBrowserError(
      `The GPU path needs a browser: put ${wanted} on PATH, or set TWINRAY_BROWSER`,
    );
  }
  if (isFirefox(executablePath)) return (await start(executablePath, firefoxOptions())).browser;
  const startWith = (more: string[]): Promise<Started> =>
    start(executablePath, chromiumOptions(stack as keyof typeof GL_FLAGS, [...more, ...flags]));
  const first = await startWith([]);
  if (stack !== 'auto' || first.onHardware || !GPU_DEVICES.some(existsSync)) return first.browser;
  for (const more of HEADLESS_GPU_FLAGS) {
    const other = await startWith(more).catch(() => undefined);
    await (other?.onHardware ? first : other)?.browser.close();
    if (other?.onHardware) return other.browser;
  }
  return first.browser;
}

interface Started {
  readonly browser: Browser;
  /** Always false for Firefox, which does not report its driver. */
  readonly onHardware: boolean;
}

async function start(executablePath: string, options: LaunchOptions): Promise<Started> {
  const { launch } = await import('puppeteer-core');
  try {
    // Reports of network traffic would slow down every request.
    const browser = await launch({ executablePath, protocolTimeout: 0, networkEnabled: false, ...options });
    const driver = isFirefox(executablePath) ? '' : await chosenDriver(browser);
    return { browser, onHardware: !/^(disabled)?$/i.test(driver) && !isSoftware(driver) };
  } catch (cause) {
    const { message } = cause as Error;
    const reason = message.includes('No usable sandbox') ? `it has no sandbox. ${SANDBOX_ADVICE}` : message;
    throw new MissingBrowserError(`${executablePath} did not start: ${reason}`, { cause });
  }
}

/** Without a usable GPU, Chromium tries one driver after another, and takes away any context opened meanwhile. */
async function chosenDriver(browser: Browser): Promise<string> {
  const session = await browser.target().createCDPSession();
  const { gpu } = await session.send('SystemInfo.getInfo');
  await session.detach();
  return (gpu.auxAttributes as { glRenderer?: string } | undefined)?.glRenderer ?? '';
}

function chromiumOptions(stack: keyof typeof GL_FLAGS, flags: string[]): LaunchOptions {
  // Chromium refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const mesa = stack === 'llvmpipe' ? { EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1' } : {};
  return { args: [...QUIET, ...GL_FLAGS[stack], ...sandbox, ...flags], env: { ...process.env, ...mesa } };
}

function firefoxOptions(): LaunchOptions {
  // On Linux, headless Firefox has no WebGL2: it needs a display, such as the one that xvfb-run provides.
  return {
    browser: 'firefox',
    headless: process.platform !== 'linux',
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'webgl.sanitize-unmasked-renderer': false },
  };
}

/** The name of a GL driver, marked if it is a software renderer. */
export function describeDriver(name: string): string {
  return isSoftware(name) ? `software GL, not a GPU: ${name}` : name;
}

export function checkDriver(name: string, requireGpu?: boolean): void {
  if (requireGpu && isSoftware(name))
    throw new MissingBrowserError(`--require-gpu is set, but the browser runs on ${describeDriver(name)}`);
}
