// A chart is 8 by 8 luxels of one surface, in one cell. This numbers the charts that a frame shows, in a hash
// table that the GPU can read too: see shaders/shortcuts/charts.glsl.

import * as C from '../../core/constants.ts';
import { cellOf, middleOf, placeReceiver, type Luxel } from '../../core/luxel.ts';
import { Receiver } from '../../core/receiver.ts';
import { fetchList, type LevelTables } from '../../core/tables.ts';

const FEWEST_SLOT_BITS = C.PAGE_BITS;
/** The slots are at most half full. */
const MOST_SLOTS = 2 * C.MAX_CHARTS;

export class Charts {
  /** A texel for each slot, and after the slots one for each chart. */
  readonly table = new Int32Array((MOST_SLOTS + C.MAX_CHARTS) * C.TEXEL_SIZE);
  slotBits = FEWEST_SLOT_BITS;
  count = 0;
  /** After `find`: the list of lights of the luxel's cell. */
  list = 0;
  readonly #middle = new Receiver();

  /** The next frame starts with as many slots as the last one needed. */
  clear(): void {
    this.slotBits = Math.max(33 - Math.clz32(Math.max(this.count - 1, 0)), FEWEST_SLOT_BITS);
    this.table.fill(0, 0, C.TEXEL_SIZE << this.slotBits);
    this.count = 0;
  }

  /** The number of a luxel's chart, which is added if it is new. It is -1 if no light comes near, or all are taken. */
  find(tables: LevelTables, luxel: Luxel): number {
    const { face, plane, s, t, bits } = luxel;
    const { table } = this;
    const middle = this.#middle;
    placeReceiver(tables, luxel, middleOf(s, bits), middleOf(t, bits), middle);
    const cellX = cellOf(middle.x, tables.mapWidth);
    const cellY = cellOf(middle.y, tables.mapHeight);
    this.list = fetchList(tables, cellX, cellY, C.LIST_LIGHTS);
    if ((this.list | tables.wideLights) === 0) return -1;
    const kind = cellX | (cellY << C.PAGE_BITS) | (face << C.CHART_FACE_SHIFT) | (bits << C.CHART_BITS_SHIFT);
    const firstS = s & (-1 << (bits + C.CHART_BITS));
    const firstT = t & (-1 << (bits + C.CHART_BITS));
    const slot = this.#slotOf(kind, plane, firstS, firstT);
    if (table[slot] !== 0) return table[slot + C.CHART_S] & (C.MAX_CHARTS - 1);
    if (this.count === C.MAX_CHARTS) return -1;
    const record = ((1 << this.slotBits) + this.count) * C.TEXEL_SIZE;
    table[slot + C.CHART_KIND] = table[record + C.CHART_KIND] = kind;
    table[slot + C.CHART_PLANE] = table[record + C.CHART_PLANE] = plane;
    table[slot + C.CHART_S] = table[record + C.CHART_S] = firstS | this.count;
    table[slot + C.CHART_T] = table[record + C.CHART_T] = firstT;
    if (2 * ++this.count > 1 << this.slotBits) this.#grow();
    return this.count - 1;
  }

  /** The slot that holds a chart, or the empty one that should. */
  #slotOf(kind: number, plane: number, s: number, t: number): number {
    const { table, slotBits } = this;
    const mixed = Math.imul(
      Math.imul(kind ^ (plane >> 7), C.HASH_FACTOR) ^ (s >> 14) ^ (t >> 4),
      C.HASH_FACTOR,
    );
    for (let index = mixed >>> (32 - slotBits); ; index = (index + 1) & ((1 << slotBits) - 1)) {
      const slot = index * C.TEXEL_SIZE;
      const differs =
        (table[slot + C.CHART_KIND] ^ kind) |
        (table[slot + C.CHART_PLANE] ^ plane) |
        ((table[slot + C.CHART_S] & -C.MAX_CHARTS) ^ s) |
        (table[slot + C.CHART_T] ^ t);
      if (differs === 0 || table[slot + C.CHART_KIND] === 0) return slot;
    }
  }

  #grow(): void {
    const { table } = this;
    const old = C.TEXEL_SIZE << this.slotBits++;
    table.copyWithin(2 * old, old, old + this.count * C.TEXEL_SIZE).fill(0, 0, 2 * old);
    for (let record = 2 * old; record < 2 * old + this.count * C.TEXEL_SIZE; record += C.TEXEL_SIZE) {
      const s = table[record + C.CHART_S] & -C.MAX_CHARTS;
      const slot = this.#slotOf(
        table[record + C.CHART_KIND],
        table[record + C.CHART_PLANE],
        s,
        table[record + C.CHART_T],
      );
      for (let i = 0; i < C.TEXEL_SIZE; i++) table[slot + i] = table[record + i];
    }
  }
}
