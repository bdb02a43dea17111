// Number formats and table layouts. Every export is also a #define of the same name in the shaders.

export { CELL_CEILING, CELL_FLOOR, CELL_SKIN, CELL_TOP, NO_CEILING } from '../level/solids.ts';

/** Positions, directions and slopes are Q20: 20 bits of fraction. Positions stay below 2^31. */
export const UNIT_BITS = 20;
export const UNIT = 1 << UNIT_BITS;
export const FRACTION_MASK = UNIT - 1;
/** Depth along the view axis is Q18. No ray stays in a map for 2900 units, so depths stay below 2^30. */
export const DEPTH_BITS = 18;
export const DEPTH_UNIT = 1 << DEPTH_BITS;
/** A depth that no ray reaches. */
export const NEVER = 2 ** 30 - 2;
/** The map's heights are Q6, which is Q20 shifted down by this much. */
export const HEIGHT_SHIFT = UNIT_BITS - 6;
export const NO_FLOOR = -0x7fff;
/** The slope's step from one half row to the next is a Q20 part and this many more bits of fraction. */
export const STEP_BITS = 16;
/** A row's reach, `2^DEPTH_BITS / |slope|`, is a whole part and this many bits of fraction. */
export const REACH_BITS = 30;
/** Logarithms are Q8. */
export const LOG_BITS = 8;
/** Light and fog are Q8: from 0 to FULL. */
export const LIGHT_BITS = 8;
export const FULL = 1 << LIGHT_BITS;
/** Colours are RGBA words, with red in the low byte. */
export const OPAQUE = 0xff << 24;
/** A tint holds red, green and blue light, this many bits apart. */
export const TINT_BITS = 10;
export const TINT_MASK = (1 << TINT_BITS) - 1;
/** `depth * fogDensity` has this many bits more fraction than fog has. */
export const FOG_SHIFT = 30;

/** What a height lies in, within one cell: see the diagram in level/solids.ts. */
export const ZONE_GROUND = 0;
export const ZONE_ROOM = 1;
export const ZONE_SLAB = 2;
export const ZONE_ABOVE = 3;

/** What a ray can end on. Sides are named by the way they point. */
export const FACE_WEST = 0;
export const FACE_EAST = 1;
export const FACE_NORTH = 2;
export const FACE_SOUTH = 3;
/** Added to one of the four above, this gives the same side of the roof slab. */
export const FACE_LINTEL = 4;
export const FACE_SIDE_MASK = 3;
export const FACE_FLOOR = 8;
export const FACE_CEILING = 9;
export const FACE_ROOF = 10;
export const FACE_SKY = 11;
/** A sheet or sprite in front of one of those. */
export const FACE_SLICE = 12;
/** A skin is one material for each face but the sky. */
export const SKIN_SIZE = FACE_SKY;

/** The most columns or rows in a frame. */
export const MAX_FRAME_SIDE = 8192;

/** Column and row records are 8 numbers, which the GPU reads as two texels. */
export const RECORD_SIZE = 8;

/** The column's ray, per unit of depth. Q20, at most 2 long. */
export const COLUMN_DIR_X = 0;
export const COLUMN_DIR_Y = 1;
/** The depth between two grid lines, rounded down and at most NEVER. */
export const COLUMN_DELTA_X = 2;
export const COLUMN_DELTA_Y = 3;
/** The first depth at which the ray has left the eye's cell along that axis, at most NEVER. */
export const COLUMN_FIRST_X = 4;
export const COLUMN_FIRST_Y = 5;
/** The column of the sky's texture. */
export const COLUMN_SKY = 6;

/** The rise per unit of depth. Q20, saturating just under 32. */
export const ROW_SLOPE = 0;
export const ROW_REACH_WHOLE = 1;
export const ROW_REACH_FRACTION = 2;
/** The depth at which the ray is far above or below every map, and its height stops changing. */
export const ROW_LIMIT = 3;
/** The address of the row of the sky's texture. */
export const ROW_SKY = 4;

export const MATERIAL_SIZE = 4;
/** The address of the texture's first texel. */
export const MATERIAL_ADDRESS = 0;
/** Width in the low half, height in the high half. */
export const MATERIAL_SIDES = 1;
/** The logarithms of both, likewise. */
export const MATERIAL_LOGS = 2;
export const MATERIAL_TINT = 3;
export const HALF_BITS = 16;
export const HALF_MASK = 0xffff;

/** Each column also has 4 numbers that lead into `lists`, where everything is counted in texels of 4 numbers. */
export const TEXEL_SIZE = 4;
/** The column's furthest slice, or 0. */
export const HEAD_SLICE = 0;
/** The rows that any of its slices cover: the first in the low half, the one after the last in the high half. */
export const HEAD_ROWS = 1;
/** Its first stretch, and how many it has. */
export const HEAD_STRETCH = 2;
export const HEAD_STRETCHES = 3;

/** A slice is one column of a sheet or a sprite, in two texels. */
export const SLICE_ROWS = 0;
export const SLICE_DEPTH = 1;
/** The next nearer slice, or 0. */
export const SLICE_NEXT = 2;
/** The address of the top of its column of texels, and the sides of that mip level. */
export const SLICE_ADDRESS = 3;
export const SLICE_SIDES = 4;
/** The eye's height (a fraction) and the depth, in repeats of the texture. Above the fraction: the flags, then the opacity. */
export const SLICE_STYLE = 5;
export const SLICE_SCALED_DEPTH = 6;
export const SLICE_TINT = 7;
/** Point lights fall on it pixel by pixel. Otherwise its tint already holds them. */
export const SLICE_LIT = 1 << UNIT_BITS;
/** Nothing shows through it. */
export const SLICE_SOLID = 2 << UNIT_BITS;
export const SLICE_OPACITY_SHIFT = UNIT_BITS + 2;
export const MAX_SLICES = 192;

/** A stretch is a range of depths along a column's ray that the same lights reach. They join up from depth 0. */
export const STRETCH_START = 0;
export const STRETCH_END = 1;
/** Its set of lights: where they start, shifted up by SET_BITS, and how many there are. 0 is no light. */
export const STRETCH_SET = 2;
export const SET_BITS = 5;
export const SET_MASK = (1 << SET_BITS) - 1;

/** Lights and the points that they light are Q10, which is Q20 shifted down by this much. */
export const POINT_BITS = 10;
export const POINT_SHIFT = UNIT_BITS - POINT_BITS;
/** A light's position is shifted up to Q20 again, which leaves the low bits of each number spare. */
export const LIGHT_SPARE_MASK = (1 << POINT_SHIFT) - 1;
/** Spare: the shift that brings the radius, first shifted up by LIGHT_HEADROOM, to under FALLOFF_ONE. */
export const LIGHT_X = 0;
export const LIGHT_HEADROOM = 8;
/** Spare: `(FALLOFF_ONE / radius)^2` with the radius so shifted, from 1 to 4, less 1, in Q8. */
export const LIGHT_Y = 1;
export const LIGHT_SCALE_BITS = 8;
export const LIGHT_Z = 2;
/** Packed like a tint. */
export const LIGHT_COLOR = 3;
export const FALLOFF_BITS = 14;
export const FALLOFF_ONE = 1 << FALLOFF_BITS;

/** Materials, texels and lists are packed into pages of the largest size that WebGL2 guarantees. */
export const PAGE_BITS = 11;
export const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** The GPU finds the lines of planes for tiles of this many columns, as a power of two: see shaders/lines.glsl. */
export const TILE_BITS = 6;
/** And it narrows each column's head for bands of this many rows: see shaders/band-heads.glsl. */
export const HEAD_BAND_BITS = 5;

/** What a pixel's 32 bits hold, in the order of the stages that compute them. */
export const LAYER_CELL = 0;
export const LAYER_STEPS = 1;
export const LAYER_FACE = 2;
export const LAYER_DEPTH = 3;
export const LAYER_UV = 4;
export const LAYER_TEXEL = 5;
export const LAYER_LIGHT = 6;
export const LAYER_SLICE = 7;
export const LAYER_COLOR = 8;
