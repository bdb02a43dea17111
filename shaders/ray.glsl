// A ray, and the DDA that steps it from cell to cell. Twin of src/core/ray.ts.

// The ray's state lives in variables, not in a struct, whose members lose their precision on some drivers.
ivec3 rayOrigin;
ivec3 rayDir;
int rayMaxDepth;
ivec2 rayFacing;
// The pixel that it is cast for, and what mirrors and portals have done to it.
ivec2 rayPixel;
int rayBounces = 0;
int rayOrientation = 0;
int rayStrength = FULL;

ivec2 rayDelta;
ivec2 rayCell;
ivec2 rayNext;
int rayDepth;
int rayFace;
int rayEntry;

// It is rounded towards the origin and stops one step short, so that no surface hides a point that lies on it.
void aimAtPoint(ivec3 point) {
  const int SPAN_BITS = 3;
  ivec3 way = point - rayOrigin;
  rayDir = (way + ((way >> 31) & ((1 << SPAN_BITS) - 1))) >> SPAN_BITS;
  rayFacing = rayDir.xy;
  rayMaxDepth = (DEPTH_UNIT << SPAN_BITS) - 1;
}

// The first depth at which a ray has passed a line `gap` ahead.
int crossingDepth(int origin, int rate, int gap) {
  int guess = divide(gap, abs(rate), DEPTH_BITS);
  return min(guess + fallsShort(origin, rate, guess), NEVER);
}

// The depth at which a ray passes the far side of a cell, along one axis.
int leavingDepth(int origin, int rate, int cell) {
  return crossingDepth(origin, rate, select(rate < 0, origin - (cell << UNIT_BITS), ((cell + 1) << UNIT_BITS) - origin));
}

ivec2 deltasOf(ivec2 direction) {
  return ivec2(divide(UNIT, abs(direction.x), DEPTH_BITS), divide(UNIT, abs(direction.y), DEPTH_BITS));
}

// Readies the ray to step on from its cell.
void resumeRay() {
  rayDelta = deltasOf(rayDir.xy);
  rayNext = ivec2(leavingDepth(rayOrigin.x, rayDir.x, rayCell.x), leavingDepth(rayOrigin.y, rayDir.y, rayCell.y));
}

// Puts the ray at its origin.
void startRay() {
  rayCell = rayOrigin.xy >> UNIT_BITS;
  rayDepth = 0;
  rayFace = FACE_WEST;
  resumeRay();
}

// The crossing after the one at depth.
int nextCrossing(int origin, int rate, int delta, int depth) {
  int guess = depth + delta;
  return min(guess + fallsShort(origin, rate, guess), NEVER);
}

// Through a corner, x goes first. Neighbouring rays step different ways, so this selects where the twin branches.
void stepRay() {
  bool alongX = rayNext.x <= rayNext.y;
  int rate = select(alongX, rayDir.x, rayDir.y);
  int way = rate < 0 ? -1 : 1;
  rayDepth = min(rayNext.x, rayNext.y);
  int next = nextCrossing(select(alongX, rayOrigin.x, rayOrigin.y), rate, select(alongX, rayDelta.x, rayDelta.y), rayDepth);
  rayNext = select(alongX, ivec2(next, rayNext.y), ivec2(rayNext.x, next));
  rayCell += select(alongX, ivec2(way, 0), ivec2(0, way));
  rayFace = (alongX ? FACE_WEST : FACE_NORTH) + int(rate < 0);
}

int exitDepth() {
  return min(rayNext.x, rayNext.y);
}

bool isInMap(ivec2 cell) {
  return all(lessThan(uvec2(cell), uvec2(u_mapWidth, u_mapHeight)));
}

bool isInMap() {
  return isInMap(rayCell);
}

// No ray visits more cells than this, so no loop can hang a driver.
int mostSteps() {
  return u_mapWidth + u_mapHeight + 1;
}

int heightAt(int depth) {
  return positionAt(rayOrigin.z, rayDir.z, depth) >> HEIGHT_SHIFT;
}

// The last depth before a ray crosses a height.
int depthAt(int originZ, int dirZ, int height) {
  return crossingDepth(originZ, dirZ, abs((height << HEIGHT_SHIFT) - originZ)) - 1;
}
