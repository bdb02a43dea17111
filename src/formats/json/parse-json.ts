// Parses a JSON file and remembers where its values stand, so that any later fault has a line and column.

import { printParseErrorCode, visit } from 'jsonc-parser';
import { LevelError, LimitError, type SourceLocation } from '../level-error.ts';
import { MAX_JSON_VALUES, MAX_LIST_LENGTH, MAX_NESTING } from '../limits.ts';
import type { JsonPath, Locate } from './validate.ts';
import { quote } from '../wording.ts';

/** The line and column count from 0, as the parser's do. */
interface Position {
  readonly offset: number;
  readonly line: number;
  readonly column: number;
}

/** Where a value stands. Numbers in lists have no node: a map may hold four million. */
interface SourceNode extends Position {
  readonly key?: Position;
  readonly children?: Children;
}

type Children = Map<string | number, SourceNode>;

/** The contents of a file, and a way back from each value to where it stands. */
export interface Parsed {
  readonly value: unknown;
  readonly locate: Locate;
}

interface Limits {
  readonly values: number;
  readonly listLength: number;
}

type Container = unknown[] | Record<string, unknown>;

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'expected a number, or text in double quotes',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'expected the end of the file',
  UnexpectedEndOfComment: 'the comment is not closed',
  UnexpectedEndOfString: 'the closing quote is missing',
  InvalidEscapeCharacter: 'a backslash must be written twice',
  InvalidUnicode: 'a backslash must be written twice',
  InvalidCharacter: 'text may not hold a tab or another control character',
};

const placeOf = ({ line, column }: Position, file: string): SourceLocation => ({
  file,
  line: line + 1,
  column: column + 1,
});

/** Comments and trailing commas are allowed. A repeated key is not: one of its values would be lost. */
function parse(text: string, file: string, limits: Limits): { value: unknown; root: SourceNode } {
  const top = { value: [] as Container, children: new Map<string | number, SourceNode>() };
  const stack = [top];
  let parent = top;
  let key = '';
  let keyPosition: Position | undefined;
  let count = 0;

  function add(value: unknown, offset: number, line: number, column: number, children?: Children): void {
    if (++count > limits.values)
      throw new LimitError(`the file holds over ${limits.values} values, more than the largest map`, {
        file,
      });
    if (Array.isArray(parent.value)) {
      if (parent.value.length === limits.listLength)
        throw new LimitError(
          `the list is over the limit of ${limits.listLength} items`,
          placeOf({ offset, line, column }, file),
        );
      if (typeof value !== 'number')
        parent.children.set(parent.value.length, { offset, line, column, children });
      parent.value.push(value);
    } else {
      parent.children.set(key, { offset, line, column, children, key: keyPosition });
      // Unlike assignment, this makes `__proto__` a key like any other.
      Object.defineProperty(parent.value, key, { value, enumerable: true });
    }
  }

  function open(value: Container, offset: number, line: number, column: number): void {
    if (stack.length > MAX_NESTING)
      throw new LimitError(
        `values are nested over ${MAX_NESTING} deep`,
        placeOf({ offset, line, column }, file),
      );
    const children = new Map<string | number, SourceNode>();
    add(value, offset, line, column, children);
    stack.push((parent = { value, children }));
  }

  function close(): void {
    stack.pop();
    parent = stack[stack.length - 1];
  }

  visit(
    text,
    {
      onObjectBegin: (offset, _, line, column) => open({}, offset, line, column),
      onArrayBegin: (offset, _, line, column) => open([], offset, line, column),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (value, offset, _, line, column) => add(value, offset, line, column),
      onObjectProperty(name, offset, _, line, column) {
        key = name;
        keyPosition = { offset, line, column };
        const first = parent.children.get(name)?.key;
        if (first)
          throw new LevelError(
            `the key ${quote(name)} is already on line ${first.line + 1}`,
            placeOf(keyPosition, file),
          );
      },
      onError(code, offset, length, line, column) {
        const fault = SYNTAX_FAULTS[printParseErrorCode(code)] ?? 'this is not a number';
        const where = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end of the file';
        throw new LevelError(`invalid JSON at ${where}: ${fault}`, placeOf({ offset, line, column }, file));
      },
    },
    { allowTrailingComma: true },
  );
  return {
    value: (top.value as unknown[])[0],
    root: top.children.get(0) ?? { offset: 0, line: 0, column: 0 },
  };
}

/** Where one cell of a row stands. The row is a string or a list. */
function positionInRow(text: string, row: Position, index: number): Position {
  const rest = text.slice(row.offset);
  const token =
    rest[0] === '"' ? /\\u....|\\.|.\p{M}*/gu : /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|[^\s,/[]+|\[/g;
  let skip = index + 1;
  for (const match of rest.matchAll(token)) {
    if ((rest[0] === '[' && match[0][0] === '/') || skip-- > 0) continue;
    const lines = rest.slice(0, match.index).split(/\r\n?|\n/);
    const column = (lines.length === 1 ? row.column : 0) + lines[lines.length - 1].length;
    return { offset: row.offset + match.index, line: row.line + lines.length - 1, column };
  }
  return row;
}

export function parseJson(
  text: string,
  file: string,
  limits: Limits = { values: MAX_JSON_VALUES, listLength: MAX_LIST_LENGTH },
): Parsed {
  const { value, root } = parse(text, file, limits);

  function find(path: JsonPath, atKey = false): Position {
    let node = root;
    for (const step of path) {
      const child = node.children?.get(step);
      if (!child) return typeof step === 'number' ? positionInRow(text, node, step) : node;
      node = child;
    }
    return (atKey && node.key) || node;
  }

  return { value, locate: (path, atKey) => placeOf(find(path, atKey), file) };
}
