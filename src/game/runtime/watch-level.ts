// Tells whether a level looks any different. Edits are in its journal, but sprites and lights are plain objects
// that a game changes as it likes, so those that can affect the view are compared with how they last were.

import { builtInTexture } from '../../assets/textures/built-in.ts';
import { cos, sin, turnsOf } from '../../level/angles.ts';
import { typesInUse } from '../../level/cell-types.ts';
import { changesOf, tracked } from '../../level/changes.ts';
import type { Camera, Level, Light, Sprite, TextureName } from '../../level/level.ts';
import { finishOf, pictureOf, picturesOf, textureSetOf } from '../../level/textures.ts';

/** Call it once per frame. Returns whether anything that may show has changed since the last call. */
export type LevelWatch = (level: Level, camera: Required<Camera>, time: number) => boolean;

/** The animated textures, and those with a finish, on a level's cells, segments and decals. */
const animationsOf = /* @__PURE__ */ tracked(
  (level) => {
    const names = new Set<TextureName>();
    const used = typesInUse(level);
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

/** The finishes of those, together. Mirrors show what is behind the eye, and ripples move by themselves. */
function opticsOf(level: Level): { reflects: boolean; ripples: boolean } {
  let [reflects, ripples] = [false, false];
  for (const name of animationsOf(level)) {
    const { reflect, ripple } = finishOf(level, name);
    reflects ||= !!reflect;
    ripples ||= !!reflect && !!ripple;
  }
  return { reflects, ripples };
}

const aspectsOf = /* @__PURE__ */ tracked(
  () => new Map<TextureName, number>(),
  (_, change) => change.kind !== 'texture',
);

/** Width over height, of the widest picture that a texture can show. */
function widestAspect(level: Level, texture: TextureName): number {
  const aspects = aspectsOf(level);
  if (!aspects.has(texture)) aspects.set(texture, measureAspect(level, texture));
  return aspects.get(texture) as number;
}

function measureAspect(level: Level, texture: TextureName): number {
  return picturesOf(level, texture).reduce((widest, picture) => {
    const bitmap = level.images.get(picture) ?? builtInTexture(picture);
    return Math.max(widest, bitmap ? bitmap.width / bitmap.height : 1);
  }, 0);
}

export function createLevelWatch(): LevelWatch {
  const numbers: number[] = [];
  const names: (string | undefined)[] = [];
  /** The eye, and the inward normals of the view's left and right edges. */
  const frustum = { x: 0, y: 0, leftX: 0, leftY: 0, rightX: 0, rightY: 0 };
  /** With mirrors, portals or pitch, things outside the frustum may show, and from any side. */
  let seesAround = false;
  /** The box round all light that reaches the view. A sprite within it may cast a shadow there. */
  const lit = { left: 0, top: 0, right: 0, bottom: 0 };
  let portals: Level['portals'];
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

  /** NaN counts as in view, so that drawing it reports the fault. */
  function isOutside(x: number, y: number, radius: number): boolean {
    if (seesAround) return false;
    const east = x - frustum.x;
    const south = y - frustum.y;
    return (
      east * frustum.leftX + south * frustum.leftY < -radius ||
      east * frustum.rightX + south * frustum.rightY < -radius
    );
  }

  function noteSprite(level: Level, sprite: Sprite, time: number): void {
    const { x, y, size = 1, texture } = sprite;
    const radius = (size * widestAspect(level, texture)) / 2;
    const isLit =
      x + radius > lit.left && x - radius < lit.right && y + radius > lit.top && y - radius < lit.bottom;
    const castsShadow = isLit && !sprite.glow;
    if (!castsShadow && isOutside(x, y, radius)) return;
    const turns = turnsOf(frustum.y - y, frustum.x - x) - (sprite.angle ?? 0) / 360;
    noteName(pictureOf(level, texture, time - (sprite.since ?? 0), turns));
    if (seesAround || castsShadow) note(sprite.angle);
    note(x);
    note(y);
    note(sprite.z);
    note(size);
    note(sprite.opacity);
    note(sprite.glow ? 1 : 0);
  }

  function noteLight(light: Light, time: number): void {
    const { x, y, radius } = light;
    if (isOutside(x, y, radius)) return;
    lit.left = Math.min(lit.left, x - radius);
    lit.top = Math.min(lit.top, y - radius);
    lit.right = Math.max(lit.right, x + radius);
    lit.bottom = Math.max(lit.bottom, y + radius);
    const { flicker } = light;
    noteName(light.color);
    note(x);
    note(y);
    note(light.z);
    note(radius);
    note(light.intensity);
    note(light.cone);
    note(light.angle);
    note(light.pitch);
    note(flicker);
    note(flicker ? time : 0);
  }

  return (level, { x, y, angle, pitch, fov }, time) => {
    const total = numberCount;
    const { reflects, ripples } = opticsOf(level);
    seesAround = reflects || !!pitch || !!level.portals?.length;
    changed = portals !== level.portals;
    portals = level.portals;
    numberCount = nameCount = 0;
    lit.left = lit.top = level.sun ? -Infinity : Infinity;
    lit.right = lit.bottom = -lit.left;
    frustum.x = x;
    frustum.y = y;
    frustum.leftX = cos(angle - fov / 2 + 90);
    frustum.leftY = sin(angle - fov / 2 + 90);
    frustum.rightX = cos(angle + fov / 2 - 90);
    frustum.rightY = sin(angle + fov / 2 - 90);

    note(changesOf(level).revision);
    note(ripples ? time : 0);
    note(level.shading);
    note(level.ambientOcclusion);
    note(level.sun?.angle);
    note(level.sun?.elevation);
    note(level.sun?.intensity);
    noteName(level.sun?.color);
    note(level.fog?.distance);
    noteName(level.fog?.color);
    noteName(level.ambient);
    noteName(level.background);
    noteName(level.sky && pictureOf(level, level.sky, time));
    for (const name of animationsOf(level)) noteName(pictureOf(level, name, time));
    // Code that runs once a frame is slow to be optimised, and until then `for of` makes an object for each item.
    for (let i = 0; i < level.lights.length; i++) noteLight(level.lights[i], time);
    for (let i = 0; i < level.sprites.length; i++) noteSprite(level, level.sprites[i], time);
    return changed || numberCount !== total;
  };
}
