// Number formats and table layouts. Every export is also a #define of the same name in the shaders.

export { CELL_CEILING, CELL_FLOOR, CELL_MATERIALS, CELL_TOP, NO_CEILING } from '../level/solids.ts';

/** Positions and directions are Q20: 20 bits of fraction. Positions stay below 2^31. */
export const UNIT_BITS = 20;
export const UNIT = 1 << UNIT_BITS;
export const FRACTION_MASK = UNIT - 1;
/** Depth is the `t` of `origin + t * direction`, in Q18. No ray stays in a map for 2900 units, so it is below 2^30. */
export const DEPTH_BITS = 18;
export const DEPTH_UNIT = 1 << DEPTH_BITS;
/** A depth that no ray reaches. */
export const NEVER = 2 ** 30 - 2;
/** The map's heights are Q6, which is Q20 shifted down by this much. */
export const HEIGHT_SHIFT = UNIT_BITS - 6;
export const NO_FLOOR = -0x7fff;
/** The slope's step from one half row to the next is a Q20 part and this many more bits of fraction. */
export const STEP_BITS = 16;
/** Tangents and secants are Q15. */
export const SECANT_BITS = 15;
/** Logarithms are Q8. */
export const LOG_BITS = 8;
/** Light, fog and alpha are Q8: from 0 to FULL. */
export const LIGHT_BITS = 8;
export const FULL = 1 << LIGHT_BITS;
/** Colours are RGBA words, with red in the low byte. */
export const OPAQUE = 0xff << 24;
/** A tint holds red, green and blue light, this many bits apart. */
export const TINT_BITS = 10;
export const TINT_MASK = (1 << TINT_BITS) - 1;
/** `depth * fogDensity` has this many bits more fraction than fog has. */
export const FOG_SHIFT = 30;
export const HALF_BITS = 16;
export const HALF_MASK = 0xffff;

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
/** The front of a thing, which points west or north. One more is its back. */
export const FACE_THING = 12;
/** A material set has one material for each face of a cell. */
export const MATERIAL_SET_SIZE = FACE_SKY;

/** The most columns or rows in a frame. */
export const MAX_FRAME_SIDE = 8192;
/** Tables are made of texels of four numbers, and laid out in pages of the largest size that WebGL2 guarantees. */
export const TEXEL_SIZE = 4;
export const PAGE_BITS = 11;
export const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** A column of the frame: its ray's direction, at most 2 long, and its column of the sky's texture. */
export const COLUMN_DIR_X = 0;
export const COLUMN_DIR_Y = 1;
export const COLUMN_SKY = 2;

/** A row: its ray's rise per unit of depth, which saturates just under 32. */
export const ROW_SLOPE = 0;
/** The depth at which the ray is above or below every level, and ends. */
export const ROW_MAX_DEPTH = 1;
/** The address of its row of the sky's texture. */
export const ROW_SKY = 2;
/** Under a camera's pitch: how many times the view axis, as seen from above, is added to its columns' rays. Q20. */
export const ROW_LEAN = 3;

/** A material: the address of the texture's first texel, */
export const MATERIAL_ADDRESS = 0;
/** its width in the low half and its height in the high half, */
export const MATERIAL_SIDES = 1;
/** the logarithms of both, likewise, */
export const MATERIAL_LOGS = 2;
/** and the ambient light on it. */
export const MATERIAL_TINT = 3;
/** That of a cell's face has a second texel. It starts with the finish: see below. The rest is for a portal: */
export const MATERIAL_SIZE = 2 * TEXEL_SIZE;
export const MATERIAL_FINISH = 4;
/** what a cell's x and y gain once they are turned, in the low and the high half, */
export const MATERIAL_SHIFT = 5;
/** what a height gains, and the top of its opening. Both are Q6. */
export const MATERIAL_RISE = 6;
export const MATERIAL_TOP = 7;

/** An orientation is what mirrors and portals do to a direction: x and y are swapped first, and then flipped. */
export const SWAP = 1;
export const FLIP_X = 2;
export const FLIP_Y = 4;
export const FLIP_Z = 8;
export const ORIENTATION_MASK = 15;
/** A finish is 0 for most faces. It holds a portal's orientation, two flags, and two numbers from 0 to FULL. */
export const PORTAL = 16;
export const GLOW = 32;
export const RIPPLE_SHIFT = 6;
export const RIPPLE_MASK = 2 * FULL - 1;
export const REFLECT_SHIFT = 16;
/** A ray passes at most this many mirrors and portals. */
export const MAX_BOUNCES = 16;
/** Ripples move a reflection sideways by at most the focal length, shifted down by this much. */
export const RIPPLE_REACH_BITS = 5;

/**
 * The row before each mip level has the extent of each of its columns: the first texel that shows in the low half,
 * and the one after the last in the high half. This flag is set if all of those are opaque.
 */
export const UNBROKEN = 1 << 30;

/** Each cell has two lists: the things in it, front first where they coincide, and the lights that may reach it. */
export const LIST_THINGS = 0;
export const LIST_LIGHTS = 1;
export const LISTS_PER_CELL = 2;
/** A list is the index of its first entry, shifted up by COUNT_BITS, and how many entries it has. */
export const COUNT_BITS = 10;
export const COUNT_MASK = (1 << COUNT_BITS) - 1;
/** A light's entry is its index. A thing's is a key to sort by, its index, and its Q20 heights in that cell. */
export const ENTRY_ORDER = 0;
export const ENTRY_THING = 1;
export const ENTRY_BOTTOM = 2;
export const ENTRY_TOP = 3;

/**
 * A thing is a sprite or a thin wall, in four texels. Seen from above it is a line, which runs `along` x or y and
 * moves `across` by at most as much. Its place is Q18: a thin wall's first end, or a sprite's middle.
 */
export const THING_SIZE = 4 * TEXEL_SIZE;
export const THING_SHIFT = 2;
export const THING_X = 0;
export const THING_Y = 1;
/** Across per along, in Q22. */
export const THING_GRADIENT = 2;
export const GRADIENT_BITS = 22;
/** In its place, for a sprite: the way that it faces, in Q20 turns. */
export const THING_ANGLE = THING_GRADIENT;
/** Some of the flags below, and above them its opacity. */
export const THING_FLAGS = 3;
/** How far along it runs, or a sprite's width. */
export const THING_LENGTH = 4;
/** On its front, `u` is U_START plus the Q18 U_SCALE per unit along. On its back it is U_MIRROR less that. */
export const THING_U_START = 5;
export const THING_U_SCALE = 6;
export const THING_U_MIRROR = 7;
/** In its place, for a sprite: how far from its middle any texel that casts a shadow is. */
export const THING_RADIUS = THING_U_MIRROR;
export const THING_MATERIAL = 8;
/** Its texture repeats V_SCALE times per unit, up from the height BASE. */
export const THING_BASE = 12;
export const THING_V_SCALE = 13;
export const THING_BACK_TINT = 14;
/** Along per unit of its length. */
export const THING_COSINE = 15;
/**
 * In its place, for a sprite with `directions` in a level with mirrors or portals: an address in the atlas, or else 0.
 * There stand their count, and the start of a material for each, from which a virtual eye picks its own.
 */
export const THING_DIRECTIONS = THING_COSINE;
export const DIRECTION_SIZE = 3;

export const ALONG_Y = 1;
/** It turns to face each ray. */
export const SPRITE = 2;
/** The top of a sliding wall. It lies level: it runs along x, THING_Y is its height, and its "heights" are y. */
export const HORIZONTAL = 4;
/** No texel lets anything through. */
export const SOLID = 8;
export const NO_SHADOW = 16;
export const SHADOW_ONLY = 32;
/** Every thing has this flag, so that a ray can ignore them all. */
export const ANY_THING = 64;
export const DECAL = 128;
/** Its tint is all the light that it gets, as for a sprite or whatever glows. */
export const PRELIT = 256;
export const OPACITY_SHIFT = 9;
/** A sprite nearer to the eye than this would fill the frame with one texel. */
export const NEAR_SPRITE = DEPTH_UNIT / 64;
/** Only texels that are nearly opaque cast shadows, so glass casts none. */
export const SHADOW_ALPHA = (7 * FULL) / 8;
/** The `logFocal` of a ray that sees only full-size texels. */
export const FULL_SIZE = 32 << LOG_BITS;

/** Lights are placed in Q10, which is Q20 shifted down by this much. */
export const POINT_BITS = 10;
export const POINT_SHIFT = UNIT_BITS - POINT_BITS;
export const LIGHT_SIZE = 2 * TEXEL_SIZE;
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
/** One of the kinds below in the low half, and the z of its axis in the high half. The axis has length FALLOFF_ONE. */
export const LIGHT_KIND = 4;
/** The x and y of that axis, likewise. A spotlight shines along it, and the sun stands that way. */
export const LIGHT_AXIS = 5;
/** The square of the sine of half a spotlight's opening. */
export const LIGHT_RIM = 6;
export const RIM_BITS = 28;
/** For a light as it is seen through a portal: where that portal's material starts. Otherwise 0. */
export const LIGHT_PORTAL = 7;
export const POINT_LIGHT = 0;
export const SPOTLIGHT = 1;
export const SUN = 2;
/** The ambient light that corners block. In place of a position it has the share of each face, two to an axis. */
export const AMBIENT = 3;
export const FALLOFF_BITS = 14;
export const FALLOFF_ONE = 1 << FALLOFF_BITS;

/** What a shadow ray finds. The four corners of a luxel, ORed together, give PARTLY_LIT unless they agree. */
export const LIT = 1;
export const UNLIT = 2;
export const PARTLY_LIT = LIT | UNLIT;
/** Both paths keep light in charts of 8 by 8 luxels. */
export const CHART_BITS = 3;
export const CHART_SIDE = 1 << CHART_BITS;
export const LUXEL_MASK = CHART_SIDE - 1;
/** A chart is one texel. Its cell's x and y, then above those its face and the `bits` of its luxels: */
export const CHART_KIND = 0;
export const CHART_FACE_SHIFT = 2 * PAGE_BITS;
export const CHART_BITS_SHIFT = CHART_FACE_SHIFT + 4;
/** And its first luxel. The low bits of `s` are spare, and hold the chart's number. */
export const CHART_PLANE = 1;
export const CHART_S = 2;
export const CHART_T = 3;
export const MAX_CHARTS = 1 << 14;
export const HASH_FACTOR = 0x61c88647;
/** The GPU's lightmap has this many charts to a row, as a power of two. */
export const CHART_ROW_BITS = 7;

/** The GPU's shortcuts work on tiles of this many columns, as a power of two: see shaders/shortcuts/spans.glsl. */
export const TILE_BITS = 6;

/** The skyline's interval `n` starts at the depth `n * n << SKYLINE_SHIFT`. */
export const SKYLINE_SHIFT = DEPTH_BITS - 1;
/** The GPU lists this many slices for a column, and culls them for bands of this many rows, as a power of two. */
export const MAX_SLICES = 30;
export const SLICE_BAND_BITS = 5;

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
/** Two more, for games to read. Both are of the first surface with OCCLUDER_ALPHA or more: its depth, or NEVER, */
export const LAYER_HIT_DEPTH = 9;
/** and its face, above a thing's index, or above a cell's y and x, which have PAGE_BITS each. */
export const LAYER_HIT = 10;
export const HIT_FACE_SHIFT = 2 * PAGE_BITS;
export const OCCLUDER_ALPHA = FULL / 2;
