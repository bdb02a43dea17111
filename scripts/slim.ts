// Keeps the library's renderer small.

import type { Plugin } from 'vite';
import * as constants from '../src/core/constants.ts';

/** Takes out the spaces that GLSL does not need. vite-plugin-glsl's own minifier would also join `a + +1`. */
export function squeezeGlsl(source: string): string {
  const squeezed = source.split('\n').map((line) =>
    line.startsWith('#')
      ? `\n${line}\n`
      : line
          .replace(/ *([^\w +-]) */g, '$1')
          .replace(/ ([+-]) (?=[\w(])/g, '$1')
          .trim(),
  );
  return squeezed.join('').replace(/\n+/g, '\n');
}

/** twgl fills these tables as it loads, so no bundler can leave them out. Only helpers that we never call read them. */
const UNREAD_TABLES =
  /^ *(typeMap|attrTypeMap|attachmentsByFormat|renderbufferFormats|tt|f)\[[\w$]+\] *= .*;$/gm;

export function slim(): Plugin {
  return {
    name: 'slim',
    transform: {
      filter: { id: /(twgl-full\.module\.js|gpu\/programs\.ts)$/ },
      handler(code) {
        // A plain object is smaller than a module's, which has a getter for each constant.
        const plain = code.replace(
          'Object.entries(constants)',
          `Object.entries(${JSON.stringify({ ...constants })})`,
        );
        return { code: plain.replace(UNREAD_TABLES, ''), map: null };
      },
    },
  };
}
