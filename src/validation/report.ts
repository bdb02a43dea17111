// A page that shows what differs. It holds its own pictures, so it can be mailed or kept by CI.

import { escape } from 'html-escaper';
import { encodePng } from '../formats/images/write-png.ts';
import type { Bitmap } from '../level/level.ts';
import { drawDifference } from './diff.ts';

const STYLE = `
  body { margin: 2rem; background: #14161c; color: #e8e6e1; font: 16px/1.5 system-ui, sans-serif }
  h1 { font-size: 1.4rem } h2 { font-size: 1.1rem; margin: 2.5rem 0 0 } p { margin: 0.25rem 0 0.75rem }
  div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem }
  figure { margin: 0; min-width: 0; overflow: auto } figcaption { color: #9aa0ad }
  img { width: 100%; max-height: 80vh; object-fit: contain; image-rendering: pixelated; cursor: zoom-in }
  figure:focus { grid-column: 1 / -1 } figure:focus img { width: auto; min-width: 100%; max-height: none }`;

function figure(caption: string, picture: Bitmap): string {
  const source = `data:image/png;base64,${Buffer.from(encodePng(picture)).toString('base64')}`;
  return `<figure tabindex="0"><figcaption>${caption}</figcaption><img alt="${caption}" src="${source}"></figure>`;
}

export function differenceSection(
  title: string,
  text: string,
  expected: Bitmap,
  actual: Bitmap,
  difference = drawDifference(expected, actual),
): string {
  const figures = [figure('Expected', expected), figure('Actual', actual), figure('Difference', difference)];
  return `${textSection(title, text)}<div>${figures.join('')}</div>`;
}

export const textSection = (title: string, text: string): string =>
  `<h2>${escape(title)}</h2><p>${escape(text)}</p>`;

export function reportPage(summary: string, sections: readonly string[]): string {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Twinray report</title><style>${STYLE}</style>`;
  return `<!doctype html><html lang="en">${head}<h1>${escape(summary)}</h1>\n${sections.join('\n')}</html>\n`;
}
