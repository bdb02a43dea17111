// The legend of a map whose file does not say what its symbols mean: what was guessed, and what the user chose.

import { expandColor, isColor } from '../level/color.ts';
import type { Bitmap, Camera } from '../level/level.ts';
import { LevelError, warningAt, type Diagnostic } from './level-error.ts';
import { listOf, quote } from './wording.ts';

export const ROLES = ['floor', 'wall', 'door', 'sprite', 'start'] as const;
export type Role = (typeof ROLES)[number];

/** Roles by symbol. */
export type Roles = Readonly<Record<string, Role>>;

export interface LegendEntry {
  /** A character, number, name or colour; `space`, `empty` or `outside`; in a Tiled map, `layer` or `layer:tile`. */
  readonly symbol: string;
  /** For a tile: the symbol of its layer, which takes a role for all of its tiles. */
  readonly layer?: string;
  /** For a tile: a small picture of it. A check leaves this out. */
  readonly thumbnail?: Bitmap;
  /** How many cells have it. */
  readonly count: number;
  /** Only a Tiled map has ceilings, panes and lights. */
  readonly role: Role | 'ceiling' | 'pane' | 'light';
}

/** How a map's symbols were interpreted. Both fields are absent for level JSON that has its own legend. */
export interface Interpretation {
  readonly legend?: readonly LegendEntry[];
  /** In plain words: which part of the file is the map, and where the start is. */
  readonly guesses?: readonly string[];
}

/** A cell with nothing in it, in a spreadsheet or a Tiled map. */
export const EMPTY = 'empty';

/** A symbol as the legend spells it. */
export function symbolName(symbol: string): string {
  return symbol === ' ' ? 'space' : isColor(symbol) ? expandColor(symbol).toLowerCase() : symbol;
}

/** The `roles` option, checked, by the names that the legend uses. */
export function chosenRoles(roles: Roles = {}): Map<string, Role> {
  const entries = Object.entries(roles);
  const wrong = entries.find(([, role]) => !ROLES.includes(role));
  if (wrong)
    throw new LevelError(
      `the role of ${quote(wrong[0])} is ${quote(String(wrong[1]))}; expected one of ${ROLES.join(', ')}`,
    );
  return new Map(entries.map(([symbol, role]) => [symbolName(symbol), role]));
}

/** A warning for each role that was chosen for a symbol that the map does not have. */
export function unusedRoles(
  roles: Roles | undefined,
  { legend }: Interpretation,
  file?: string,
): Diagnostic[] {
  const symbols = [...new Set(legend?.flatMap(({ symbol, layer }) => [layer ?? symbol, symbol]))];
  const reason = legend ? `its symbols are ${listOf(symbols.map(quote))}` : 'the file sets its own';
  return [...chosenRoles(roles).keys()]
    .filter((symbol) => !symbols.includes(symbol))
    .map((symbol) => warningAt({ file }, `the role for ${quote(symbol)} is ignored: ${reason}`));
}

/** `marker` is what marks the start in the map, if anything does. */
export function describeStart({ x, y }: Camera, marker?: string): string {
  const cell = `cell (${Math.floor(x)}, ${Math.floor(y)})`;
  return marker
    ? `The start is ${marker}, in ${cell}.`
    : `Nothing marks the start, so it is in ${cell}, in the largest open area.`;
}

/** Numbers the names that come more than once, and those that are empty. */
export function uniqueNames(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const ranks = new Map<string, number>();
  return names.map((name) => {
    if (name && counts.get(name) === 1) return name;
    const rank = (ranks.get(name) ?? 0) + 1;
    ranks.set(name, rank);
    return name ? `${name}[${rank}]` : String(rank);
  });
}
