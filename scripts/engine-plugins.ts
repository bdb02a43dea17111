import type { Plugin } from 'vite';
import { inlineConstants } from './inline-constants.ts';
import { keepFunctions } from './keep-functions.ts';

/** What every build of the per-frame code needs in order to be fast, a worker's too. */
export function enginePlugins(): Plugin[] {
  return [inlineConstants(), keepFunctions()];
}
