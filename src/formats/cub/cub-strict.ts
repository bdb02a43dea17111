// Checks a scene against the "subject", which is 42's word for the text of the cub3D assignment.
// The rules are those of the current subject, or of the 2020 one if `R` or `S` is set.

import { errorAt, type Diagnostic } from '../level-error.ts';
import { firstFaults, MAX_FAULTS } from '../limits.ts';
import { quote } from '../wording.ts';
import { cellsOf, findPlayer, type CubLayout } from './cub-layout.ts';
import { findLeaks } from './cub-leaks.ts';
import type { SceneLines, Setting } from './cub-lines.ts';
import {
  COLOR_KEYS,
  faultOfResolution,
  holdsFolder,
  holdsPath,
  lacksValue,
  readColor,
  REQUIRED_KEYS,
  splitPaths,
  within,
} from './cub-values.ts';

const KEYS_2020 = ['R', 'S'];

function faultOfValue(setting: Setting): Diagnostic | undefined {
  const { key, value, valuePlace } = setting;
  if (value === '') return lacksValue(setting);
  if (key === 'R') {
    const fault = faultOfResolution(setting);
    return fault ? errorAt(valuePlace, fault) : undefined;
  }
  if (COLOR_KEYS.includes(key)) {
    if (holdsPath(setting))
      return errorAt(valuePlace, `${key} needs a colour, R,G,B; a texture is for the bonus only`);
    const color = readColor(setting, value.split(','), /^\d+$/);
    return typeof color === 'string' ? undefined : color;
  }
  if (holdsFolder(setting)) return errorAt(valuePlace, `${key} names a folder, not an image`);
  // Only an extension shows that a space belongs to the path.
  const [first] = splitPaths(value).paths;
  const end = /\.(xpm|png)$/i.test(first) && value.startsWith(first) ? first.length : value.search(/\s|$/);
  const rest = value.slice(end).trimStart();
  const cause = `${key} takes one path, but ${quote(rest)} follows it`;
  return rest ? errorAt(within(setting, value.length - rest.length), cause) : undefined;
}

function checkSettings({ file, settings, rows }: SceneLines, keys: readonly string[]): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const lineOf = new Map<string, number>();
  for (const setting of settings) {
    const { key, writtenKey, value, keyPlace, valuePlace } = setting;
    const fault = (cause: string): number => diagnostics.push(errorAt(keyPlace, cause));
    if (!keys.includes(key)) {
      fault(`unknown identifier ${quote(writtenKey)}; the subject has ${keys.join(', ')}`);
      continue;
    }
    if (writtenKey !== key) fault(`the identifier ${quote(writtenKey)} must be in capitals`);
    if (value && valuePlace.column === keyPlace.column + key.length)
      diagnostics.push(errorAt(valuePlace, `${key} needs a space before its value`));
    if (lineOf.has(key)) fault(`${key} is already set on line ${lineOf.get(key)}`);
    else lineOf.set(key, keyPlace.line);
    if (keyPlace.line > rows[0]?.line)
      fault(`the map must come last, but ${key} is set after it starts on line ${rows[0].line}`);
    const wrongValue = faultOfValue(setting);
    if (wrongValue) diagnostics.push(wrongValue);
  }
  for (const key of keys.filter((each) => !lineOf.has(each))) {
    const why = KEYS_2020.includes(key)
      ? '; the 2020 subject needs both R and S, and the current one allows neither'
      : '';
    diagnostics.push(
      errorAt({ file, line: rows[0]?.line, column: rows[0] && 1 }, `${key} is not set before the map${why}`),
    );
  }
  return firstFaults(diagnostics);
}

function checkGrid({ file, rows, gaps }: SceneLines, layout: CubLayout, open: string): Diagnostic[] {
  if (rows.length === 0) return [errorAt({ file }, 'the scene has no map')];
  const top = { file, line: rows[0].line, column: 1 };
  const diagnostics = [
    ...gaps.map((place) =>
      errorAt(
        place,
        `a blank line splits the map, which goes on at line ${rows.find(({ line }) => line > (place.line ?? 0))?.line}`,
      ),
    ),
    ...layout.tabs.map((place) => errorAt(place, 'the map may hold spaces, but no tabs')),
    ...(layout.isSpaced
      ? [errorAt(top, 'the map has a space between its cells, as only the 2019 subject allowed')]
      : []),
  ];
  const symbols = [...open.replace('0', '01')].join(', ');
  let count = 0;
  for (const { symbol, x, y } of cellsOf(layout, new RegExp(`[^ 1${open}]`, 'g'))) {
    const cause = `${quote(symbol)} is not a map character; the subject has ${symbols}`;
    diagnostics.push(errorAt(layout.placeOf(x, y), cause));
    if (++count === MAX_FAULTS) break;
  }
  const player = findPlayer(layout, diagnostics);
  if (!player) diagnostics.push(errorAt(top, 'the map has no player (N, S, E or W)'));
  // A foreign character has its own fault, and counts as a wall so that it causes no second one.
  return [
    ...diagnostics,
    ...findLeaks({ layout, player, isOpen: (symbol) => open.includes(symbol) }, 'error'),
  ];
}

export function checkStrictly(scene: SceneLines, layout: CubLayout): Diagnostic[] {
  const { settings, strays, comments } = scene;
  const is2020 = settings.some(({ key }) => KEYS_2020.includes(key));
  // An `S` alone may as well be a misspelt `SO`, which says nothing of the subject.
  const isMisspelt = !settings.some(({ key }) => key === 'R' || key === 'SO');
  return [
    ...checkSettings(scene, is2020 && !isMisspelt ? [...REQUIRED_KEYS, ...KEYS_2020] : REQUIRED_KEYS),
    ...comments.map((place) => errorAt(place, 'the subject has no comments')),
    ...strays.map(({ text, place }) =>
      errorAt(place, `${quote(text)} is neither a setting nor a row of the map`),
    ),
    ...checkGrid(scene, layout, is2020 ? '02NSEW' : '0NSEW'),
  ];
}
