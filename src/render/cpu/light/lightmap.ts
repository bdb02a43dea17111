// The CPU's shortcut for `lightOn`: it works out each luxel, and each corner of one, the first time that it shows.
// It keeps each light's part in them from frame to frame, until the light moves or something moves in its beam.

import * as C from '../../../core/constants.ts';
import { addLight, LightSum, attenuationOf, tintOfSum } from '../../../core/light.ts';
import { cornerOf, countLights, lightIn, middleOf, placeReceiver, type Luxel } from '../../../core/luxel.ts';
import { Receiver } from '../../../core/receiver.ts';
import { castShadow } from '../../../core/shadow.ts';
import type { LevelTables } from '../../../core/tables.ts';
import { Charts } from '../../tables/charts.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { CHANGES_KEPT } from '../../tables/shadow-changes.ts';
import { castInBeam, findBoxes, meetsChanges } from './beam.ts';
import { Arena } from '../../tables/arena.ts';

const CHART_AREA = C.CHART_SIDE * C.CHART_SIDE;
const CORNERS_ACROSS = C.CHART_SIDE + 1;
/** The chart after the last stands for all those that no light reaches. */
const DARK_CHART = C.MAX_CHARTS * CHART_AREA;
const UNKNOWN = -1;

/** Past either of these the cache is cleared, which drops its stale entries. */
const MOST_CHARTS = (3 * C.MAX_CHARTS) / 4;
const MOST_NUMBERS = 1 << 22;
/** Hundreds of lights in one room can pass this within a frame, which then drops its charts too. */
const MOST_SAMPLES = 4 * MOST_NUMBERS;

/**
 * A source is one light of a chart: which it is, whether it reaches all of the chart or none or part, where its samples and
 * its boxes start, where the boxes end or UNKNOWN, and a copy of it.
 */
const SOURCE_LIGHT = 0;
const SOURCE_REACH = 1;
const SOURCE_SAMPLES = 2;
const SOURCE_BOXES = 3;
const SOURCE_END = 4;
const SOURCE_COPY = 5;
const SOURCE_SIZE = SOURCE_COPY + C.LIGHT_SIZE;
/**
 * Its samples are 0 until they are needed. For each luxel a word has what the corners' shadow rays found, in two bits, and
 * above them the attenuation. Then a word for each row of corners has two bits for each.
 */
const SAMPLES_SIZE = CHART_AREA + CORNERS_ACROSS;
const FOUND_BITS = 2;

export class Lightmap {
  /** For each luxel of each chart: its tint, UNKNOWN, or below that where it stands in `#edges`. */
  readonly tints = new Int32Array((C.MAX_CHARTS + 1) * CHART_AREA);
  readonly #charts = new Charts();
  /** For each chart, where its lights are in `#sources`: where they end, and then each one. */
  readonly #firstSources = new Int32Array(C.MAX_CHARTS);
  /** And the frame in which it was last checked, and that frame's `shadowChangeCount`. */
  readonly #checked = new Int32Array(C.MAX_CHARTS);
  readonly #changeCounts = new Float64Array(C.MAX_CHARTS);
  readonly #sources = new Arena();
  readonly #boxes = new Arena();
  readonly #samples = new Arena();
  /** For each luxel that a shadow's edge crosses: the sum of the other lights, a count, and each source and its share. */
  readonly #edges = new Arena();
  readonly #middle = new Receiver();
  readonly #point = new Receiver();
  readonly #sum = new LightSum();
  #changes: Int32Array = new Int32Array(0);
  #serial = 0;
  #changeCount = 0;

  startFrame(frame: FrameTables): void {
    const pools = [this.#edges, this.#sources, this.#boxes, this.#samples];
    const behind = Math.abs(frame.shadowChangeCount - this.#changeCount) > CHANGES_KEPT;
    if (behind || this.#charts.count > MOST_CHARTS || pools.some(({ length }) => length > MOST_NUMBERS)) {
      for (const pool of pools) pool.length = 2;
      this.#charts.clear();
    }
    this.#changes = frame.shadowChanges;
    this.#serial = (this.#serial + 1) | 0;
    this.#changeCount = frame.shadowChangeCount;
  }

  /** Where a luxel's chart starts in `tints`. That holds until the next call. */
  chartOf(tables: LevelTables, luxel: Luxel): number {
    const charts = this.#charts;
    if (charts.count === C.MAX_CHARTS || this.#samples.length > MOST_SAMPLES) {
      charts.clear();
      this.#samples.length = 2;
    }
    const known = charts.count;
    const chart = charts.find(tables, luxel);
    if (chart < 0) return DARK_CHART;
    if (chart === known || this.#checked[chart] !== this.#serial)
      this.#checkChart(tables, luxel, chart, chart === known);
    return chart * CHART_AREA;
  }

  /** A luxel's tint. If that is negative, a shadow's edge crosses it, and each pixel must ask `lightAtEdge`. */
  tintOf(tables: LevelTables, chart: number, luxel: Luxel): number {
    const { s, t, bits } = luxel;
    const at = chart + (((t >> bits) & C.LUXEL_MASK) << C.CHART_BITS) + ((s >> bits) & C.LUXEL_MASK);
    const tint = this.tints[at];
    return tint !== UNKNOWN ? tint : (this.tints[at] = this.#lightLuxel(tables, at, luxel));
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

  /** Brings a chart's lights up to date, and forgets its luxels if any has changed. */
  #checkChart(tables: LevelTables, luxel: Luxel, chart: number, isNew: boolean): void {
    const { lights } = tables;
    const { list } = this.#charts;
    const [first, last] = [this.#middle, this.#point];
    const bits = luxel.bits + C.CHART_BITS;
    const length = 1 + SOURCE_SIZE * countLights(tables, list);
    const since = this.#changeCounts[chart];
    let start = this.#firstSources[chart];
    const afresh =
      isNew ||
      this.#sources.data[start] !== start + length ||
      Math.abs(this.#changeCount - since) > CHANGES_KEPT;
    if (afresh) start = this.#firstSources[chart] = this.#sources.allocate(length);
    const { data } = this.#sources;
    data[start] = start + length;
    this.#checked[chart] = this.#serial;
    this.#changeCounts[chart] = this.#changeCount;
    placeReceiver(tables, luxel, cornerOf(luxel.s, bits, 0), cornerOf(luxel.t, bits, 0), first);
    placeReceiver(tables, luxel, cornerOf(luxel.s, bits, 1), cornerOf(luxel.t, bits, 1), last);

    let changed = afresh;
    for (let at = start + 1, index = 0; at < start + length; at += SOURCE_SIZE, index++) {
      const light = lightIn(tables, list, index);
      const recoloured = data[at + SOURCE_COPY + C.LIGHT_COLOR] !== lights[light + C.LIGHT_COLOR];
      data[at + SOURCE_COPY + C.LIGHT_COLOR] = lights[light + C.LIGHT_COLOR];
      let stale = afresh || data[at + SOURCE_LIGHT] !== light;
      for (let i = 0; i < C.LIGHT_SIZE; i++) {
        stale ||= data[at + SOURCE_COPY + i] !== lights[light + i];
        data[at + SOURCE_COPY + i] = lights[light + i];
      }
      const reached = !stale && data[at + SOURCE_REACH] !== C.UNLIT;
      // No thing decides that a light is out of reach, unless the chart lies on it.
      if (!stale && since !== this.#changeCount && (reached || luxel.face >= C.FACE_THING))
        stale =
          data[at + SOURCE_END] === UNKNOWN ||
          meetsChanges(tables, light, first, last, this.#changes, since, this.#changeCount);
      const reachedBefore = data[at + SOURCE_REACH] !== C.UNLIT;
      if (afresh) data[at + SOURCE_SAMPLES] = 0;
      if (stale) this.#startSource(tables, at, light, bits);
      changed ||= stale ? reachedBefore || data[at + SOURCE_REACH] !== C.UNLIT : reached && recoloured;
    }
    if (changed) this.tints.fill(UNKNOWN, chart * CHART_AREA, (chart + 1) * CHART_AREA);
  }

  /** Settles a light for the whole chart between `#middle` and `#point`, if it can. */
  #startSource(tables: LevelTables, at: number, light: number, bits: number): void {
    const { data } = this.#sources;
    const boxes = this.#boxes;
    const firstBox = boxes.length;
    const near = attenuationOf(tables, light, this.#middle, (1 << (bits - C.POINT_SHIFT)) + 1) > 0;
    const found = near ? findBoxes(tables, light, this.#middle, this.#point, boxes) : C.UNLIT;
    const settled = found === C.UNLIT || (found === C.LIT && boxes.length === firstBox);
    if (found !== C.UNLIT) {
      const samples = (data[at + SOURCE_SAMPLES] ||= this.#samples.allocate(SAMPLES_SIZE));
      this.#samples.data.fill(0, samples, samples + SAMPLES_SIZE);
    }
    if (found !== C.LIT) boxes.length = firstBox;
    data[at + SOURCE_LIGHT] = light;
    data[at + SOURCE_REACH] = settled ? found : C.PARTLY_LIT;
    data[at + SOURCE_BOXES] = firstBox;
    data[at + SOURCE_END] = found === 0 ? UNKNOWN : boxes.length;
  }

  /** `index` is the luxel's place in `tints`. A light that only changes its colour keeps its samples. */
  #lightLuxel(tables: LevelTables, index: number, luxel: Luxel): number {
    const sources = this.#sources.data;
    const samples = this.#samples.data;
    const edges = this.#edges;
    const sum = this.#sum;
    const start = this.#firstSources[index >> (2 * C.CHART_BITS)];
    let edge = 0;
    let placed = false;
    sum.red = sum.green = sum.blue = 0;
    for (let at = start + 1, end = sources[start]; at < end; at += SOURCE_SIZE) {
      if (sources[at + SOURCE_REACH] === C.UNLIT) continue;
      const light = sources[at + SOURCE_LIGHT];
      const place = sources[at + SOURCE_SAMPLES] + (index & (CHART_AREA - 1));
      if (samples[place] === 0) {
        if (!placed)
          placeReceiver(
            tables,
            luxel,
            middleOf(luxel.s, luxel.bits),
            middleOf(luxel.t, luxel.bits),
            this.#middle,
          );
        placed = true;
        samples[place] = this.#sample(tables, at, luxel);
      }
      const found = samples[place] & C.PARTLY_LIT;
      const share = samples[place] >> FOUND_BITS;
      if (found === C.LIT) addLight(tables, light, share, sum);
      if (found !== C.PARTLY_LIT) continue;
      edge ||= edges.allocate(4);
      const pair = edges.allocate(2);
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

  /** For the luxel whose middle is `#middle`. */
  #sample(tables: LevelTables, source: number, luxel: Luxel): number {
    const { data } = this.#sources;
    const share = attenuationOf(tables, data[source + SOURCE_LIGHT], this.#middle, 0);
    if (share === 0) return C.UNLIT;
    return (
      (share << FOUND_BITS) |
      (data[source + SOURCE_REACH] === C.LIT ? C.LIT : this.#atCorners(tables, source, luxel))
    );
  }

  #atCorners(tables: LevelTables, source: number, luxel: Luxel): number {
    const corners = this.#sources.data[source + SOURCE_SAMPLES] + CHART_AREA;
    const { data } = this.#samples;
    const { s, t, bits } = luxel;
    let all = 0;
    for (let corner = 0; corner < 4; corner++) {
      const row = corners + ((t >> bits) & C.LUXEL_MASK) + (corner >> 1);
      const shift = FOUND_BITS * (((s >> bits) & C.LUXEL_MASK) + (corner & 1));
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
