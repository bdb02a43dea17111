// The settings of a scene and of its bonus dialects, read leniently.

import { isColor } from '../../level/color.ts';
import type { TextureName } from '../../level/level.ts';
import { errorAt, warningAt, type Diagnostic, type SourceLocation } from '../level-error.ts';
import { quote } from '../wording.ts';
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

/** A colour, or the frames of a texture, each with where it is set. */
export type CubSurface = Map<TextureName, SourceLocation>;

/** Surfaces by identifier. What a symbol of the grid shows is under that symbol, such as `2`, `X` or `B_X`. */
export type Surfaces = ReadonlyMap<string, CubSurface>;

/** Dialects' names for the same thing. `FT` and `CT` are textures that they set beside the colours. */
const ALIASES = new Map(
  Object.entries({
    D: 'DOOR',
    DO: 'DOOR',
    DR: 'DOOR',
    FLOOR: 'FT',
    ST: 'CT',
    CEILING: 'CT',
    SP: 'S',
    SPRITE: 'S',
    SU: '3',
    SC: '4',
  }),
);
const KNOWN_KEYS = [...REQUIRED_KEYS, 'FT', 'CT', 'DOOR', 'S'];

/** Brings `SP 3 path`, `S3 path` and the aliases to one form. The first two become the key `SP3`. */
function normalised(setting: Setting): Setting {
  const { key, value, valuePlace } = setting;
  // A prefix before the name of a setting, as in `B_DOOR`, means nothing.
  const bare = key.replace(/^\w+_(?=D$|\w\w)/, '');
  if (bare !== key && KNOWN_KEYS.includes(ALIASES.get(bare) ?? bare))
    return normalised({ ...setting, key: bare });
  const numbered = key === 'SP' ? /^(\d+)\s+/.exec(value) : null;
  if (!numbered) return { ...setting, key: ALIASES.get(key) ?? key.replace(/^S(?=\d$)/, 'SP') };
  const { length } = numbered[0];
  return {
    ...setting,
    key: `SP${numbered[1]}`,
    value: value.slice(length),
    valuePlace: { ...valuePlace, column: valuePlace.column + length },
  };
}

function readFrames(setting: Setting, diagnostics: Diagnostic[]): [TextureName, SourceLocation][] {
  const { key, value, valuePlace } = setting;
  if (value === '') {
    diagnostics.push(lacksValue(setting));
    return [];
  }
  if (COLOR_KEYS.includes(key) && !holdsPath(setting)) {
    const color = isColor(value)
      ? value
      : readColor(setting, value.split(value.includes(',') ? ',' : /\s+/), /^\+?\d+$/);
    if (typeof color === 'string') return [[color, valuePlace]];
    diagnostics.push(color);
    return [];
  }
  if (holdsFolder(setting)) {
    diagnostics.push(
      warningAt(valuePlace, `${key} names a folder, not an image; a built-in texture stands in`),
    );
    return [];
  }
  const { paths, rest } = splitPaths(value);
  if (rest)
    diagnostics.push(
      warningAt(within(setting, value.length - rest.length), `${quote(rest)} after the path is ignored`),
    );
  return paths.map((path, index) => [path, within(setting, index === 0 ? 0 : value.indexOf(path))]);
}

export function readSettings({ file, settings }: SceneLines, diagnostics: Diagnostic[]): Surfaces {
  const surfaces = new Map<string, CubSurface>();
  for (const setting of settings.map(normalised)) {
    const { key, keyPlace, valuePlace } = setting;
    if (key === 'R') {
      // The window decides the size of the frame, so a valid resolution is ignored silently.
      const fault = faultOfResolution(setting);
      if (fault) diagnostics.push(warningAt(valuePlace, `${fault}; it is ignored`));
      continue;
    }
    if (!KNOWN_KEYS.includes(key) && !(/^(.|SP\d+|\w+_[^01NSEW])$/.test(key) && holdsPath(setting))) {
      diagnostics.push(warningAt(keyPlace, `unknown setting ${quote(key)} is ignored`));
      continue;
    }
    const surface = surfaces.get(key) ?? new Map<TextureName, SourceLocation>();
    surfaces.set(key, surface);
    // Setting a texture again adds an animation frame. Setting a second colour is an error.
    for (const [texture, place] of readFrames(setting, diagnostics)) {
      const [first] = surface;
      const earlier = surface.get(texture);
      if (earlier) {
        if (earlier.line !== place.line)
          diagnostics.push(warningAt(keyPlace, `${key} is already set on line ${earlier.line}`));
      } else if (first && isColor(texture) && isColor(first[0])) {
        diagnostics.push(errorAt(keyPlace, `${key} is already set on line ${first[1].line}, differently`));
      } else {
        surface.set(texture, place);
      }
    }
  }
  const missing = REQUIRED_KEYS.filter((key) => !surfaces.has(key) && !surfaces.has(`${key}T`));
  if (missing.length > 0)
    diagnostics.push(
      warningAt({ file }, `the scene does not set ${missing.join(', ')}; built-in textures stand in`),
    );
  return surfaces;
}
