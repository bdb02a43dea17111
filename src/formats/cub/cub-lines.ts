// Sorts the lines of a scene into settings and grid rows. Nothing marks where the grid starts: dialects
// have settings that start with a digit, rows with private letters, and the grid before the settings.
// A garbled setting must never be taken for a row, or it would be reported as a hole in the map.

import type { TextLine } from '../grids/grid-lines.ts';
import type { SourceLocation } from '../level-error.ts';
import { firstFaults, splitIntoLines } from '../limits.ts';

export interface Setting {
  /** In upper case. */
  readonly key: string;
  readonly writtenKey: string;
  readonly value: string;
  readonly keyPlace: Required<SourceLocation>;
  readonly valuePlace: Required<SourceLocation>;
}

export interface SceneLines {
  readonly file: string;
  readonly settings: Setting[];
  readonly rows: TextLine[];
  /** Lines that are neither. This list and the two below are cut off at `MAX_FAULTS` items. */
  readonly strays: { readonly text: string; readonly place: SourceLocation }[];
  readonly comments: SourceLocation[];
  /** The first of each run of blank lines between two rows. */
  readonly gaps: SourceLocation[];
}

const COMMENT = /(?<=^|\s)(?:\/\/|#(?![0-9a-f]{6}\b)(?!(?<=^\s*[FC]\s+#)[0-9a-f]{3}\b))/i;
const BETWEEN_WALLS = /^1(?:[^/,]*1)?$/;
const ONLY_CELLS = /^[\s012NSEW]+$/;
/** The subject's identifiers, also where the space after them was left out. */
const SUBJECT_KEY = /^(?:(?:NO|SO|WE|EA)(?![a-z_])|[FCRS](?=\s|$|\.?\/)|[FCR](?![01]{4,}$)(?=[-+]?\d))/i;
/** Any other identifier: a word before a value, or anything before a path. */
const DIALECT_KEY =
  /^(?:[a-z_]\w*(?<![01]{3})(?=\s)|\S+(?=\s.*(?:\/|\.[a-z]{3}))|(?:NO|SO|WE|EA)(?=.*[./]))/i;
const NOT_CELLS = /\/|\.[a-z]{3}$|\d\s*,\s*\d/i;

const isSurelyRow = (content: string): boolean =>
  BETWEEN_WALLS.test(content) ||
  (content.includes('1') && ONLY_CELLS.test(content) && !/^S\s+\S+$|^WE/.test(content));

/** Keeps the runs of possible rows that belong to the largest run. The others are strays. */
function keepGrid(runs: readonly TextLine[][], settings: readonly Setting[]): TextLine[] {
  const sizes = runs.map((run) => run.reduce((sum, { text }) => sum + text.length, 0));
  const main = runs[sizes.indexOf(Math.max(...sizes))];
  return runs.flatMap((run) => {
    const [from, to] = [run[0].line, main[0].line].sort((a, b) => a - b);
    const isParted = settings.some(({ keyPlace: { line } }) => line > from && line < to);
    const belongs = (content: string): boolean =>
      isParted ? content.length > 3 && BETWEEN_WALLS.test(content) : isSurelyRow(content);
    return run === main || run.some(({ text }) => belongs(text.trim())) ? run : [];
  });
}

/** A line that is a `row` may yet turn out to lie outside the grid. */
type LineKind =
  { readonly kind: 'setting'; readonly writtenKey: string } | { readonly kind: 'row' | 'stray' };

/** What a line is, going by its trimmed text, that of the line `below`, and whether the line above may be a row. */
function classify(content: string, below: string, isBelowRow: boolean): LineKind {
  const isAboveRow = isSurelyRow(below);
  // Between two rows, whatever holds no path or colour is a row too.
  if (isSurelyRow(content) || (isBelowRow && isAboveRow && !NOT_CELLS.test(content))) return { kind: 'row' };

  const writtenKey = (SUBJECT_KEY.exec(content) ?? DIALECT_KEY.exec(content))?.[0];
  if (writtenKey) return { kind: 'setting', writtenKey };

  const hasCells = /\d|^[NEW]$/.test(content) && !NOT_CELLS.test(content);
  // Right above the grid may be a garbled setting. A top row has walls, or is as wide as the next.
  const fitsOnTop = /111|1 1 1/.test(content) || content.length === below.length;
  const mayBeRow = isBelowRow ? isAboveRow || hasCells : hasCells && (!isAboveRow || fitsOnTop);
  return { kind: mayBeRow ? 'row' : 'stray' };
}

function settingOf({ text, line }: TextLine, writtenKey: string, file: string): Setting {
  const placeOf = (tail: string): Required<SourceLocation> => ({
    file,
    line,
    column: text.length - tail.length + 1,
  });
  const content = text.trimStart();
  const value = content.slice(writtenKey.length).trimStart();
  return {
    key: writtenKey.toUpperCase(),
    writtenKey,
    value,
    keyPlace: placeOf(content),
    valuePlace: placeOf(value),
  };
}

function gapsBetween(rows: readonly TextLine[], lines: readonly string[], file: string): SourceLocation[] {
  return rows.slice(1).flatMap(({ line }, y) => {
    const between = lines.slice(rows[y].line, line - 1);
    return between.length > 0 && between.every((text) => text.trim() === '')
      ? { file, line: rows[y].line + 1, column: 1 }
      : [];
  });
}

export function splitLines(source: string, file: string): SceneLines {
  const lines = splitIntoLines(source, file);
  const settings: Setting[] = [];
  const comments: SourceLocation[] = [];
  const others: TextLine[] = [];
  /** Possible rows, on lines that follow each other. */
  const runs: TextLine[][] = [];

  lines.forEach((raw, index) => {
    const line = index + 1;
    const comment = BETWEEN_WALLS.test(raw.trim()) ? -1 : raw.search(COMMENT);
    if (comment >= 0) comments.push({ file, line, column: comment + 1 });
    const text = (comment < 0 ? raw : raw.slice(0, comment)).trimEnd();
    if (text === '') return;

    const isBelowRow = runs.at(-1)?.at(-1)?.line === line - 1;
    const lineKind = classify(text.trimStart(), lines[index + 1]?.trim() ?? '', isBelowRow);
    if (lineKind.kind === 'setting') settings.push(settingOf({ text, line }, lineKind.writtenKey, file));
    else others.push({ text, line });
    if (lineKind.kind !== 'row') return;
    if (!isBelowRow) runs.push([]);
    runs[runs.length - 1].push({ text, line });
  });

  const rows = keepGrid(runs, settings);
  const inGrid = new Set(rows.map(({ line }) => line));
  const strays = others.filter(({ line }) => !inGrid.has(line));
  return {
    file,
    settings,
    rows,
    strays: firstFaults(strays).map(({ text, line }) => ({
      text: text.trim(),
      place: { file, line, column: text.search(/\S/) + 1 },
    })),
    comments: firstFaults(comments),
    gaps: firstFaults(gapsBetween(rows, lines, file)),
  };
}
