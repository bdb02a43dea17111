// Any level as a first raycaster sees it: a closed grid of walls one unit high, with textures of one size.

import { findStart } from '../../formats/find-start.ts';
import { cached } from '../../level/cached.ts';
import { noThings, SIDES, SKY, type Bitmap, type CellType, type Level } from '../../level/level.ts';
import { bitmapOf, pictureOf } from '../../level/textures.ts';
import { wordsOf } from '../../render/backend.ts';
import { OPAQUE } from '../../core/constants.ts';

/** A shader names each face by its place in this list. Walls' faces are named by the way they point. */
export const FACES = [...SIDES, 'floor', 'ceiling'] as const;
export const [WEST, EAST, NORTH, SOUTH, FLOOR, CEILING] = FACES.keys();

/** The most layers that WebGL2 guarantees. Further textures share them. */
const MAX_TEXTURES = 256;
const MAX_TEXTURE_SIDE = 256;
const SKY_COLOR = '#86b3e0';

/** What a learner's shader is given of a level. */
export interface FlatTables {
  readonly width: number;
  readonly height: number;
  /** Row by row: 255 for a wall, and 0 for an open cell. */
  readonly walls: Uint8Array;
  /** One such grid for each of the FACES: the number of its texture. */
  readonly faces: Uint8Array;
  /** Square RGBA pictures, one after the other. */
  readonly textures: Uint8Array;
  readonly textureSide: number;
}

export interface FlatLevel extends FlatTables {
  /** The same, for the reference to draw. */
  readonly level: Level;
}

/** All that is outside the map counts as wall. */
export const isWall = ({ width, height, walls }: FlatTables, x: number, y: number): boolean =>
  x < 0 || y < 0 || x >= width || y >= height || walls[Math.floor(y) * width + Math.floor(x)] !== 0;

/** The colour of a cell's face at texture coordinates, which repeat. */
export function texelOf(flat: FlatTables, x: number, y: number, face: number, u: number, v: number): number {
  const { width, height, faces, textures, textureSide: side } = flat;
  const texture = faces[(face * height + y) * width + x];
  const column = Math.floor(u * side) & (side - 1);
  const row = Math.floor(v * side) & (side - 1);
  const at = 4 * ((texture * side + row) * side + column);
  return textures[at] | (textures[at + 1] << 8) | (textures[at + 2] << 16) | OPAQUE;
}

function resample({ width, height, data }: Bitmap, side: number, into: Int32Array): void {
  const words = wordsOf(data);
  const nearest = (at: number, length: number): number => Math.floor(((at + 0.5) * length) / side);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      into[y * side + x] = words[nearest(y, height) * width + nearest(x, width)] | OPAQUE;
}

/** The texture on each of the FACES. An open cell on the map's edge becomes a wall. */
function texturesOfFaces(type: CellType): string[] {
  if (type.kind === 'wall') return [...SIDES.map((side) => type[side]), type.top, type.top];
  const ceiling = type.ceiling === SKY ? SKY_COLOR : type.ceiling;
  return [...SIDES.map(() => type.side ?? type.floor), type.floor, ceiling];
}

function flatType(isWall: boolean, textures: number[]): CellType {
  const [west, east, north, south, floor, ceiling] = textures.map(String);
  return isWall
    ? { kind: 'wall', west, east, north, south, top: floor }
    : { kind: 'open', floor, ceiling, floorHeight: 0, ceilingHeight: 1 };
}

/** Leaves out heights, doors, thin walls, sprites, light and fog. The level must not change afterwards. */
export const flatten = /* @__PURE__ */ cached((source: Level): FlatLevel => {
  const { name, width, height } = source;
  const pictures = new Map<string, number>();
  function numberOf(texture: string): number {
    const picture = pictureOf(source, texture, 0);
    if (!pictures.has(picture)) pictures.set(picture, pictures.size % MAX_TEXTURES);
    return pictures.get(picture) as number;
  }

  const cells = new Uint16Array(width * height);
  const cellTypes: CellType[] = [];
  const walls = new Uint8Array(cells.length);
  const faces = new Uint8Array(cells.length * FACES.length);
  const known = new Map<number, { index: number; textures: number[] }>();
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const type = source.cellTypes[source.cells[at]];
      const solid = type.kind === 'wall' || x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const key = 2 * source.cells[at] + Number(solid);
      let flat = known.get(key);
      if (!flat) {
        const textures = texturesOfFaces(type).map(numberOf);
        known.set(key, (flat = { index: cellTypes.push(flatType(solid, textures)) - 1, textures }));
      }
      cells[at] = flat.index;
      walls[at] = solid ? 255 : 0;
      for (let face = 0; face < FACES.length; face++) faces[face * cells.length + at] = flat.textures[face];
    }
  }
  if (!walls.includes(0))
    throw new RangeError('The lab needs a level with an open cell that is not on the edge of the map');

  const bitmaps = [...pictures.keys()].slice(0, MAX_TEXTURES).map((picture) => bitmapOf(source, picture));
  const longest = Math.max(...bitmaps.flatMap(({ width, height }) => [width, height]));
  const side = Math.min(2 ** Math.ceil(Math.log2(longest)), MAX_TEXTURE_SIDE);
  const length = 4 * side * side;
  const textures = new Uint8Array(bitmaps.length * length);
  const images = new Map(
    bitmaps.map((bitmap, number) => {
      const data = textures.subarray(number * length, (number + 1) * length);
      resample(bitmap, side, wordsOf(data));
      return [String(number), { width: side, height: side, data }];
    }),
  );

  const tables = { width, height, walls, faces, textures, textureSide: side };
  const grid = { width, height, cells, cellTypes };
  const { x, y, angle } = isWall(tables, source.start.x, source.start.y) ? findStart(grid) : source.start;
  const start = { x, y, angle, fov: source.start.fov };
  return { ...tables, level: { name, ...grid, images, ...noThings(), start, warnings: [] } };
});
