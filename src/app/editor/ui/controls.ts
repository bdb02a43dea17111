// One control for each kind of field.

import type { Level } from '../../../index.ts';
import { element } from '../../dom.ts';
import { clamp } from '../../../level/scalar.ts';
import type { Field } from '../tools/fields.ts';
import { drawSwatch } from './palette.ts';

export interface FieldControl {
  readonly element: HTMLElement;
  show(value: unknown, level: Level): void;
}

function textureControl(field: Field, activate: () => void): FieldControl {
  const [canvas, name] = [element('canvas'), element('span')];
  return {
    element: element('button', { className: 'texture', name: field.key, onclick: activate }, canvas, name),
    show(value, level) {
      drawSwatch(canvas, level, value as string | undefined);
      name.textContent = (value as string | undefined) ?? field.empty ?? '';
    },
  };
}

/** A number out of range is brought into it. What is no number at all changes nothing. */
function readNumber(input: HTMLInputElement, field: Field & { type: 'number' }, before: unknown): unknown {
  const value = field.whole ? Math.round(input.valueAsNumber) : input.valueAsNumber;
  if (input.value !== '') return clamp(value, field.min, field.max);
  return field.empty && !input.validity.badInput ? undefined : before;
}

/** What is not a JSON object changes nothing, and the field says so. */
function readJson(input: HTMLInputElement): unknown {
  try {
    const value: unknown = input.value.trim() ? JSON.parse(input.value) : undefined;
    if (value !== undefined && value?.constructor !== Object)
      throw new TypeError('Expected an object in braces');
    input.setCustomValidity('');
    return value;
  } catch (error) {
    input.setCustomValidity((error as Error).message);
    return undefined;
  }
}

function jsonControl(
  { key: name, empty: placeholder }: Field,
  choose: (value: unknown) => void,
): FieldControl {
  const input = element('input', { type: 'text', name, placeholder, autocomplete: 'off', spellcheck: false });
  let shown: unknown;
  input.onchange = () => {
    const value = readJson(input);
    if (input.reportValidity()) choose(value);
  };
  return {
    element: input,
    show(value) {
      if (value === shown && document.activeElement === input) return;
      input.value = JSON.stringify((shown = value)) ?? '';
      input.setCustomValidity('');
    },
  };
}

export interface ControlActions {
  /** Applies a value at once, in place of the last that was not finished. */
  readonly set: (value: unknown) => void;
  /** Makes what has been set one step of history. */
  readonly finish: () => void;
  /** A texture's control has no value of its own to set: it calls on the palette. */
  readonly activate: () => void;
}

export function createControl(field: Field, { set, finish, activate }: ControlActions): FieldControl {
  function choose(value: unknown): void {
    set(value);
    finish();
  }
  const { key: name, empty: placeholder = '' } = field;
  if (field.type === 'texture') return textureControl(field, activate);
  if (field.type === 'json') return jsonControl(field, choose);
  if (field.type === 'choice') {
    const options = Object.entries(field.choices).map(([value, label]) =>
      element('option', { value }, label),
    );
    const select = element('select', { name, onchange: () => choose(select.value) }, ...options);
    return { element: select, show: (value) => (select.value = value as string) };
  }
  if (field.type === 'flag') {
    const box = element('input', {
      type: 'checkbox',
      name,
      onchange: () => choose(box.checked || undefined),
    });
    return { element: box, show: (value) => (box.checked = value === true) };
  }

  const input = element('input', { type: field.type, name, placeholder, autocomplete: 'off' });
  if (field.type === 'number') Object.assign(input, { min: field.min, max: field.max, step: field.step });
  let shown: unknown;
  /** While the user types, the value from before they began. */
  let typing: { before: unknown } | undefined;
  function show(value: unknown): void {
    shown = value;
    if (!typing) input.value = String((value as string | number | undefined) ?? '');
  }
  input.oninput = () => {
    const { before } = (typing ??= { before: shown });
    set(
      (shown = field.type === 'number' ? readNumber(input, field, before) : input.value.trim() || undefined),
    );
  };
  input.onchange = input.onblur = () => {
    if (!typing) return;
    typing = undefined;
    show(shown);
    finish();
  };
  return { element: input, show };
}
