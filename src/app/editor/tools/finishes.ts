// Gives surfaces a finish. Each keeps its picture, under the name of an entry in the level's `textures`.

import { finishOf, SKY, type CellType, type Finish, type Level, type TextureName } from '../../../index.ts';
import type { Brush } from '../model/cells.ts';
import type { Doc } from '../model/doc.ts';
import { addTextureEntry } from '../model/whole-level.ts';
import { isBanded, isOverhead, keyOfFace, type CellFace } from './brushes.ts';
import type { Values } from './fields.ts';

const WALL_KEYS = ['north', 'south', 'east', 'west', 'top'];

const wordsFor = ({ reflect, ripple, glow }: Finish): string[] =>
  [reflect && `reflect ${reflect}`, reflect && ripple && `ripple ${ripple}`, glow && 'glow'].filter(
    (word) => typeof word === 'string',
  );

/** The name of a texture's picture with exactly this finish. The level gains an entry if it needs one. */
export function withFinish(doc: Doc, name: TextureName, finish: Finish): TextureName {
  const entry = doc.level.textures.get(name);
  const image = entry && 'image' in entry ? entry.image : name;
  const words = wordsFor(finish).join(', ');
  const has = (each: TextureName): boolean => wordsFor(finishOf(doc.level, each)).join(', ') === words;
  if (has(name)) return name;
  if (has(image)) return image;
  const { reflect = 0, ripple = 0, glow = false } = finish;
  let made = `${words || 'matte'}: ${image}`;
  while (doc.level.images.has(made) || (doc.level.textures.has(made) && !has(made))) made += '+';
  if (!doc.level.textures.has(made))
    addTextureEntry(doc, made, { image, reflect, ripple: reflect && ripple, glow });
  return made;
}

/** The texture under one of a cell's keys. With no `side`, a room's steps show its floor and its lintels its ceiling. */
function textureAt(type: CellType, key: string, overhead = false): TextureName {
  const names = type as unknown as Record<string, TextureName | undefined>;
  return names[key] ?? (names[overhead ? 'ceiling' : 'floor'] as TextureName);
}

/** The keys that hold a choice of the tool's "Paint on" field. */
function keysOf(type: CellType, surface: unknown): string[] {
  if (type.kind === 'wall') return surface === 'wall' || surface === 'either' ? WALL_KEYS : [];
  if (surface === 'wall' || (surface === 'ceiling' && type.ceiling === SKY)) return [];
  if (surface === 'side' && isBanded(type)) return ['floor', 'ceiling'];
  return [surface === 'either' ? 'floor' : (surface as string)];
}

function finishKey(doc: Doc, type: CellType, key: string, finish: Finish, overhead?: boolean): CellType {
  const before = textureAt(type, key, overhead);
  const after = withFinish(doc, before, finish);
  return after === before ? type : { ...type, [key]: after };
}

export function finishBrush(doc: Doc, { surface, ...finish }: Values): Brush {
  return (type) => keysOf(type, surface).reduce((result, key) => finishKey(doc, result, key, finish), type);
}

/** For a click on one face in the 3D view. */
export function finishFaceBrush(doc: Doc, face: CellFace, finish: Finish): Brush {
  return (type) => {
    const key = keyOfFace(type, face);
    return key ? finishKey(doc, type, key, finish, isOverhead(face)) : type;
  };
}

export function sampleFinish(level: Level, type: CellType, surface: unknown): Values | false {
  const keys = keysOf(type, surface);
  if (keys.length === 0) return false;
  const finishes = keys.map((key) => finishOf(level, textureAt(type, key)));
  const { reflect, ripple, glow } = finishes.find((finish) => wordsFor(finish).length > 0) ?? {};
  return { surface, reflect, ripple, glow };
}
