// Keeps a level's sprites in the table of things. Games change them freely, so each is compared with how it last stood.

import * as C from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import { MAX_COORDINATE, MAX_HEIGHT, MIN_SIZE, SIDES, type Level, type Sprite } from '../../level/level.ts';
import { carry, frontOf, normalOf, passageAt } from '../../level/portals.ts';
import { floorAt } from '../../level/solids.ts';
import { directionsOf, finishOf, isAnimated, pictureOf } from '../../level/textures.ts';
import type { Atlas, Picture } from './atlas.ts';
import { NO_CELL } from './cell-lists.ts';
import { bearingOf, SpriteSnapshot, type Viewpoint } from './sprite-snapshot.ts';
import { MAX_U_SCALE } from './thin-walls.ts';
import { scaleFor, SPRITE_ORDER, toThingUnits, type Things } from './things.ts';

/** A sprite that is further than this outside the map is left out: the core's numbers could not hold it. */
const MARGIN = 1000;
/** Nor could they hold one that is wider than this. */
const MAX_WIDTH = 2048;
/** With room for rounding. */
const HALF_WIDTH = 0.51;

/**
 * A sprite has up to three things. The second casts the shadow of one with `directions`, which must not turn with
 * the eye. The third is the part of it that sticks through a portal.
 */
export const BILLBOARDS_PER_SPRITE = 3;
const SHADOW = 1;
export const BEYOND_PORTAL = 2;

/** One thing, as it stands in the tables. */
export class Billboard {
  thing = -1;
  x = 0.5;
  y = 0.5;
  foot = 0.5;
  size = 0.5;
  width = 0.5;
  opacity = 0;
  flags = 0;
  glow = false;
  /** In turns, and see THING_DIRECTIONS. */
  angle = 0.5;
  directions = 0;
  /** The one cell that lists it, if it is not listed in all that it covers. */
  onlyCell = -1;
  /** Missing while it is in no list. */
  picture: Picture | undefined = undefined;
  /** Whether every cell that it covers had room for it. */
  whole = true;
  /** What its shadow rays found, and the count of shadow changes then: see sprite-light.ts. */
  readonly lighting: number[] = [];
  changeCount = 0.5;
}

export class Sprites {
  readonly billboards: Billboard[] = [];
  /** Whether some cell could not list all its sprites. */
  crowded = false;
  readonly #level: Level;
  readonly #things: Things;
  readonly #atlas: Atlas;
  readonly #snapshots: SpriteSnapshot[] = [];
  readonly #next = new Billboard();
  #stale = false;
  #allSides = false;

  constructor(level: Level, things: Things, atlas: Atlas) {
    this.#level = level;
    this.#things = things;
    this.#atlas = atlas;
  }

  /** For when the floors or the pictures may have changed. */
  refresh(): void {
    this.#stale = true;
  }

  /** For a level with mirrors or portals, in which a sprite is seen from several sides at once. */
  showAllSides(): void {
    this.#stale ||= !this.#allSides;
    this.#allSides = true;
  }

  /** Each shows the picture for this time, and for an eye at a place. Shadows need no eye. */
  update(time: number, eye?: Viewpoint): void {
    const level = this.#level;
    const { billboards } = this;
    while (billboards.length < BILLBOARDS_PER_SPRITE * level.sprites.length) billboards.push(new Billboard());
    while (billboards.length > BILLBOARDS_PER_SPRITE * level.sprites.length) {
      this.#unlist(billboards.length - 1);
      this.#things.release((billboards.pop() as Billboard).thing);
    }
    const afresh = (this.#stale ||= this.crowded);
    this.crowded = false;
    this.#snapshots.length = Math.min(this.#snapshots.length, level.sprites.length);
    for (let index = 0; index < billboards.length; index += BILLBOARDS_PER_SPRITE) {
      const sprite = level.sprites[index / BILLBOARDS_PER_SPRITE];
      const snapshot = (this.#snapshots[index / BILLBOARDS_PER_SPRITE] ??= new SpriteSnapshot());
      if (afresh || !snapshot.holds(sprite, time, eye)) this.#place(index, sprite, snapshot, time, eye);
    }
    this.#stale = false;
  }

  /** Brings a sprite's billboards, from `index` on, and its snapshot up to date. */
  #place(index: number, sprite: Sprite, snapshot: SpriteSnapshot, time: number, eye?: Viewpoint): void {
    const level = this.#level;
    const billboard = this.billboards[index];
    const next = this.#next;
    const x = (next.x = checked("sprite's x", sprite.x, -MAX_COORDINATE, MAX_COORDINATE));
    const y = (next.y = checked("sprite's y", sprite.y, -MAX_COORDINATE, MAX_COORDINATE));
    next.size = checked("sprite's size", sprite.size ?? 1, 0, 2 * MAX_HEIGHT);
    next.foot = checked("sprite's z", sprite.z ?? floorAt(level, x, y), -2 * MAX_HEIGHT, 2 * MAX_HEIGHT);
    next.opacity = Math.round(checked("sprite's opacity", sprite.opacity ?? 1, 0, 1) * C.FULL);
    next.angle = checked("sprite's angle", sprite.angle ?? 0) / 360;
    next.onlyCell = -1;
    next.directions = 0;
    const age = time - (sprite.since ?? 0);
    const sides = directionsOf(level, sprite.texture);
    const glow = (billboard.glow = Boolean(sprite.glow || finishOf(level, sprite.texture).glow));
    const near = x > -MARGIN && y > -MARGIN && x < level.width + MARGIN && y < level.height + MARGIN;
    const shows = near && next.size >= MIN_SIZE && next.opacity > 0;

    next.flags = C.SHADOW_ONLY;
    this.#move(index + SHADOW, sprite, shows && sides && !glow ? this.#pictureOf(sprite, age) : undefined);
    next.flags = sides || glow ? C.NO_SHADOW : 0;
    if (sides && this.#allSides) {
      const pictures = sides.map((name) => this.#atlas.place(pictureOf(level, name, age), true));
      next.directions = this.#atlas.placeDirections(pictures);
    }
    this.#move(index, sprite, shows ? this.#pictureOf(sprite, age, sides && eye) : undefined);
    const beyond = level.portals && shows && this.#carry(billboard.width);
    this.#move(
      index + BEYOND_PORTAL,
      sprite,
      beyond ? this.#pictureOf(sprite, age, sides && eye) : undefined,
    );

    snapshot.time = isAnimated(level, sprite.texture) ? time : NaN;
    snapshot.directions = sides?.length ?? 0;
    // Beyond a portal it has a second bearing, so any eye may see another picture.
    snapshot.take(sprite, beyond ? undefined : eye);
  }

  /** What a sprite that stands as `#next` does shows to an eye, or with none to its front. */
  #pictureOf({ texture }: Sprite, age: number, eye?: Viewpoint): Picture {
    const { x, y, angle } = this.#next;
    const turns = eye ? bearingOf(eye, x, y, angle) : 0;
    return this.#atlas.place(pictureOf(this.#level, texture, age, turns), true);
  }

  /** Takes `#next` through a portal that a sprite so wide reaches into. Returns whether there is one. */
  #carry(width: number): boolean {
    const next = this.#next;
    const [x, y] = [Math.floor(next.x), Math.floor(next.y)];
    const gaps = [x + 1 - next.x, next.x - x, y + 1 - next.y, next.y - y];
    for (const [side, face] of SIDES.entries()) {
      const [east, south] = normalOf({ x, y, face });
      const passage = gaps[side] < width / 2 && passageAt(this.#level, x - east, y - south, side);
      if (!passage || next.foot >= passage.top) continue;
      const [column, row] = frontOf(passage.to);
      [next.x, next.y] = carry(passage, [next.x, next.y]);
      next.foot += passage.rise;
      next.angle += passage.turns / 4;
      next.onlyCell = row * this.#level.width + column;
      return true;
    }
    return false;
  }

  /** Makes a billboard as `#next` is. */
  #move(index: number, sprite: Sprite, picture: Picture | undefined): void {
    const billboard = this.billboards[index];
    const things = this.#things;
    if (!picture) return this.#unlist(index);
    const { x, y, foot, size, opacity, flags, onlyCell, angle, directions } = this.#next;
    const width = Math.min((size * picture.width) / picture.height, MAX_WIDTH);
    if (billboard.thing < 0) billboard.thing = things.claim(sprite);
    const { thing } = billboard;
    if (thing < 0) return void (this.crowded = true);
    things.sources[thing / C.THING_SIZE] = sprite;
    const sameShape = billboard.foot === foot && billboard.size === size && billboard.width === width;
    const stays =
      sameShape && billboard.onlyCell === onlyCell && billboard.picture !== undefined && billboard.whole;
    const sameLook =
      billboard.picture === picture && billboard.opacity === opacity && billboard.flags === flags;
    if (directions !== 0) things.table.set(thing + C.THING_ANGLE, ((angle % 1) * C.UNIT) & C.FRACTION_MASK);
    if (stays && sameLook && billboard.directions === directions && billboard.x === x && billboard.y === y)
      return;

    const relist = !stays || !coverAlike(billboard.x, x, width) || !coverAlike(billboard.y, y, width);
    if (relist) this.#unlist(index);
    else this.#noteShadow(billboard);
    billboard.lighting.length = 0;
    billboard.x = x;
    billboard.y = y;
    billboard.foot = foot;
    billboard.size = size;
    billboard.width = width;
    billboard.opacity = opacity;
    billboard.flags = flags;
    billboard.onlyCell = onlyCell;
    billboard.directions = directions;
    billboard.picture = picture;
    this.#noteShadow(billboard);
    const { table } = things;
    const length = Math.max(toThingUnits(width), 1);
    const bottom = Math.ceil(foot * C.UNIT);
    const height = Math.round(size * C.UNIT);
    table.set(thing + C.THING_X, toThingUnits(x));
    table.set(thing + C.THING_Y, toThingUnits(y));
    table.set(thing + C.THING_LENGTH, length);
    table.set(thing + C.THING_U_START, 0);
    table.set(thing + C.THING_RADIUS, Math.ceil(length * picture.radius));
    table.set(thing + C.THING_U_SCALE, Math.min((C.DEPTH_UNIT * C.DEPTH_UNIT) / length, MAX_U_SCALE));
    table.set(thing + C.THING_BASE, bottom);
    table.set(thing + C.THING_DIRECTIONS, directions);
    table.set(thing + C.THING_V_SCALE, scaleFor(height));
    const tint = table.data[thing + C.THING_MATERIAL + C.MATERIAL_TINT];
    things.setPicture(thing, picture, tint, C.SPRITE | C.PRELIT | flags, opacity, directions !== 0);
    if (!relist) return;
    billboard.whole = true;
    this.#forCells(billboard, (cell) => {
      if (!things.link(cell, SPRITE_ORDER + index, thing, bottom, bottom + height)) billboard.whole = false;
    });
    this.crowded ||= !billboard.whole;
  }

  #unlist(index: number): void {
    const billboard = this.billboards[index];
    if (!billboard.picture) return;
    this.#forCells(billboard, (cell) => this.#things.lists.remove(cell, SPRITE_ORDER + index));
    this.#noteShadow(billboard);
    billboard.picture = undefined;
  }

  #noteShadow({ x, y, foot, size, width, flags }: Billboard): void {
    if ((flags & C.NO_SHADOW) === 0)
      this.#things.shadowChanges.note(x, y, width * HALF_WIDTH, foot, foot + size);
  }

  /** Visits the cells that it may cross as it turns. */
  #forCells({ x, y, width, onlyCell }: Billboard, visit: (cell: number) => void): void {
    if (onlyCell >= 0) return visit(onlyCell);
    const level = this.#level;
    const [left, right] = [Math.floor(x - width / 2), Math.ceil(x + width / 2)];
    const [top, bottom] = [Math.floor(y - width / 2), Math.ceil(y + width / 2)];
    if (left < 0 || top < 0 || right > level.width || bottom > level.height) visit(NO_CELL);
    for (let row = Math.max(top, 0); row < Math.min(bottom, level.height); row++)
      for (let column = Math.max(left, 0); column < Math.min(right, level.width); column++)
        visit(row * level.width + column);
  }
}

/** Whether a sprite covers the same cells, along one axis, at two places. */
function coverAlike(a: number, b: number, width: number): boolean {
  const half = width / 2;
  return Math.floor(a - half) === Math.floor(b - half) && Math.ceil(a + half) === Math.ceil(b + half);
}
