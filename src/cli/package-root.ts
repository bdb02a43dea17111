import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path within the installed package, or within the checkout. */
export function inPackage(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('twinray/package.json')), ...parts);
}
