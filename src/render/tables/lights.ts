// Keeps a level's lights in their table, and in the lists of the cells that they may reach.

import { noise } from '../../assets/textures/noise.ts';
import * as C from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import { rgbOf } from '../../level/color.ts';
import { cellTypeAt, DEFAULT_LIGHT, MAX_HEIGHT, type Level, type Light } from '../../level/level.ts';
import { placeLight, type PlacedLight } from '../../level/lights.ts';
import type { Area } from '../../level/solids.ts';
import { CellLists, NO_CELL } from './cell-lists.ts';
import { cellsInReach, WIDE_RADIUS } from './light-reach.ts';
import { tintOfRgb } from './materials.ts';
import { PagedTable, type Table } from './table.ts';

/** Of more lights than this, those nearest to the camera are drawn. */
export const MAX_LIGHTS = 4096;
const MAX_INTENSITY = 4;
/** Dips per second. */
const FLICKER_RATE = 9;
const FLICKER_PERIOD = 4096;
const POINT = 1 << C.POINT_BITS;
const NOWHERE: Int32Array = /* @__PURE__ */ new Int32Array(0);
const EVERYWHERE: Int32Array = /* @__PURE__ */ Int32Array.of(NO_CELL);

/** One light, as it stands in the tables. */
class Lamp {
  /** As the level gave them. */
  x = NaN;
  y = NaN;
  z: number | undefined = undefined;
  radius = NaN;
  color: string | undefined = undefined;
  rgb = 0;
  /** Missing for a light outside the map, which lights nothing. */
  placed: PlacedLight | undefined = undefined;
  /** The cells that it may reach, once they are known, and those that list it. */
  reach: Int32Array | undefined = undefined;
  listed = NOWHERE;
  whole = true;
}

export class Lights {
  readonly table = new PagedTable(C.TEXEL_SIZE);
  readonly lists: CellLists;
  /** Whether some cell could not list all its lights. */
  crowded = false;
  readonly #level: Level;
  readonly #lamps: Lamp[] = [];

  constructor(level: Level, lists: Table) {
    this.#level = level;
    this.lists = new CellLists(level, lists, C.LIST_LIGHTS, 1);
  }

  /** For when some cells have changed their shape. */
  reshape([left, top, right, bottom]: Area): void {
    for (const lamp of this.#lamps) {
      const { x, y } = lamp;
      const reach = (lamp.radius > WIDE_RADIUS ? 0 : lamp.radius) + 1;
      if (x + reach >= left && x - reach <= right && y + reach >= top && y - reach <= bottom) lamp.x = NaN;
    }
  }

  /** Brings the table up to date, but not the lists. */
  update(time: number): void {
    const { lights } = this.#level;
    const lamps = this.#lamps;
    while (lamps.length < lights.length) lamps.push(new Lamp());
    while (lamps.length > lights.length) this.#list(lamps.length - 1, lamps.pop() as Lamp, NOWHERE);
    this.table.reserve(lights.length * C.TEXEL_SIZE);
    lights.forEach((light, index) => {
      const lamp = lamps[index];
      const { color = DEFAULT_LIGHT.color, radius = DEFAULT_LIGHT.radius } = light;
      if (lamp.x !== light.x || lamp.y !== light.y || lamp.z !== light.z || lamp.radius !== radius)
        this.#place(index, lamp, light);
      if (lamp.color !== color) lamp.rgb = rgbOf(color);
      lamp.color = color;
      const brightness = lamp.placed ? brightnessOf(light, index, time) : 0;
      this.table.set(index * C.TEXEL_SIZE + C.LIGHT_COLOR, tintOfRgb(lamp.rgb, brightness));
    });
  }

  /** Then the lists, for a camera at this place. */
  updateLists(eyeX: number, eyeY: number): void {
    const lamps = this.#lamps;
    const gapTo = ({ x, y, radius }: Lamp): number => Math.sqrt((x - eyeX) ** 2 + (y - eyeY) ** 2) - radius;
    const furthest =
      lamps.length > MAX_LIGHTS ? Float64Array.from(lamps, gapTo).sort()[MAX_LIGHTS - 1] : Infinity;
    this.crowded = false;
    lamps.forEach((lamp, index) => {
      const { placed } = lamp;
      const drawn = placed && (furthest === Infinity || gapTo(lamp) <= furthest);
      if (drawn) lamp.reach ??= placed.radius > WIDE_RADIUS ? EVERYWHERE : cellsInReach(this.#level, placed);
      if (!lamp.whole) this.#list(index, lamp, NOWHERE);
      this.#list(index, lamp, drawn ? (lamp.reach as Int32Array) : NOWHERE);
      this.crowded ||= !lamp.whole;
    });
  }

  #place(index: number, lamp: Lamp, light: Light): void {
    const exact = placeLight(this.#level, light, 1 / POINT);
    const round = (value: number): number => Math.floor(value * POINT) / POINT;
    const [x, y] = [round(exact.x), round(exact.y)];
    const z = round(Math.max(-4 * MAX_HEIGHT, Math.min(exact.z, 4 * MAX_HEIGHT)));
    lamp.x = light.x;
    lamp.y = light.y;
    lamp.z = light.z;
    lamp.radius = light.radius ?? DEFAULT_LIGHT.radius;
    lamp.reach = undefined;
    lamp.placed =
      cellTypeAt(this.#level, x, y) && exact.radius > 0 ? { x, y, z, radius: exact.radius } : undefined;
    if (!lamp.placed) return;
    // See LIGHT_X and what follows it in core/constants.ts. Rounding up keeps the light within its radius.
    const radius = Math.max(exact.radius * POINT * (1 << C.LIGHT_HEADROOM), C.FALLOFF_ONE / 2);
    const shift = 32 - Math.clz32(radius) - C.FALLOFF_BITS;
    const ratio = (C.FALLOFF_ONE * 2 ** shift) / radius;
    const scale = Math.ceil((ratio * ratio - 1) * (1 << C.LIGHT_SCALE_BITS));
    this.table.set(index * C.TEXEL_SIZE + C.LIGHT_X, (x * C.UNIT) | shift);
    this.table.set(index * C.TEXEL_SIZE + C.LIGHT_Y, (y * C.UNIT) | scale);
    this.table.set(index * C.TEXEL_SIZE + C.LIGHT_Z, z * C.UNIT);
  }

  /** Moves a light into some cells. Both sets are sorted, and a light that moves keeps most of its cells. */
  #list(index: number, lamp: Lamp, cells: Int32Array): void {
    const old = lamp.listed;
    if (old === cells) return;
    lamp.listed = cells;
    lamp.whole = true;
    for (let i = 0, j = 0; i < old.length || j < cells.length;) {
      if (j === cells.length || (i < old.length && old[i] < cells[j])) this.lists.remove(old[i++], index);
      else if (i < old.length && old[i] === cells[j]) [i, j] = [i + 1, j + 1];
      else if (this.lists.add(cells[j++], index) === 0) lamp.whole = false;
    }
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
