// Figures as Markdown.

import { markdownTable } from 'markdown-table';

/** To three digits, or nothing for what was not measured. */
export const figure = (value = NaN, unit = ''): string =>
  Number.isNaN(value)
    ? ''
    : `${value >= 999.5 ? Math.round(value).toLocaleString('en') : value.toPrecision(3)}${unit}`;

export const times = (ratio: number): string => (Number.isNaN(ratio) ? '' : `${ratio.toFixed(2)}x`);

export const geometricMean = (ratios: readonly number[]): number =>
  ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length);

/** Leaves out the rows and columns that have a name and nothing else. */
export function tableOf(head: readonly string[], all: readonly (readonly string[])[]): string {
  const rows = all.filter(([, ...cells]) => cells.some(Boolean));
  const columns = [...head.keys()].filter((column) => rows.some((row) => row[column]));
  const cells = [head, ...rows].map((row) => columns.map((column) => row[column] ?? ''));
  return rows.length > 0
    ? markdownTable(cells, { align: columns.map((column) => (column ? 'r' : 'l')) })
    : '';
}
