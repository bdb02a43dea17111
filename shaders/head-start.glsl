// The pre-pass's walk for a band of rows, and how a pixel resumes from it. Twin of src/core/head-start.ts.

// The planes that some pixels of the band have met on the way.
int rayFloor;
int rayCeiling;

// What a cell's planes show, given the height of its floor or roof: the skin, and in the lowest bit if it is the roof.
int lookOf(ivec4 cell, int below) {
  return 2 * cell[CELL_SKIN] + int(below == cell[CELL_TOP]);
}

// The look of the planes that have been met, or -1. They reach to the cell before the one that the ray is in.
int lookSoFar() {
  if (rayFloor == NO_FLOOR && rayCeiling == NO_CEILING) return -1;
  int back = 2 * (rayFace & 1) - 1;
  return lookOf(fetchCell(rayCell + (rayFace <= FACE_EAST ? ivec2(back, 0) : ivec2(0, back))), rayFloor);
}

// The rows of a band of 2^bits: its first, and the one after its last.
ivec2 rowsOf(int band, int bits) {
  return ivec2(band << bits, min((band + 1) << bits, u_height));
}

void startBand(int column) {
  startRay(column);
  rayFloor = NO_FLOOR;
  rayCeiling = NO_CEILING;
}

// Goes on from the eye, or from the head start of a wider band.
void walkBand(ivec4 topRow, ivec4 bottomRow) {
  int low = heightAt(bottomRow, rayDepth);
  int high = heightAt(topRow, rayDepth);
  if (low >= rayFloor) rayFloor = NO_FLOOR;
  if (high < rayCeiling) rayCeiling = NO_CEILING;
  int look = lookSoFar();
  for (int steps = mostSteps(); goesOn(bottomRow, low) && high >= rayFloor && low < rayCeiling && steps > 0; steps--) {
    ivec4 cell = fetchCell(rayCell);
    // The pixels that have met neither plane must all enter the same air.
    int zone = zoneOf(cell, max(low, rayFloor));
    bool parts = zone != zoneOf(cell, min(high, rayCeiling - 1));
    int below = floorOf(cell, zone);
    int above = ceilingOf(cell, zone);
    int lookHere = lookOf(cell, below);
    // A plane that has been met must go on, and look the same.
    bool floorEnds = rayFloor != NO_FLOOR && rayFloor != below;
    bool ceilingEnds = rayCeiling != NO_CEILING && rayCeiling != above;
    if (isSolid(zone) || parts || floorEnds || ceilingEnds || (look >= 0 && look != lookHere)) break;
    low = heightAt(bottomRow, exitDepth());
    high = heightAt(topRow, exitDepth());
    rayFloor = low < below ? below : rayFloor;
    rayCeiling = high >= above ? above : rayCeiling;
    look = low < below || high >= above ? lookHere : look;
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
  if (height >= rayFloor && height < rayCeiling) {
    walk(row);
    return;
  }
  int plane = height < rayFloor ? rayFloor : rayCeiling;
  rayDepth = depthAt(row, plane);
  rayCell.x = positionAt(u_eyeX, rayDir.x, rayDepth) >> UNIT_BITS;
  rayCell.y = positionAt(u_eyeY, rayDir.y, rayDepth) >> UNIT_BITS;
  hitCell = fetchCell(rayCell);
  rayFace = planeFace(hitCell, plane, row[ROW_SLOPE] > 0);
}
