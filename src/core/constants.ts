// Number formats and table layouts. Every export is also a #define of the same name in the shaders.

export { CELL_CEILING, CELL_FLOOR, CELL_SKIN, CELL_TOP, NO_CEILING } from '../level/solids.ts';

/** Positions, directions and slopes are Q20: 20 bits of fraction. Positions stay below 2^31. */
export const UNIT_BITS = 20;
export const UNIT = 1 << UNIT_BITS;
export const FRACTION_MASK = UNIT - 1;
/** Depth along the view axis is Q18. No ray stays in a map for 2900 units, so depths stay below 2^30. */
export const DEPTH_BITS = 18;
/** A depth that no ray reaches. */
export const NEVER = 2 ** 30 - 2;
/** The map's heights are Q6, which is Q20 shifted down by this much. */
export const HEIGHT_SHIFT = UNIT_BITS - 6;
export const NO_FLOOR = -0x7fff;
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
/** A skin is one material for each face but the sky. */
export const SKIN_SIZE = FACE_SKY;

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

/** Materials and texels are packed into pages of the largest size that WebGL2 guarantees. */
export const PAGE_BITS = 11;
export const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** What a pixel's 32 bits hold, in the order of the stages that compute them. */
export const LAYER_CELL = 0;
export const LAYER_STEPS = 1;
export const LAYER_FACE = 2;
export const LAYER_DEPTH = 3;
export const LAYER_UV = 4;
export const LAYER_TEXEL = 5;
export const LAYER_COLOR = 6;
