import { closest, distance } from 'fastest-levenshtein';

export const LEVEL_KINDS = 'JSON, cub3D, Tiled, or a grid in text, source code or a picture';

const MAX_QUOTED = 80;

/** A user's text for a message: in quotes, with control characters visible, and not too long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text);
}

export const missingTexture = (name: string): string => `texture ${quote(name)} was not found`;

/** Such as `1 file` or `2 files`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const MAX_LISTED = 8;

/** The first items of a list, for a message. */
export function listOf(items: readonly string[], most = MAX_LISTED): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

const sortLetters = (word: string): string => [...word].sort().join('');

/** The known word that a mistyped one was probably meant to be. */
export function nearestWord(word: string, known: readonly string[], maxDistance = 3): string | undefined {
  const lowered = known.map((option) => option.toLowerCase());
  const typed = word.slice(0, MAX_QUOTED).toLowerCase();
  // Anagrams match first: a transposition has a Levenshtein distance of 2, too much for a short word.
  const swapped = lowered.findIndex((option) => sortLetters(option) === sortLetters(typed));
  if (swapped >= 0) return known[swapped];
  const nearest = closest(typed, lowered);
  const allowed = Math.min(maxDistance, Math.floor(typed.length / 2));
  return distance(typed, nearest) <= allowed ? known[lowered.indexOf(nearest)] : undefined;
}
