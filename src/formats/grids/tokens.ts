// The tokens that C, C++, C#, Java, JavaScript, Python and their like have in common, as far as arrays need them.

import type { TextLine } from './grid-lines.ts';

import moo from 'moo';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

// What is not closed ends with the file or the line, so that no text is scanned twice.
const block = (open: string, close: string): RegExp => new RegExp(`${open}[^]*?(?:${close}|(?![^]))`);
const quoted = (mark: string): RegExp =>
  new RegExp(String.raw`(?:u8|[LUubrf@])?${mark}[^${mark}\\\n]*(?:\\[^][^${mark}\\\n]*){0,4096}${mark}?`);

/** In Python, `//` divides. Elsewhere `#` may start a comment of pasted Python, or a name, as in `#map = [`. */
const commentOf = (isPython: boolean): RegExp =>
  isPython ? /#.*/ : anyOf(/\/\/.*/, block('/\\*', '\\*/'), /#[ #].*/, /#[^=[\]{}()\n]{0,200}$/);

export function tokenize(code: string, isPython: boolean): Iterable<moo.Token> {
  const lexer = moo.compile({
    blankLine: { match: /\n[ \t]*(?=\n)/, lineBreaks: true },
    // Arduino's attribute stands between an array's name and its `=`.
    space: { match: /[ \t]+|\n|\\\n|PROGMEM\b/, lineBreaks: true },
    comment: { match: commentOf(isPython), lineBreaks: true },
    // A run of values and commas is one token, since a map may have four million.
    values: /(?:(?:-?\w{1,32}|'[^'\\,\n]'|"[^"\\,\n]")[ \t]{0,8},[ \t]{0,8}){2,1024}/,
    key: /(?:"\w{3,64}"|'\w{3,64}')(?=[ \t]{0,8}:)/,
    string: {
      match: anyOf(
        ...['"""', "'''", '`'].map((mark) => block(`r?${mark}`, mark)),
        block('R"\\w{0,16}\\(', '\\)\\w{0,16}"'),
        ...['"', "'"].map(quoted),
      ),
      lineBreaks: true,
    },
    word: /[A-Za-z_$][\w$]*/,
    number: /\d[\w.]*/,
    operator: /::|[=!<>]=|=>/,
    // Adding to a list is like `+=` on a string.
    assign: /[+:]?=|(?:\.|->)(?:[Aa]dd|[Aa]ppend|push|push_back|emplace_back)\b/,
    colon: /:/,
    comma: ',',
    semicolon: ';',
    open: ['[', '{', '('],
    close: [']', '}', ')'],
    other: { match: /[^]/, lineBreaks: true },
  });
  return lexer.reset(code.replace(/\r\n?/g, '\n'));
}

/** The lines in a string literal, with the lines of the file that they are on. */
export function linesOfString({ text, line }: moo.Token): TextLine[] {
  const [opening, mark = ''] = /^R"\w*\(|^[\w@]*("""|'''|["'`])/.exec(text) as RegExpExecArray;
  const closing = mark || `)${opening.slice(2, -1)}"`;
  const content = text.slice(opening.length, text.endsWith(closing) ? -closing.length : undefined);
  return content.split('\n').flatMap((part, index) =>
    part
      .replace(/\\$/, '')
      .split(/(?:\\r)?\\n/)
      .map((piece) => ({ text: piece.replace(/\\(["'\\])/g, '$1'), line: line + index })),
  );
}
