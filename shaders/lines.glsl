// Down a column of a wall, and along a row of a plane, the depth and the mip level are fixed. Small passes work out
// each such line once, and most pixels need only pick theirs. Within a band of rows a column shows, from the top:
//
//   ------------   a ceiling, whose lines are the rows of the column's tile      row-lines.glsl
//                  an opening: the sky, or a gap where the pixels must walk on   boxes.glsl
//   ||||||||||||   one wall, which is a line of the column's own                 column-lines.glsl
//   ------------   a floor, like the ceiling
//
// Any of them may have no rows. This is scheduling round the core, as src/cpu/ is, so it has no twin.

uniform isampler2D u_bands;
uniform isampler2D u_columnLines;
uniform isampler2D u_tiles;
uniform isampler2D u_tileWalls;
uniform isampler2D u_rowLines;
uniform isampler2D u_bandHeads;
uniform int u_doubleHorizon;
uniform int u_stepWhole;
uniform int u_stepFraction;
uniform int u_floorTint;
uniform int u_ceilingTint;

// A column's band has the ray's direction in `xy`, and then two pairs: the first rows of the wall and of the floor,
// and the first row of the opening and the sky's column. GAP is a flag on that row.
const int BAND_WALL = 2;
const int BAND_OPENING = 3;
const int GAP = 1 << (HALF_BITS - 1);

// A line. That of a wall has the address of its own column of texels, and a tint with the wall's side above it.
// That of a plane has the address of the sky's row instead.
const int LINE_DEPTH = 0;
const int LINE_ADDRESS = 1;
const int LINE_SIDES = 2;
const int LINE_TINT = 3;
const int LINE_SKY = 3;
const int SIDE_SHIFT = 3 * TINT_BITS;

// A tile's ceiling and floor are each a look and a height. One box, between two corners, holds all of its gaps.
// Its walls are four rows: where some start, where all have started, where some end, and where all have ended.
const int TILE_CEILING = 0;
const int TILE_FLOOR = 1;
const int TILE_GAP_START = 2;
const int TILE_GAP_END = 3;

ivec4 lineOf(ivec4 material, int depth, int approach, bool plane) {
  ivec3 mip = findMip(material, mipLevel(material[MATERIAL_LOGS], depth, approach, plane));
  return ivec4(depth, mip.x, pair(mip.y, mip.z), material[MATERIAL_TINT]);
}

// As in src/scene/rays.ts. It is quicker to repeat than to fetch.
int slopeAt(int row) {
  int halfRows = u_doubleHorizon - 2 * row - 1;
  return halfRows * u_stepWhole + ((halfRows * u_stepFraction + (1 << (STEP_BITS - 1))) >> STEP_BITS);
}

bool isBetween(int row, int top, int end) {
  return uint(row - top) < uint(end - top);
}

// Stands in for findHit. In a gap the answer is wrong, and is drawn over.
void lookUpHit(int column, int row) {
  hitSlope = slopeAt(row);
  ivec2 place = ivec2(column, row >> u_bandBits);
  ivec4 band = texelFetch(u_bands, place, 0);
  ivec2 wall = unpair(band[BAND_WALL]);
  ivec2 opening = unpair(band[BAND_OPENING] & ~GAP);
  bool hitsWall = isBetween(row, wall.x, wall.y);
  hitsPlane = !isBetween(row, opening.x, wall.y);
#if defined(ALL_WALL)
  hitsWall = true;
  hitsPlane = false;
#elif defined(NO_WALL)
  hitsWall = false;
#endif
  hitsSky = hitsWall == hitsPlane;
  ivec4 line;
  if (hitsWall) line = texelFetch(u_columnLines, place, 0);
  else line = texelFetch(u_rowLines, ivec2(column >> TILE_BITS, row), 0);

  int side = (line[LINE_TINT] >> SIDE_SHIFT) & FACE_SIDE_MASK;
  bool falls = row >= wall.y;
  rayDir = band.xy;
  rayDepth = line[LINE_DEPTH];
  rayFace = hitsSky ? FACE_SKY : hitsWall ? side : falls ? FACE_FLOOR : FACE_CEILING;
  hitU = 0;
  hitMip = ivec3(line[LINE_ADDRESS], unpair(line[LINE_SIDES]));
  hitTint = hitsWall ? line[LINE_TINT] & ((1 << SIDE_SHIFT) - 1) : falls ? u_floorTint : u_ceilingTint;
  skyTexel = line[LINE_SKY] + opening.y;
}
