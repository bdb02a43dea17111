// Tables from spreadsheets and data frames, which may label their columns in a header and their rows in an index.

import { EMPTY } from '../legend.ts';
import { warningAt, type SourceLocation } from '../level-error.ts';
import { checkMapSize } from '../limits.ts';
import { describeLines, describeSeparator, gridOfFields, splitFields } from './cells.ts';
import { hasWord, type TextLine } from './grid-lines.ts';
import { symbolOfField, WHOLE, type Section } from './symbols.ts';

const MIN_LABELS = 3;

/** The label after `7`, `col7` or `AZ`. */
function successorOf(label: string): string {
  if (/\d$/.test(label)) return label.replace(/\d+$/, (digits) => String(Number(digits) + 1));
  const last = label.at(-1) ?? '@';
  const [first, isLast] = [last < 'a' ? 'A' : 'a', /z/i.test(last)];
  if (isLast) return (label.length > 1 ? successorOf(label.slice(0, -1)) : first) + first;
  return label.slice(0, -1) + String.fromCharCode(last.charCodeAt(0) + 1);
}

/** Whether fields count up from 0, 1 or A, perhaps behind a prefix. */
function areLabels(fields: readonly string[]): boolean {
  if (fields.length < MIN_LABELS || !/^(\D*[01]|a)$/i.test(symbolOfField(fields[0]))) return false;
  return fields.every(
    (field, i) => i === 0 || symbolOfField(field) === successorOf(symbolOfField(fields[i - 1])),
  );
}

/** Whether lines are a table with labels and spaces between its fields, as a data frame is printed. */
export function isPrintedTable(lines: readonly TextLine[]): boolean {
  const fieldsOf = ({ text }: TextLine): string[] => text.match(/\S+/g) ?? [];
  const firstColumn = lines.map(({ text }) => /\S+/.exec(text)?.[0] ?? '');
  if (!areLabels(fieldsOf(lines[0])) && !areLabels(firstColumn) && !areLabels(firstColumn.slice(1)))
    return false;
  const counts = new Set(lines.slice(1).map((line) => fieldsOf(line).length));
  return counts.size === 1 && Math.min(...counts) > MIN_LABELS;
}

interface Labels {
  readonly hasHeader: boolean;
  readonly hasIndex: boolean;
  /** Whether they could as well be the walls of a map. */
  readonly mayBeCells: boolean;
}

function findLabels(rows: readonly string[][]): Labels {
  const top = rows[0].map(symbolOfField);
  const firstColumn = rows.map((row) => row[0] ?? '');
  const hasNames = top.slice(1).every((name) => /^\p{L}./u.test(name)) && top.some(hasWord);
  // R leaves the corner out, and pandas leaves it empty.
  const hasCorner = top.length < rows[1].length || !/^(\d+|.)$/.test(top[0]);
  const isHeader = hasNames || areLabels(top) || areLabels(top.slice(1));
  if (areLabels(firstColumn.slice(1)) && (isHeader || top[0] === EMPTY))
    return { hasHeader: true, hasIndex: true, mayBeCells: !isHeader || !hasCorner };
  const hasHeader = hasNames || areLabels(top);
  const hasIndex = !hasHeader && areLabels(firstColumn);
  return {
    hasHeader,
    hasIndex,
    mayBeCells: (hasHeader || hasIndex) && /^(\d+|.)$/.test(top[0]) && !hasNames,
  };
}

/** The table without its labels. If they might be cells, the table with them is a second section. */
export function tableSections(
  lines: readonly TextLine[],
  separator: string,
  file: string,
  name?: string,
): Section[] {
  // The header is not counted.
  checkMapSize(1, lines.length - 1, { file, line: lines[0].line });
  function read(top: number, left: number): ReturnType<Section['read']> {
    const rows = splitFields(lines, separator);
    const placeOf = (y: number): SourceLocation => ({ file, line: lines[top + y].line });
    const grid = gridOfFields(
      rows.slice(top).map((row) => (left ? row.slice(left) : row)),
      placeOf,
    );
    return { grid, guesses: [describeLines(lines.slice(top), describeSeparator(separator))] };
  }
  // If the first rows have no labels then the table has none, which saves splitting all its rows.
  const found = findLabels(splitFields(lines.slice(0, 1 + MIN_LABELS), separator));
  const { hasHeader, hasIndex, mayBeCells } =
    found.hasHeader || found.hasIndex ? findLabels(splitFields(lines, separator)) : found;
  if (!hasHeader && !hasIndex) return [{ name, read: () => read(0, 0) }];

  const labels = [hasHeader && 'the first row', hasIndex && 'the first column'].filter(Boolean).join(' and ');
  const kinds = [hasHeader && 'a header', hasIndex && 'an index'].filter(Boolean).join(' and ');
  const verb = hasHeader && hasIndex ? 'are' : 'is';
  const whole = { name: name ? `${name}-${WHOLE}` : WHOLE, isAlternative: true, read: () => read(0, 0) };
  const unlabelled: Section = {
    name,
    read(diagnostics) {
      const { grid, guesses } = read(Number(hasHeader), Number(hasIndex));
      const cause = `${labels} ${verb} left out as ${kinds}, but may be cells; to keep them, open "#${whole.name}"`;
      if (mayBeCells) diagnostics.push(warningAt({ file, line: lines[0].line }, cause));
      return { grid, guesses: [...guesses, `As ${kinds}, ${labels} ${verb} left out.`] };
    },
  };
  return mayBeCells ? [unlabelled, whole] : [unlabelled];
}
