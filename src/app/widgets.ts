// Controls that read their state through functions, so that one `update` refreshes them all.

import { keyName } from '../game/runtime/control-names.ts';
import { element, leaveField } from './dom.ts';

export interface Widgets {
  update: () => void;
  /** Runs a function at each update. */
  onUpdate: (callback: () => void) => void;
  /** Runs a function at each update at which one of `values` has changed. */
  watch: (values: () => unknown[], callback: () => void) => void;
  /** Shows a control only while `shown` holds. */
  when: (shown: () => boolean, control: HTMLElement) => HTMLElement;
  /** Keeps a control's text equal to `content`. */
  text: <Control extends HTMLElement>(control: Control, content: () => string) => Control;
  button: (label: string, title: string, onclick: () => void, pressed?: () => boolean) => HTMLElement;
  /** Whole numbers from zero up. */
  slider: (name: string, max: () => number, get: () => number, set: (value: number) => void) => HTMLElement;
}

export const keyCap = (code: string): HTMLElement => element('kbd', {}, keyName(code));

export const group = (...controls: HTMLElement[]): HTMLElement =>
  element('div', { className: 'group' }, ...controls);

/** Returns a function that tells whether a list of values differs, by identity, from the last that it was given. */
export function createChangeDetector(): (values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (values) => {
    const hasChanged = values.some((value, i) => value !== last[i]);
    last = values;
    return hasChanged;
  };
}

/** No control keeps the focus after the mouse has used it: it would take keys from the player. */
export function createWidgets(): Widgets {
  const updates: (() => void)[] = [];
  return {
    update: () => updates.forEach((update) => update()),
    onUpdate: (callback) => updates.push(callback),
    watch(values, callback) {
      const hasChanged = createChangeDetector();
      updates.push(() => hasChanged(values()) && callback());
    },
    when(shown, control) {
      updates.push(() => (control.hidden = !shown()));
      return control;
    },
    text(control, content) {
      updates.push(() => {
        const wanted = content();
        if (control.textContent !== wanted) control.textContent = wanted;
      });
      return control;
    },
    button(label, title, act, pressed) {
      function onclick(): void {
        leaveField();
        act();
      }
      const made = element(
        'button',
        { title, onclick, onmousedown: (event) => event.preventDefault() },
        label,
      );
      if (label.length === 1) made.ariaLabel = title;
      if (pressed) updates.push(() => (made.ariaPressed = String(pressed())));
      return made;
    },
    slider(name, max, get, set) {
      const input = element('input', {
        type: 'range',
        ariaLabel: name,
        oninput: () => set(input.valueAsNumber),
      });
      input.onpointerup = () => input.blur();
      updates.push(() => Object.assign(input, { max: max(), value: get() }));
      return input;
    },
  };
}
