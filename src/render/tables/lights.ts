// Keeps a level's lights in their table, and in the lists of the cells that they may reach.

import { noise } from '../../assets/textures/noise.ts';
import * as C from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import { rgbOf } from '../../level/color.ts';
import { cellTypeAt, DEFAULT_LIGHT, MAX_HEIGHT, type Level, type Light } from '../../level/level.ts';
import { placeLight } from '../../level/lights.ts';
import { frontOf, passagesOf, type Passage } from '../../level/portals.ts';
import { clamp } from '../../level/scalar.ts';
import type { Area } from '../../level/solids.ts';
import { CellLists, NO_CELL } from './cell-lists.ts';
import { cellsInReach, WIDE_RADIUS } from './light-reach.ts';
import { LightSource } from './light-source.ts';
import { ambientShare, occlusionOf, pairOf, tintOf, tintOfRgb, FACE_SHADING } from './materials.ts';
import { projectLight } from './portal-lights.ts';
import { PagedTable, type Table } from './table.ts';

/** Of more lights than this, those nearest to the camera are drawn. */
export const MAX_LIGHTS = 4096;
/** Lights that shine through portals, counted once for each portal. */
const MAX_IMAGES = 512;
const MAX_INTENSITY = 4;
/** Dips per second. */
const FLICKER_RATE = 9;
const FLICKER_PERIOD = 4096;
const POINT = 1 << C.POINT_BITS;
const NOWHERE: Int32Array = /* @__PURE__ */ new Int32Array(0);
const EVERYWHERE: Int32Array = /* @__PURE__ */ Int32Array.of(NO_CELL);

/** One of the level's `lights`, and what the level gave for it last. */
class Lamp extends LightSource {
  readonly given = { x: NaN, y: NaN, z: undefined as number | undefined, radius: NaN, color: '' };
  rgb = 0;
  /** The passages that it shines into, and those of the level when it stood where it does. */
  passages: Passage[] = [];
  among: object | undefined = undefined;
}

/** The level's lights take the even places in the table. The odd ones are for the ambient light, the sun, and then whatever shines through a portal. */
export class Lights {
  readonly table = new PagedTable(C.TEXEL_SIZE);
  readonly lists: CellLists;
  /** Whether some cell could not list all its lights. */
  crowded = false;
  imagesLeftOut = false;
  /** A bit for each kind of light that shines. */
  kinds = 0;
  /** Where the lights end in the table. */
  end = 0;
  readonly #level: Level;
  readonly #lamps: Lamp[] = [];
  readonly #others = [new LightSource(1), new LightSource(3)];

  constructor(level: Level, lists: Table) {
    this.#level = level;
    this.lists = new CellLists(level, lists, C.LIST_LIGHTS, 1);
  }

  /** For when some cells have changed their shape. */
  reshape([left, top, right, bottom]: Area): void {
    for (const { given } of this.#lamps) {
      const { x, y } = given;
      const reach = (given.radius > WIDE_RADIUS ? 0 : given.radius) + 1;
      if (x + reach >= left && x - reach <= right && y + reach >= top && y - reach <= bottom) given.x = NaN;
    }
  }

  /** Brings the table up to date, but not the lists. */
  update(time: number): void {
    const { lights } = this.#level;
    const lamps = this.#lamps;
    while (lamps.length < lights.length) lamps.push(new Lamp(2 * lamps.length));
    while (lamps.length > lights.length) this.#drop(lamps.pop() as Lamp);
    lights.forEach((light, index) => this.#follow(lamps[index], light, brightnessOf(light, index, time)));
    this.#followAmbient(this.#others[0]);
    this.#followSun(this.#others[1]);
    this.#followPortals();
    this.end = 2 * Math.max(lamps.length, this.#others.length) * C.LIGHT_SIZE;
    this.table.reserve(this.end);
    this.kinds = 0;
    for (const sources of [lamps, this.#others]) {
      for (const source of sources) {
        source.write(this.table);
        if (source.shines) this.kinds |= 1 << source.kind;
      }
    }
  }

  /** Then the lists, for a camera at this place. */
  updateLists(eyeX: number, eyeY: number): void {
    const lamps = this.#lamps;
    const gapTo = ({ x, y, radius }: Lamp): number => Math.sqrt((x - eyeX) ** 2 + (y - eyeY) ** 2) - radius;
    const furthest =
      lamps.length > MAX_LIGHTS ? Float64Array.from(lamps, gapTo).sort()[MAX_LIGHTS - 1] : Infinity;
    this.crowded = false;
    for (const source of this.#others)
      this.#list(source, source.shines ? (source.reach ?? EVERYWHERE) : NOWHERE);
    for (const lamp of lamps) {
      const drawn = lamp.shines && (furthest === Infinity || gapTo(lamp) <= furthest);
      this.#list(lamp, drawn ? this.#reachOf(lamp) : NOWHERE);
    }
  }

  /** The version of the light that starts at some place in the table. */
  versionOf(light: number): number {
    const index = light / C.LIGHT_SIZE;
    return (index & 1 ? this.#others : this.#lamps)[index >> 1].version;
  }

  #reachOf(lamp: Lamp): Int32Array {
    return (lamp.reach ??= lamp.radius > WIDE_RADIUS ? EVERYWHERE : cellsInReach(this.#level, lamp));
  }

  #follow(lamp: Lamp, light: Light, brightness: number): void {
    const { given } = lamp;
    const { color = DEFAULT_LIGHT.color, radius = DEFAULT_LIGHT.radius, cone } = light;
    if (given.x !== light.x || given.y !== light.y || given.z !== light.z || given.radius !== radius) {
      const exact = placeLight(this.#level, light, 1 / POINT);
      const round = (value: number): number => Math.floor(value * POINT) / POINT;
      const z = clamp(exact.z, -4 * MAX_HEIGHT, 4 * MAX_HEIGHT);
      lamp.place(round(exact.x), round(exact.y), round(z), exact.radius);
      lamp.among = undefined;
      // A light outside the map lights nothing.
      lamp.shines = cellTypeAt(this.#level, lamp.x, lamp.y) !== undefined && exact.radius > 0;
      [given.x, given.y, given.z, given.radius] = [light.x, light.y, light.z, radius];
    }
    if (given.color !== color) lamp.rgb = rgbOf(color);
    given.color = color;
    lamp.tint = tintOfRgb(lamp.rgb, brightness);
    lamp.kind = cone === undefined ? C.POINT_LIGHT : C.SPOTLIGHT;
    if (cone === undefined) return;
    lamp.cone = checked("light's cone", cone, 1, 180);
    lamp.angle = checked("light's angle", light.angle ?? 0);
    lamp.pitch = checked("light's pitch", light.pitch ?? 0, -90, 90);
  }

  #followAmbient(source: LightSource): void {
    const level = this.#level;
    source.kind = C.AMBIENT;
    source.shines = occlusionOf(level) > 0;
    if (!source.shines) return;
    const shareOn = (face: number): number =>
      Math.round(ambientShare(level, FACE_SHADING[face]) * C.FALLOFF_ONE);
    source.tint = tintOf(level.ambient ?? '#ffffff', occlusionOf(level));
    source.words[C.LIGHT_X] = pairOf(shareOn(C.FACE_WEST), shareOn(C.FACE_EAST));
    source.words[C.LIGHT_Y] = pairOf(shareOn(C.FACE_NORTH), shareOn(C.FACE_SOUTH));
    source.words[C.LIGHT_Z] = pairOf(shareOn(C.FACE_CEILING), shareOn(C.FACE_FLOOR));
  }

  #followSun(source: LightSource): void {
    const { sun } = this.#level;
    source.kind = C.SUN;
    source.shines = sun !== undefined && checked("sun's elevation", sun.elevation, -90, 90) > 0;
    if (!sun) return;
    source.angle = checked("sun's angle", sun.angle);
    source.pitch = sun.elevation;
    source.tint = tintOf(
      sun.color ?? '#ffffff',
      checked("sun's intensity", sun.intensity ?? 1, 0, MAX_INTENSITY),
    );
  }

  #followPortals(): void {
    const level = this.#level;
    const others = this.#others;
    let count = 2;
    const passages = passagesOf(level);
    const add = (passage: Passage, source: LightSource): void => {
      if (count === MAX_IMAGES) return;
      if (projectLight(level, passage, source, (others[count] ??= new LightSource(2 * count + 1)))) count++;
    };
    if (others[1].shines) for (const passage of passages.values()) add(passage, others[1]);
    for (const lamp of passages.size > 0 ? this.#lamps : []) {
      if (!lamp.shines) continue;
      if (lamp.among !== passages)
        lamp.passages = [...passages.values()].filter((each) => this.#shinesInto(lamp, each));
      lamp.among = passages;
      for (const passage of lamp.passages) add(passage, lamp);
    }
    this.imagesLeftOut = count === MAX_IMAGES;
    while (others.length > count) this.#drop(others.pop() as LightSource);
  }

  #shinesInto(lamp: Lamp, { from }: Passage): boolean {
    if (Math.max(Math.abs(from.x - lamp.x), Math.abs(from.y - lamp.y)) > lamp.radius + 1) return false;
    const [x, y] = frontOf(from);
    return lamp.radius > WIDE_RADIUS || this.#reachOf(lamp).includes(y * this.#level.width + x);
  }

  #drop(source: LightSource): void {
    this.#list(source, NOWHERE);
    if (source.index * C.LIGHT_SIZE < this.end)
      this.table.set(source.index * C.LIGHT_SIZE + C.LIGHT_COLOR, 0);
  }

  /** Moves a light into some cells. Both sets are sorted, and a light that moves keeps most of its cells. */
  #list(source: LightSource, cells: Int32Array): void {
    const { index, whole } = source;
    if (source.listed === cells && whole) return;
    // One that some cell had no room for starts again.
    for (const cell of whole ? [] : (source.listed ?? [])) this.lists.remove(cell, index);
    const old = (whole && source.listed) || NOWHERE;
    source.listed = cells;
    source.whole = true;
    for (let i = 0, j = 0; i < old.length || j < cells.length;) {
      if (j === cells.length || (i < old.length && old[i] < cells[j])) this.lists.remove(old[i++], index);
      else if (i < old.length && old[i] === cells[j]) [i, j] = [i + 1, j + 1];
      else if (this.lists.add(cells[j++], index) === 0) source.whole = false;
    }
    this.crowded ||= !source.whole;
  }
}

/** How much of its colour a light gives at a time. Each flickers in its own way, by its place in the level's list. */
function brightnessOf(light: Light, index: number, time: number): number {
  const intensity = checked("light's intensity", light.intensity ?? 1, 0, MAX_INTENSITY);
  const flicker = checked("light's flicker", light.flicker ?? 0, 0, 1);
  return flicker
    ? intensity * (1 - flicker * (0.5 + noise(time * FLICKER_RATE, 0, 1, 1, index, FLICKER_PERIOD)))
    : intensity;
}
