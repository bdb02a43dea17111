// Finds the arrays in source code, in one pass over its tokens. A row is a list of values or a line of a string, and
// an array is a run of rows: in one list, or in statements on consecutive lines that add to one name.

import type { Token } from 'moo';
import { LimitError } from '../level-error.ts';
import { MAX_ARRAYS } from '../limits.ts';
import { MIN_ROWS } from './blocks.ts';
import { hasWord } from './grid-lines.ts';
import { linesOfString, tokenize } from './tokens.ts';

export interface CodeRow {
  /** A line of a string, or the values of a list as they are written. */
  readonly cells: string | readonly string[];
  readonly line: number;
  /** For a list that spans lines: how many values each has, if that is the same for all. */
  readonly perLine?: number;
}

export interface CodeArray {
  /** Empty if it has none. */
  readonly name: string;
  /** One row is a flat array. */
  readonly rows: readonly CodeRow[];
  /** The line of the first item in its list that is no row, such as `[1] * 8`. */
  readonly skippedLine?: number;
}

/** The parser's state inside one pair of brackets. A `codeLine` is a line number that skips blank and comment lines. */
class Scope {
  /** The name of the variable or key whose value this is. */
  readonly name: string;
  readonly line: number;
  readonly codeLine: number;
  /** Whether it holds the arguments of a function, other than one that makes a list. */
  readonly isCall: boolean;
  /** The name that was last assigned to in it. A list has none; a block or an object has. */
  target?: string;
  /** The code lines of its last `=` and `:`. */
  assignLine = 0;
  colonLine = 0;
  lastWord = '';
  /** The tokens of the value that no comma has ended yet. */
  pending = '';
  readonly values: string[] = [];
  /** How many values each line has. */
  readonly #perLine = new Map<number, number>();
  /** The consecutive rows so far, to which more may be added. */
  run?: { readonly name: string; readonly rows: CodeRow[]; endLine: number };
  hasRows = false;
  /** Whether there is a row since the last comma, and the line of the first item that had none. */
  isItemRow = false;
  skippedLine?: number;

  constructor(name: string, line: number, codeLine: number, isCall: boolean) {
    [this.name, this.line, this.codeLine, this.isCall] = [name, line, codeLine, isCall];
  }

  addValues(values: readonly string[], line: number): void {
    this.#perLine.set(line, (this.#perLine.get(line) ?? 0) + values.length);
    this.values.push(...values);
    this.pending = '';
  }

  /** The row that it is, if it is a list of values. */
  asRow(): CodeRow | undefined {
    if (this.hasRows || this.isCall || this.target !== undefined || this.values.length < MIN_ROWS)
      return undefined;
    const counts = [...this.#perLine.values()];
    const isEven = counts.length >= MIN_ROWS && counts.every((count) => count === counts[0]);
    return { cells: this.values, line: this.line, perLine: isEven ? counts[0] : undefined };
  }
}

const LIST_MAKER = /^(array|list|tuple|asList|\w*of)$/i;
/** A string this short is one cell. */
const MAX_CELL_LENGTH = 2;
/** A longer value is cut, which keeps the work linear. */
const MAX_VALUE_LENGTH = 64;

const isProse = (rows: readonly CodeRow[]): boolean =>
  2 * rows.filter(({ cells }) => typeof cells === 'string' && hasWord(cells)).length > rows.length;

class Scanner {
  readonly arrays: CodeArray[] = [];
  readonly #file: string;
  readonly #outer: Scope[] = [];
  #scope = new Scope('', 1, 0, false);
  #previous?: Token;
  #codeLine = 0;

  constructor(file: string) {
    this.#file = file;
  }

  #keep(name: string, rows: readonly CodeRow[], skippedLine?: number): void {
    const size = rows.reduce((sum, { cells }) => sum + cells.length, 0);
    if (size >= MIN_ROWS ** 2 && !isProse(rows) && this.arrays.push({ name, rows, skippedLine }) > MAX_ARRAYS)
      throw new LimitError(`the file is over the limit of ${MAX_ARRAYS} arrays`, { file: this.#file });
  }

  /** Whether rows stand in the file on their own, with no name or brackets, as they do when they are pasted. */
  get #isBare(): boolean {
    return this.#outer.length === 0 && this.#scope.target === undefined;
  }

  #endRun(): void {
    const { run, target, isCall, skippedLine } = this.#scope;
    const isList = this.#outer.length > 0 && target === undefined && !isCall;
    this.#scope.run = undefined;
    // Bare strings side by side are the fields of a spreadsheet.
    if (!run || (this.#isBare && run.rows[0].line === run.rows[1]?.line)) return;
    if (run.rows.length >= MIN_ROWS) this.#keep(run.name, run.rows, isList ? skippedLine : undefined);
    else for (const row of run.rows) this.#keep(run.name, [row]);
  }

  #addRow(row: CodeRow, startLine: number): void {
    const scope = this.#scope;
    const name = scope.target ?? scope.name;
    const isApart = scope.target !== undefined && startLine > (scope.run?.endLine ?? 0) + 1;
    if (isApart || scope.run?.name !== name) this.#endRun();
    scope.run ??= { name, rows: [], endLine: 0 };
    scope.run.rows.push(row);
    scope.run.endLine = this.#codeLine;
    scope.hasRows = scope.isItemRow = true;
  }

  #takeString(token: Token): void {
    const scope = this.#scope;
    const lines = linesOfString(token);
    if (lines.length === 1 && lines[0].text.length <= MAX_CELL_LENGTH)
      return this.#takeText(`"${lines[0].text}"`);
    // A block of text starts after its opening quotes, and ends with the indent of its closing ones.
    const rows = lines
      .filter(({ text }) => (token.lineBreaks > 0 ? text.trim() : text) !== '')
      .map(({ text, line }) => ({ cells: text, line }));
    if (rows.length >= MIN_ROWS) this.#keep(scope.target ?? scope.name, rows);
    else for (const row of rows) this.#addRow(row, this.#codeLine);
  }

  #takeText(text: string): void {
    this.#scope.pending = (this.#scope.pending + text).slice(-MAX_VALUE_LENGTH);
  }

  #endValue(): void {
    const scope = this.#scope;
    const line = this.#previous?.line ?? 1;
    if (scope.pending && !scope.isItemRow) scope.skippedLine ??= line;
    if (scope.pending) scope.addValues([scope.pending], line);
    scope.isItemRow = false;
  }

  #open({ text, line }: Token): void {
    const scope = this.#scope;
    const followsWord = this.#previous?.type === 'word';
    // C++ has `map{...}` for `map = {...}`.
    const isStatement = scope.target !== undefined || this.#isBare;
    if (text === '{' && followsWord && isStatement && scope.assignLine < this.#codeLine)
      scope.target = scope.lastWord;
    const isCall = text === '(' && followsWord && !LIST_MAKER.test(scope.lastWord);
    this.#scope = new Scope(scope.target ?? scope.name, line, this.#codeLine, isCall);
    if (this.#outer.push(scope) > MAX_ARRAYS)
      throw new LimitError(`the file is over the limit of ${MAX_ARRAYS} open brackets`, {
        file: this.#file,
        line,
      });
  }

  #close(): void {
    const inner = this.#scope;
    this.#endValue();
    // Brackets around a single row only wrap it, as in `list("#..#")`.
    const wrapped =
      inner.run?.rows.length === 1 && inner.target === undefined ? inner.run.rows[0] : undefined;
    if (!wrapped) this.#endRun();
    this.#scope = this.#outer.pop() as Scope;
    const row = wrapped ?? inner.asRow();
    if (row) this.#addRow(row, inner.codeLine);
    else if (inner.hasRows) this.#scope.hasRows = true;
    else this.#takeText(`(${inner.values.slice(0, MIN_ROWS).join(' ')})`);
  }

  take(token: Token): void {
    const { type, text, line } = token;
    const scope = this.#scope;
    if (type === 'blankLine' && this.#isBare && (scope.run?.rows.length ?? 0) >= MIN_ROWS) this.#endRun();
    if (type === 'space' || type === 'comment' || type === 'blankLine') return;
    if (!this.#previous || line > this.#previous.line + this.#previous.lineBreaks) this.#codeLine++;

    // NumPy prints its values with no commas.
    if (type === 'number' && this.#previous?.type === 'number') this.#endValue();
    if (type === 'values') scope.addValues((scope.pending + text).split(',').slice(0, -1), line);
    else if (type === 'comma') this.#endValue();
    else if (type === 'string') this.#takeString(token);
    else if (type === 'open') this.#open(token);
    else if (type === 'close' && this.#outer.length > 0) this.#close();
    else if (type === 'semicolon' && !this.#isBare) scope.target ??= scope.name;
    else if (type === 'colon') [scope.target, scope.colonLine] = [scope.lastWord, this.#codeLine];
    else if (type === 'assign') {
      // In `map: number[][] = [`, the name came before the type.
      if (scope.colonLine < this.#codeLine) scope.target = scope.lastWord;
      scope.assignLine = this.#codeLine;
    } else {
      if (type === 'word' || type === 'key') scope.lastWord = text.replace(/["']/g, '');
      this.#takeText(text);
    }
    this.#previous = token;
  }

  end(): void {
    while (this.#outer.length > 0) this.#close();
    this.#endRun();
  }
}

export function findArrays(code: string, file: string, isPython: boolean): CodeArray[] {
  const scanner = new Scanner(file);
  for (const token of tokenize(code, isPython)) scanner.take(token);
  scanner.end();
  return scanner.arrays.sort((a, b) => a.rows[0].line - b.rows[0].line);
}
