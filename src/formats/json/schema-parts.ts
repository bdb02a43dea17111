// Valibot schemas with our own error messages, from which the level and Tiled schemas are built.

import * as v from 'valibot';
import { nearestWord, quote } from '../wording.ts';

/** Makes a message such as `expected a list, found 3`. */
export const expected = (what: string) => (issue: v.BaseIssue<unknown>) =>
  `expected ${what}, found ${typeof issue.input === 'string' ? quote(issue.input) : issue.received}`;

/** An object with these keys and no others. */
export function object<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const keys = Object.keys(entries).filter((key) => key !== '$schema');
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'Object') return expected(`an object (its keys are ${keys.join(', ')})`)(issue);
    if (issue.expected !== 'never') return `the key ${issue.expected} is missing`;
    const meant = nearestWord(String(issue.input), keys);
    const hint = meant ? `did you mean "${meant}"?` : `the keys here are ${keys.join(', ')}`;
    return `unknown key ${quote(String(issue.input))}; ${hint}`;
  });
}

export function list<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<readonly v.InferInput<Item>[]> {
  return v.array(item, expected('a list'));
}

/** A list with a limit on its length. */
export function longList<Item extends v.GenericSchema>(
  item: Item,
  limit: number,
): v.GenericSchema<readonly v.InferInput<Item>[]> {
  // The length comes first, so that a list that is too long is refused before its items are read.
  const notTooLong = (input: unknown): boolean => !Array.isArray(input) || input.length <= limit;
  return v.pipe(
    v.custom<readonly v.InferInput<Item>[]>(notTooLong, `the list is over the limit of ${limit} items`),
    v.array(item, expected('a list')),
    v.maxLength(limit),
  );
}

/** One of some words, in any letter case. */
export function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<Word> {
  const message = expected(words.map(quote).join(' or '));
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(words, message)) as v.GenericSchema<
    unknown,
    Word
  > as v.GenericSchema<Word>;
}

export function between(min: number, max: number): v.GenericSchema<number> {
  const message = expected(`a number from ${min} to ${max}`);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}
