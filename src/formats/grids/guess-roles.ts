// What the symbols of a grid mean in mazes, roguelikes and raycasting tutorials. docs/importing.md has these rules.

import { countBorder, countCells } from '../grid.ts';
import { EMPTY, type Role } from '../legend.ts';
import { OUTSIDE, type SymbolGrid } from './symbols.ts';

const BLANK = /^(\.|0|space|\u00a0|·|⬜\ufe0f?|░|□|empty|transparent|false|none|null|floor)$/i;
/** Walls in most maps, but the floor in one that has no other. */
const SPARE_FLOORS = ['_', 'O', 'o', '-', ','];
const WHITE = '#ffffff';
/** The first of these that a map has once is the start. */
const STARTS = [...'@Pp^>v<NSEW'];
/** The end of a maze. */
const GOALS = ['E', 'G'];

/** The symbols that are floor by custom, whatever the shape of the map. */
export function customaryFloors({ cellTypes: symbols, isDrawn }: SymbolGrid): string[] {
  // Tile editors export -1 for an empty cell, and then 0 is a tile like any other.
  if (symbols.includes('-1')) return ['-1'];
  const blanks = symbols.filter((symbol) => BLANK.test(symbol) || (symbol === '_' && !isDrawn));
  return blanks.length > 0 ? blanks : SPARE_FLOORS.filter((symbol) => symbols.includes(symbol)).slice(0, 1);
}

/** Some maps number their walls from 0, and a spreadsheet is empty around its map. Any other blank is floor. */
export const mayBeWall = (symbol: string): boolean => symbol === '0' || symbol === EMPTY;

function floorsOf(grid: SymbolGrid, counts: Int32Array): string[] {
  const symbols = grid.cellTypes;
  const border = countBorder(grid);
  const onBorder = (symbol: string): number => border[symbols.indexOf(symbol)];
  const inside = (symbol: string): number => counts[symbols.indexOf(symbol)] - onBorder(symbol);
  const floors = customaryFloors(grid);
  // A -1 among many zeros, with a wall round them, is a program's marker.
  if (floors[0] === '-1' && onBorder('0') === 0 && inside('0') > inside('-1')) return ['-1', '0'];
  if (floors.length > 0) {
    const isOuterWall = (symbol: string): boolean =>
      mayBeWall(symbol) &&
      onBorder(symbol) > 0 &&
      floors.some((other) => onBorder(other) === 0 && (symbol === EMPTY || inside(other) > inside(symbol)));
    return floors.filter((symbol) => !isOuterWall(symbol));
  }
  const drawn = symbols.filter((symbol) => symbol !== OUTSIDE);
  const [outerWall] = drawn.toSorted((a, b) => onBorder(b) - onBorder(a));
  // White around a picture is the paper.
  return drawn
    .filter((symbol) => inside(symbol) > 0 && (symbol !== outerWall || symbol === WHITE))
    .sort((a, b) => inside(b) - inside(a))
    .slice(0, 1);
}

/** A role for each symbol of a grid. */
export function guessRoles(grid: SymbolGrid, counts = countCells(grid)): Role[] {
  const symbols = grid.cellTypes;
  const floors = floorsOf(grid, counts);
  const markers = [...STARTS, ...GOALS].filter((symbol) => counts[symbols.indexOf(symbol)] === 1);
  const start = markers.find((symbol) => STARTS.includes(symbol));
  return symbols.map((symbol) => {
    if (symbol === start) return 'start';
    if (floors.includes(symbol) || markers.includes(symbol)) return 'floor';
    // `+` is a door in a roguelike, and a corner in a maze of `+--+`.
    return /^(D|door|DOOR)$/.test(symbol) || (symbol === '+' && symbols.includes('#')) ? 'door' : 'wall';
  });
}

/** Whether a grid has a floor, and walls all round it. */
export function isClosed(grid: SymbolGrid): boolean {
  const roles = guessRoles(grid);
  return (
    roles.includes('floor') && countBorder(grid).every((count, index) => !count || roles[index] !== 'floor')
  );
}
