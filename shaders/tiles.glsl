// For each tile: the one ceiling and the one floor that get lines, and a box round all that has none.

layout(location = 0) out ivec4 outTile;
layout(location = 1) out ivec4 outWalls;

const int NO_PLANE = NO_CEILING << HALF_BITS;

ivec2 gapStart = ivec2(GAP - 1);
ivec2 gapEnd = ivec2(0);

void addGap(int column, int top, int end) {
  gapStart = min(gapStart, ivec2(column, top));
  gapEnd = max(gapEnd, ivec2(column + 1, end));
}

// The first plane that shows in a tile keeps its rows. Any other is a gap.
int offerPlane(int kept, int plane, int column, int top, int end) {
  if (top == end) return kept;
  if (kept == NO_PLANE) return plane;
  if (kept != plane) addGap(column, top, end);
  return kept;
}

void main() {
  ivec2 tile = ivec2(gl_FragCoord.xy);
  ivec2 rows = rowsOf(tile.y, u_bandBits);
  int above = NO_PLANE;
  int below = NO_PLANE;
  // The rows on which some column has its wall, and those on which every one has.
  ivec2 some = ivec2(rows.y, 0);
  ivec2 every = rows;
  for (int column = tile.x << TILE_BITS; column < min((tile.x + 1) << TILE_BITS, u_width); column++) {
    ivec4 band = texelFetch(u_bands, ivec2(column, tile.y), 0);
    unpackHeadStart(texelFetch(u_headStarts, ivec2(column, tile.y), 0));
    ivec2 wall = unpair(band[BAND_WALL]);
    int opening = band[BAND_OPENING] & (GAP - 1);
    int look = lookSoFar();
    if ((band[BAND_OPENING] & GAP) != 0) addGap(column, opening, wall.x);
    if (wall.x < wall.y) some = ivec2(min(some.x, wall.x), max(some.y, wall.y));
    every = ivec2(max(every.x, wall.x), min(every.y, wall.y));
    above = offerPlane(above, pair(look, rayCeiling), column, rows.x, opening);
    below = offerPlane(below, pair(look, rayFloor), column, wall.y, rows.y);
  }
  outWalls = ivec4(some.x, every.x < every.y ? every : some.xx, max(some.x, some.y));
  outTile = ivec4(above, below, pair(gapStart.x, gapStart.y), pair(gapEnd.x, gapEnd.y));
}
