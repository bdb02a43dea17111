// Shrinks the shaders that are built into the library. vite-plugin-glsl's own minifier would join `a + +1`, and
// cannot know that the files share their names.

import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import * as constants from '../src/core/constants.ts';

const FOLDER = new URL('../shaders/', import.meta.url);
/** Uniforms are found by name, so theirs stay. */
const DECLARED = /(?<=\b(?:void|bool|float|u?int|[bi]?vec\d) )(?!main\b|u_)\w+/g;
/** Their formulas mean the same in JavaScript. */
const CONSTANT = /^const int (\w+) = (.*);$/gm;
/** From a function's parameters to its end. */
const SCOPE = /(?<=^\w+ \w+)\([^]*?^}/gm;
/** Not after a dot, where it would be a swizzle. */
const WORD = /(?<![.\w])[A-Za-z_]\w*/g;
const LOCALS = [...'abcdefghijklmnopqrstuvwxyz'];
const CAPITALS = LOCALS.map((letter) => letter.toUpperCase());
const GLOBALS = [...CAPITALS, ...CAPITALS.flatMap((first) => LOCALS.map((last) => first + last))];

type Names = ReadonlyMap<string, string>;

const declaredIn = (code: string): string[] => [...new Set(code.match(DECLARED))];
const rename = (code: string, names: Names): string => code.replace(WORD, (word) => names.get(word) ?? word);

function shorten(declared: readonly string[], spare: readonly string[]): Names {
  if (declared.length > spare.length) throw new Error(`Too many names in a shader: ${declared.join(' ')}`);
  return new Map(declared.map((name, rank) => [name, spare[rank]]));
}

/** What to write for each name that the files share: a constant's value, or a name that is shorter the more it is used. */
function findGlobals(): Names {
  const files = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), 'utf8'));
  const code = files.join('\n').replace(/\/\/.*/g, '');
  const uses = (name: string): number => code.split(name).length;
  const declared = declaredIn(code.replace(SCOPE, '').replace(CONSTANT, '')).sort(
    (a, b) => uses(b) - uses(a),
  );
  const numbers: Record<string, number> = { ...constants };
  for (const [, name, formula] of code.matchAll(CONSTANT))
    numbers[name] = runInNewContext(formula, { ...numbers });
  const values = Object.entries(numbers).map(
    ([name, value]) => [name, value < 0 ? `(${value})` : `${value}`] as const,
  );
  return new Map([...shorten(declared, GLOBALS), ...values]);
}

let globals: Names | undefined;

/** Takes a file whose comments are already gone. */
export function minifyGlsl(source: string): string {
  const local = source
    .replace(CONSTANT, '')
    .replace(SCOPE, (scope) => rename(scope, shorten(declaredIn(scope), LOCALS)));
  const lines = rename(local, (globals ??= findGlobals()))
    .split('\n')
    .map((line) =>
      line.startsWith('#')
        ? `\n${line}\n`
        : line
            .replace(/ *([^\w +-]) */g, '$1')
            .replace(/(?<![+-]) (?=[+-])|(?<=[+-]) (?![+-])/g, '')
            .trim(),
    );
  return lines
    .join('')
    .replace(/\n+/g, '\n')
    .replace(/(?<=uniform (\w+) [\w,]+);uniform \1 /g, ',');
}
