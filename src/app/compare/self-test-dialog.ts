import type { App } from '../app.ts';
import { copyButton, element } from '../dom.ts';
import './self-test.css';
import { runSelfTest } from './self-test.ts';

const ID = 'self-test';

/** Closing the dialog ends the run. */
export async function showSelfTest(app: App): Promise<void> {
  if (document.getElementById(ID)) return;
  const title = element('h1', {}, 'Testing this GPU…');
  const bar = element('progress', { ariaLabel: 'Frames compared' });
  const note = element('p', {}, 'Loading the suite');
  const report = element('textarea', { ariaLabel: 'Report', readOnly: true, rows: 8, hidden: true });
  const copy = Object.assign(copyButton('Copy the report', report), { hidden: true });
  const close = element('button', { onclick: () => dialog.close() }, 'Close');
  const dialog = element('dialog', { id: ID, className: 'panel modal', ariaLabel: 'Self-test' });
  dialog.append(
    element('div', { role: 'status' }, title),
    bar,
    note,
    report,
    element('footer', {}, copy, close),
  );

  const life = new AbortController();
  const releases = (['drawing', 'input', 'world'] as const).map((what) => app.hold(what));
  dialog.onclose = () => {
    life.abort();
    for (const release of releases) release();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();

  const result = await runSelfTest((done, total, name) => {
    Object.assign(bar, { max: total, value: done });
    note.textContent = `Frame ${done + 1} of ${total}: ${name}`;
  }, life.signal);
  dialog.dataset.outcome = result.outcome;
  title.textContent = `Self-test ${result.outcome}`;
  note.textContent = result.summary;
  report.value = result.report;
  [bar.hidden, report.hidden, copy.hidden] = [true, false, false];
  copy.focus();
}
