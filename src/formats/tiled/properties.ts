// Custom properties. Other games give the same names other meanings, so a value that does not fit is only a warning.

import { dirname, isAbsolute, relative, resolve } from 'pathe';
import { expandColor } from '../../level/color.ts';
import { DOOR_KINDS, MAX_HEIGHT, type TextureName } from '../../level/level.ts';
import { needsImage } from '../draft.ts';
import { isImagePath } from '../images/decode-image.ts';
import { warningAt } from '../level-error.ts';
import { MAX_FAULTS } from '../limits.ts';
import { nearestWord, quote } from '../wording.ts';
import type { Project, Spot } from './tiled-file.ts';
import type { ObjectJson } from './tiled-schema.ts';

const COLLISION = /\b(colli[ds]\w*|solids?|obstacles?|block(ed|ing|ers?))\b/;
/** A name such as `Above Player` gives the order of drawing, and marks no start. */
const PLAYER = /^(?!.*\b(above|over|below|under|beneath|behind|front)\b).*\b(player|hero)\b/;
/** Names that hold a word for walls, and mean none: `NoCollision`, `Non-solid`, `Wall shadows`. */
const PASSABLE = /\bno[nt]?[\s-]*(colli[ds]|solid|block)|\bwall[\s-]+shadows?\b/;
/** The first word of `Wall lights` only says where they are. `Wall light` may as well be a pale wall. */
const MOUNT = /\b(wall|ceiling|floor|door)(?=[\s-]+lights\b)/;

const ROLES = {
  wall: [/\bwalls?\b/, COLLISION],
  ceiling: [/\bceilings?\b/],
  door: [/\bdoors?\b/],
  pane: [/\bpanes?\b/],
  sprite: [/\b(sprites?|props|items?|pickups?)\b/],
  floor: [/\bfloors?\b/],
  light: [/\blights?\b/],
  start: [/\bstart\b|^spawn\s*(point)?\s*$/, PLAYER],
};
export type Role = keyof typeof ROLES;

const HEIGHTS = [-MAX_HEIGHT, MAX_HEIGHT];
const NUMBERS = {
  ...{
    floorHeight: HEIGHTS,
    ceilingHeight: HEIGHTS,
    height: HEIGHTS,
    bottom: HEIGHTS,
    top: HEIGHTS,
    z: HEIGHTS,
  },
  ...{ size: [0, MAX_HEIGHT], angle: [-360, 360], open: [0, 1], shading: [0, 1], flicker: [0, 1] },
  ...{ intensity: [0, 4], radius: [0, 4096], fogDistance: [1, 4096] },
};
const TEXTURES = ['texture', 'wall', 'floor', 'ceiling', 'side', 'sky'] as const;
const COLORS = ['color', 'ambient', 'fog'] as const;
const NAMES = [...Object.keys(NUMBERS), ...TEXTURES, ...COLORS, 'kind', 'key', 'name', 'glow'];
const ROLE_NAMES = Object.keys(ROLES) as Role[];

export type Properties = Partial<
  Record<keyof typeof NUMBERS, number> &
    Record<(typeof TEXTURES | typeof COLORS)[number] | 'key' | 'name', string> & {
      kind: (typeof DOOR_KINDS)[number];
      glow: boolean;
      /** From the class, or from a property such as `solid` that is true. */
      role: Role;
    }
>;

const wordsOf = (label: string): string => label.replace(/(?<=[a-z])(?=[A-Z])|[\d_]/g, ' ').toLowerCase();

/** The role that a class or name gives, such as `Walls 2` or `playerStart`. */
export function roleOf(label = ''): Role | undefined {
  const words = wordsOf(label).replace(MOUNT, '');
  const roles = ROLE_NAMES.filter((role) => ROLES[role].some((pattern) => pattern.test(words)));
  return roles.find((role) => role !== 'wall' || !namesPassable(label));
}

/** Whether a name says nothing but "the start", as `player` does and `hero statue` does not. */
export const namesStart = (label = ''): boolean =>
  /^(player|hero|(player)?(start|spawn)(point)?)$/.test(wordsOf(label).replace(/[\s-]/g, ''));

/** Whether a layer is named for the places where the player, and perhaps others, appear. */
export const namesSpawns = (label = ''): boolean => /^spawn(s|[\s-]*points)\s*$/.test(wordsOf(label));

/** `Not solid` says so, but `Solid, not blocking light` does not. */
export function namesPassable(label = ''): boolean {
  const words = wordsOf(label);
  return PASSABLE.test(words) && !COLLISION.test(words.replace(PASSABLE, ''));
}

/** Whether a class or name marks what is solid, rather than how walls look. */
export const namesCollision = (label = ''): boolean =>
  COLLISION.test(wordsOf(label)) && !namesPassable(label);

/** `#rrggbb`, from Tiled's colours: they may lack the `#` and start with an alpha. */
export function colorOf(written = ''): string | undefined {
  const text = expandColor(written);
  return /^#?([0-9a-f]{2})?[0-9a-f]{6}$/i.test(text) ? `#${text.slice(-6).toLowerCase()}` : undefined;
}

/** Notes that the map uses an image, and names it by its path from the map's folder. */
export function useImage({ source, textures }: Project, written: string, spot: Spot): TextureName {
  const isFixed = isAbsolute(written) || /^[a-z][\w+-]+:/i.test(written);
  const name = isFixed ? written : relative(dirname(source.path), resolve(spot.folder, written));
  if (!textures.has(name)) textures.set(name, spot.place);
  return name;
}

/** A property's value, or what was expected instead. */
function readValue(name: string, text: string, useFile: () => TextureName): { value: unknown } | string {
  const is = (names: readonly string[]): boolean => names.includes(name);
  const lower = text.toLowerCase();
  if (name in NUMBERS) {
    const [min, max] = NUMBERS[name as keyof typeof NUMBERS];
    const value = name === 'open' && /^(true|false)$/.test(lower) ? Number(lower === 'true') : Number(text);
    return value >= min && value <= max ? { value } : `a number from ${min} to ${max}`;
  }
  if (is(COLORS) || (is(TEXTURES) && text.startsWith('#')))
    return colorOf(text) ? { value: colorOf(text) } : 'a colour';
  if (is(TEXTURES))
    return isImagePath(text)
      ? { value: useFile() }
      : needsImage(lower)
        ? 'a built-in texture, an image file or a colour'
        : { value: lower };
  if (name === 'kind')
    return DOOR_KINDS.some((kind) => kind === lower) ? { value: lower } : DOOR_KINDS.join(' or ');
  return { value: name === 'glow' ? lower === 'true' : text };
}

export function readProperties(
  project: Project,
  json: Pick<ObjectJson, 'type' | 'class' | 'properties'>,
  spot: Spot,
): Properties {
  const role = roleOf(json.class || json.type);
  const properties: Record<string, unknown> = role ? { role } : {};
  json.properties.forEach(({ name: written, value }, index) => {
    const text = typeof value === 'object' || value === undefined ? '' : `${value as string}`.trim();
    const at = spot.at('properties', index);
    const warn = (cause: string): unknown =>
      project.notes.length < MAX_FAULTS && project.notes.push(warningAt(at.place(), cause));
    const plain = written.replace(/[\s_-]/g, '').toLowerCase();
    const name = NAMES.find((each) => each.toLowerCase() === plain);
    if (/^(true|false)$/i.test(text) && roleOf(written)) {
      if (text.toLowerCase() === 'true') properties.role ??= roleOf(written);
    } else if (name && text) {
      const result = readValue(name, text, () => useImage(project, text, at));
      if (typeof result !== 'string') properties[name] = result.value;
      else warn(`the property ${quote(written)} is ignored: expected ${result}, found ${quote(text)}`);
    } else if (!name && plain.length > 'height'.length + 2) {
      // Short names are near too many words that games use for themselves.
      const meant = nearestWord(plain, NAMES);
      if (meant) warn(`the property ${quote(written)} is ignored; did you mean "${meant}"?`);
    }
  });
  return properties;
}
