// The pixels of one column share their steps, so a band of rows takes them together, for as long as the only cells'
// faces in its way are one level floor and one level ceiling. Each pixel can then resume from that point.

uniform isampler2D u_widePoints;
uniform isampler2D u_resumePoints;
// How many rows share one, as a power of two.
uniform int u_wideBandBits;
uniform int u_bandBits;

// The planes that some pixels of the band have met on the way.
int rayFloor;
int rayCeiling;

// The Q20 height of a row's rays at a depth, or where they end.
int rowHeightAt(ivec4 row, int depth) {
  return positionAt(u_eyeZ, row[ROW_SLOPE], min(depth, row[ROW_MAX_DEPTH]));
}

// Whether a row's rays are above every cell at a Q6 height, and stay there.
bool hasEscaped(ivec4 row, int height) {
  return height >= u_highest && row[ROW_SLOPE] >= 0;
}

// What a cell's planes show, given the height of its floor or roof: the set, and in the lowest bit if it is the roof.
int materialKey(ivec4 cell, int below) {
  return 2 * cell[CELL_MATERIALS] + int(below == cell[CELL_TOP]);
}

// The key of the planes that have been met, or -1. They reach to the cell before the one that the ray is in.
int keySoFar() {
  if (rayFloor == NO_FLOOR && rayCeiling == NO_CEILING) return -1;
  int back = 2 * (rayFace & 1) - 1;
  return materialKey(fetchCell(rayCell + (rayFace <= FACE_EAST ? ivec2(back, 0) : ivec2(0, back))), rayFloor);
}

// The rows of a band of 2^bits: its first, and the one after its last.
ivec2 rowsOf(int band, int bits) {
  return ivec2(band << bits, min((band + 1) << bits, u_height));
}

// Goes on from the eye, or from the resume point of a wider band, for at most some steps.
void walkBand(ivec4 topRow, ivec4 bottomRow, int steps) {
  int low = rowHeightAt(bottomRow, rayDepth) >> HEIGHT_SHIFT;
  int high = rowHeightAt(topRow, rayDepth) >> HEIGHT_SHIFT;
  int key = keySoFar();
  for (; steps > 0; steps--) {
    if (!isInMap() || hasEscaped(bottomRow, low) || high < rayFloor || low >= rayCeiling) break;
    ivec4 cell = fetchCell(rayCell);
    // The pixels that have met neither plane must all enter the same air.
    int zone = zoneOf(cell, max(low, rayFloor));
    bool parts = zone != zoneOf(cell, min(high, rayCeiling - 1));
    int below = floorOf(cell, zone);
    int above = ceilingOf(cell, zone);
    int keyHere = materialKey(cell, below);
    // A plane that has been met must go on, and look the same.
    bool floorEnds = rayFloor != NO_FLOOR && rayFloor != below;
    bool ceilingEnds = rayCeiling != NO_CEILING && rayCeiling != above;
    if (isSolid(zone) || parts || floorEnds || ceilingEnds || (key >= 0 && key != keyHere)) break;
    low = rowHeightAt(bottomRow, exitDepth()) >> HEIGHT_SHIFT;
    high = rowHeightAt(topRow, exitDepth()) >> HEIGHT_SHIFT;
    rayFloor = low < below ? below : rayFloor;
    rayCeiling = high >= above ? above : rayCeiling;
    key = low < below || high >= above ? keyHere : key;
    stepRay();
  }
}

// A resume point travels in one texel. Cells run from -1 to 2048, and the crossing ahead along the axis of the
// last step follows from the depth, so only the other one is stored.
const int CELL_BITS = 12;
const int CELL_MASK = (1 << CELL_BITS) - 1;

ivec4 packResumePoint() {
  return ivec4(
    (rayCell.x + 1) | ((rayCell.y + 1) << CELL_BITS) | (rayFace << (2 * CELL_BITS)),
    rayDepth,
    rayFace <= FACE_EAST ? rayNext.y : rayNext.x,
    (rayFloor << HALF_BITS) | (rayCeiling - NO_FLOOR)
  );
}

ivec2 cellOfResumePoint(ivec4 texel) {
  return (ivec2(texel.x, texel.x >> CELL_BITS) & CELL_MASK) - 1;
}

// The ray must be aimed.
void unpackResumePoint(ivec4 texel) {
  rayDelta = deltasOf(rayDir.xy);
  rayCell = cellOfResumePoint(texel);
  rayFace = texel.x >> (2 * CELL_BITS);
  rayDepth = texel.y;
  rayNext = rayFace <= FACE_EAST
    ? ivec2(nextCrossing(u_eyeX, rayDir.x, rayDelta.x, rayDepth), texel.z)
    : ivec2(texel.z, nextCrossing(u_eyeY, rayDir.y, rayDelta.y, rayDepth));
  rayFloor = texel.w >> HALF_BITS;
  rayCeiling = (texel.w & HALF_MASK) + NO_FLOOR;
}

// Ends one pixel's walk through the cells, from its band's resume point.
void resume(int column, int row) {
  aimAtPixel(column, row);
  unpackResumePoint(texelFetch(u_resumePoints, ivec2(column, row >> u_bandBits), 0));
  int height = heightAt(min(rayDepth, rayMaxDepth));
  if (height >= rayFloor && height < rayCeiling) {
    skipClearIntervals(column, rayDir.z);
    march(ANY_THING, 0, 0, 0);
    return;
  }
  int plane = height < rayFloor ? rayFloor : rayCeiling;
  rayDepth = depthAt(u_eyeZ, rayDir.z, plane);
  rayCell = cellAt(rayDepth);
  hitCell = fetchCell(rayCell);
  rayFace = planeFace(hitCell, plane, rayDir.z > 0);
}
