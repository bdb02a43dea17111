// What the lab has to say: why a shader does not run, and how it fared against the reference.

import { MAX_WITHIN } from '../../validation/diff.ts';
import { describeVerdict } from '../../validation/lab/check-shader.ts';
import { declarationOf } from '../../validation/lab/instrument.ts';
import type { Diagnosis } from '../../validation/mistakes/mistakes.ts';
import { element } from '../dom.ts';
import type { Widgets } from '../widgets.ts';
import type { CodeEditor } from './code-editor.ts';
import type { LabSession } from './session.ts';
import type { HoldReason } from './shader-store.ts';

const HOLD_NOTES: Record<HoldReason, string> = {
  link: 'This shader came in a link, and has not run. Read it, and then press Run.',
  unfinished:
    'This shader was still running when the page last closed, and may have hung it. It waits until you press Run.',
  lost: 'This shader was stopped. Your work is safe. Press Run to try again.',
};
const UNSAVED =
  'This browser does not let the lab store your work. Press Save, or it is lost when the page closes.';
const NO_DIAGNOSIS = 'No classic mistake fits. Click a red pixel to follow its ray.';

/** Under the editor. */
export function createProblems(session: LabSession, editor: CodeEditor, widgets: Widgets): HTMLElement {
  const { store } = session;
  const values = (): unknown[] => [session.faults, session.failure, store.current.hold, store.isSaved];
  const list = element('div', { id: 'lab-problems', role: 'status' });
  widgets.watch(values, () => {
    const { faults, failure } = session;
    const { hold } = store.current;
    editor.showFaults(faults);
    const notes = [failure && `${failure}.`, hold && HOLD_NOTES[hold], !store.isSaved && UNSAVED];
    list.replaceChildren(
      ...notes.flatMap((note) => (note ? [element('p', {}, note)] : [])),
      ...faults.map(({ line, message }) =>
        element('button', { onclick: () => editor.goTo(line) }, `Line ${line}: ${message}`),
      ),
    );
  });
  return list;
}

/** What follows a colon is set smaller. */
function headline(text: string, className = '', ...more: Node[]): HTMLElement {
  const [title, ...details] = text.split(/(?<=:)/);
  const heading = element('h2', { className }, title, element('small', {}, ...details));
  return element('header', {}, heading, ...more);
}

const cardsOf = (diagnoses: readonly Diagnosis[]): HTMLElement[] =>
  diagnoses.length > 0
    ? diagnoses.map(({ title, text }) => element('article', {}, element('h3', {}, title), text))
    : [element('p', {}, NO_DIAGNOSIS)];

function screenshotFindings(session: LabSession): Node[] {
  const { screenshot, pair, level } = session;
  if (!screenshot) return [];
  const within = element('input', {
    type: 'number',
    min: '0',
    max: `${MAX_WITHIN}`,
    required: true,
    value: `${screenshot.within}`,
  });
  within.onchange = () =>
    within.reportValidity() && session.setScreenshot({ ...screenshot, within: within.valueAsNumber });
  const controls = [
    element('label', {}, 'within ', within),
    element('button', { onclick: () => session.restart() }, 'Back to the shader'),
  ];
  const advice = `The reference shows ${level.name ?? 'the level'} with no mipmaps. Set the camera above to that of your program.`;
  if (!pair?.wrong || !pair.diagnoses) return [headline('Comparing…', '', ...controls)];
  if (!pair.wrong.some(Boolean)) return [headline('The screenshot matches', 'right', ...controls)];
  return [
    headline('The screenshot differs', 'wrong', ...controls),
    element('p', {}, advice),
    ...cardsOf(pair.diagnoses),
  ];
}

function shaderFindings(session: LabSession): Node[] {
  const { verdict, running, missing, store } = session;
  if (!running) return [];
  if (!verdict) return [headline('Checking…')];
  const whose =
    running.text === store.current.text ? [] : [element('p', {}, 'This is about your last good shader.')];
  const needs = missing
    .map((output) => element('code', {}, declarationOf(output)))
    .map((code) => element('p', { className: 'wrong' }, 'The lesson also needs ', code));
  if (verdict.failedFrames === 0)
    return [headline(describeVerdict(verdict), needs.length > 0 ? '' : 'right'), ...whose, ...needs];
  const isUntouched = running.text === store.lesson?.start;
  function show(): void {
    session.setCamera(verdict?.failures[0].view ?? {});
    session.inspect('wrong');
  }
  const button = element('button', { onclick: show }, 'Show a wrong pixel');
  return [
    headline(describeVerdict(verdict), 'wrong', button),
    ...whose,
    ...needs,
    ...(isUntouched && verdict.diagnoses.length === 0
      ? [element('p', {}, "Follow the lesson's steps.")]
      : cardsOf(verdict.diagnoses)),
  ];
}

/** Under the pictures. */
export function createFindings(session: LabSession, widgets: Widgets): HTMLElement {
  const findings = element('div', { id: 'lab-findings', role: 'status' });
  function values(): unknown[] {
    const { screenshot, pair, verdict, running, store } = session;
    const isCurrent = running?.text === store.current.text;
    return [screenshot, screenshot && pair?.diagnoses, verdict, running, isCurrent];
  }
  widgets.watch(values, () =>
    findings.replaceChildren(...(session.screenshot ? screenshotFindings : shaderFindings)(session)),
  );
  return findings;
}
