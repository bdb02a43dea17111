// Lays the grid of a scene out with one character for each cell. A space is a void: no part of the map.

import type { Camera } from '../../level/level.ts';
import { widthOf } from '../grid.ts';
import { LevelError, type Place } from '../level-error.ts';
import { checkMapSize } from '../limits.ts';
import type { GridLine, Warn } from './cub-lines.ts';

export interface Layout {
  readonly rows: readonly string[];
  /** Where a cell that is not a void stands in the file. */
  readonly placeOf: (x: number, y: number) => Place;
}

const TAB_STOP = 4;
const HEADINGS: Record<string, number> = { E: 0, S: 90, W: 180, N: 270 };

function expandTabs(row: string): string {
  return row
    .split('\t')
    .reduce((done, part) => done + ' '.repeat(TAB_STOP - (done.length % TAB_STOP)) + part);
}

export function layOut(lines: readonly GridLine[], file: string, warn: Warn): Layout {
  if (lines.length === 0) throw new LevelError('the scene has no map', { file });
  const gap = lines.findIndex(({ line }, y) => y > 0 && line > lines[y - 1].line + 1);
  if (gap >= 0)
    warn({ file, line: lines[gap - 1].line + 1 }, 'the map is interrupted here; its rows are joined up');

  // The 2019 subject put a space between cells. No two cells touch there, as they do in any other map.
  const isSpaced = lines.every(({ text }) => !/\S\S/.test(text));
  const tabbed = isSpaced ? undefined : lines.find(({ text }) => text.includes('\t'));
  if (tabbed) {
    const place = { file, line: tabbed.line, column: tabbed.text.indexOf('\t') + 1 };
    warn(place, `the map holds tabs; they are read as stops every ${TAB_STOP} columns`);
  }
  const rows = lines.map(({ text }) =>
    (isSpaced ? text.replace(/(\S)\s?|\s(\s)?/g, '$1$2') : expandTabs(text)).replace(/[^\S ]/g, ' '),
  );
  checkMapSize(widthOf(rows), rows.length, { file, line: lines[0].line });

  // Tabs and spacing move the cells of a line, but keep their order.
  function placeOf(x: number, y: number): Place {
    const { text, line } = lines[y];
    if (rows[y][x] === ' ' || rows[y] === text) return { file, line, column: x + 1 };
    const cellsBefore = rows[y].slice(0, x).replaceAll(' ', '').length;
    return { file, line, column: [...text.matchAll(/\S/g)][cellsBefore].index + 1 };
  }

  // One dialect has no `0`: its player stands among spaces, and they are the floor.
  const spacesAreFloor =
    !rows.some((row) => row.includes('0')) && rows.some((row) => /\S +[NSEW]|[NSEW] /.test(row));
  const fill = (row: string): string => row.trimStart().replaceAll(' ', '0').padStart(row.length);
  return { rows: spacesAreFloor ? rows.map(fill) : rows, placeOf };
}

export function findPlayer({ rows, placeOf }: Layout): Camera | undefined {
  let player: Camera | undefined;
  for (const [y, row] of rows.entries()) {
    for (const { 0: letter, index: x } of row.matchAll(/[NSEW]/g)) {
      if (player) {
        const { line, column } = placeOf(Math.floor(player.x), Math.floor(player.y));
        throw new LevelError(
          `a second player; the first is on line ${line}, column ${column}`,
          placeOf(x, y),
        );
      }
      player = { x: x + 0.5, y: y + 0.5, angle: HEADINGS[letter] };
    }
  }
  return player;
}

/** The first open cell with a void or the edge of the map on one of its four sides. */
export function findLeak({ rows, placeOf }: Layout): Place | undefined {
  const [WALL, VOID] = ['1'.charCodeAt(0), ' '.charCodeAt(0)];
  const isVoid = (row: string, x: number): boolean => x < 0 || x >= row.length || row.charCodeAt(x) === VOID;
  for (let y = 0; y < rows.length; y++) {
    const [above, row, below] = [rows[y - 1] ?? '', rows[y], rows[y + 1] ?? ''];
    for (let x = 0; x < row.length; x++) {
      if (row.charCodeAt(x) === WALL || isVoid(row, x)) continue;
      if (isVoid(row, x - 1) || isVoid(row, x + 1) || isVoid(above, x) || isVoid(below, x))
        return placeOf(x, y);
    }
  }
  return undefined;
}
