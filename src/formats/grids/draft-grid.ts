// Makes a level of a grid of symbols.

import { isColor } from '../../level/color.ts';
import { MAX_THINGS, noThings, type CellType, type Sprite } from '../../level/level.ts';
import { createDefaultLegend, DEFAULT_DOOR, DEFAULT_OPEN_CELL, DEFAULT_SPRITE } from '../default-cells.ts';
import type { ParsedLevel, ReaderInput } from '../draft.ts';
import { findStart, startAt } from '../find-start.ts';
import { centreOf, countCells, retype } from '../grid.ts';
import { chosenRoles, describeStart, type Role } from '../legend.ts';
import { LevelError, LimitError, warningAt, type Diagnostic } from '../level-error.ts';
import { listOf, quote } from '../wording.ts';
import { guessRoles } from './guess-roles.ts';
import { OUTSIDE, type Section, type SymbolGrid } from './symbols.ts';

const ARROWS = new Map(Object.entries({ '^': 'N', '>': 'E', v: 'S', '<': 'W' }));

/** How one kind of grid file turns its symbols into cells. */
export interface GridRules {
  /** Whether the roles are guesses, which may be wrong, and not the rules of a format. */
  readonly isGuessed?: boolean;
  guessRoles(grid: SymbolGrid, counts: Int32Array): Role[];
  /** The cell for a symbol that is a wall, or else one that can be stood on. */
  cellOf(symbol: string, isWall: boolean): CellType;
}

/** Digits and letters pick a wall's texture. Colours take the textures in turn. */
function createGuessingRules(): GridRules {
  const wallOf = createDefaultLegend();
  let colors = 0;
  const keyOf = (symbol: string): string =>
    isColor(symbol)
      ? String(++colors)
      : symbol !== OUTSIDE && /^[1-9]\d*$|^\p{L}/u.test(symbol)
        ? symbol
        : '#';
  return {
    isGuessed: true,
    guessRoles,
    cellOf: (symbol, isWall) => (isWall ? wallOf(keyOf(symbol)) : DEFAULT_OPEN_CELL),
  };
}

function spritesOf({ width, cells }: SymbolGrid, roles: readonly Role[], file: string): Sprite[] {
  if (!roles.includes('sprite')) return [];
  const sprites: Sprite[] = [];
  for (let at = 0; at < cells.length; at++)
    if (
      roles[cells[at]] === 'sprite' &&
      sprites.push({ ...centreOf(at, width), texture: DEFAULT_SPRITE }) > MAX_THINGS
    )
      throw new LimitError(`the map is over the limit of ${MAX_THINGS} sprites`, { file });
  return sprites;
}

/** Among ones and zeros `S` faces south, as in cub3D. In any other maze it only means the start. */
const compassLetterOf = (symbol: string, symbols: readonly string[]): string | undefined =>
  symbol === 'S' && !symbols.includes('1') ? undefined : (ARROWS.get(symbol) ?? symbol);

function sectionOf(sections: readonly Section[], { file, section }: ReaderInput): Section {
  const found = section === undefined ? sections[0] : sections.find(({ name }) => name === section);
  if (found) return found;
  const names = sections.flatMap(({ name }) => (name === undefined ? [] : quote(name)));
  const hint = names.length > 0 ? `; the file has ${listOf(names)}` : '';
  throw new LevelError(`found no level named ${quote(section ?? '')}${hint}`, { file });
}

/** Reads the section of a file that the source names, or else the first. */
export function draftGrid(sections: readonly Section[], source: ReaderInput, rules?: GridRules): ParsedLevel {
  const section = sectionOf(sections, source);
  const draftOf = (each: Section): ParsedLevel => draftSection(each, source, rules ?? createGuessingRules());
  const maps = sections.filter(({ isAlternative }) => !isAlternative);
  if (maps.length === 1 && !section.isAlternative) return draftOf(section);
  const draft = { ...draftOf(section), section: section.name };
  if (source.section !== undefined) return draft;

  const others = new Map(
    maps.slice(1).map((each) => [each.name ?? '', () => ({ ...draftOf(each), section: each.name })]),
  );
  const names = listOf([...others.keys()].map((name) => quote(`#${name}`)));
  const cause = `the file has ${maps.length} grids, and this is ${quote(section.name ?? '')}; the others open as ${names}`;
  draft.diagnostics.push(warningAt({ file: source.file }, cause));
  return { ...draft, others };
}

function draftSection(section: Section, source: ReaderInput, rules: GridRules): ParsedLevel {
  const { file } = source;
  const diagnostics: Diagnostic[] = [];
  const { grid: symbolGrid, guesses } = section.read(diagnostics);
  const symbols = symbolGrid.cellTypes;
  const counts = countCells(symbolGrid);
  const chosen = chosenRoles(source.roles);
  const hasChosenStart = symbols.some((symbol) => chosen.get(symbol) === 'start');
  const roles = rules
    .guessRoles(symbolGrid, counts)
    .map(
      (role, index) => chosen.get(symbols[index]) ?? (role === 'start' && hasChosenStart ? 'floor' : role),
    );
  const legend = symbols.map((symbol, index) => ({ symbol, count: counts[index], role: roles[index] }));
  if (rules.isGuessed && roles.every((role) => role === 'wall'))
    throw new LevelError('the map has no floor; write it as ".", "0" or a space', { file });
  for (const { symbol, role } of legend) {
    if (!rules.isGuessed || !/^[@P]$/.test(symbol) || role !== 'wall' || chosen.has(symbol)) continue;
    const cause = `${quote(symbol)} is on the map more than once, so it is a wall and not the start`;
    diagnostics.push(warningAt({ file }, cause));
  }

  const marker = roles.indexOf('start');
  const markedAt = marker < 0 ? -1 : symbolGrid.cells.indexOf(marker);
  const sprites = spritesOf(symbolGrid, roles, file);
  const doors = new Map<CellType, CellType>();
  const grid = retype(symbolGrid, (symbol, index) => {
    const cell = rules.cellOf(symbol, roles[index] === 'wall');
    if (roles[index] !== 'door' || cell.kind !== 'open') return cell;
    if (!doors.has(cell)) doors.set(cell, { ...cell, door: DEFAULT_DOOR });
    return doors.get(cell) as CellType;
  });
  const { width, height, cells, cellTypes } = grid;

  return {
    diagnostics,
    textures: new Map(),
    build(images) {
      const start =
        marker < 0 ? findStart(grid) : startAt(grid, markedAt, compassLetterOf(symbols[marker], symbols));
      const markerName =
        marker < 0 ? undefined : (counts[marker] > 1 ? 'the first ' : '') + quote(symbols[marker]);
      return {
        ...{ width, height, cells, cellTypes, ...noThings(), sprites, start, images, legend },
        guesses: [...guesses, describeStart(start, markerName)],
      };
    },
  };
}
