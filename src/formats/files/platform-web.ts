// `#platform` in browsers: a location is a URL, relative to the page.

import { NO_FILES, type Platform } from './file-set.ts';
import { openLink, pathOf, siteFiles } from './site-files.ts';

/** A worker has no document, and a script outside a browser has neither. */
const pageUrl = (): string | undefined => globalThis.document?.baseURI ?? globalThis.location?.href;

export const platform: Platform = {
  open: (link, signal) => openLink(link, signal, pageUrl()),
  home() {
    const page = pageUrl();
    if (!page?.startsWith('http')) return { files: NO_FILES, folder: '/' };
    const folder = new URL('.', page);
    return { files: siteFiles(folder), folder: pathOf(folder) };
  },
};
