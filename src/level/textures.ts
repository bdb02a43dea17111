// From a texture's name to its picture.

import { cached } from './cached.ts';
import { isColor, parseColor } from './color.ts';
import {
  SKY,
  type Bitmap,
  type CellType,
  type Finish,
  type Level,
  type TextureName,
  type TextureSet,
} from './level.ts';
import { clamp } from './scalar.ts';

/** An `image` may name directions, which may hold animations, which hold pictures. This also ends any loop of names. */
const MAX_NESTING = 3;

export interface BuiltIns {
  picture(name: TextureName): Bitmap | undefined;
  set(name: TextureName): TextureSet | undefined;
}

/** Injected by the loaders: importing the built-in art here would add a fifth to the renderer's bundle. */
let builtIns: BuiltIns | undefined;

export function provideBuiltIns(art: BuiltIns): void {
  builtIns = art;
}

export function textureSetOf(level: Level, name: TextureName): TextureSet | undefined {
  return level.textures.get(name) ?? (level.images.has(name) ? undefined : builtIns?.set(name));
}

/** The picture that a name shows at a time, seen from `turns` clockwise of straight in front. */
export function pictureOf(level: Level, name: TextureName, time: number, turns = 0): TextureName {
  for (let nesting = 0; nesting < MAX_NESTING; nesting++) {
    const set = textureSetOf(level, name);
    if (!set) break;
    const names = membersOf(set);
    let index = 'frames' in set ? Math.floor(time * set.fps) : Math.round(turns * names.length);
    if ('frames' in set && !set.loop) index = clamp(index, 0, names.length - 1);
    name = names[((index % names.length) + names.length) % names.length];
  }
  return name;
}

export function membersOf(set: TextureSet): readonly TextureName[] {
  return 'image' in set ? [set.image] : 'frames' in set ? set.frames : set.directions;
}

/** A texture's `reflect`, `ripple` and `glow`. An entry with `image` inherits those of the entry that it names. */
export function finishOf(level: Level, name: TextureName): Finish {
  const set = textureSetOf(level, name);
  return set && 'image' in set ? { ...textureSetOf(level, set.image), ...set } : (set ?? {});
}

/** The views that a name has from all round, if it has several. */
export function directionsOf(level: Level, name: TextureName): readonly TextureName[] | undefined {
  const own = textureSetOf(level, name);
  const set = own && 'image' in own ? textureSetOf(level, own.image) : own;
  return set && 'directions' in set ? set.directions : undefined;
}

/** Whether the picture that a name shows depends on the time. */
export function isAnimated(level: Level, name: TextureName, nesting = 0): boolean {
  const set = nesting < MAX_NESTING ? textureSetOf(level, name) : undefined;
  return (
    !!set && ('frames' in set || membersOf(set).some((member) => isAnimated(level, member, nesting + 1)))
  );
}

/** Every picture that a name can show. */
export function picturesOf(level: Level, name: TextureName, nesting = 0): TextureName[] {
  const set = nesting < MAX_NESTING ? textureSetOf(level, name) : undefined;
  return set ? membersOf(set).flatMap((member) => picturesOf(level, member, nesting + 1)) : [name];
}

export function bitmapOf(level: Level, picture: TextureName): Bitmap {
  const bitmap =
    level.images.get(picture) ??
    (isColor(picture)
      ? { width: 1, height: 1, data: Uint8Array.of(...parseColor(picture), 255) }
      : builtIns?.picture(picture));
  if (bitmap) return bitmap;
  const hint = builtIns ? '' : '; if it is a built-in one, call useBuiltInTextures() first';
  throw new RangeError(`The level has no texture "${picture}"${hint}`);
}

/** Throws unless the level has every picture that a name can show. JavaScript callers may omit the name. */
export function checkTexture(level: Level, name: TextureName = ''): void {
  for (const picture of picturesOf(level, name)) bitmapOf(level, picture);
}

export const hasAlpha = /* @__PURE__ */ cached(({ data }: Bitmap): boolean => {
  for (let i = 3; i < data.length; i += 4) if (data[i] !== 255) return true;
  return false;
});

/** Whether sight and light pass through a thin wall with this texture. */
export function isSeeThrough(level: Level, name: TextureName): boolean {
  return picturesOf(level, name).some((picture) => hasAlpha(bitmapOf(level, picture)));
}

/** The textures that a cell type names. A ceiling that is `SKY` is none. */
export function texturesOfCell(type: CellType): TextureName[] {
  if (type.kind === 'wall') return [type.north, type.south, type.east, type.west, type.top];
  const { floor, ceiling, side, pane, door } = type;
  const optional = [side, pane, door?.texture, door?.frame].filter((name) => name !== undefined);
  return ceiling === SKY ? [floor, ...optional] : [floor, ceiling, ...optional];
}
