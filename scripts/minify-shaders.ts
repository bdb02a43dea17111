// The library's shaders have short names, no spaces, and numbers for constants. The package also has shaders/ as it is.

import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { GlslMinify, TokenMap } from 'webpack-glsl-minify/build/minify.js';
import { readShaders } from '../src/cli/shader-folder.ts';
import * as constants from '../src/core/constants.ts';

const FOLDER = fileURLToPath(new URL('../shaders', import.meta.url));
/** Words of GLSL ES 3.00 that the minifier does not know. */
const KEYWORDS = ['texelFetch', 'floatBitsToInt'];

/** A declaration that starts in the first column. */
const GLOBAL = /^(?!uniform|precision)(?:(?:const|out|layout.*? out) )?\w+ (?!main\b)(\w+)(?=[ (;[])/gm;
/** The names of one letter are left to each function's own variables. */
const LETTERS = 52;

async function minifiedShaders(): Promise<Record<string, string>> {
  const files = { ...(await readShaders(FOLDER)), 'constants.glsl': '' };
  const sources = Object.entries(files).sort();
  const all = sources.map(([, source]) => source).join('\n');
  const globals = [...new Set(Array.from(all.matchAll(GLOBAL), ([, name]) => name))];
  const short = new Map(globals.map((name, index) => [name, TokenMap.getMinifiedName(LETTERS + index)]));
  const nomangle = [...KEYWORDS, ...short.values(), ...(all.match(/\bu_\w+|(?<=#define )\w+/g) ?? [])];
  for (const [name, value] of Object.entries(constants))
    short.set(name, value < 0 ? `(${value})` : `${value}`);

  const minify = async (part: string): Promise<string> => {
    const renamed = part.replace(/\w+/g, (word) => short.get(word) ?? word);
    return (await new GlslMinify({ nomangle }).execute(renamed)).sourceCode;
  };
  for (const entry of sources)
    entry[1] = (await Promise.all(entry[1].split(/(?<=^}\n)/m).map(minify)))
      .join('')
      .replace(/(?<=[^\n])#/g, '\n#');
  return Object.fromEntries(sources);
}

export function minifyShaders(): Plugin {
  return {
    name: 'minify-shaders',
    enforce: 'pre',
    load: {
      filter: { id: /\/gpu\/built-in-shaders\.ts$/ },
      handler: async () =>
        `export const builtInShaders = () => (${JSON.stringify(await minifiedShaders())});`,
    },
  };
}
