// One HTML file that holds a script and a small site of files for it to load.

import { escape } from 'html-escaper';
import { fromUint8Array } from 'js-base64';
import { lookup } from 'mrmime';
import { boot, type Payload } from './boot.ts';

/** The address of a path in the page's own site. `.invalid` is reserved, so no real host has this name. */
export const siteUrl = (path: string): string =>
  `https://game.invalid${path.split('/').map(encodeURIComponent).join('/')}`;

const MARK = '<meta name="generator" content="Twinray">';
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

export function pageOf({ title, script, files, folder }: Page): string {
  const payload: Payload = {
    script,
    base: siteUrl(folder),
    files: [...files].map(([path, bytes]) => [path, lookup(path) ?? '', fromUint8Array(bytes)]),
  };
  // The script travels as data too. With no `<` in it, nothing can end the element or start a comment.
  const json = JSON.stringify(payload).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
${MARK}
<title>${escape(title)}</title>
<link rel="icon" href="data:,">
<body style="margin:0;background:#000;color:#fff">
<noscript>This game needs JavaScript.</noscript>
<script type="application/json">${json}</script>
<script>(${String(boot)})(JSON.parse(document.currentScript.previousElementSibling.textContent))</script>
</body>
</html>
`;
}
