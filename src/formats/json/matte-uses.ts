// Visits the textures of all that cannot reflect: the sky, doors, panes, segments, decals and sprites.

import type { TextureName } from '../../level/level.ts';
import type { LevelJson } from '../level-schema.ts';
import type { JsonPath } from './validate.ts';

/** `what` names the thing in a message. A name that `visit` returns replaces the texture. */
type Visit = (texture: TextureName, path: JsonPath, what: string) => TextureName | void;

export function visitMatteUses(json: Omit<LevelJson, 'map'>, visit: Visit): void {
  function use(owner: object | undefined, path: JsonPath, key: string, what: string): void {
    const names = owner as Record<string, TextureName | undefined> | undefined;
    const name = names?.[key] && visit(names[key], [...path, key], what);
    if (name) names[key] = name;
  }
  use(json, [], 'sky', 'the sky');
  for (const [symbol, cell] of Object.entries(json.legend ?? {})) {
    use(cell, ['legend', symbol], 'pane', 'a pane');
    use(cell.door, ['legend', symbol, 'door'], 'texture', 'a door');
  }
  json.segments?.forEach((segment, index) => {
    for (const key of ['wall', 'lid']) use(segment, ['segments', index], key, 'a segment');
  });
  json.decals?.forEach((decal, index) => use(decal, ['decals', index], 'texture', 'a decal'));
  json.sprites?.forEach((sprite, index) => use(sprite, ['sprites', index], 'texture', 'a sprite'));
}
