// The grids of the Moving AI pathfinding benchmarks: open-air maps with no start and no outer wall.

import { SKY, type CellType, type OpenCell } from '../../level/level.ts';
import { DEFAULT_OPEN_CELL, plainWall } from '../default-cells.ts';
import { chosenRoles, type Roles } from '../legend.ts';
import { errorAt, LevelError, warningAt, type Diagnostic, type SourceLocation } from '../level-error.ts';
import { checkMapSize } from '../limits.ts';
import { quote } from '../wording.ts';
import type { GridRules } from './draft-grid.ts';
import { MOVING_AI_HEADER } from './grid-lines.ts';
import { toSymbolGrid, type Section, type SymbolGrid } from './symbols.ts';

const WALL_HEIGHT = 2;

interface Header {
  readonly values: ReadonlyMap<string, { readonly value?: string; readonly line: number }>;
  /** The index of the first line after it. */
  readonly end: number;
}

function readHeader(lines: readonly string[]): Header {
  const values = new Map<string, { value?: string; line: number }>();
  let end = 0;
  for (; end < lines.length; end++) {
    const match = MOVING_AI_HEADER.exec(lines[end]);
    if (match) values.set(match[1].toLowerCase(), { value: match[2], line: end + 1 });
    else if (lines[end].trim() !== '') break;
  }
  return { values, end };
}

/** Some copies have lost their header. They have `@` on many rows, where other maps have one, for the player. */
export function isMovingAi(lines: readonly string[]): boolean {
  const { values } = readHeader(lines);
  if (values.has('height') || values.has('width'))
    return (
      ['type', 'map', 'free'].some((key) => values.has(key)) ||
      lines.some((line) => /^\s*[.@T]+\s*$/.test(line))
    );
  return (
    lines.every((line) => /^[.@TGOSW]*$/.test(line.trim())) &&
    lines.filter((line) => /[@T]/.test(line)).length > 1
  );
}

function legendOf({ values }: Header): Map<string | undefined, CellType> {
  const outdoors = (floor: string): OpenCell => ({
    ...DEFAULT_OPEN_CELL,
    floor,
    ceiling: SKY,
    ceilingHeight: WALL_HEIGHT,
  });
  const [ground, building] = [outdoors('paving'), plainWall('brick')];
  return new Map<string | undefined, CellType>([
    ['.', ground],
    ['G', ground],
    ['S', outdoors('moss')],
    ['@', building],
    ['O', building],
    ['T', plainWall('hedge')],
    // Water cannot be entered from the ground, so it stands too high to step on.
    ['W', { ...plainWall('water'), height: 0.75 }],
    [values.get('free')?.value, ground],
    [values.get('obstacle')?.value, building],
  ]);
}

function readGrid(
  lines: readonly string[],
  header: Header,
  isKnown: (symbol: string) => boolean,
  file: string,
  diagnostics: Diagnostic[],
): SymbolGrid {
  const numbered = lines
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .slice(header.end)
    .filter(({ text }) => text);
  const rows = numbered.map(({ text }) => text);

  function sideOf(key: string, found: number): number {
    const given = header.values.get(key);
    if (!given) return found;
    if (/^\d+$/.test(given.value ?? '')) return Number(given.value);
    throw new LevelError(`the ${key} must be a whole number, but is ${quote(given.value ?? '')}`, {
      file,
      line: given.line,
    });
  }
  const [width, height] = [sideOf('width', rows[0]?.length ?? 0), sideOf('height', rows.length)];
  checkMapSize(width, height, { file });
  if (rows.length === 0) throw new LevelError('the map has no rows', { file });
  // People read the header as width first, too.
  const isTurned = width !== height && rows.length === width && rows.every(({ length }) => length === height);
  if (isTurned)
    diagnostics.push(
      warningAt({ file, line: header.values.get('width')?.line }, 'the width and the height are swapped'),
    );
  else if (rows.length !== height)
    throw new LevelError(`the height is ${height}, but ${rows.length} rows follow`, {
      file,
      line: header.values.get('height')?.line,
    });
  const uneven = isTurned ? undefined : numbered.find(({ text }) => text.length !== width);
  if (uneven) {
    const place = { file, line: uneven.line, column: Math.min(width, uneven.text.length) + 1 };
    throw new LevelError(`this row has ${uneven.text.length} cells, but the map is ${width} wide`, place);
  }

  const placeOf = (y: number): SourceLocation => ({ file, line: numbered[y].line });
  return toSymbolGrid(rows, placeOf, (symbol, x, y) => {
    const column = lines[numbered[y].line - 1].search(/\S/) + x + 1;
    const cause = `${quote(symbol)} is not a Moving AI cell; those are . G S @ O T W`;
    if (!isKnown(symbol)) diagnostics.push(errorAt({ ...placeOf(y), column }, cause));
    return symbol;
  });
}

export function readMovingAi(
  lines: readonly string[],
  file: string,
  roles?: Roles,
): { sections: Section[]; rules: GridRules } {
  const header = readHeader(lines);
  const legend = legendOf(header);
  const typeOf = (symbol: string): CellType | undefined =>
    legend.get(symbol) ?? legend.get(symbol.toUpperCase());
  const chosen = chosenRoles(roles);
  const isKnown = (symbol: string): boolean => chosen.has(symbol) || typeOf(symbol) !== undefined;
  const read: Section['read'] = (diagnostics) => ({
    grid: readGrid(lines, header, isKnown, file, diagnostics),
    guesses: header.values.size > 0 ? [] : ['By its symbols, this is a Moving AI map without its header.'],
  });
  const rules: GridRules = {
    guessRoles: ({ cellTypes }) =>
      cellTypes.map((symbol) => (typeOf(symbol)?.kind === 'wall' ? 'wall' : 'floor')),
    cellOf(symbol, isWall) {
      const own = typeOf(symbol);
      return own && (own.kind === 'wall') === isWall ? own : (typeOf(isWall ? '@' : '.') as CellType);
    },
  };
  return { sections: [{ read }], rules };
}
