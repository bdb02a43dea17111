// `#platform` in Node: a location is a path or a URL.

import { resolve } from 'pathe';
import { wrapErrors } from '../level-error.ts';
import { diskFiles, diskPathOf, openPath } from './disk-files.ts';
import type { Platform } from './file-set.ts';
import { openLink } from './site-files.ts';

export const platform: Platform = {
  async open(location, signal) {
    const path = await wrapErrors({ file: String(location) }, 'cannot be opened', () => diskPathOf(location));
    return path === undefined ? openLink(location, signal) : openPath(path, signal);
  },
  home: () => ({ files: diskFiles(), folder: resolve() }),
};
