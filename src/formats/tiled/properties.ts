// Custom properties. Other games give the same names other meanings, so a value that does not fit is only a warning.

import { dirname, isAbsolute, relative, resolve } from 'pathe';
import { expandColor } from '../../level/color.ts';
import { DOOR_KINDS, MAX_HEIGHT, type TextureName } from '../../level/level.ts';
import { needsImage } from '../draft.ts';
import { isImagePath } from '../images/decode-image.ts';
import { warningAt } from '../level-error.ts';
import { MAX_FAULTS } from '../limits.ts';
import { nearestWord, quote } from '../wording.ts';
import { roleOf, type TiledRole } from './names.ts';
import type { MapContext, FileNode } from './tiled-file.ts';
import type { ObjectJson } from './tiled-schema.ts';

const HEIGHTS = [-MAX_HEIGHT, MAX_HEIGHT];
/** The range of each numeric property. */
// prettier-ignore
const NUMBERS = {
  floorHeight: HEIGHTS, ceilingHeight: HEIGHTS, height: HEIGHTS, bottom: HEIGHTS, top: HEIGHTS, z: HEIGHTS,
  size: [0, MAX_HEIGHT], angle: [-360, 360], open: [0, 1], shading: [0, 1], flicker: [0, 1],
  intensity: [0, 4], radius: [0, 4096], fogDistance: [1, 4096],
};
const TEXTURES = ['texture', 'wall', 'floor', 'ceiling', 'side', 'sky'] as const;
const COLORS = ['color', 'ambient', 'fog'] as const;
const NAMES = [...Object.keys(NUMBERS), ...TEXTURES, ...COLORS, 'kind', 'key', 'name', 'glow'];

export type Properties = Partial<
  Record<keyof typeof NUMBERS, number> &
    Record<(typeof TEXTURES | typeof COLORS)[number] | 'key' | 'name', string> & {
      kind: (typeof DOOR_KINDS)[number];
      glow: boolean;
      /** From the class, or from a property such as `solid` that is true. */
      role: TiledRole;
    }
>;

/** `#rrggbb`, from Tiled's colours: they may lack the `#` and start with an alpha. */
export function colorOf(written = ''): string | undefined {
  const text = expandColor(written);
  return /^#?([0-9a-f]{2})?[0-9a-f]{6}$/i.test(text) ? `#${text.slice(-6).toLowerCase()}` : undefined;
}

/** Notes that the map uses an image, and names it by its path from the map's folder. */
export function useImage(
  { source, textures, embedded }: MapContext,
  written: string,
  node: FileNode,
): TextureName {
  if (written.startsWith('data:') && !embedded.has(written))
    embedded.set(written, `embedded/${embedded.size + 1}.png`);
  const isFixed = isAbsolute(written) || /^[a-z][\w+-]+:/i.test(written);
  const name =
    embedded.get(written) ??
    (isFixed ? written : relative(dirname(source.path), resolve(node.folder, written)));
  if (!textures.has(name)) textures.set(name, node.place);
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
  context: MapContext,
  json: Pick<ObjectJson, 'type' | 'class' | 'properties'>,
  node: FileNode,
): Properties {
  const role = roleOf(json.class || json.type);
  const properties: Record<string, unknown> = role ? { role } : {};
  json.properties.forEach(({ name: written, value }, index) => {
    const text = typeof value === 'object' || value === undefined ? '' : `${value as string}`.trim();
    const at = node.at('properties', index);
    const warn = (cause: string): unknown =>
      context.diagnostics.length < MAX_FAULTS && context.diagnostics.push(warningAt(at.place(), cause));
    const plain = written.replace(/[\s_-]/g, '').toLowerCase();
    const name = NAMES.find((each) => each.toLowerCase() === plain);
    if (/^(true|false)$/i.test(text) && roleOf(written)) {
      if (text.toLowerCase() === 'true') properties.role ??= roleOf(written);
    } else if (name && text) {
      const result = readValue(name, text, () => useImage(context, text, at));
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
