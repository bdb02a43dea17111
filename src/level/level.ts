// The level model: plain data that every format produces, and that the renderers, the simulation and the
// visibility code read. Fields that are not `readonly` are read for every frame, and may be assigned freely.
// The rest have tables derived from them, and must be changed through edit.ts and set-texture.ts.

/** Cells along either side of a map. */
export const MAX_MAP_SIDE = 2048;
/** Different cell types in one level at one time: `cells` holds 16-bit indices. */
export const MAX_CELL_TYPES = 0x10000;
/** Texels along either side of an image. */
export const MAX_IMAGE_SIDE = 4096;
/** Texels in all the images of one level. */
export const MAX_LEVEL_TEXELS = 4 * MAX_IMAGE_SIDE ** 2;
/** Floors, ceilings and walls stay within this many units of zero. */
export const MAX_HEIGHT = 64;
/** Heights are whole multiples of `1 / HEIGHT_STEPS`. */
export const HEIGHT_STEPS = 64;

/** Segments, decals, sprites and lights, each, in one level. */
export const MAX_THINGS = 100_000;
/** Segments, decals, sprites and lights may be outside the map, up to this far from its origin. */
export const MAX_COORDINATE = 1_000_000;
/** The height of the smallest sprite or decal. */
export const MIN_SIZE = 1 / 256;

/** The default frame rate of an animated texture. */
export const DEFAULT_FPS = 8;

/** How far above the floor a camera stands by default. */
export const EYE_HEIGHT = 0.5;

/** The horizontal field of view, in degrees. */
export const DEFAULT_FOV = 66;
export const MIN_FOV = 30;
export const MAX_FOV = 120;

/** The `ceiling` of a cell that has none. */
export const SKY = 'sky';

/** A colour, `#rrggbb`. */
export type Color = string;

/** A key of the level's `textures` or `images`, a colour, or the name of a built-in texture, looked up in that order. */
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
  /** Tilts the whole view about the eye, from -90 to 90 degrees. Positive looks up. */
  pitch?: number;
  /** Moves the horizon down by this share of the frame's height, from -1 to 1. Positive looks up. */
  look?: number;
  /** The horizontal field of view in degrees, from 30 to 120. Defaults to 66. */
  fov?: number;
}

/** A texture's material properties. */
export interface Finish {
  /** From 0, the default, to 1: how much of the colour of a cell's face is a mirror reflection. */
  readonly reflect?: number;
  /** From 0, the default, to 1: how much the reflection in a floor or a ceiling wavers, as in water. */
  readonly ripple?: number;
  /** Shows the texture's own colours, whatever the light. */
  readonly glow?: boolean;
}

/** An alias of another texture, an animation, or a sprite's views from the front and then clockwise round it. */
export type TextureSet = Finish &
  (
    | { readonly image: TextureName }
    | { readonly frames: readonly TextureName[]; readonly fps: number; readonly loop: boolean }
    | { readonly directions: readonly TextureName[] }
  );

export const SIDES = ['west', 'east', 'north', 'south'] as const;
export type Side = (typeof SIDES)[number];
export const DOOR_KINDS = ['slide', 'double', 'rise'] as const;
export type Point = readonly [x: number, y: number];

/** A door stands across the middle of its cell, between the walls on either side. */
export interface Door {
  readonly kind: (typeof DOOR_KINDS)[number];
  /** Stretched over the whole doorway. */
  readonly texture: TextureName;
  /** Shown on the walls on either side. */
  readonly frame?: TextureName;
  /** How far open it starts, from 0 to 1. */
  readonly open: number;
  /** The name of the key that unlocks it. */
  readonly key?: string;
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
  readonly door?: Door;
  /** A thin wall, such as a grate or a window, placed like a door. */
  readonly pane?: TextureName;
  /** Makes the floor a lift, which travels between the heights of its two stops. */
  readonly lift?: readonly [low: number, high: number];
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
  /** Makes the wall a secret, which slides back by up to this many cells when it is pushed. */
  readonly push?: number;
}

export type CellType = OpenCell | WallCell;

/** A thin wall at any angle, seen from both sides. Where its texture is transparent, so is the wall. */
export interface Segment {
  readonly from: Point;
  readonly to: Point;
  readonly wall: TextureName;
  /** Heights. They default to the floor and the `ceilingHeight` of each cell that it crosses. */
  readonly bottom?: number;
  readonly top?: number;
  /** A texture for the square to its north, at its top. A sliding secret wall is four segments, one with a lid. */
  readonly lid?: TextureName;
}

/** A picture on a wall, centred on a point of the face that points to `face`. */
export interface Decal {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly face: Side;
  readonly texture: TextureName;
  /** Its height. Its width follows from the texture's shape. */
  readonly size: number;
}

/** An upright picture that always faces the camera. */
export interface Sprite {
  x: number;
  y: number;
  /** The height of its foot. Defaults to the floor under it. */
  z?: number;
  texture: TextureName;
  /** Its height, by default 1. Its width follows from the texture's shape. */
  size?: number;
  /** Where it faces, in degrees. This picks one of a texture's `directions`. */
  angle?: number;
  /** From 0 to 1, the default. */
  opacity?: number;
  /** Shows the texture's own colours, whatever the light. */
  glow?: boolean;
  /** The time, in seconds, at which its animation began. */
  since?: number;
  /** The kind of actor that it becomes in a game, or any name by which to find it. */
  name?: string;
  /** The initial `data` of the actor that it becomes. */
  data?: Readonly<Record<string, unknown>>;
}

export interface Light {
  x: number;
  y: number;
  /** Defaults to 0.5 above the floor under it. */
  z?: number;
  color: Color;
  /** The distance at which it has faded to nothing. */
  radius: number;
  /** Multiplies the colour, from 0 to 4. Defaults to 1. */
  intensity?: number;
  /** From 0, the default, to 1: how far its brightness dips as time passes. */
  flicker?: number;
  /** Makes it a spotlight with this full opening, from 1 to 180 degrees. It fades towards the rim. */
  cone?: number;
  /** Where a spotlight points, in degrees as for a camera. Both default to 0. */
  angle?: number;
  pitch?: number;
}

/** A directional light, which lights whatever has a clear line to the sky in its direction. */
export interface Sun {
  /** The direction in which it stands, in degrees as for a camera. */
  angle: number;
  /** Degrees above the horizon, up to 90. At 0 or below it has set, and gives no light. */
  elevation: number;
  /** Defaults to white. */
  color?: Color;
  /** Multiplies the colour, from 0 to 4. Defaults to 1. */
  intensity?: number;
}

/** One side of the wall in the cell `x`, `y`, named by the way that it points. */
export interface WallFace {
  readonly x: number;
  readonly y: number;
  readonly face: Side;
}

/** Joins two faces, both ways. What enters one leaves the other, turned but not mirrored. */
export interface Portal {
  readonly from: WallFace;
  readonly to: WallFace;
}

/** The defaults of a light, in a file or in play. */
export const DEFAULT_LIGHT = { color: '#ffffff', radius: 6 } as const;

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
  readonly textures: ReadonlyMap<TextureName, TextureSet>;
  /** How far open the doors that have moved are, by the index of their cell. */
  readonly openings: ReadonlyMap<number, number>;
  readonly segments: ReadonlySet<Segment>;
  readonly decals: ReadonlySet<Decal>;
  sprites: Sprite[];
  lights: Light[];
  sun?: Sun;
  /** To change them, assign a new array. */
  portals?: readonly Portal[];
  start: Readonly<Camera>;
  /** A 360 by 180 degree panorama. Defaults to the built-in `sky` if a cell is open to it, else to `background`. */
  sky?: TextureName;
  /** What a camera inside a wall sees. Defaults to the fog's colour, else to black. */
  background?: Color;
  fog?: Fog;
  /** Multiplies every surface. Defaults to white. */
  ambient?: Color;
  /** From 0 (the default) to 1: how much darker faces get as they turn away from the light. */
  shading?: number;
  /** From 0 (the default) to 1: how much ambient light is lost where walls meet floors, ceilings and each other. */
  ambientOcclusion?: number;
  /** Problems that did not stop the level from loading, such as a texture that it could not find. */
  readonly warnings: readonly string[];
}

export const isInside = ({ width, height }: Level, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** The index in `cells` of the cell that holds a point inside the map. */
export const cellIndexAt = ({ width }: Level, x: number, y: number): number =>
  Math.floor(y) * width + Math.floor(x);

/** The type of the cell that holds a point, or `undefined` outside the map. */
export function cellTypeAt(level: Level, x: number, y: number): CellType | undefined {
  return isInside(level, x, y) ? level.cellTypes[level.cells[cellIndexAt(level, x, y)]] : undefined;
}

export const LID_RULE = 'must have a top, and run one unit due east';

export function takesLid({ from, to, top }: Pick<Segment, 'from' | 'to' | 'top'>): boolean {
  return top !== undefined && to[0] === from[0] + 1 && to[1] === from[1];
}

/** The room over a cell's floor: endless under sky, and none in a wall. */
export function headroomOf(type: CellType): number {
  if (type.kind === 'wall') return 0;
  return type.ceiling === SKY ? Infinity : type.ceilingHeight - type.floorHeight;
}

/** Rounds a height to the map's steps. Adding 0 turns -0 into 0. */
export function snapHeight(height: number): number {
  return Math.round(height * HEIGHT_STEPS) / HEIGHT_STEPS + 0;
}

/** Empty collections, for a level that has only cells. */
export function noThings(): Pick<
  Level,
  'textures' | 'openings' | 'segments' | 'decals' | 'sprites' | 'lights'
> {
  return {
    textures: new Map(),
    openings: new Map(),
    segments: new Set(),
    decals: new Set(),
    sprites: [],
    lights: [],
  };
}
