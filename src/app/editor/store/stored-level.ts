// A level as a draft stores it: the level file's JSON, which every later release reads, but with the cells
// beside it as raw numbers. Writing the largest map as text after every stroke would stall the editor.

import { buildLevel, levelToJson, typesInUse, type Level, type LevelJson } from '../../../index.ts';

const VERSION = 1;
const TYPES_PER_ROW = 64;

export interface StoredLevel {
  readonly version: number;
  /** Its map is not the level's: it lists the cell types in order, with a stand-in for each that is unused. */
  readonly json: LevelJson;
  readonly width: number;
  readonly height: number;
  /** Row by row, places in that list. */
  readonly cells: Uint16Array;
  /** They refer to the real map, and those that do not work yet are kept too. */
  readonly portals?: Level['portals'];
}

export function toStored(level: Level): StoredLevel {
  const { width, height, cells, cellTypes, portals } = level;
  const rows = Math.ceil(cellTypes.length / TYPES_PER_ROW);
  const used = typesInUse(level);
  const list = Uint16Array.from({ length: rows * TYPES_PER_ROW }, (_, i) => (used[i] ? i : cells[0]));
  const json = levelToJson({ ...level, width: TYPES_PER_ROW, height: rows, cells: list, portals: undefined });
  return { version: VERSION, json, width, height, cells, portals };
}

export function fromStored(
  { version, json, width, height, cells, portals }: StoredLevel,
  images: Level['images'],
): Level {
  if (version !== VERSION) throw new Error('This draft was made by a newer Twinray than this one.');
  const listed = buildLevel(json, images);
  return {
    ...listed,
    ...{ width, height, portals, cells: cells.map((place) => listed.cells[place]) },
    images: new Map([...listed.images, ...images]),
    warnings: [],
  };
}
