// What each face of each material set shows at this moment, and in what ambient light.

import * as C from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import { rgbOf } from '../../level/color.ts';
import { HEIGHT_STEPS, type Color, type Finish, type Level, type TextureName } from '../../level/level.ts';
import type { MaterialSet } from '../../level/material-sets.ts';
import { finishOf, pictureOf, picturesOf, textureSetOf } from '../../level/textures.ts';
import { sidesOf, type Atlas, type Picture } from './atlas.ts';
import { PagedTable, type Table } from './table.ts';

/** What the materials depend on besides the level. */
export interface Moment {
  /** In seconds. It drives animated textures and flickering lights. */
  readonly time?: number;
  /** Colours that replace the textures of every floor, or of every ceiling and the sky. */
  readonly floorColor?: Color;
  readonly ceilingColor?: Color;
}

/** How far each face is turned from a light high in the south-west, in the order of the FACE_ constants. */
export const FACE_SHADING = [0.35, 0.7, 1, 0.1, 0.35, 0.7, 1, 0.1, 0, 0.85, 0];

/** A colour as a tint, which at most holds four times white. */
export function tintOf(color: Color, brightness: number): number {
  return tintOfRgb(rgbOf(color), brightness);
}

export function tintOfRgb(rgb: number, brightness: number): number {
  let tint = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const channel = Math.round((((rgb >> shift) & 255) * brightness * C.FULL) / 255);
    tint = (tint << C.TINT_BITS) | Math.min(channel, C.TINT_MASK);
  }
  return tint;
}

/** The light on what glows. */
export const WHITE = C.FULL | (C.FULL << C.TINT_BITS) | (C.FULL << (2 * C.TINT_BITS));

/** How much of the ambient light falls on something so far turned away. */
export function ambientShare({ shading = 0 }: Level, turned: number): number {
  return 1 - checked('shading', shading, 0, 1) * turned;
}

/** The share of the ambient light that the faces of cells get from a light of the kind AMBIENT, not from their tints. */
export function occlusionOf({ ambientOcclusion = 0 }: Level): number {
  return checked('ambientOcclusion', ambientOcclusion, 0, 1);
}

export function ambientTint(level: Level, turned: number, occluded = false): number {
  return tintOf(
    level.ambient ?? '#ffffff',
    ambientShare(level, turned) * (occluded ? 1 - occlusionOf(level) : 1),
  );
}

/** How far a vertical face is turned away, given the way it points, with length 1. */
export function shadingOf(east: number, south: number): number {
  return (
    east * east * FACE_SHADING[east < 0 ? C.FACE_WEST : C.FACE_EAST] +
    south * south * FACE_SHADING[south < 0 ? C.FACE_NORTH : C.FACE_SOUTH]
  );
}

export function writeMaterial(table: Table, at: number, picture: Picture, tint: number): void {
  table.set(at + C.MATERIAL_ADDRESS, picture.address);
  table.set(at + C.MATERIAL_SIDES, sidesOf(picture));
  table.set(at + C.MATERIAL_LOGS, picture.logs);
  table.set(at + C.MATERIAL_TINT, tint);
}

/** Two signed numbers in one. */
export function pairOf(low: number, high: number): number {
  return (low & C.HALF_MASK) | (high << C.HALF_BITS);
}

function packFinish({ reflect = 0, ripple = 0, glow }: Finish): number {
  const share = Math.round(checked("texture's reflect", reflect, 0, 1) * C.FULL);
  const waves = share && Math.round(checked("texture's ripple", ripple, 0, 1) * C.FULL);
  return (share << C.REFLECT_SHIFT) | (waves << C.RIPPLE_SHIFT) | (glow ? C.GLOW : 0);
}

/** The orientation for each number of quarter turns. */
const TURNS = [0, C.SWAP | C.FLIP_X, C.FLIP_X | C.FLIP_Y, C.SWAP | C.FLIP_Y];

interface Use {
  readonly indices: number[];
  shown?: Picture;
}

export class Materials {
  readonly table = new PagedTable(C.TEXEL_SIZE);
  /** The ambient light on each face. */
  tints: number[] = [];
  /** Every bit that any finish has had since a texture last changed. */
  finishes = 0;
  /** For each texture, the materials that use it and the picture that they now show. */
  readonly #uses = new Map<TextureName, Use>();
  /** The textures that may now show another picture: new and edited ones, and animations. */
  readonly #due = new Set<TextureName>();
  #sets = 0;
  #moment: Moment = {};
  #style = '';

  /**
   * Rewrites only what new sets, a new picture or another moment have changed. Without one, the last moment stays.
   * Returns whether it started afresh, as it does when the ambient light changes.
   */
  update(level: Level, sets: readonly MaterialSet[], atlas: Atlas, moment = this.#moment): boolean {
    this.#moment = moment;
    const style = [
      level.ambient,
      level.shading,
      level.ambientOcclusion,
      moment.floorColor,
      moment.ceilingColor,
    ].join();
    const afresh = style !== this.#style;
    if (afresh) {
      this.tints = FACE_SHADING.map((turned) => ambientTint(level, turned, true));
      this.#uses.clear();
      this.#due.clear();
      this.#sets = 0;
      this.#style = style;
    }
    this.table.reserve(sets.length * C.MATERIAL_SET_SIZE * C.MATERIAL_SIZE);
    for (; this.#sets < sets.length; this.#sets++) this.#register(level, sets[this.#sets], atlas);

    for (const name of this.#due) {
      const use = this.#uses.get(name) as Use;
      if (!textureSetOf(level, name)) this.#due.delete(name);
      const picture = atlas.place(pictureOf(level, name, moment.time ?? 0), false);
      if (picture === use.shown) continue;
      use.shown = picture;
      const finish = packFinish(finishOf(level, name));
      for (const index of use.indices) this.#write(sets, index, picture, finish);
    }
    return afresh;
  }

  refresh(name: TextureName): void {
    // An entry's finish may come from the one that it names, and a finish that has gone must leave `finishes`.
    for (const user of this.finishes === 0 ? this.#due : this.#uses.keys()) this.#forget(user);
    this.#forget(name);
    this.finishes = 0;
  }

  #forget(name: TextureName): void {
    const use = this.#uses.get(name);
    if (!use) return;
    use.shown = undefined;
    this.#due.add(name);
  }

  #write(sets: readonly MaterialSet[], index: number, picture: Picture, own: number): void {
    const { table } = this;
    const [at, face] = [index * C.MATERIAL_SIZE, index % C.MATERIAL_SET_SIZE];
    const passage = sets[(index - face) / C.MATERIAL_SET_SIZE].passages?.[face];
    const finish = passage
      ? (C.FULL << C.REFLECT_SHIFT) | C.PORTAL | TURNS[passage.turns] | (own & C.GLOW)
      : own;
    writeMaterial(table, at, picture, finish & C.GLOW ? WHITE : this.tints[face]);
    table.set(at + C.MATERIAL_FINISH, finish);
    this.finishes |= finish;
    if (!passage) return;
    table.set(at + C.MATERIAL_SHIFT, pairOf(...passage.shift));
    table.set(at + C.MATERIAL_RISE, passage.rise * HEIGHT_STEPS);
    table.set(at + C.MATERIAL_TOP, passage.top * HEIGHT_STEPS);
  }

  #register(level: Level, { textures, wall }: MaterialSet, atlas: Atlas): void {
    const { floorColor, ceilingColor } = this.#moment;
    textures.forEach((own, face) => {
      const name =
        (face === C.FACE_CEILING ? ceilingColor : face === C.FACE_FLOOR && !wall ? floorColor : own) ?? own;
      const indices = this.#uses.get(name)?.indices ?? [];
      if (indices.length === 0) for (const picture of picturesOf(level, name)) atlas.place(picture, false);
      indices.push(this.#sets * C.MATERIAL_SET_SIZE + face);
      this.#uses.set(name, { indices });
      this.#due.add(name);
    });
  }
}
