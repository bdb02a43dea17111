// The maps among the arrays of a source file. The code is only read.

import { MAX_MAP_SIDE } from '../../level/level.ts';
import { extensionOf } from '../files/extensions.ts';
import { countBorder, countCells, toSymbols } from '../grid.ts';
import { uniqueNames } from '../legend.ts';
import { LevelError, LimitError, warningAt, type Diagnostic, type SourceLocation } from '../level-error.ts';
import { checkLineLength, checkMapSize, MAX_SOURCE_LENGTH } from '../limits.ts';
import { quote } from '../wording.ts';
import { findArrays, type CodeArray, type CodeRow } from './arrays.ts';
import { createRowTest, MIN_ROWS } from './blocks.ts';
import { splitCells } from './cells.ts';
import { customaryFloors, isClosed, mayBeWall } from './guess-roles.ts';
import { OUTSIDE, symbolOfField, toSymbolGrid, type Section, type SymbolGrid } from './symbols.ts';

interface ParsedArray {
  readonly grid: SymbolGrid;
  /** How its rows are written, in words. */
  readonly how: string;
  readonly diagnostics?: readonly Diagnostic[];
}

/** With no wall round it, an array is taken for a map from this size on. Tables of colours and steps are narrower. */
const [MIN_OPEN_WIDTH, MIN_OPEN_HEIGHT] = [5, 4];

/** The widths that a flat array may have, nearest to a square first. */
function widthsOf(length: number): number[] {
  const widths: number[] = [];
  for (let width = MIN_ROWS; width <= Math.min(MAX_MAP_SIDE, length / MIN_ROWS); width++)
    if (length % width === 0 && length / width <= MAX_MAP_SIDE) widths.push(width);
  const skew = (width: number): number => Math.abs(Math.log((width * width) / length));
  return widths.sort((a, b) => skew(a) - skew(b));
}

/** Folds a flat array as its lines are, unless only another width puts walls all round. Failing both, as a square. */
function foldFlat({ cells, line, perLine }: CodeRow, file: string): ParsedArray | undefined {
  const values = toSymbols(cells);
  const widths = widthsOf(values.length);
  if (perLine !== undefined && widths.length === 0)
    checkMapSize(perLine, values.length / perLine, { file, line });
  if (widths.length === 0) return undefined;
  const rows = Array.from({ length: values.length / widths[0] }, (_, y) =>
    values.slice(y * widths[0], (y + 1) * widths[0]),
  );
  const isDrawn = typeof cells === 'string';
  const flat = { ...toSymbolGrid(rows, () => ({ file, line }), isDrawn ? String : symbolOfField), isDrawn };
  const foldAt = (width: number): SymbolGrid => ({ ...flat, width, height: values.length / width });

  const floors = customaryFloors(flat);
  const floor = flat.cellTypes.indexOf(floors.find((symbol) => !mayBeWall(symbol)) ?? floors[0]);
  const closes = (width: number): boolean => countBorder(foldAt(width))[floor] === 0;
  // Of two widths that close the walls, the likelier has a room in the top left corner.
  const corner = flat.cells.indexOf(floor) - 1;
  const preferred = [perLine, corner].flatMap((width) => widths.filter((each) => each === width));
  const [closed, other] = [...new Set([...preferred, ...widths])].filter(closes) as (number | undefined)[];
  const width =
    closed ?? widths.find((each) => each === perLine) ?? widths.find((each) => each * each === values.length);
  if (width === undefined) return undefined;
  const why =
    width === perLine ? 'as its lines are' : closed ? 'which puts walls all round' : 'which makes a square';
  const doubt = `this flat array is read as ${width} cells wide, but may be ${other}; put each row on a line of its own`;
  return {
    grid: foldAt(width),
    how: `flat, and folded at ${width} cells, ${why}`,
    diagnostics: other && width !== perLine ? [warningAt({ file, line }, doubt)] : [],
  };
}

function readRows(rows: readonly CodeRow[], file: string): ParsedArray | undefined {
  const lines = rows.flatMap(({ cells, line }) => (typeof cells === 'string' ? { text: cells, line } : []));
  if (lines.length === rows.length) {
    for (const { text, line } of lines) checkLineLength(text, { file, line });
    const isRow = createRowTest(lines);
    const kept = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
    return kept.length < MIN_ROWS ? undefined : splitCells(kept, file, true);
  }
  const placeOf = (y: number): SourceLocation => ({ file, line: rows[y].line });
  const grid = toSymbolGrid(
    rows.map(({ cells }) => toSymbols(cells)),
    placeOf,
    symbolOfField,
  );
  const odd = rows.findIndex(({ cells }) => cells.length !== rows[0].cells.length);
  const cause = `this row has ${rows[odd]?.cells.length} cells, but the first has ${rows[0].cells.length}`;
  return {
    grid,
    how: 'with a list for each row',
    diagnostics: odd < 0 ? [] : [warningAt(placeOf(odd), cause)],
  };
}

/** A list of flat arrays holds several maps, if each has its rows on lines of their own. */
function splitFlat(array: CodeArray): CodeArray[] {
  const { name, rows } = array;
  const isMap = ({ cells, perLine = 0 }: CodeRow): boolean =>
    perLine >= MIN_ROWS && new Set<unknown>(cells).size > 1;
  return rows.every(isMap) ? rows.map((row) => ({ name, rows: [row] })) : [array];
}

/** How likely an array is to be the map, from the most to the least. */
const [CLOSED_AND_NAMED, CLOSED_OR_NAMED, LARGE, SMALL, UNLIKELY] = [0, 1, 2, 3, 4];
const MAP_NAME = /(?<!bit)map|level|world|maze|grid|dungeon/i;

function rankOf(grid: SymbolGrid, name: string): number {
  const { width, height, cells, cellTypes: symbols } = grid;
  const isNamed = MAP_NAME.test(name);
  const hasFloor = customaryFloors(grid).length > 0;
  // Most of a map is its floor and its main wall. Lists of patterns, numbers and words are more varied, or ragged.
  const [most, next = 0] = countCells(grid).sort().reverse();
  const isPlain = most + next >= cells.length * (isNamed ? 1 / 3 : 2 / 3);
  if (width < MIN_ROWS || !isPlain || (symbols.length < 2 && !hasFloor)) return UNLIKELY;
  if (symbols.length < 2 || (grid.isDrawn && symbols.includes(OUTSIDE) && !isNamed)) return SMALL;
  if (hasFloor && isClosed(grid)) return isNamed ? CLOSED_AND_NAMED : CLOSED_OR_NAMED;
  const isLarge = width >= MIN_OPEN_WIDTH && height >= MIN_OPEN_HEIGHT;
  return !isLarge ? SMALL : isNamed && hasFloor ? CLOSED_OR_NAMED : LARGE;
}

/** The maps in a source file, the likeliest first. `isSure` says whether one has an outer wall or the name of a map. */
export function sourceSections(
  code: string,
  path: string,
  file: string,
): { sections: Section[]; isSure: boolean } {
  if (code.length > MAX_SOURCE_LENGTH)
    throw new LimitError(`the source file is over the limit of ${MAX_SOURCE_LENGTH / 2 ** 20} MiB`, { file });
  const faults: LevelError[] = [];
  const found = findArrays(code, file, extensionOf(path) === '.py')
    .flatMap(splitFlat)
    .flatMap(({ name, rows, skippedLine }) => {
      try {
        const parsed = rows.length === 1 ? foldFlat(rows[0], file) : readRows(rows, file);
        return parsed
          ? { ...parsed, name, skippedLine, line: rows[0].line, rank: rankOf(parsed.grid, name) }
          : [];
      } catch (error) {
        // A program's other data, such as a texture, may be past the limits of a map.
        if (!(error instanceof LevelError)) throw error;
        faults.push(error);
        return [];
      }
    });
  const likely = found.filter(({ rank }) => rank <= LARGE);
  if (likely.length === 0 && faults.length > 0) throw faults[0];
  const maps = likely.length > 0 ? likely : found.filter(({ rank }) => rank === SMALL);
  const names = uniqueNames(maps.map(({ name }) => name));
  const skipped = faults
    .slice(0, 1)
    .map(({ line, cause }) => `The array at line ${line} is left out: ${cause}.`);

  const sections = maps
    .map((map, index) => ({ ...map, label: names[index] }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ grid, how, diagnostics: own = [], name, label, line, skippedLine }): Section => ({
      name: label,
      read(diagnostics) {
        diagnostics.push(...own);
        const cause = 'this item is left out: a row must be written out in full, with 3 cells or more';
        if (skippedLine) diagnostics.push(warningAt({ file, line: skippedLine }, cause));
        const guesses = [`The map is the array ${name && `${quote(name)} `}from line ${line}, ${how}.`];
        return { grid, guesses: [...guesses, ...skipped] };
      },
    }));
  return { sections, isSure: maps.some(({ rank }) => rank <= CLOSED_OR_NAMED) };
}
