/** Returns a number that is in range, and throws an error that names any other. */
export function checked(name: string, value: unknown, min = -Infinity, max = Infinity): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    throw new RangeError(`The ${name} must be a finite number, not ${String(value)}`);
  }
  if (value < min || value > max)
    throw new RangeError(`The ${name} must be from ${min} to ${max}, not ${value}`);
  return value;
}

/** Throws an error that names any word that is not in the list. */
export function checkWord<Word extends string>(name: string, word: Word, words: readonly Word[]): Word {
  if (!words.includes(word))
    throw new RangeError(`The ${name} must be one of ${words.join(', ')}, not ${word}`);
  return word;
}
