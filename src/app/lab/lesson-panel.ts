// The lesson's words, over the editor.

import { element } from '../dom.ts';
import type { Widgets } from '../widgets.ts';
import type { CodeEditor } from './code-editor.ts';
import { LESSONS, type Lesson, type LessonStep } from './lessons.ts';
import type { LabSession } from './session.ts';

const prose = (text: string): (Node | string)[] =>
  text.split('`').map((part, i) => (i % 2 ? element('code', {}, part) : part));

/** `openLesson` opens a lesson, with the shader on show if that lesson has not been started. */
export function createLessonPanel(
  session: LabSession,
  editor: CodeEditor,
  widgets: Widgets,
  openLesson: (lesson: Lesson) => void,
): HTMLElement {
  const { store } = session;
  const next = (): Lesson | undefined => LESSONS[LESSONS.indexOf(store.lesson as Lesson) + 1];
  const [goal, steps] = [element('summary'), element('ol')];
  let shown: Lesson | undefined;

  function itemOf({ text, insert }: LessonStep): HTMLElement {
    if (!insert) return element('li', {}, ...prose(text));
    const onclick = (): void => editor.insertUnder(insert.under, insert.code);
    const button = element('button', { onclick, title: insert.code }, 'Add the code');
    return element('li', {}, ...prose(`${text} `), button);
  }

  widgets.onUpdate(() => {
    if (shown === (shown = store.lesson) || !shown) return;
    goal.replaceChildren(element('strong', {}, `${shown.title}. `), ...prose(shown.goal));
    steps.replaceChildren(...shown.steps.map(itemOf));
  });
  const answer = widgets.button('Show the answer', 'Replaces your shader. Undo brings yours back', () =>
    editor.replace((store.lesson as Lesson).answer),
  );
  const passed = (): string => (next() ? '✓ Passed' : '✓ Passed. You have written a raycaster');
  const nextButton = widgets.button('Next lesson', 'Go on, with your shader', () =>
    openLesson(next() as Lesson),
  );
  nextButton.className = 'primary';
  const footer = element(
    'footer',
    {},
    widgets.when(() => session.passes, widgets.text(element('strong', { className: 'right' }), passed)),
    widgets.when(() => session.passes && next() !== undefined, nextButton),
    widgets.when(() => !session.passes, answer),
  );
  const panel = element('div', { id: 'lab-lesson' }, element('details', { open: true }, goal, steps), footer);
  return widgets.when(() => store.lesson !== undefined, panel);
}
