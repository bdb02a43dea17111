// What a worker is sent. Memory cannot be shared on a plain static host, so it gets copies: of the frame's own
// tables every time, and of the level's tables only where they have changed.

import type { FrameTables } from '../../tables/frame.ts';
import { LEVEL_TABLES, type TableName, type Updates } from '../../tables/table.ts';
import { assignTiles, type Tiles } from './tiles.ts';

const LEFT_OUT = [...LEVEL_TABLES, 'sources'] as const;

interface Part {
  readonly table: TableName;
  readonly start: number;
  readonly values: Int16Array | Int32Array;
}

/** What a worker sends back. */
export interface TileReply {
  readonly tiles: Tiles;
  /**
   * One for each tile. They are handed there and back, so that a frame allocates none. Each thread makes only one view
   * of each: handing over a buffer that has two makes Chromium check every access to every array.
   */
  readonly pixels: ArrayBuffer[];
}

export interface TileJob extends TileReply {
  readonly frame: Omit<FrameTables, (typeof LEFT_OUT)[number]>;
  readonly whole: Partial<Pick<FrameTables, TableName>>;
  /** The tables that start again as zeros, and their lengths. */
  readonly cleared: readonly (readonly [TableName, number])[];
  readonly parts: readonly Part[];
  /** Asks for a layer of hits, in place of the colours. */
  readonly layer?: number;
}

/** `before` are the replies to the last frame, whose buffers are no longer needed. */
export function jobsOf(
  frame: FrameTables,
  updates: Updates,
  workers: number,
  before: readonly TileReply[] = [],
): TileJob[] {
  const whole = Object.fromEntries(updates.replaced.map((table) => [table, frame[table]]));
  const cleared = updates.cleared.map((table) => [table, frame[table].length] as const);
  const parts = updates.patches.map(({ table, start, end }) => ({
    table,
    start,
    values: frame[table].slice(start, end),
  }));
  // Setting them to `undefined` in a copy would change the fields' types, and deoptimise every reader of a frame.
  const kept = Object.entries(frame).filter(([key]) => !(LEFT_OUT as readonly string[]).includes(key));
  const bare = Object.fromEntries(kept) as TileJob['frame'];
  return assignTiles(frame.width, workers).map((tiles, worker) => {
    const bytes = tiles.width * frame.height * Int32Array.BYTES_PER_ELEMENT;
    const pixels = tiles.lefts.map((_, tile) => {
      const spare = before.at(worker)?.pixels[tile];
      return spare?.byteLength === bytes ? spare : new ArrayBuffer(bytes);
    });
    return { frame: bare, whole, cleared, parts, tiles, pixels };
  });
}
