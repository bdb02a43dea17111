// The result of a check, as elements. Everything from the user's file goes in as text.

import { LEAK_KEY, LEAK_MARKS, quotedLine, verdictOf } from '../../formats/check/describe-report.ts';
import type { MapPicture } from '../../formats/level-error.ts';
import type { CheckReport, Fault } from '../../formats/types.ts';
import { element } from '../dom.ts';

const CLASS_OF_MARK = new Map<string, string>([
  ...Object.entries(LEAK_MARKS).map(([name, mark]) => [mark, name] as const),
  [' ', 'void'],
]);

function cellView(mark: string): HTMLElement {
  const className = CLASS_OF_MARK.get(mark) ?? 'player';
  return element('i', { className }, ['player', 'gap', 'leak'].includes(className) ? mark : '');
}

function pictureView({ lines, rows }: MapPicture): HTMLElement {
  const cells = rows.flatMap((row, y) => [
    element('b', {}, String(lines[y] || '')),
    ...[...row].map(cellView),
  ]);
  const grid = element(
    'div',
    { className: 'leak-map', role: 'img', ariaLabel: 'The map around the leak' },
    ...cells,
  );
  grid.style.setProperty('--columns', String(rows[0].length));
  const key = LEAK_KEY.filter(([mark]) => rows.some((row) => row.includes(mark)));
  return element(
    'figure',
    {},
    grid,
    element('figcaption', {}, ...key.map(([mark, meaning]) => element('span', {}, cellView(mark), meaning))),
  );
}

function faultView(fault: Fault, { file }: CheckReport): HTMLElement {
  const { severity, line, column, cause, picture } = fault;
  const where = [fault.file !== file && fault.file, line && `line ${line}`, column && `column ${column}`]
    .filter(Boolean)
    .join(', ');
  const quoted = quotedLine(fault);
  return element(
    'li',
    { className: `fault-${severity}` },
    element('p', {}, element('strong', {}, severity), where && element('small', {}, where), cause),
    quoted.length > 0 ? element('pre', {}, quoted.join('\n')) : '',
    picture ? pictureView(picture) : '',
  );
}

/** The faults are laid out when the report is first opened: a folder may hold hundreds of broken scenes. */
export function reportView(report: CheckReport, open: boolean): HTMLElement {
  const faults = element('ul');
  const summary = element(
    'summary',
    {},
    report.file,
    element('span', { className: report.ok ? 'valid' : 'invalid' }, verdictOf(report)),
  );
  // Errors come first: a scene without its textures has a warning for each, which would bury them.
  const sorted = report.faults.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const fill = (): void => faults.replaceChildren(...sorted.map((fault) => faultView(fault, report)));
  if (open) fill();
  return element('details', { open, ontoggle: open ? null : fill }, summary, faults);
}
