import { isColor } from '../../level/color.ts';
import type { Color, TextureName } from '../../level/level.ts';
import { LevelError, type Place } from '../level-error.ts';
import { quote } from '../wording.ts';
import type { Setting, Warn } from './cub-lines.ts';

/** A texture or colour that the scene sets, and where. */
export interface Surface {
  readonly texture: TextureName;
  readonly place: Place;
}

const WALL_KEYS = ['NO', 'SO', 'WE', 'EA'];
const COLOR_KEYS = ['F', 'C'];
/** A dialect's floor and ceiling textures, which it sets beside the colours. */
const TEXTURE_KEYS = ['FT', 'ST'];
const SPRITE_KEY = /^(S[PUC]?|\d)$/;
const DOOR_KEY = /^(D|DO|DOOR)$/;

function readColor({ key, value, valuePlace }: Setting): Color {
  if (isColor(value)) return value;
  const parts = value.split(value.includes(',') ? ',' : /\s+/);
  if (parts.length !== 3)
    throw new LevelError(`${key} needs three numbers, R,G,B, but has ${quote(value)}`, valuePlace);
  let searched = 0;
  const bytes = parts.map((part) => {
    const number = part.trim();
    const offset = value.indexOf(number, searched);
    searched = offset + number.length + 1;
    if (/^\+?\d+$/.test(number) && Number(number) <= 255) return Number(number).toString(16).padStart(2, '0');
    const cause = `${key} needs numbers from 0 to 255, but has ${number ? quote(number) : 'an empty part'}`;
    throw new LevelError(cause, { ...valuePlace, column: (valuePlace.column ?? 1) + offset });
  });
  return `#${bytes.join('')}`;
}

/** A path may hold spaces, so it ends at its extension. Dialects list animation frames after it. */
function readPath({ value, valuePlace }: Setting, warn: Warn): TextureName {
  const unquoted = value.replace(/^(["'])(.+)\1$/, '$2');
  const end = /(?<=\.(?:xpm|png))\s/i.exec(unquoted)?.index;
  if (end !== undefined) warn(valuePlace, `${quote(unquoted.slice(end).trim())} after the path is ignored`);
  return unquoted.slice(0, end);
}

function readTexture(setting: Setting, warn: Warn): TextureName {
  const { key, value, keyPlace } = setting;
  const takesColor = COLOR_KEYS.includes(key);
  if (value === '')
    throw new LevelError(`${key} needs ${takesColor ? 'a colour' : 'a texture path'}`, keyPlace);
  const isPath = !takesColor || /[\\/]|\.[a-z]{3}/i.test(value);
  return isPath ? readPath(setting, warn) : readColor(setting);
}

function noteUnused({ key, value, keyPlace, valuePlace }: Setting, warn: Warn): void {
  if (key === 'R') {
    // The window decides the size of the frame, so a sound resolution needs no remark.
    if (!/^0*[1-9]\d*\s+0*[1-9]\d*$/.test(value))
      warn(valuePlace, `R needs a width and a height above 0, but has ${quote(value)}; it is ignored`);
  } else if (SPRITE_KEY.test(key)) warn(keyPlace, `${key} is ignored: sprites are not drawn`);
  else if (DOOR_KEY.test(key)) warn(keyPlace, `${key} is ignored: doors are not drawn`);
  else warn(keyPlace, `unknown setting ${quote(key)} is ignored`);
}

/** The surfaces that a scene sets, by identifier. */
export function readSettings(settings: readonly Setting[], file: string, warn: Warn): Map<string, Surface> {
  const surfaces = new Map<string, Surface>();
  for (const setting of settings) {
    const { key, keyPlace, valuePlace } = setting;
    if (![...WALL_KEYS, ...COLOR_KEYS, ...TEXTURE_KEYS].includes(key)) {
      noteUnused(setting, warn);
      continue;
    }
    const texture = readTexture(setting, warn);
    const first = surfaces.get(key);
    if (!first) {
      surfaces.set(key, { texture, place: valuePlace });
      continue;
    }
    // Repeated textures are the frames of an animation in some dialects. Two colours have no meaning.
    const cause = `${key} is already set on line ${first.place.line}`;
    if (isColor(texture) && texture !== first.texture)
      throw new LevelError(`${cause}, differently`, keyPlace);
    warn(keyPlace, `${cause}; the first is used`);
  }
  const missing = [...WALL_KEYS, ...COLOR_KEYS].filter((key) => !surfaces.has(key));
  if (missing.length > 0)
    warn({ file }, `the scene does not set ${missing.join(', ')}; built-in textures stand in`);
  return surfaces;
}
