// The pre-pass's walk for a band of rows, and how a pixel resumes from it. Twin of src/core/head-start.ts.

// The planes that some pixels of the band have met on the way.
int rayFloor;
int rayCeiling;

void walkBand(ivec4 topRow, ivec4 bottomRow) {
  rayFloor = NO_FLOOR;
  rayCeiling = NO_CEILING;
  int low = heightAt(bottomRow, 0);
  int high = low;
  for (int steps = mostSteps(); steps > 0; steps--) {
    if (!isInMap() || high < rayFloor || low >= rayCeiling || hasEscaped(bottomRow, low)) return;
    ivec4 cell = fetchCell(rayCell);
    // The pixels that have met neither plane must all enter the same air.
    int zone = zoneOf(cell, max(low, rayFloor));
    if (isSolid(zone) || zone != zoneOf(cell, min(high, rayCeiling - 1))) return;
    int below = floorOf(cell, zone);
    int above = ceilingOf(cell, zone);
    // A plane that has been met must go on.
    if (rayFloor != NO_FLOOR && rayFloor != below) return;
    if (rayCeiling != NO_CEILING && rayCeiling != above) return;
    low = heightAt(bottomRow, exitDepth());
    high = heightAt(topRow, exitDepth());
    if (low < below) rayFloor = below;
    if (high >= above) rayCeiling = above;
    stepRay();
  }
}

// A head start travels in one texel. Cells run from -1 to 2048, and the crossing ahead along the axis of the
// last step follows from the depth, so only the other one is stored.
const int CELL_BITS = 12;
const int CELL_MASK = (1 << CELL_BITS) - 1;

ivec4 packHeadStart() {
  return ivec4(
    (rayCell.x + 1) | ((rayCell.y + 1) << CELL_BITS) | (rayFace << (2 * CELL_BITS)),
    rayDepth,
    rayFace <= FACE_EAST ? rayNext.y : rayNext.x,
    (rayFloor << HALF_BITS) | (rayCeiling - NO_FLOOR)
  );
}

void unpackHeadStart(ivec4 texel) {
  rayCell = (ivec2(texel.x, texel.x >> CELL_BITS) & CELL_MASK) - 1;
  rayFace = texel.x >> (2 * CELL_BITS);
  rayDepth = texel.y;
  rayNext = rayFace <= FACE_EAST
    ? ivec2(nextCrossing(u_eyeX, rayDir.x, rayDelta.x, rayDepth), texel.z)
    : ivec2(texel.z, nextCrossing(u_eyeY, rayDir.y, rayDelta.y, rayDepth));
  rayFloor = texel.w >> HALF_BITS;
  rayCeiling = (texel.w & HALF_MASK) + NO_FLOOR;
}

// Ends one pixel's walk, given its band's head start.
void resume(ivec4 row) {
  int height = heightAt(row, rayDepth);
  bool walksOn = height >= rayFloor && height < rayCeiling;
  int plane = height < rayFloor ? rayFloor : rayCeiling;
  if (walksOn) {
#ifdef FLAT
    // In a flat level the band stops only at a wall that nothing shows over, or at the map's edge.
    if (!isInMap() || hasEscaped(row, height)) {
      rayFace = FACE_SKY;
      return;
    }
#else
    walk(row);
    return;
#endif
  } else {
    rayDepth = depthAt(row, plane);
    rayCell.x = positionAt(u_eyeX, rayDir.x, rayDepth) >> UNIT_BITS;
    rayCell.y = positionAt(u_eyeY, rayDir.y, rayDepth) >> UNIT_BITS;
  }
  hitCell = fetchCell(rayCell);
  if (!walksOn) rayFace = planeFace(hitCell, plane, row[ROW_SLOPE] > 0);
}
