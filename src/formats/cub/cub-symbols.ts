// What the extra symbols of a bonus map stand for. There is no standard: `2` is a sprite in one project,
// a door in the next and a wall in a third. So the settings are asked first, and then where it stands.

import type { Role } from '../legend.ts';
import { warningAt, type Diagnostic } from '../level-error.ts';
import { MAX_GRID_SYMBOLS, tooManySymbols } from '../limits.ts';
import { quote } from '../wording.ts';
import { cellsOf, isExposed, type Cell, type CubLayout } from './cub-layout.ts';
import type { Surfaces } from './cub-settings.ts';

export interface Meaning {
  readonly kind: 'floor' | 'wall' | 'door' | 'open door' | 'sprite';
  /** The setting that gives its texture. */
  readonly key?: string;
}

interface SymbolStats {
  readonly first: Cell;
  count: number;
  /** How many stand at the edge of the map, as only walls do, and how many in a gap between two walls. */
  exposed: number;
  inDoorways: number;
}

const DOOR_SYMBOLS = 'Dd|-c';
const OPEN_DOOR_SYMBOLS = 'o';

function countSymbols(layout: CubLayout): Map<string, SymbolStats> {
  const all = new Map<string, SymbolStats>();
  const isWall = (x: number, y: number): boolean => layout.rows[y]?.[x] === '1';
  for (const cell of cellsOf(layout, /[^\s01NSEW]/g)) {
    const { symbol, x, y } = cell;
    const stats = all.get(symbol) ?? { first: cell, count: 0, exposed: 0, inDoorways: 0 };
    if (stats.count++ === 0 && all.set(symbol, stats).size > MAX_GRID_SYMBOLS)
      throw tooManySymbols(layout.placeOf(x, y));
    if (isExposed(layout, x, y)) stats.exposed++;
    const [across, along] = [+isWall(x - 1, y) + +isWall(x + 1, y), +isWall(x, y - 1) + +isWall(x, y + 1)];
    if (Math.abs(across - along) === 2) stats.inDoorways++;
  }
  return all;
}

/** The meaning of each bonus symbol, and of each symbol that a role was chosen for. */
export function readSymbols(
  layout: CubLayout,
  surfaces: Surfaces,
  chosen: ReadonlyMap<string, Role>,
  diagnostics: Diagnostic[],
): Map<string, Meaning> {
  const keys = [...surfaces.keys()];
  function keyOf(symbol: string): string | undefined {
    const upper = symbol.toUpperCase();
    const own = [`SP${symbol}`, symbol === '2' ? 'S' : '', upper].find(
      (key) => surfaces.has(key) && !/^[FC]$/.test(key),
    );
    return own ?? keys.find((key) => key.endsWith(`_${upper}`));
  }

  function meaningOf(symbol: string, { first, count, exposed, inDoorways }: SymbolStats): Meaning {
    const key = keyOf(symbol);
    if (key?.startsWith('S')) return { kind: 'sprite', key };
    if (key?.startsWith('DOOR_')) return { kind: 'door', key };
    if (key) return { kind: exposed > 0 || key.startsWith('WALL_') ? 'wall' : 'sprite', key };
    if (DOOR_SYMBOLS.includes(symbol)) return { kind: 'door' };
    if (OPEN_DOOR_SYMBOLS.includes(symbol)) return { kind: 'open door' };

    const kind =
      exposed > 0 ? 'wall' : inDoorways === count ? 'door' : /\d/.test(symbol) ? 'sprite' : 'floor';
    if (kind === 'door' && surfaces.has('DOOR')) return { kind };
    const cause = `no setting says what ${quote(symbol)} is; it opens as ${kind === 'floor' ? kind : `a ${kind}`}`;
    diagnostics.push(warningAt(layout.placeOf(first.x, first.y), cause));
    return { kind, key: kind === 'sprite' && surfaces.has('S') ? 'S' : undefined };
  }

  const meanings = new Map<string, Meaning>();
  for (const [symbol, stats] of countSymbols(layout))
    if (!chosen.has(symbol)) meanings.set(symbol, meaningOf(symbol, stats));
  for (const [symbol, role] of chosen)
    meanings.set(symbol, { kind: role === 'start' ? 'floor' : role, key: keyOf(symbol) });
  return meanings;
}
