// The level model: plain data that every format produces, and that the renderers, the simulation and the
// visibility code read. Tables derived from a level are cached by its identity, so treat it as immutable.

/** Cells along either side of a map. */
export const MAX_MAP_SIDE = 2048;
/** Legend entries in one level. */
export const MAX_CELL_TYPES = 4096;
/** Texels along either side of an image. */
export const MAX_IMAGE_SIDE = 4096;
/** Texels in all the images of one level. */
export const MAX_LEVEL_TEXELS = 4 * MAX_IMAGE_SIDE ** 2;
/** Floors, ceilings and walls stay within this many units of zero. */
export const MAX_HEIGHT = 64;
/** Heights are whole multiples of `1 / HEIGHT_STEPS`. */
export const HEIGHT_STEPS = 64;

/** The `ceiling` of a cell that has none. */
export const SKY = 'sky';

/** A colour, `#rrggbb`. */
export type Color = string;

/** A key of the level's `images`, a colour, or the name of a built-in texture, looked up in that order. */
export type TextureName = string;

/** RGBA bytes, top row first. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** One cell is one unit: `x` runs east, `y` south and `z` up. */
export interface Camera {
  x: number;
  y: number;
  /** Defaults to 0.5 above the floor under the camera. */
  z?: number;
  /** Degrees: 0 is east, 90 is south. */
  angle: number;
  /** Moves the horizon down by this share of the frame's height, from -1 to 1. Positive looks up. */
  look?: number;
  /** The horizontal field of view in degrees, from 30 to 120. Defaults to 66. */
  fov?: number;
}

export interface OpenCell {
  readonly kind: 'open';
  readonly floor: TextureName;
  /** A texture, or `SKY`. */
  readonly ceiling: TextureName;
  /** Shown where this cell's floor is higher or its ceiling lower than a neighbour's. Defaults to those. */
  readonly side?: TextureName;
  readonly floorHeight: number;
  readonly ceilingHeight: number;
}

export interface WallCell {
  readonly kind: 'wall';
  /** Named by the way each face points: looking north, you see `south`. */
  readonly north: TextureName;
  readonly south: TextureName;
  readonly east: TextureName;
  readonly west: TextureName;
  readonly top: TextureName;
  /** Defaults to the tallest neighbouring `ceilingHeight`. */
  readonly height?: number;
}

export type CellType = OpenCell | WallCell;

export interface Fog {
  readonly color: Color;
  /** The depth at which nothing but fog is left. */
  readonly distance: number;
}

export interface Level {
  readonly name?: string;
  readonly width: number;
  readonly height: number;
  /** Row by row from the north-west corner: an index into `cellTypes`. */
  readonly cells: Uint16Array;
  readonly cellTypes: readonly CellType[];
  /** The decoded texture files. */
  readonly images: ReadonlyMap<TextureName, Bitmap>;
  readonly start: Readonly<Camera>;
  /** A 360 by 180 degree panorama. Defaults to the built-in `sky` if a cell is open to it, else to `background`. */
  readonly sky?: TextureName;
  /** What a camera inside a wall sees. Defaults to the fog's colour, else to black. */
  readonly background?: Color;
  readonly fog?: Fog;
  /** Multiplies every surface. Defaults to white. */
  readonly ambient?: Color;
  /** From 0 (the default) to 1: how much darker faces get as they turn away from the light. */
  readonly shading?: number;
  /** What the loader let pass, such as a texture that it could not find. */
  readonly warnings: readonly string[];
}

/** The type of the cell that holds a point, or `undefined` outside the map. */
export function cellTypeAt(level: Level, x: number, y: number): CellType | undefined {
  const inside = x >= 0 && y >= 0 && x < level.width && y < level.height;
  return inside ? level.cellTypes[level.cells[Math.floor(y) * level.width + Math.floor(x)]] : undefined;
}
