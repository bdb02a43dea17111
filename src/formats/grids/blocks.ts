// Sorts the lines of a text into blocks of rows, and the titles, sizes and blank lines around them.

import { hasWord, type TextLine } from './grid-lines.ts';

export interface Block {
  readonly rows: TextLine[];
  /** The line of words right above it. */
  readonly title?: TextLine;
}

/** The fewest rows that are a map of their own, among others. */
export const MIN_ROWS = 3;

/** Spreadsheets write an empty row as separators, and Markdown puts a fence around a map. */
const BLANK = /^[\s,;"']*$|^\s*```/;
const SETTING = /\w ?[:=]/;
const UNDERLINE = /^\s*([-=_*])\1+\s*$/;
/** A comment, or the semicolon that ends a row in MATLAB. */
const ROW_END = /(?<!\S)\/\/\s.*|;(?=\s*$)(?<=^[^;]*\d;)/;
const FEW_NUMBERS = /^[\s(]*-?[\d.]+(?:[\s,;x]+-?[\d.]+){0,3}[\s,;)]*$/i;

/** What the rows of one map have in common: a line's length or, if it has separators, minus their count. */
function shapeOf(text: string): number {
  return /[,;]|\S\t+\S/.test(text) ? -(text.match(/[,;\t]/g) as string[]).length : text.trimEnd().length;
}

/** What a data frame may call a row, such as `row 7`. */
const ROW_LABEL = /^"?\p{L}+[ _]?\d+"?[,;\t](?=\s*"?[-\d])/u;

/**
 * A line with a word in it is a title, unless it has the shape of a row. Then it is one if it has mostly the
 * characters of other rows, or in a table if it fills its fields, as a header does.
 */
export function createRowTest(lines: readonly TextLine[]): (line: TextLine) => boolean {
  // Where few lines have a `#`, it starts a comment.
  const hasComments = 2 * lines.filter(({ text }) => text.includes('#')).length < lines.length;
  const isWordy = ({ text }: TextLine): boolean =>
    hasWord(text.replace(ROW_LABEL, '')) || (hasComments && /^#\s/.test(text));
  const wordy = new Set(lines.filter(isWordy));
  if (wordy.size === 0) return () => true;
  const plain = lines.filter((line) => !wordy.has(line));
  const shapes = new Set(plain.map(({ text }) => shapeOf(text)));
  const known = new Set<string>();
  for (const { text } of plain) for (const character of text) known.add(character);
  function isRow({ text }: TextLine): boolean {
    const shape = shapeOf(text);
    const parts = shape < 0 ? text.split(/[,;\t]/) : [...text.trim()];
    const fitting = parts.filter((part) => (shape < 0 ? !BLANK.test(part) : known.has(part)));
    return shapes.has(shape) && 2 * fitting.length > parts.length;
  }
  return (line) => !wordy.has(line) || isRow(line);
}

const fieldsOf = (text: string): string[] => text.split(/[\s,;x()]+/i).filter(Boolean);

/** Takes off a block's ends the lines that are unlike its rows: a title's underline, a size or a position. */
function trimEnds(rows: TextLine[]): void {
  const mark = UNDERLINE.exec(rows[0].text)?.[1];
  if (mark && rows.length > MIN_ROWS && !rows.slice(1).some(({ text }) => text.includes(mark))) rows.shift();
  const middle = rows[rows.length >> 1].text.trim();
  const columns = fieldsOf(middle).length;
  const isNumbers = ({ text }: TextLine): boolean => {
    if (!FEW_NUMBERS.test(text) || rows.length <= MIN_ROWS) return false;
    const numbers = fieldsOf(text);
    if (columns > 1 && numbers.length === columns) return false;
    const isSize = numbers.some((number) => [1, 2].some((lines) => Number(number) === rows.length - lines));
    // The first row of a ragged map may be short too, but it is all wall.
    const isMixed = numbers.length > 1 && new Set(numbers.join('')).size > 1 && !/(\d)\1\1/.test(text);
    const isPair = numbers.length === 2 && columns > 3;
    return isMixed || isPair || (isSize && text.trim().length !== middle.length);
  };
  while (isNumbers(rows[0])) rows.shift();
  while (isNumbers(rows[rows.length - 1])) rows.pop();
}

export interface Blocks {
  /** Each has at least `MIN_ROWS` rows, unless it is the only one. */
  readonly blocks: Block[];
  /** The rows of all blocks as one map. */
  readonly joined: TextLine[];
  /** What is left out: lines of words, and others such as a size or a position. */
  readonly words: TextLine[];
  readonly others: TextLine[];
}

/** Blank lines and titles separate two maps if both have enough rows. Otherwise they are only spacing. */
export function findBlocks(texts: readonly string[]): Blocks {
  const lines = texts
    .map((text, index) => ({ text: text.replace(ROW_END, ''), line: index + 1 }))
    .filter(({ text }) => !BLANK.test(text));
  const isRow = createRowTest(lines);
  const runs: Block[] = [];
  const words: TextLine[] = [];
  lines.forEach((line, index) => {
    const run = runs.at(-1)?.rows;
    const above = lines[index - 1];
    if (!isRow(line)) words.push(line);
    else if (run && run.at(-1) === above && !BLANK.test(texts[line.line - 2])) run.push(line);
    else runs.push({ rows: [line], title: words.at(-1) === above ? above : undefined });
  });

  const sizeOf = ({ rows }: Block): number => rows.reduce((sum, { text }) => sum + text.length, 0);
  const largest = Math.max(...runs.map(sizeOf));
  const shapes = new Set(runs.find((run) => sizeOf(run) === largest)?.rows.map(({ text }) => shapeOf(text)));
  const isSetting = ({ text }: TextLine): boolean =>
    !shapes.has(shapeOf(text)) &&
    ((FEW_NUMBERS.test(text) && !/^\s*\d{4,}\s*$/.test(text)) || SETTING.test(text) || UNDERLINE.test(text));
  const kept = runs.filter((run) => 2 * sizeOf(run) > largest || !run.rows.every(isSetting));
  const large = kept.filter(({ rows }) => rows.length >= MIN_ROWS);
  const joined = kept.flatMap(({ rows }) => rows);
  const blocks = large.length > 1 ? large : kept.slice(0, 1).map(({ title }) => ({ rows: joined, title }));
  for (const { rows } of blocks) trimEnds(rows);
  const used = new Set([...words, ...blocks.flatMap(({ rows }) => rows)]);
  return { blocks, joined, words, others: lines.filter((line) => !used.has(line)) };
}
