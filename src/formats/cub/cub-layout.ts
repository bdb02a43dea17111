// Lays the grid of a scene out with one character for each cell. A space is a void: no part of the map.

import type { Camera } from '../../level/level.ts';
import { HEADINGS } from '../find-start.ts';
import { widthOf } from '../grid.ts';
import { errorAt, type Diagnostic, type SourceLocation } from '../level-error.ts';
import { checkMapSize, firstFaults, MAX_FAULTS } from '../limits.ts';
import { expandTabs, isSpaced, unspace } from '../grids/grid-lines.ts';
import type { SceneLines } from './cub-lines.ts';

export interface CubLayout {
  readonly rows: readonly string[];
  /** Whether the file has a space between cells, as the 2019 subject had. */
  readonly isSpaced: boolean;
  /** The first tab in each of the first rows that have one. */
  readonly tabs: readonly SourceLocation[];
  /** Where a cell stands in the file. */
  readonly placeOf: (x: number, y: number) => Required<SourceLocation>;
}

export interface Cell {
  readonly symbol: string;
  readonly x: number;
  readonly y: number;
}

const VOID = 0x20;
/** A space that is a cell. Rows have no other white space. */
export const SPACE_CELL = '\t';

export function layOut({ file, rows: lines }: SceneLines): CubLayout {
  const spaced = isSpaced(lines.map(({ text }) => text));
  const rows = lines.map(({ text }) => (spaced ? unspace(text) : expandTabs(text)).replace(/[^\S ]/g, ' '));
  checkMapSize(widthOf(rows), rows.length, { file, line: lines[0]?.line });

  // Tabs and spacing move the cells of a line, but keep their order.
  function placeOf(x: number, y: number): Required<SourceLocation> {
    const { text, line } = lines[y];
    if (rows[y][x] === ' ' || rows[y] === text) return { file, line, column: x + 1 };
    const cellsBefore = rows[y].slice(0, x).replaceAll(' ', '').length;
    return { file, line, column: [...text.matchAll(/\S/g)][cellsBefore].index + 1 };
  }

  const tabs = spaced
    ? []
    : lines.flatMap(({ text, line }) =>
        text.includes('\t') ? { file, line, column: text.indexOf('\t') + 1 } : [],
      );
  return { rows, isSpaced: spaced, tabs: firstFaults(tabs), placeOf };
}

/** In one dialect, spaces are the floor: the player stands beside one, and they outnumber the zeros. */
export function hasSpacesAsFloor(layout: CubLayout): boolean {
  const { rows } = layout;
  const [player] = cellsOf(layout, /[NSEW]/g);
  const isInnerSpace = (x: number, y: number): boolean => rows[y]?.[x] === ' ' && x > rows[y].search(/\S/);
  const countOf = (symbol: string): number =>
    rows.reduce((sum, row) => sum + row.trim().split(symbol).length - 1, 0);
  return (
    player !== undefined &&
    Object.values(HEADINGS).some(({ stepX, stepY }) => isInnerSpace(player.x + stepX, player.y + stepY)) &&
    countOf(' ') > countOf('0')
  );
}

/** Makes cells of the spaces inside the rows. An indent stays a void. */
export function withSpacesAsCells(layout: CubLayout): CubLayout {
  const rows = layout.rows.map((row) => row.trimStart().replaceAll(' ', SPACE_CELL).padStart(row.length));
  return { ...layout, rows };
}

/** The cells whose symbols a global pattern matches, in reading order. */
export function* cellsOf({ rows }: CubLayout, pattern: RegExp): Generator<Cell> {
  for (const [y, row] of rows.entries())
    for (const { 0: symbol, index: x } of row.matchAll(pattern)) yield { symbol, x, y };
}

export function isVoid({ rows }: CubLayout, x: number, y: number): boolean {
  return y < 0 || y >= rows.length || x < 0 || x >= rows[y].length || rows[y].charCodeAt(x) === VOID;
}

/** Whether a void or the edge of the map is on one of a cell's four sides. */
export const isExposed = (layout: CubLayout, x: number, y: number): boolean =>
  isVoid(layout, x - 1, y) ||
  isVoid(layout, x + 1, y) ||
  isVoid(layout, x, y - 1) ||
  isVoid(layout, x, y + 1);

/** The first player. Each further one is an error. The letters in `ignored` mark none. */
export function findPlayer(
  layout: CubLayout,
  diagnostics: Diagnostic[],
  ignored: readonly string[] = [],
): Camera | undefined {
  let first: Cell | undefined;
  let count = 0;
  for (const cell of cellsOf(layout, /[NSEW]/g)) {
    if (ignored.includes(cell.symbol)) continue;
    first ??= cell;
    if (cell === first) continue;
    const { line, column } = layout.placeOf(first.x, first.y);
    const which = count === 0 ? 'a second' : 'yet another';
    const cause = `${which} player; the first is on line ${line}, column ${column}`;
    diagnostics.push(errorAt(layout.placeOf(cell.x, cell.y), cause));
    if (++count === MAX_FAULTS) break;
  }
  return first && { x: first.x + 0.5, y: first.y + 0.5, angle: HEADINGS[first.symbol].angle };
}
