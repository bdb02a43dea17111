// One HTML file that holds a script and a small site of files for it to load.

import { escape } from 'html-escaper';
import { fromUint8Array } from 'js-base64';
import { lookup } from 'mrmime';
import { boot, type Payload } from './boot.ts';

/** The address of a path in the page's own site. `.invalid` is reserved, so no real host has this name. */
export const siteUrl = (path: string): string =>
  `https://game.invalid${path.split('/').map(encodeURIComponent).join('/')}`;

const MARK = '<meta name="generator" content="Twinray">';
/** What every exported page has first in its head. */
export const HEAD = `<meta charset="utf-8">${MARK}<link rel="icon" href="data:,">`;
export const isExportedPage = (html: string): boolean => html.includes(MARK);

export interface Page {
  readonly title: string;
  /** An ES module that imports nothing. */
  readonly script: string;
  /** By their absolute paths in the site. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Where in the site the page stands, with a final slash. */
  readonly folder: string;
}

/** What every exported page has last in its body. */
export function bootScriptsOf({ script, files, folder }: Omit<Page, 'title'>): string {
  const payload: Payload = {
    script,
    base: siteUrl(folder),
    files: [...files].map(([path, bytes]) => [path, lookup(path) ?? '', fromUint8Array(bytes)]),
  };
  // The script travels as data too. With no `<` in it, nothing can end the element or start a comment.
  const json = JSON.stringify(payload).replaceAll('<', '\\u003c');
  return `<script type="application/json">${json}</script>
<script>(${String(boot)})(JSON.parse(document.currentScript.previousElementSibling.textContent))</script>`;
}

export const blankPage = (title: string, head: string, body: string): string => `<!doctype html>
<html>
${head}
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escape(title)}</title>
<body style="margin:0;background:#000;color:#fff">
<noscript>This game needs JavaScript.</noscript>
${body}
</body>
</html>
`;

export const pageOf = (page: Page): string => blankPage(page.title, HEAD, bootScriptsOf(page));
