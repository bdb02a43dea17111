// Shrinks the shaders that are built into the library. vite-plugin-glsl's own minifier would join `a + +1`, and
// cannot know that the files share their names.

import { readdirSync, readFileSync } from 'node:fs';
import * as constants from '../src/core/constants.ts';

const FOLDER = new URL('../shaders/', import.meta.url);
/** Uniforms are found by name, so theirs stay. */
const DECLARED = /\b(?:void|bool|u?int|[bi]?vec\d) (?!main\b|u_)(\w{2,})/g;
/** Not after a dot, where it would be a swizzle. */
const WORD = /(?<![.\w])[A-Za-z_]\w*/g;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** What to write for each name: the value of a shared constant, or a name that is shorter the more it is used. */
function findShortNames(): Map<string, string> {
  const files = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), 'utf8'));
  const code = files.join('\n').replace(/\/\/.*/g, '');
  const uses = new Map<string, number>();
  for (const [word] of code.matchAll(WORD)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const spare = ['', ...'QZXJKY']
    .flatMap((first) => LETTERS.map((last) => first + last))
    .filter((name) => !uses.has(name));
  const declared = [...new Set([...code.matchAll(DECLARED)].map(([, name]) => name))];
  if (declared.length > spare.length)
    throw new Error('The shaders have more names than there are short ones');
  declared.sort((a, b) => (uses.get(b) as number) - (uses.get(a) as number));
  return new Map([
    ...declared.map((name, rank) => [name, spare[rank]] as const),
    ...Object.entries(constants).map(
      ([name, value]) => [name, value < 0 ? `(${value})` : `${value}`] as const,
    ),
  ]);
}

let shortNames: Map<string, string> | undefined;

/** Takes a file whose comments are already gone. */
export function minifyGlsl(source: string): string {
  const names = (shortNames ??= findShortNames());
  const lines = source
    .replace(WORD, (word) => names.get(word) ?? word)
    .split('\n')
    .map((line) =>
      line.startsWith('#')
        ? `\n${line}\n`
        : line
            .replace(/ *([^\w +-]) */g, '$1')
            .replace(/ ([+-]) (?=[\w(])/g, '$1')
            .trim(),
    );
  return lines.join('').replace(/\n+/g, '\n');
}
