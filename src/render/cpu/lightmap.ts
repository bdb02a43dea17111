// The CPU's shortcut for `lightOn`: it works out each luxel, and each corner of one, the first time that it shows.

import * as C from '../../core/constants.ts';
import { addLight, kindOf, LightSum, shareOf, tintOfSum } from '../../core/light.ts';
import { cornerOf, countLights, lightIn, middleOf, placeReceiver, type Luxel } from '../../core/luxel.ts';
import { Receiver } from '../../core/receiver.ts';
import { castShadow } from '../../core/shadow.ts';
import type { LevelTables } from '../../core/tables.ts';
import { Charts } from '../tables/charts.ts';
import { castInBeam, findBoxes } from './beam.ts';
import { Pool } from './pool.ts';

const CHART_AREA = C.CHART_SIDE * C.CHART_SIDE;
const CORNERS_ACROSS = C.CHART_SIDE + 1;
/** The chart after the last stands for all those that no light reaches. */
export const DARK_CHART = C.MAX_CHARTS * CHART_AREA;
const UNKNOWN = -1;

/** A light of a chart: which it is, where its corners and its boxes start, and where the boxes end or UNKNOWN. */
const SOURCE_LIGHT = 0;
const SOURCE_CORNERS = 1;
const SOURCE_BOXES = 2;
const SOURCE_END = 3;
const SOURCE_SIZE = 4;

export class Lightmap {
  /** For each luxel of each chart: its tint, UNKNOWN, or below that where it stands in `#edges`. */
  readonly tints = new Int32Array((C.MAX_CHARTS + 1) * CHART_AREA);
  readonly #charts = new Charts();
  /** For each chart, where its lights are in `#sources`: where they end, and then each one. */
  readonly #firstSources = new Int32Array(C.MAX_CHARTS);
  readonly #sources = new Pool();
  readonly #boxes = new Pool();
  /** What the shadow ray to each corner found, in two bits. A word holds a row of them. */
  readonly #corners = new Pool();
  /** For each luxel that a shadow's edge crosses: the sum of the other lights, a count, and each source and its share. */
  readonly #edges = new Pool();
  readonly #middle = new Receiver();
  readonly #point = new Receiver();
  readonly #sum = new LightSum();

  startFrame(): void {
    this.#edges.length = 2;
    this.#sources.length = this.#boxes.length = 0;
    this.#corners.length = 1;
    this.#charts.clear();
  }

  /** Where a luxel's chart starts in `tints`. That holds until the next call. */
  chartOf(tables: LevelTables, luxel: Luxel): number {
    const charts = this.#charts;
    if (charts.count === C.MAX_CHARTS) charts.clear();
    const known = charts.count;
    const chart = charts.find(tables, luxel);
    if (chart === known) this.#startChart(tables, luxel, chart);
    return chart < 0 ? DARK_CHART : chart * CHART_AREA;
  }

  /** A luxel's tint. If that is negative, a shadow's edge crosses it, and each pixel must ask `lightAtEdge`. */
  tintOf(tables: LevelTables, chart: number, luxel: Luxel): number {
    const { s, t, bits } = luxel;
    const at = chart + (((t >> bits) & C.LUXEL_MASK) << C.CHART_BITS) + ((s >> bits) & C.LUXEL_MASK);
    const tint = this.tints[at];
    return tint !== UNKNOWN ? tint : (this.tints[at] = this.#lightLuxel(tables, chart / CHART_AREA, luxel));
  }

  lightAtEdge(tables: LevelTables, edge: number, luxel: Luxel): number {
    const { data } = this.#edges;
    const point = this.#point;
    const sum = this.#sum;
    sum.red = data[-edge];
    sum.green = data[1 - edge];
    sum.blue = data[2 - edge];
    placeReceiver(tables, luxel, luxel.s, luxel.t, point);
    for (let at = 4 - edge, end = at + 2 * data[3 - edge]; at < end; at += 2)
      if (this.#cast(tables, data[at]) !== C.UNLIT)
        addLight(tables, this.#sources.data[data[at] + SOURCE_LIGHT], data[at + 1], sum);
    return tintOfSum(sum);
  }

  /** The light at a point of a luxel, whether or not a shadow's edge crosses that. */
  lightInChart(tables: LevelTables, chart: number, luxel: Luxel): number {
    const tint = this.tintOf(tables, chart, luxel);
    return tint < 0 ? this.lightAtEdge(tables, tint, luxel) : tint;
  }

  readonly lightOn = (tables: LevelTables, luxel: Luxel): number =>
    this.lightInChart(tables, this.chartOf(tables, luxel), luxel);

  /** Lists the lights that may reach a new chart, and settles those that it can for the whole of it. */
  #startChart(tables: LevelTables, luxel: Luxel, chart: number): void {
    const sources = this.#sources;
    const { list } = this.#charts;
    const boxes = this.#boxes;
    const first = this.#middle;
    const last = this.#point;
    const { s, t } = luxel;
    const bits = luxel.bits + C.CHART_BITS;
    const count = countLights(tables, list);
    const start = (this.#firstSources[chart] = sources.claim(1 + SOURCE_SIZE * count));
    let end = start + 1;
    // The sum of the lights that are the same all over the chart, for as long as there is no other.
    const sum = this.#sum;
    let even = true;
    sum.red = sum.green = sum.blue = 0;
    placeReceiver(tables, luxel, cornerOf(s, bits, 0), cornerOf(t, bits, 0), first);
    placeReceiver(tables, luxel, cornerOf(s, bits, 1), cornerOf(t, bits, 1), last);
    for (let index = 0; index < count; index++) {
      const light = lightIn(tables, list, index);
      if (shareOf(tables, light, first, (1 << (bits - C.POINT_SHIFT)) + 1) === 0) continue;
      const firstBox = boxes.length;
      const found = findBoxes(tables, light, first, last, boxes);
      if (found === C.UNLIT) {
        boxes.length = firstBox;
        continue;
      }
      const corners = found === C.LIT && boxes.length === firstBox ? 0 : this.#corners.claim(CORNERS_ACROSS);
      for (let row = 0; corners !== 0 && row < CORNERS_ACROSS; row++) this.#corners.data[corners + row] = 0;
      even &&= corners === 0 && kindOf(tables, light) === C.SUN;
      if (even) addLight(tables, light, shareOf(tables, light, first, 0), sum);
      sources.data[end + SOURCE_LIGHT] = light;
      sources.data[end + SOURCE_CORNERS] = corners;
      sources.data[end + SOURCE_BOXES] = firstBox;
      sources.data[end + SOURCE_END] = found === C.LIT ? boxes.length : UNKNOWN;
      end += SOURCE_SIZE;
    }
    sources.data[start] = end;
    sources.length = end;
    this.tints.fill(even ? tintOfSum(sum) : UNKNOWN, chart * CHART_AREA, (chart + 1) * CHART_AREA);
  }

  #lightLuxel(tables: LevelTables, chart: number, luxel: Luxel): number {
    const sources = this.#sources.data;
    const edges = this.#edges;
    const middle = this.#middle;
    const sum = this.#sum;
    const start = this.#firstSources[chart];
    let edge = 0;
    sum.red = sum.green = sum.blue = 0;
    placeReceiver(tables, luxel, middleOf(luxel.s, luxel.bits), middleOf(luxel.t, luxel.bits), middle);
    for (let at = start + 1; at < sources[start]; at += SOURCE_SIZE) {
      const light = sources[at + SOURCE_LIGHT];
      const share = shareOf(tables, light, middle, 0);
      if (share === 0) continue;
      const found = sources[at + SOURCE_CORNERS] === 0 ? C.LIT : this.#atCorners(tables, at, luxel);
      if (found === C.LIT) addLight(tables, light, share, sum);
      if (found !== C.PARTLY_LIT) continue;
      edge ||= edges.claim(4);
      const pair = edges.claim(2);
      edges.data[pair] = at;
      edges.data[pair + 1] = share;
    }
    if (edge === 0) return tintOfSum(sum);
    edges.data[edge] = sum.red;
    edges.data[edge + 1] = sum.green;
    edges.data[edge + 2] = sum.blue;
    edges.data[edge + 3] = (edges.length - edge - 4) >> 1;
    return -edge;
  }

  #atCorners(tables: LevelTables, source: number, luxel: Luxel): number {
    const corners = this.#sources.data[source + SOURCE_CORNERS];
    const { data } = this.#corners;
    const { s, t, bits } = luxel;
    let all = 0;
    for (let corner = 0; corner < 4; corner++) {
      const row = corners + ((t >> bits) & C.LUXEL_MASK) + (corner >> 1);
      const shift = 2 * (((s >> bits) & C.LUXEL_MASK) + (corner & 1));
      if (((data[row] >> shift) & C.PARTLY_LIT) === 0) {
        placeReceiver(
          tables,
          luxel,
          cornerOf(s, bits, corner & 1),
          cornerOf(t, bits, corner >> 1),
          this.#point,
        );
        data[row] |= this.#cast(tables, source) << shift;
      }
      all |= data[row] >> shift;
    }
    return all & C.PARTLY_LIT;
  }

  /** A shadow ray from one of a chart's lights to `#point`. */
  #cast(tables: LevelTables, source: number): number {
    const { data } = this.#sources;
    const light = data[source + SOURCE_LIGHT];
    const end = data[source + SOURCE_END];
    return end === UNKNOWN
      ? castShadow(tables, light, this.#point)
      : castInBeam(tables, light, this.#point, this.#boxes.data, data[source + SOURCE_BOXES], end);
  }
}

let shared: Lightmap | undefined;

/** One serves every frame of a thread. */
export function lightmapOfThread(): Lightmap {
  return (shared ??= new Lightmap());
}
