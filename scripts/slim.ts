// Keeps the library's renderer small.

import type { Plugin } from 'vite';

/** twgl fills these tables as it loads, so no bundler can leave them out. Only helpers that we never call read them. */
const UNREAD_TABLES =
  /^ *(typeMap|attrTypeMap|attachmentsByFormat|renderbufferFormats|tt|f)\[[\w$]+\] *= .*;$/gm;

/** Nor do we show its listing of a shader that fails: we give the file and line instead. */
const LISTING = /\$\{addLineNumbersWithError\(.*?\$\{glEnumToString\(.*?\}/;

export function slim(): Plugin {
  return {
    name: 'slim',
    transform: {
      filter: { id: /(twgl-full\.module\.js|gpu\/shader-files\.ts)$/ },
      handler(code) {
        // The built-in shaders already have the constants written in.
        const bare = code.replace('constantsFile()', "{ 'constants.glsl': '' }");
        return { code: bare.replace(UNREAD_TABLES, '').replace(LISTING, ''), map: null };
      },
    },
  };
}
