// Down a column of a wall, and along a row of a plane, the depth and the mip level are fixed. Small passes work out
// each such span once, and most pixels need only pick theirs. Within a band of rows a column shows, from the top:
//
//   ------------   a ceiling, whose spans are the rows of the column's tile          row-spans.glsl
//                  an opening: the sky, or rows that no span covers, which resume    boxes.glsl
//   ||||||||||||   one wall, which is a span of the column's own                     column-spans.glsl
//   ------------   a floor, like the ceiling
//
// Any of them may have no rows. Shortcuts only find hits, as src/render/cpu/ does, so they have no twins.

uniform isampler2D u_bands;
uniform isampler2D u_columnSpans;
uniform isampler2D u_tiles;
uniform isampler2D u_rowSpans;
uniform int u_doubleHorizon;
uniform int u_stepWhole;
uniform int u_stepFraction;
uniform int u_floorTint;
uniform int u_ceilingTint;

// A column's band has the ray's direction in `xy`, and then two pairs: the first rows of the wall and of the floor,
// and the first row of the opening and the sky's column. UNCOVERED is a flag on that row.
const int BAND_WALL = 2;
const int BAND_OPENING = 3;
const int UNCOVERED = 1 << (HALF_BITS - 1);

// A span. That of a wall has a tint, with the wall's side above it. That of a plane has the sky's row instead.
const int SPAN_DEPTH = 0;
const int SPAN_ADDRESS = 1;
const int SPAN_SIDES = 2;
const int SPAN_TINT = 3;
const int SPAN_SKY = 3;
const int SIDE_SHIFT = 3 * TINT_BITS;
// A flag on its sides: it is a lintel or a roof, and no wall or floor.
const int ON_SLAB = 1 << 30;

// A tile's ceiling and floor are each a material key and a height. A box between two corners holds what they leave.
const int TILE_CEILING = 0;
const int TILE_FLOOR = 1;
const int TILE_BOX_START = 2;
const int TILE_BOX_END = 3;

// A cell that has a material key's materials, and the face that the key stands for.
ivec4 cellOfKey(int key) {
  ivec4 cell = ivec4(0);
  cell[CELL_MATERIALS] = key >> 1;
  return cell;
}

int faceOfKey(int key, bool rising) {
  return select(rising, FACE_CEILING, select((key & 1) == 0, FACE_FLOOR, FACE_ROOF));
}

// The surface that was found last.
ivec4 packSpan(int depth) {
  return ivec4(depth, surfaceMip.x, pair(surfaceMip.y, surfaceMip.z), surfaceTint);
}

// As in src/render/tables/rays.ts. It is quicker to repeat than to fetch.
int slopeAt(int row) {
  int halfRows = u_doubleHorizon - 2 * row - 1;
  return halfRows * u_stepWhole + ((halfRows * u_stepFraction + (1 << (STEP_BITS - 1))) >> STEP_BITS);
}

// The first of some rows whose rays are below a Q20 height at a depth. Floats guess, and the core decides.
int firstRowBelow(int z, int depth, ivec2 rows) {
  float slope = float(z - u_eyeZ) * float(DEPTH_UNIT) / float(max(depth, 1));
  float halfRows = slope / (float(u_stepWhole) + float(u_stepFraction) / float(1 << STEP_BITS));
  int row = int(clamp(0.5 * (float(u_doubleHorizon + 1) - halfRows), float(rows.x), float(rows.y)));
  while (row > rows.x && rowHeightAt(fetchRow(row - 1), depth) < z) row--;
  while (row < rows.y && rowHeightAt(fetchRow(row), depth) >= z) row++;
  return row;
}

bool isBetween(int row, int top, int end) {
  return uint(row - top) < uint(end - top);
}
