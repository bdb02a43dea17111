// Cuts a sheet with one column's ray. This takes a wide division, so it is done here, once, for both paths.

import * as C from '../../core/constants.ts';
import { exitDepth, type Ray } from '../../core/ray.ts';
import { mipLevel } from '../../core/texture.ts';
import type { Level } from '../../level/level.ts';
import { sheetBottom, sheetTop, type Sheet } from '../../level/sheets.ts';
import { solidsOf, type Solids } from '../../level/solids.ts';
import { pictureOf } from '../../level/textures.ts';
import type { Atlas, Picture } from './atlas.ts';
import type { Frame } from './frame.ts';
import { isSpeck } from './lists.ts';
import { ambientTint, turnedAway } from './materials.ts';
import { firstRowBelowRise } from './projection.ts';

/** A sheet that lies in a wall's face is drawn: it counts as this much nearer, in Q18. */
const NEARER = 2;

/** What holds for a sheet in every column. */
interface Look {
  readonly picture: Picture;
  readonly tint: number;
  readonly length: number;
}

export class SheetCutter {
  /** The slopes between which rays may still be open. As arguments, each call would box them. */
  low = 0.5;
  high = 0.5;
  /** After a cut: its depth, and the Q20 heights of the sheet's edges above the eye. */
  depth = 0;
  bottom = 0.5;
  top = 0.5;
  readonly #looks = new Map<Sheet, Look>();
  readonly #level: Level;
  readonly #solids: Solids;
  readonly #frame: Frame;
  readonly #atlas: Atlas;

  constructor(level: Level, frame: Frame, atlas: Atlas) {
    this.#level = level;
    this.#solids = solidsOf(level);
    this.#frame = frame;
    this.#atlas = atlas;
  }

  /** Adds a slice if the ray meets the sheet within its current cell, and between those slopes. */
  cut(sheet: Sheet, cell: number, ray: Ray, column: number): boolean {
    const frame = this.#frame;
    const { slice } = frame.builder;
    const { low, high } = this;
    const { dirX, dirY } = ray;
    const x1 = sheet.x1 - frame.eyeX / C.UNIT;
    const y1 = sheet.y1 - frame.eyeY / C.UNIT;
    const x2 = sheet.x2 - frame.eyeX / C.UNIT;
    const y2 = sheet.y2 - frame.eyeY / C.UNIT;
    // A hit is a change of side between the ends. Sheets that share an end agree about it, so joints never crack.
    const first = dirX * y1 - dirY * x1;
    const second = dirX * y2 - dirY * x2;
    if (first < 0 === second < 0) return false;
    const exact = Math.ceil(((x1 * y2 - y1 * x2) * C.UNIT * C.DEPTH_UNIT) / (second - first)) - NEARER;
    if (!(exact >= Math.max(ray.depth, 1) && exact < exitDepth(ray))) return false;

    const depth = (this.depth = exact | 0);
    const bottom = (this.bottom = Math.ceil(sheetBottom(this.#solids, sheet, cell) * C.UNIT) - frame.eyeZ);
    const top = (this.top =
      Math.ceil(sheetTop(this.#level, this.#solids, sheet, cell) * C.UNIT) - frame.eyeZ);
    if (top <= bottom || top < low * depth - 1 || bottom > high * depth + 1) return false;

    // The rows are found in repeats of the texture, as the core will count, so that its edge never wraps round.
    const scaledDepth = Math.ceil(depth / sheet.size);
    const overBase = frame.eyeZ - sheet.base * C.UNIT;
    const eye = Math.round(overBase / sheet.size);
    if (isSpeck(scaledDepth, eye)) return false;
    slice.top = firstRowBelowRise(frame, Math.round((top + overBase) / sheet.size) - eye, scaledDepth);
    slice.end = firstRowBelowRise(frame, Math.round((bottom + overBase) / sheet.size) - eye, scaledDepth);
    if (slice.top === slice.end) return false;

    const { picture, tint, length } = this.#looks.get(sheet) ?? this.#lookOf(sheet, first < 0);
    const along = sheet.u1 + ((sheet.u2 - sheet.u1) * first) / (first - second);
    const u = first < 0 ? along : sheet.mirror - along;
    const approach = Math.min(Math.abs(second - first) / length, C.UNIT) | 0;
    slice.source = sheet;
    slice.depth = depth;
    slice.mip = picture.mips[mipLevel(frame, picture.logs, scaledDepth, approach, false)];
    slice.texelColumn = Math.min((u - Math.floor(u)) * slice.mip.width, slice.mip.width - 1) | 0;
    slice.style =
      (eye & C.FRACTION_MASK) |
      C.SLICE_LIT |
      (picture.opaque ? C.SLICE_SOLID : 0) |
      (C.FULL << C.SLICE_OPACITY_SHIFT);
    slice.scaledDepth = scaledDepth | 0;
    slice.tint = tint;
    frame.builder.addSlice(column, slice);
    return true;
  }

  #lookOf(sheet: Sheet, front: boolean): Look {
    const east = sheet.x2 - sheet.x1;
    const south = sheet.y2 - sheet.y1;
    const length = Math.sqrt(east * east + south * south);
    const outward = (front ? 1 : -1) / length;
    const look = {
      picture: this.#atlas.place(pictureOf(this.#level, sheet.texture, this.#frame.time), true),
      tint: ambientTint(this.#level, turnedAway(-south * outward, east * outward)),
      length,
    };
    this.#looks.set(sheet, look);
    return look;
  }
}
