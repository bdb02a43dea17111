// A grid with no legend, whose symbols mean what they do in mazes, roguelikes and raycasting tutorials.

import type { Camera, CellType, OpenCell } from '../../level/level.ts';
import { createDefaultLegend, DEFAULT_OPEN_CELL } from '../default-cells.ts';
import { HEADINGS, longestView } from '../find-start.ts';
import { buildGrid, type Grid } from '../grid.ts';
import { LevelError, warningAt, type Note } from '../level-error.ts';
import { MAX_GRID_SYMBOLS, tooManySymbols } from '../limits.ts';
import { quote } from '../wording.ts';
import { typedRows, type TypedRow } from './typed-rows.ts';

const FLOORS = ['.', '0', ' ', '\u00a0', '·', '⬜', '⬜\ufe0f', '░', '□'];
/** Walls in most maps, but the floor in one that has no other. */
const SPARE_FLOORS = ['O', 'o', '_', '-', ','];
/** The first of these that a map has once is the start. */
const STARTS = [...'@Pp^>v<NSEW'];
const ARROWS: Record<string, string> = { '^': 'N', '>': 'E', v: 'S', '<': 'W' };
/** The end of a maze. */
const GOALS = ['E', 'G'];

/** The cell of a symbol that the map has exactly once. */
function onlyCellOf(rows: readonly TypedRow[], symbol: string): [x: number, y: number] | undefined {
  const y = rows.findIndex((row) => row.includes(symbol));
  if (y < 0 || rows.findLastIndex((row) => row.includes(symbol)) !== y) return undefined;
  const x = rows[y].indexOf(symbol);
  return rows[y].lastIndexOf(symbol) === x ? [x, y] : undefined;
}

export function readPlainGrid(
  lines: readonly string[],
  file: string,
  notes: Note[],
): { grid: Grid; start?: Camera } {
  const { rows, lineOf } = typedRows(lines, file, notes);
  const has = (symbol: string): boolean => rows.some((row) => row.includes(symbol));
  // Tile editors export -1 for an empty cell, and then 0 is a tile like any other.
  const floors =
    typeof rows[0] !== 'string' && has('-1')
      ? ['-1']
      : FLOORS.some(has)
        ? FLOORS
        : SPARE_FLOORS.filter(has).slice(0, 1);
  const player = STARTS.find((symbol) => onlyCellOf(rows, symbol));
  const isMarker = (symbol: string): boolean =>
    [...STARTS, ...GOALS].includes(symbol) && onlyCellOf(rows, symbol) !== undefined;
  // `+` is a door in a roguelike, and a corner in a maze of `+--+`.
  const doors = has('#') ? ['D', '+'] : ['D'];
  const door: OpenCell = { ...DEFAULT_OPEN_CELL, door: { kind: 'slide', texture: 'door', open: 0 } };
  const wallOf = createDefaultLegend();
  let count = 0;

  const grid = buildGrid(rows, (cell, _, y): CellType => {
    const symbol = cell as string;
    const place = { file, line: lineOf[y] };
    if (++count > MAX_GRID_SYMBOLS) throw tooManySymbols(place);
    if (floors.includes(symbol) || isMarker(symbol)) return DEFAULT_OPEN_CELL;
    if (doors.includes(symbol)) return door;
    if (symbol === '@' || symbol === 'P')
      notes.push(
        warningAt(place, `${quote(symbol)} is on the map more than once, so it is a wall and not the start`),
      );
    return wallOf(/^\d+$/.test(symbol) && symbol !== '0' ? symbol : /\p{L}/u.test(symbol) ? symbol : '#');
  });
  if (!grid.cellTypes.some(({ kind }) => kind === 'open'))
    throw new LevelError('the map has no floor; write it as ".", "0" or a space', { file });
  if (!player) return { grid };

  const [x, y] = (onlyCellOf(rows, player) as number[]).map((side) => side + 0.5);
  // Among ones and zeros `S` faces south, as in cub3D. In any other maze it only means the start.
  const heading = player === 'S' && !has('1') ? undefined : HEADINGS[ARROWS[player] ?? player];
  return { grid, start: { x, y, angle: heading?.angle ?? longestView(grid, x, y) } };
}
