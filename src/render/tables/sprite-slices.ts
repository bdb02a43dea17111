// Projects the sprites, and cuts those in view into slices.

import * as C from '../../core/constants.ts';
import { findStretch, sumLights } from '../../core/light.ts';
import { mipLevel } from '../../core/texture.ts';
import { checked } from '../../level/checked.ts';
import { MAX_COORDINATE, MAX_HEIGHT, MIN_SIZE, type Level, type Sprite } from '../../level/level.ts';
import { floorAt } from '../../level/solids.ts';
import { pictureOf } from '../../level/textures.ts';
import type { Atlas, Picture, Placed } from './atlas.ts';
import type { Frame } from './frame.ts';
import { toPoint } from './light-sets.ts';
import { isSpeck } from './lists.ts';
import { ambientTint, tintOf } from './materials.ts';
import { aheadOf, asideOf, columnOf, firstRowBelowRise, rightOf, spreadOf } from './projection.ts';
import { turnsOf } from '../../level/angles.ts';

/** A sprite nearer than this would fill the frame with one texel. */
const NEAREST = 1 / 64;
/** How far from the light a sprite counts as turned. */
const TURNED = 0.2;
/** Marks an extent whose texels are all opaque. */
const UNBROKEN = 1 << 30;

interface Seen {
  readonly sprite: Sprite;
  readonly picture: Picture;
  /** In units: its depth, how far right its left edge is, and its width. */
  readonly depth: number;
  readonly left: number;
  readonly breadth: number;
}

export function addSprites(level: Level, sprites: readonly Sprite[], frame: Frame, atlas: Atlas): void {
  const spread = spreadOf(frame);
  const seen: Seen[] = [];
  for (const sprite of sprites) {
    const east = checked("sprite's x", sprite.x, -MAX_COORDINATE, MAX_COORDINATE) - frame.eyeX / C.UNIT;
    const south = checked("sprite's y", sprite.y, -MAX_COORDINATE, MAX_COORDINATE) - frame.eyeY / C.UNIT;
    const depth = aheadOf(frame, east, south);
    if (depth < NEAREST) continue;
    const size = checked("sprite's size", sprite.size ?? 1, 0, 2 * MAX_HEIGHT);
    if (size < MIN_SIZE || depth * C.DEPTH_UNIT >= C.NEVER) continue;
    const turns = turnsOf(-south, -east) - checked("sprite's angle", sprite.angle ?? 0) / 360;
    const picture = atlas.place(
      pictureOf(level, sprite.texture, frame.time - (sprite.since ?? 0), turns),
      true,
    );
    const breadth = (size * picture.width) / picture.height;
    const left = asideOf(frame, east, south) - breadth / 2;
    if (left < spread * depth && left + breadth > -spread * depth)
      seen.push({ sprite, picture, depth, left, breadth });
  }
  // Near ones go first, since a column's list takes far ones quickest last.
  seen.sort((a, b) => a.depth - b.depth);
  const tints = [ambientTint(level, TURNED), tintOf('#ffffff', 1)];
  for (const each of seen) cutSprite(level, frame, atlas, each, tints[Number(Boolean(each.sprite.glow))]);
}

function cutSprite(
  level: Level,
  frame: Frame,
  atlas: Atlas,
  { sprite, picture, depth, left, breadth }: Seen,
  tint: number,
): void {
  const { builder } = frame;
  const { slice } = builder;
  const size = sprite.size ?? 1;
  const foot = checked(
    "sprite's z",
    sprite.z ?? floorAt(level, sprite.x, sprite.y),
    -2 * MAX_HEIGHT,
    2 * MAX_HEIGHT,
  );
  const opacity = Math.round(checked("sprite's opacity", sprite.opacity ?? 1, 0, 1) * C.FULL);
  const eye = Math.round((frame.eyeZ - foot * C.UNIT) / size);
  if (isSpeck((depth * C.DEPTH_UNIT) / size, eye)) return;
  const scaledDepth = Math.ceil((depth * C.DEPTH_UNIT) / size) | 0;
  const mipIndex = mipLevel(frame, picture.logs & ~C.HALF_MASK, scaledDepth, C.UNIT, false);
  const mip = picture.mips[mipIndex];
  const extents = (picture.extents[mipIndex] ??= extentsOf(atlas.texels, mip));
  const rowAt = (texel: number): number =>
    firstRowBelowRise(frame, C.UNIT - eye - Math.ceil((texel * C.UNIT) / mip.height), scaledDepth);
  if (rowAt(0) === rowAt(mip.height) || opacity === 0) return;
  slice.source = sprite;
  slice.depth = Math.ceil(depth * C.DEPTH_UNIT) | 0;
  slice.mip = mip;
  slice.scaledDepth = scaledDepth;
  slice.tint = tint;

  const hiding = eye >= C.UNIT ? builder.coverDepths : builder.farDepths;
  const texelsPerRight = (depth * mip.width) / breadth;
  let set = 0;
  slice.texelColumn = -1;
  for (
    let column = columnOf(frame, left / depth), last = columnOf(frame, (left + breadth) / depth);
    column < last;
    column++
  ) {
    if (slice.depth > builder.farDepths[column] || slice.depth > hiding[column]) continue;
    const texelColumn =
      Math.max(0, Math.min((rightOf(frame, column) - left / depth) * texelsPerRight, mip.width - 1)) | 0;
    if (texelColumn !== slice.texelColumn) {
      // Transparent rows above and below the picture are left out, and if the rest is opaque the slice is solid.
      const extent = extents[texelColumn];
      const solid = opacity === C.FULL && (extent & UNBROKEN) !== 0;
      slice.texelColumn = texelColumn;
      slice.top = rowAt(extent & C.HALF_MASK);
      slice.end = rowAt((extent & ~UNBROKEN) >> C.HALF_BITS);
      slice.style =
        (eye & C.FRACTION_MASK) | (solid ? C.SLICE_SOLID : 0) | (opacity << C.SLICE_OPACITY_SHIFT);
    }
    if (slice.top >= slice.end) continue;
    if (frame.hasLights && !sprite.glow) {
      const here =
        builder.table[findStretch(builder.heads, builder.table, column, slice.depth) + C.STRETCH_SET];
      if (here !== set) {
        set = here;
        slice.tint =
          tint +
          sumLights(
            builder.table,
            set,
            toPoint(sprite.x),
            toPoint(sprite.y),
            toPoint(foot + size / 2),
            C.FACE_SLICE,
          );
      }
    }
    builder.addSlice(column, slice);
  }
}

/** For each column of texels, its first that shows in the low half and the one after its last in the high half. */
function extentsOf(texels: Int32Array, { address, width, height }: Placed): Int32Array {
  return Int32Array.from({ length: width }, (_, x) => {
    const isClear = (y: number): boolean => texels[address + y * width + x] >>> 24 === 0;
    let top = 0;
    let end = height;
    while (top < end && isClear(top)) top++;
    while (top < end && isClear(end - 1)) end--;
    let opaque = top;
    while (opaque < end && texels[address + opaque * width + x] >>> 24 === 255) opaque++;
    return top | (end << C.HALF_BITS) | (opaque === end ? UNBROKEN : 0);
  });
}
