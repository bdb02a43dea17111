// What each face of each skin shows at this moment, and in what ambient light.

import * as C from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import { rgbOf } from '../../level/color.ts';
import type { Color, Level, TextureName } from '../../level/level.ts';
import type { Skin } from '../../level/skins.ts';
import { pictureOf, picturesOf, textureSetOf } from '../../level/textures.ts';
import type { Atlas, Picture } from './atlas.ts';
import { withRoom, type Patches } from './patches.ts';

/** What the materials depend on besides the level. */
export interface Moment {
  /** In seconds. It drives animated textures and flickering lights. */
  readonly time?: number;
  /** Colours that replace the textures of every floor, or of every ceiling and the sky. */
  readonly floorColor?: Color;
  readonly ceilingColor?: Color;
}

/** How far each face is turned from a light high in the south-west, in the order of the FACE_ constants. */
const TURNED_AWAY = [0.35, 0.7, 1, 0.1, 0.35, 0.7, 1, 0.1, 0, 0.85, 0];

/** A colour as a tint, which at most holds four times white. */
export function tintOf(color: Color, brightness: number): number {
  const rgb = rgbOf(color);
  let tint = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const channel = Math.round((((rgb >> shift) & 255) * brightness * C.FULL) / 255);
    tint = (tint << C.TINT_BITS) | Math.min(channel, C.TINT_MASK);
  }
  return tint;
}

/** The ambient light on something so far turned away. */
export function ambientTint({ ambient = '#ffffff', shading = 0 }: Level, turned: number): number {
  return tintOf(ambient, 1 - checked('shading', shading, 0, 1) * turned);
}

/** The same for an upright face, given the way it points, with length 1. */
export function turnedAway(east: number, south: number): number {
  return (
    east * east * TURNED_AWAY[east < 0 ? C.FACE_WEST : C.FACE_EAST] +
    south * south * TURNED_AWAY[south < 0 ? C.FACE_NORTH : C.FACE_SOUTH]
  );
}

interface Use {
  readonly indices: number[];
  shown?: Picture;
}

export class Materials {
  table: Int32Array = new Int32Array(0);
  /** For each texture, the materials that use it and the picture that they now show. */
  readonly #uses = new Map<TextureName, Use>();
  /** The textures that may now show another picture: new and edited ones, and animations. */
  readonly #due = new Set<TextureName>();
  #skins = 0;
  #moment: Moment = {};
  #style = '';
  #tints: number[] = [];

  /** Rewrites only what new skins, a new picture or another moment have changed. Without one, the last moment stays. */
  update(level: Level, skins: readonly Skin[], atlas: Atlas, patches: Patches, moment = this.#moment): void {
    this.#moment = moment;
    const style = [level.ambient, level.shading, moment.floorColor, moment.ceilingColor].join();
    if (style !== this.#style) {
      this.#tints = TURNED_AWAY.map((turned) => ambientTint(level, turned));
      this.#uses.clear();
      this.#due.clear();
      this.#skins = 0;
      this.#style = style;
    }
    this.table = withRoom(this.table, skins.length * C.SKIN_SIZE, C.MATERIAL_SIZE);
    for (; this.#skins < skins.length; this.#skins++) this.#register(level, skins[this.#skins], atlas);

    let start = Infinity;
    let end = 0;
    for (const name of this.#due) {
      const use = this.#uses.get(name) as Use;
      if (!textureSetOf(level, name)) this.#due.delete(name);
      const picture = atlas.place(pictureOf(level, name, moment.time ?? 0), false);
      if (picture === use.shown) continue;
      use.shown = picture;
      for (const index of use.indices) this.#write(index, picture);
      start = Math.min(start, use.indices[0]);
      end = Math.max(end, use.indices[use.indices.length - 1] + 1);
    }
    if (start < end) patches.record({ table: 'materials', start, end });
  }

  refresh(name: TextureName): void {
    if (this.#uses.has(name)) this.#due.add(name);
  }

  #register(level: Level, { textures, wall }: Skin, atlas: Atlas): void {
    const { floorColor, ceilingColor } = this.#moment;
    textures.forEach((own, face) => {
      const name =
        (face === C.FACE_CEILING ? ceilingColor : face === C.FACE_FLOOR && !wall ? floorColor : own) ?? own;
      const indices = this.#uses.get(name)?.indices ?? [];
      if (indices.length === 0) for (const picture of picturesOf(level, name)) atlas.place(picture, false);
      indices.push(this.#skins * C.SKIN_SIZE + face);
      this.#uses.set(name, { indices });
      this.#due.add(name);
    });
  }

  #write(index: number, { address, width, height, logs }: Picture): void {
    const at = index * C.MATERIAL_SIZE;
    this.table[at + C.MATERIAL_ADDRESS] = address;
    this.table[at + C.MATERIAL_SIDES] = width | (height << C.HALF_BITS);
    this.table[at + C.MATERIAL_LOGS] = logs;
    this.table[at + C.MATERIAL_TINT] = this.#tints[index % C.SKIN_SIZE];
  }
}
