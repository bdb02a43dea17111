// The maps in a text that people type or export: bare, spaced or from a spreadsheet.

import { EMPTY, uniqueNames } from '../legend.ts';
import { LevelError, warningAt, type Diagnostic } from '../level-error.ts';
import { LEVEL_KINDS, listOf, quote } from '../wording.ts';
import { findBlocks } from './blocks.ts';
import { describeLines, separatorOf, splitCells } from './cells.ts';
import type { TextLine } from './grid-lines.ts';
import { WHOLE, type Section, type SymbolGrid } from './symbols.ts';
import { isPrintedTable, tableSections } from './table.ts';

function sectionsOf(rows: readonly TextLine[], file: string, name?: string): Section[] {
  const separator = separatorOf(rows) ?? (isPrintedTable(rows) ? ' ' : undefined);
  if (separator) return tableSections(rows, separator, file, name);
  const read: Section['read'] = () => {
    const { grid, how } = splitCells(rows, file);
    return { grid, guesses: [describeLines(rows, how)] };
  };
  return [{ name, read }];
}

/** Where the floor is blank, a row with no wall in it looks like spacing, except that it has a row's width. */
function warnOfBlankRow(
  texts: readonly string[],
  rows: readonly TextLine[],
  grid: SymbolGrid,
  file: string,
): Diagnostic[] {
  const has = (symbol: string): boolean => grid.cellTypes.includes(symbol);
  if (!(has('space') || has(EMPTY)) || has('.') || has('0')) return [];
  const widthOf = (text: string): number => (has(EMPTY) ? text.split(/[,;\t]/) : text).length;
  const gaps = rows.slice(1).flatMap(({ line }, y) => (line > rows[y].line + 1 ? rows[y] : []));
  const isDoubleSpaced = gaps.length > 1 && gaps.length === rows.length - 1;
  const above = gaps.find(({ text, line }) =>
    [text, text.trimEnd()].map(widthOf).includes(widthOf(texts[line])),
  );
  if (!above || isDoubleSpaced) return [];
  const cause = 'this blank line is passed over; for a row of floor, write "." in its cells';
  return [warningAt({ file, line: above.line + 1 }, cause)];
}

const nameOf = (title?: TextLine): string =>
  title?.text
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 4)
    .join('-') ?? '';

export function typedSections(texts: readonly string[], file: string): Section[] {
  const { blocks, joined, words, others } = findBlocks(texts);
  if (joined.length < 2 || joined.length < words.length / 2)
    throw new LevelError(`this is not a level; expected ${LEVEL_KINDS}`, { file });
  const isSplit = blocks.length > 1;
  const titles = new Set(isSplit ? blocks.map(({ title }) => title) : []);
  // Warns of only the first line of text that is skipped, and of the first below the top of the map.
  const unused = words.filter((line) => !titles.has(line));
  const firsts = [...new Set([unused.at(0), unused.find(({ line }) => line > joined[0].line)])];
  const ignored = firsts
    .filter((first) => first !== undefined)
    .map(({ text, line }) =>
      warningAt({ file, line, column: 1 }, `${quote(text.trim())} is not a row of the map, and is ignored`),
    );
  const leftOut = listOf(others.map(({ text, line }) => `${quote(text.trim())} on line ${line}`));
  const remarks = [
    ...(leftOut ? [`Left out, since unlike the rows: ${leftOut}.`] : []),
    ...(isSplit
      ? [`Blank lines or titles split the file into ${blocks.length} sections; "#${WHOLE}" joins them.`]
      : []),
  ];

  const annotated = (rows: readonly TextLine[], own: readonly string[], name?: string): Section[] =>
    sectionsOf(rows, file, name).map((section) => ({
      ...section,
      read(diagnostics) {
        const { grid, guesses } = section.read(diagnostics);
        diagnostics.push(...ignored, ...warnOfBlankRow(texts, rows, grid, file));
        return { grid, guesses: [...guesses, ...own] };
      },
    }));
  if (!isSplit) return annotated(joined, remarks);
  const names = uniqueNames(blocks.map(({ title }) => nameOf(title)));
  // The joined rows are split into cells only if they are asked for.
  const read: Section['read'] = (diagnostics) => annotated(joined, [])[0].read(diagnostics);
  return [
    ...blocks.flatMap(({ rows }, index) => annotated(rows, remarks, names[index])),
    { name: WHOLE, isAlternative: true, read },
  ];
}
