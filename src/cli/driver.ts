// Tells a real GPU from WebGL2 in software, by what the driver calls itself.

import { isSoftware } from '../render/gpu/probe.ts';
import { MissingBrowserError } from './browser.ts';

export function describeDriver(name: string): string {
  return isSoftware(name) ? `software GL, not a GPU: ${name}` : name;
}

export function checkDriver(name: string, requireGpu?: boolean): void {
  if (requireGpu && isSoftware(name))
    throw new MissingBrowserError(`--require-gpu is set, but the browser runs on ${describeDriver(name)}`);
}
