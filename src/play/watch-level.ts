// Tells whether a level looks any different. Edits are in its journal, but sprites and lights are plain objects
// that a game changes as it likes, so those within the field of view are compared with how they last were.

import { builtInTexture } from '../art/built-in.ts';
import { changesOf, tracked } from '../level/changes.ts';
import type { Camera, Level, Sprite, TextureName } from '../level/level.ts';
import { pictureOf, textureSetOf } from '../level/textures.ts';
import { turnsOf } from '../scene/sky.ts';
import { cos, sin } from '../sim/angles.ts';

/** Call it once per frame. Returns whether anything that may show has changed since the last call. */
export type LevelWatch = (level: Level, camera: Required<Camera>, time: number) => boolean;

/** The sets of pictures on a level's cells, segments and decals. */
const animationsOf = /* @__PURE__ */ tracked(
  (level) => {
    const names = new Set<TextureName>();
    const used = new Uint8Array(level.cellTypes.length);
    for (let i = 0; i < level.cells.length; i++) used[level.cells[i]] = 1;
    for (const thing of [...level.cellTypes.filter((_, i) => used[i]), ...level.segments, ...level.decals])
      addSets(level, names, thing);
    return names;
  },
  (names, change, level) => {
    if (change.kind === 'added') addSets(level, names, change.thing);
    if (change.kind === 'cell')
      addSets(level, names, level.cellTypes[level.cells[change.y * level.width + change.x]]);
    return change.kind !== 'texture';
  },
);

function addSets(level: Level, names: Set<TextureName>, thing: object): void {
  for (const [key, value] of Object.entries(thing) as [string, unknown][]) {
    if (key === 'door' && value) addSets(level, names, value);
    else if (typeof value === 'string' && textureSetOf(level, value)) names.add(value);
  }
}

export function createLevelWatch(): LevelWatch {
  const numbers: number[] = [];
  const names: (string | undefined)[] = [];
  /** The eye, and the inward normals of the view's left and right edges. */
  const wedge = { x: 0, y: 0, leftX: 0, leftY: 0, rightX: 0, rightY: 0 };
  let numberCount = 0;
  let nameCount = 0;
  let changed = false;

  function note(value = NaN): void {
    changed ||= !Object.is(numbers[numberCount], value);
    numbers[numberCount++] = value;
  }

  function noteName(value?: string): void {
    changed ||= names[nameCount] !== value;
    names[nameCount++] = value;
  }

  /** What is not a number is in view, so that drawing it reports the fault. */
  function isOutside({ x, y }: { x: number; y: number }, radius: number): boolean {
    const east = x - wedge.x;
    const south = y - wedge.y;
    return (
      east * wedge.leftX + south * wedge.leftY < -radius ||
      east * wedge.rightX + south * wedge.rightY < -radius
    );
  }

  function noteSprite(level: Level, sprite: Sprite, time: number): void {
    const turns = turnsOf(wedge.y - sprite.y, wedge.x - sprite.x) - (sprite.angle ?? 0) / 360;
    const picture = pictureOf(level, sprite.texture, time - (sprite.since ?? 0), turns);
    const bitmap = level.images.get(picture) ?? builtInTexture(picture);
    if (isOutside(sprite, ((sprite.size ?? 1) * (bitmap ? bitmap.width / bitmap.height : 1)) / 2)) return;
    noteName(picture);
    note(sprite.x);
    note(sprite.y);
    note(sprite.z);
    note(sprite.size);
    note(sprite.opacity);
    note(sprite.glow ? 1 : 0);
  }

  return (level, { x, y, angle, fov }, time) => {
    const total = numberCount;
    changed = false;
    numberCount = nameCount = 0;
    wedge.x = x;
    wedge.y = y;
    wedge.leftX = cos(angle - fov / 2 + 90);
    wedge.leftY = sin(angle - fov / 2 + 90);
    wedge.rightX = cos(angle + fov / 2 - 90);
    wedge.rightY = sin(angle + fov / 2 - 90);

    note(changesOf(level).revision);
    note(level.shading);
    note(level.fog?.distance);
    noteName(level.fog?.color);
    noteName(level.ambient);
    noteName(level.background);
    noteName(level.sky && pictureOf(level, level.sky, time));
    for (const name of animationsOf(level)) noteName(pictureOf(level, name, time));
    for (const sprite of level.sprites) noteSprite(level, sprite, time);
    for (const light of level.lights) {
      if (isOutside(light, light.radius)) continue;
      noteName(light.color);
      note(light.x);
      note(light.y);
      note(light.z);
      note(light.radius);
      note(light.intensity);
      note(light.flicker);
      note(light.flicker ? time : 0);
    }
    return changed || numberCount !== total;
  };
}
