// The result of a check, as elements. Everything from the user's file goes in as text.

import {
  LEAK_KEY,
  LEAK_MARKS,
  legendLines,
  quotedLine,
  verdictOf,
} from '../../formats/check/describe-report.ts';
import { CHANGED_ON_DISK } from '../../formats/files/dropped-files.ts';
import type { MapPicture } from '../../formats/level-error.ts';
import type { CheckReport, Fault } from '../../formats/load-level.ts';
import { counted } from '../../formats/wording.ts';
import type { Problem } from '../../game/reach/problems.ts';
import { byId, element } from '../dom.ts';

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

/** What was guessed, which is no fault. */
function readingView({ guesses = [], legend = [] }: CheckReport): HTMLElement | '' {
  const lines = [...guesses, ...legendLines(legend)].map((line) => element('p', {}, line));
  return lines.length > 0
    ? element('li', { className: 'reading' }, element('strong', {}, 'read as'), ...lines)
    : '';
}

/** Whether the browser would not read the file, which says nothing of what is in it. */
export const isOutOfDate = ({ file, faults }: CheckReport): boolean =>
  faults.some((fault) => fault.file === file && fault.cause === CHANGED_ON_DISK);

function outOfDateView({ file }: CheckReport): HTMLElement {
  const reopen = element('button', { onclick: () => byId('files').click() }, 'Open it again…');
  return element(
    'p',
    { className: 'out-of-date' },
    `${file} has changed on disk since you opened it. `,
    reopen,
  );
}

export function playabilityView(name: string, problems: readonly Problem[]): HTMLElement {
  const verdict = problems.length > 0 ? counted(problems.length, 'problem') : 'no problems found';
  return element(
    'details',
    { open: true, className: 'playability' },
    element(
      'summary',
      {},
      name,
      element('span', { className: problems.length > 0 ? 'invalid' : 'valid' }, verdict),
    ),
    element('ul', {}, ...problems.map(({ text }) => element('li', {}, text))),
  );
}

/** The faults are laid out when the report is first opened: a folder may hold hundreds of broken scenes. */
export function reportView(report: CheckReport, open: boolean): HTMLElement {
  if (isOutOfDate(report)) return outOfDateView(report);
  const faults = element('ul');
  const summary = element(
    'summary',
    {},
    report.file,
    element('span', { className: report.ok ? 'valid' : 'invalid' }, verdictOf(report)),
  );
  // Errors come first: a scene without its textures has a warning for each, which would bury them.
  const sorted = report.faults.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const fill = (): void =>
    faults.replaceChildren(...sorted.map((fault) => faultView(fault, report)), readingView(report));
  if (open) fill();
  return element('details', { open, ontoggle: open ? null : fill }, summary, faults);
}
