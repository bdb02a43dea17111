// Keeps a level's doors, panes, segments and decals in the table of things.

import * as C from '../../core/constants.ts';
import type { Change } from '../../level/changes.ts';
import { snapHeight, type Level, type Segment, type TextureName } from '../../level/level.ts';
import { forCellsOf, thinWallGridOf } from '../../level/thin-wall-grid.ts';
import { thinWallBottom, thinWallOfThing, thinWallTop, type ThinWall } from '../../level/thin-walls.ts';
import { clamp } from '../../level/scalar.ts';
import { areaShapedBy, solidsOf } from '../../level/solids.ts';
import { finishOf, pictureOf, textureSetOf } from '../../level/textures.ts';
import type { Atlas, Picture } from './atlas.ts';
import { ambientTint, shadingOf, WHITE } from './materials.ts';
import { LID_ORDER, scaleFor, toThingUnits, type Things } from './things.ts';

/** Texture coordinates stay this far inside a wall's ends, in Q20, so that rounding never wraps them round. */
const U_INSET = 2;
/** The largest factor that `mulShift` takes. */
export const MAX_U_SCALE = 2 ** 29;

/** One thing, and how many cells list it. */
interface WallThing {
  readonly thing: number;
  readonly texture: TextureName;
  readonly flags: number;
  /** Its front points this far east and south. */
  readonly east: number;
  readonly south: number;
  cells: number;
}

export class ThinWalls {
  /** The cells that could not list all their walls. */
  readonly crowded = new Set<number>();
  readonly #level: Level;
  readonly #things: Things;
  readonly #atlas: Atlas;
  readonly #placed = new Map<ThinWall | Segment, WallThing>();
  readonly #inCells = new Map<number, readonly ThinWall[]>();
  /** For each animation: the picture that it shows, and the things that show it. */
  readonly #animated = new Map<TextureName, { shown?: Picture; readonly users: Set<WallThing> }>();
  #time = 0;

  constructor(level: Level, things: Things, atlas: Atlas) {
    this.#level = level;
    this.#things = things;
    this.#atlas = atlas;
    for (const cell of thinWallGridOf(level).lists.keys()) this.#relist(cell);
    for (const segment of level.segments) if (segment.lid !== undefined) this.#moveLid(segment, true);
  }

  apply(change: Change): void {
    const level = this.#level;
    if ('name' in change) return this.repaint();
    if ('thing' in change) {
      forCellsOf(level, thinWallOfThing(level, change.thing), (x, y) => this.#relist(y * level.width + x));
      if ('lid' in change.thing && change.thing.lid !== undefined)
        this.#moveLid(change.thing, change.kind === 'added');
    } else if (change.kind === 'door') this.#relist(change.y * level.width + change.x);
    else {
      const [left, top, right, bottom] = areaShapedBy(level, change.x, change.y);
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) this.#relist(y * level.width + x);
    }
  }

  /** For when a picture or the ambient light has changed. */
  repaint(): void {
    this.#things.shadowChanges.noteAll();
    for (const placed of this.#placed.values()) this.#paint(placed);
  }

  animate(time: number): void {
    if (time === this.#time) return;
    this.#time = time;
    for (const [texture, animation] of this.#animated) {
      const picture = this.#atlas.place(pictureOf(this.#level, texture, time), true);
      for (const placed of picture === animation.shown ? [] : animation.users) {
        this.#paint(placed);
        if ((placed.flags & C.DECAL) === 0) this.#things.shadowChanges.noteAll();
      }
      animation.shown = picture;
    }
  }

  #relist(cell: number): void {
    const level = this.#level;
    const things = this.#things;
    const old = this.#inCells.get(cell) ?? [];
    const thinWalls = thinWallGridOf(level).lists.get(cell)?.slice() ?? [];
    if (thinWalls.length > 0) this.#inCells.set(cell, thinWalls);
    else this.#inCells.delete(cell);
    for (let order = old.length - 1; order >= 0; order--) things.lists.remove(cell, order);
    this.crowded.delete(cell);
    things.shadowChanges.noteCell(cell % level.width, Math.floor(cell / level.width));
    thinWalls.forEach((thinWall, order) => {
      const placed = this.#placed.get(thinWall) ?? this.#placeWall(thinWall);
      const bottom = Math.ceil(thinWallBottom(solidsOf(level), thinWall, cell) * C.UNIT);
      const top = Math.ceil(thinWallTop(level, solidsOf(level), thinWall, cell) * C.UNIT);
      placed.cells++;
      if (top > bottom && !things.link(cell, order, placed.thing, bottom, top)) this.crowded.add(cell);
    });
    for (const thinWall of old)
      if (--(this.#placed.get(thinWall) as WallThing).cells === 0) this.#release(thinWall);
  }

  #placeWall(thinWall: ThinWall): WallThing {
    const { x1, y1, x2, y2, u1, u2, mirror } = thinWall;
    const alongY = Math.abs(y2 - y1) > Math.abs(x2 - x1);
    const [first, second, firstAcross, secondAcross] = alongY ? [y1, y2, x1, x2] : [x1, x2, y1, y2];
    const gradient = (secondAcross - firstAcross) / (second - first) || 0;
    const cosine = 1 / Math.sqrt(1 + gradient * gradient);
    // Only the part beside the map counts, which keeps its numbers in range.
    const start = Math.max(Math.min(first, second), -1);
    const end = Math.min(Math.max(first, second), (alongY ? this.#level.height : this.#level.width) + 1);
    const across = firstAcross + gradient * (start - first);
    const uAt = (along: number): number => {
      const u = u1 + ((u2 - u1) * (along - first)) / (second - first);
      return alongY === second > first ? u : mirror - u;
    };
    const thing = this.#things.claim(thinWall);
    if (thing >= 0) {
      const { table } = this.#things;
      table.set(thing + (alongY ? C.THING_Y : C.THING_X), toThingUnits(start));
      table.set(thing + (alongY ? C.THING_X : C.THING_Y), toThingUnits(across));
      table.set(thing + C.THING_GRADIENT, Math.round(gradient * (1 << C.GRADIENT_BITS)));
      table.set(thing + C.THING_BASE, Math.ceil(thinWall.base * C.UNIT));
      table.set(thing + C.THING_V_SCALE, scaleFor(Math.ceil(thinWall.size * C.UNIT)));
      table.set(thing + C.THING_COSINE, Math.round(cosine * C.UNIT));
      this.#stretch(thing, toThingUnits(end) - toThingUnits(start), uAt(start), uAt(end), mirror);
    }
    const flags = (alongY ? C.ALONG_Y : 0) | (thinWall.kind === 'decal' ? C.DECAL | C.NO_SHADOW : 0);
    const [east, south] = alongY ? [-cosine, gradient * cosine] : [gradient * cosine, -cosine];
    return this.#register(thinWall, { thing, texture: thinWall.texture, flags, east, south, cells: 0 });
  }

  /** Lays a texture along a thing's length, from `from` to `to` on its front. */
  #stretch(thing: number, length: number, from: number, to: number, mirror: number): void {
    const { table } = this.#things;
    const inset = Math.sign(to - from) * U_INSET;
    const scale = (((to - from) * C.UNIT - 2 * inset) * (C.DEPTH_UNIT >> C.THING_SHIFT)) / length;
    table.set(thing + C.THING_LENGTH, length);
    table.set(thing + C.THING_U_START, Math.round((from % 1) * C.UNIT) + inset);
    table.set(thing + C.THING_U_SCALE, clamp(scale, -MAX_U_SCALE, MAX_U_SCALE));
    table.set(thing + C.THING_U_MIRROR, Math.round((mirror % 1) * C.UNIT));
  }

  #moveLid(segment: Segment, added: boolean): void {
    const level = this.#level;
    const things = this.#things;
    const [x, y] = [segment.from[0], segment.from[1] - 1];
    const cells: number[] = [];
    for (let row = Math.max(Math.floor(y), 0); row < Math.min(y + 1, level.height); row++)
      for (let column = Math.max(Math.floor(x), 0); column < Math.min(x + 1, level.width); column++)
        cells.push(row * level.width + column);
    things.shadowChanges.noteCell(x, y);
    const old = this.#placed.get(segment);
    for (const cell of old ? cells : []) things.lists.remove(cell, LID_ORDER + (old as WallThing).thing);
    if (old) this.#release(segment);
    const thing = added && cells.length > 0 ? things.claim(thinWallOfThing(level, segment)) : -1;
    if (thing < 0) return;
    const north = Math.round(y * C.UNIT);
    things.table.set(thing + C.THING_X, toThingUnits(x));
    things.table.set(thing + C.THING_Y, toThingUnits(snapHeight(segment.top as number)));
    things.table.set(thing + C.THING_GRADIENT, 0);
    // Seen from above, which is its back, the texture lies as it does on a cell.
    things.table.set(thing + C.THING_BASE, north - 1);
    things.table.set(thing + C.THING_V_SCALE, -C.UNIT);
    things.table.set(thing + C.THING_COSINE, C.UNIT);
    this.#stretch(thing, toThingUnits(1), 1, 0, 1);
    const texture = segment.lid as TextureName;
    this.#register(segment, { thing, texture, flags: C.HORIZONTAL, east: 0, south: 0, cells: 0 });
    for (const cell of cells) things.link(cell, LID_ORDER + thing, thing, north, north + C.UNIT);
  }

  #register(source: ThinWall | Segment, placed: WallThing): WallThing {
    this.#placed.set(source, placed);
    if (textureSetOf(this.#level, placed.texture)) {
      if (!this.#animated.has(placed.texture)) this.#animated.set(placed.texture, { users: new Set() });
      this.#animated.get(placed.texture)?.users.add(placed);
    }
    this.#paint(placed);
    return placed;
  }

  #release(source: ThinWall | Segment): void {
    const placed = this.#placed.get(source) as WallThing;
    this.#placed.delete(source);
    this.#animated.get(placed.texture)?.users.delete(placed);
    this.#things.release(placed.thing);
  }

  #paint({ thing, texture, flags, east, south }: WallThing): void {
    const level = this.#level;
    if (thing < 0) return;
    const picture = this.#atlas.place(pictureOf(level, texture, this.#time), flags !== C.HORIZONTAL);
    const { glow } = finishOf(level, texture);
    const tintOn = (side: number): number =>
      glow ? WHITE : ambientTint(level, shadingOf(side * east, side * south), flags === C.HORIZONTAL);
    this.#things.setPicture(thing, picture, tintOn(1), flags | (glow ? C.PRELIT : 0));
    this.#things.table.set(thing + C.THING_BACK_TINT, tintOn(-1));
  }
}
