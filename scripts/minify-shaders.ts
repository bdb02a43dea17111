// The library's shaders have short names, no spaces, and numbers for constants. The package also has shaders/ as it is.

import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { GlslMinify } from 'webpack-glsl-minify/build/minify.js';
import { readShaders } from '../src/cli/shader-folder.ts';
import * as constants from '../src/core/constants.ts';

const FOLDER = fileURLToPath(new URL('../shaders', import.meta.url));
/** Words of GLSL ES 3.00 that the minifier does not know. */
const KEYWORDS = ['texelFetch', 'floatBitsToInt'];

const numberOf = (name: string): string => {
  const value = (constants as Record<string, number>)[name];
  return value === undefined ? name : value < 0 ? `(${value})` : `${value}`;
};

async function minifiedShaders(): Promise<Record<string, string>> {
  const files = { ...(await readShaders(FOLDER)), 'constants.glsl': '' };
  const sources = Object.entries(files).sort();
  const uniforms = sources.flatMap(([, source]) => source.match(/\bu_\w+/g) ?? []);
  // One minifier gives a name the same short form in every file.
  const minifier = new GlslMinify({ preserveDefines: true, nomangle: [...KEYWORDS, ...uniforms] });
  for (const entry of sources) entry[1] = (await minifier.execute(entry[1].replace(/\w+/g, numberOf))).sourceCode;
  return Object.fromEntries(sources);
}

export function minifyShaders(): Plugin {
  return {
    name: 'minify-shaders',
    enforce: 'pre',
    load: {
      filter: { id: /\/gpu\/built-in-shaders\.ts$/ },
      handler: async () => `export const builtInShaders = () => (${JSON.stringify(await minifiedShaders())});`,
    },
  };
}
