// Formats the reports of `checkLevels`, for both the command and the app.

import type { LegendEntry } from '../legend.ts';
import { isError } from '../level-error.ts';
import { counted, listOf, quote } from '../wording.ts';
import type { CheckReport, Fault } from './check-file.ts';

/** What the characters in the picture of a leak stand for. The player keeps its letter. */
export const LEAK_MARKS = { wall: '#', floor: '.', way: 'o', leak: 'X', gap: '?' } as const;

export const LEAK_KEY: readonly (readonly [mark: string, meaning: string])[] = [
  [LEAK_MARKS.leak, 'open cell'],
  [LEAK_MARKS.gap, 'missing wall'],
  [LEAK_MARKS.way, "the player's way out"],
];

const MAX_SYMBOLS = 16;

/** Such as `invalid (2 errors, 1 warning)`. */
export function verdictOf({ ok, faults }: CheckReport): string {
  const errors = faults.filter(isError).length;
  const counts = Object.entries({ error: errors, warning: faults.length - errors })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return (ok ? 'valid' : 'invalid') + (counts.length > 0 ? ` (${counts.join(', ')})` : '');
}

export function tallyOf(reports: readonly CheckReport[]): string {
  const valid = reports.filter(({ ok }) => ok).length;
  return `${counted(reports.length, 'file')}: ${valid} valid, ${reports.length - valid} invalid`;
}

/** A line for each role, such as `wall: "1" (14), "2" (3)`, with the commonest symbols first. */
export function legendLines(legend: readonly LegendEntry[]): string[] {
  const byCount = legend.toSorted((a, b) => b.count - a.count);
  return [...new Set(byCount.map(({ role }) => role))].sort().map((role) => {
    const symbols = byCount.filter((entry) => entry.role === role);
    return `${role}: ${listOf(
      symbols.map(({ symbol, count }) => `${quote(symbol)} (${count})`),
      MAX_SYMBOLS,
    )}`;
  });
}

/** The faulty line, with a caret under the column. */
export function quotedLine({ line, column, text, textColumn = 1 }: Fault): string[] {
  if (text === undefined) return [];
  const gutter = `${line} | ${textColumn > 1 ? '...' : ''}`;
  if (column === undefined) return [gutter + text];
  // Tabs stay tabs, so that the caret moves as far as the text does.
  const indent = text.slice(0, column - textColumn).replace(/[^\t]/gu, ' ');
  return [gutter + text, `${gutter.replace(/[^|]/g, ' ')}${indent}^`];
}
