// CodeMirror, set up for GLSL.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage } from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, type Line } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { CompileError } from '../../validation/lab/instrument.ts';

export interface CodeEditor {
  readonly element: HTMLElement;
  /** Shows another shader, with an undo history of its own. */
  load(text: string): void;
  /** Changes the text in one step, which can be undone. */
  replace(text: string): void;
  /** Puts lines under the first line that holds some text, or else under the cursor's. */
  insertUnder(text: string, lines: string): void;
  showFaults(faults: readonly CompileError[]): void;
  goTo(line: number): void;
}

export function createCodeEditor(onEdit: (text: string) => void, run: () => void): CodeEditor {
  const extensions = [
    ...[lineNumbers(), lintGutter(), history(), drawSelection(), indentOnInput(), bracketMatching()],
    ...[highlightActiveLine(), highlightSelectionMatches(), StreamLanguage.define(shader), oneDark],
    keymap.of([
      ...['Mod-Enter', 'Mod-s'].map((key) => ({ key, run: () => (run(), true) })),
      ...[...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab],
    ]),
    // A dropped file is the app's to open, and no text to insert.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files') }),
    EditorView.contentAttributes.of({ 'aria-label': 'Your shader' }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
  ];
  const view = new EditorView();
  const lineAt = (line: number): Line => view.state.doc.line(Math.min(line, view.state.doc.lines));
  const annotations = isolateHistory.of('full');
  return {
    element: view.dom,
    load: (doc) => view.setState(EditorState.create({ doc, extensions })),
    replace: (insert) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations }),
    insertUnder(text, lines) {
      const { doc, selection } = view.state;
      const found = doc.toString().indexOf(text);
      const { to: from } = doc.lineAt(found < 0 ? selection.main.head : found);
      const anchor = from + lines.length + 1;
      view.dispatch({
        changes: { from, insert: `\n${lines}` },
        selection: { anchor },
        scrollIntoView: true,
        annotations,
      });
    },
    showFaults(faults) {
      const diagnostics = faults.map(({ line, message }) => {
        const { from, to, text } = lineAt(line);
        return { from: from + Math.max(text.search(/\S/), 0), to, message, severity: 'error' as const };
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goTo(line) {
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
  };
}
