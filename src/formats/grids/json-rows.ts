// A JSON file that is a bare array of rows has no legend, so its symbols may be given other roles like any grid's.

import { createDefaultLegend, DEFAULT_OPEN_CELL } from '../default-cells.ts';
import type { ParsedLevel, ReaderInput } from '../draft.ts';
import { readBareRows } from '../level-json.ts';
import type { Locate } from '../json/validate.ts';
import { draftGrid } from './draft-grid.ts';
import type { Section } from './symbols.ts';

export function readJsonRows(rows: readonly unknown[], locate: Locate, source: ReaderInput): ParsedLevel {
  const typeOf = createDefaultLegend();
  const isWall = (symbol: string): boolean => symbol !== 'space' && typeOf(symbol).kind === 'wall';
  const read: Section['read'] = (diagnostics) => {
    const { grid, diagnostics: own } = readBareRows(rows, locate);
    diagnostics.push(...own);
    return { grid, guesses: [] };
  };
  return draftGrid([{ read }], source, {
    guessRoles: ({ cellTypes }) => cellTypes.map((symbol) => (isWall(symbol) ? 'wall' : 'floor')),
    cellOf: (symbol, asWall) => (asWall ? typeOf(isWall(symbol) ? symbol : '#') : DEFAULT_OPEN_CELL),
  });
}
