// For each tile: the one ceiling and the one floor that get spans, and a box round all that no span covers.

out ivec4 outTile;

const int NO_PLANE = NO_CEILING << HALF_BITS;

ivec2 boxStart = ivec2(UNCOVERED - 1);
ivec2 boxEnd = ivec2(0);

void growBox(int column, int top, int end) {
  boxStart = min(boxStart, ivec2(column, top));
  boxEnd = max(boxEnd, ivec2(column + 1, end));
}

// The first plane that shows in a tile keeps its rows. Any other goes into the box, as does one with a finish.
int keepPlane(int kept, int plane, bool rising, int column, int top, int end) {
  if (top == end || kept == plane) return kept;
  ivec2 parts = unpair(plane);
  if (kept == NO_PLANE && fetchFinish(cellOfKey(parts.x), faceOfKey(parts.x, rising))[PART(MATERIAL_FINISH)] == 0) return plane;
  growBox(column, top, end);
  return kept;
}

void main() {
  ivec2 tile = ivec2(gl_FragCoord.xy);
  ivec2 rows = rowsOf(tile.y, u_bandBits);
  int above = NO_PLANE;
  int below = NO_PLANE;
  aimAlong(ivec2(0));
  for (int column = tile.x << TILE_BITS; column < min((tile.x + 1) << TILE_BITS, u_width); column++) {
    ivec4 band = texelFetch(u_bands, ivec2(column, tile.y), 0);
    unpackResumePoint(texelFetch(u_resumePoints, ivec2(column, tile.y), 0));
    ivec2 wall = unpair(band[BAND_WALL]);
    int opening = band[BAND_OPENING] & (UNCOVERED - 1);
    int key = keySoFar();
    if ((band[BAND_OPENING] & UNCOVERED) != 0) growBox(column, opening, wall.x);
    above = keepPlane(above, pair(key, rayCeiling), true, column, rows.x, opening);
    below = keepPlane(below, pair(key, rayFloor), false, column, wall.y, rows.y);
  }
  outTile = ivec4(above, below, pair(boxStart.x, boxStart.y), pair(boxEnd.x, boxEnd.y));
}
