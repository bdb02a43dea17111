// A ray seen from above, and the DDA that steps it from cell to cell. Twin of src/core/ray.ts.

// The ray's state lives in variables, not in a struct, whose members lose their precision on some drivers.
ivec2 rayDir;
ivec2 rayDelta;
ivec2 rayCell;
ivec2 rayNext;
int rayDepth;
int rayFace;

void aimRay(int column) {
  ivec4 record = fetchColumn(column, 0);
  rayDir = ivec2(record[COLUMN_DIR_X], record[COLUMN_DIR_Y]);
  rayDelta = ivec2(record[COLUMN_DELTA_X], record[COLUMN_DELTA_Y]);
}

// Puts a column's ray at the eye.
void startRay(int column) {
  aimRay(column);
  ivec4 record = fetchColumn(column, 1);
  rayCell = ivec2(u_eyeX, u_eyeY) >> UNIT_BITS;
  rayNext = ivec2(record[SECOND(COLUMN_FIRST_X)], record[SECOND(COLUMN_FIRST_Y)]);
  rayDepth = 0;
  rayFace = FACE_SKY;
}

// The crossing after the one at depth.
int nextCrossing(int origin, int rate, int delta, int depth) {
  int guess = depth + delta;
  return min(guess + fallsShort(origin, rate, guess), NEVER);
}

// Through a corner, x goes first. Neighbouring rays step different ways, so this selects where the twin branches.
void stepRay() {
  bool alongX = rayNext.x <= rayNext.y;
  int rate = alongX ? rayDir.x : rayDir.y;
  int way = rate < 0 ? -1 : 1;
  rayDepth = min(rayNext.x, rayNext.y);
  int next = nextCrossing(alongX ? u_eyeX : u_eyeY, rate, alongX ? rayDelta.x : rayDelta.y, rayDepth);
  rayNext = alongX ? ivec2(next, rayNext.y) : ivec2(rayNext.x, next);
  rayCell += alongX ? ivec2(way, 0) : ivec2(0, way);
  rayFace = (alongX ? FACE_WEST : FACE_NORTH) + int(rate < 0);
}

int exitDepth() {
  return min(rayNext.x, rayNext.y);
}

bool isInMap() {
  return uint(rayCell.x) < uint(u_mapWidth) && uint(rayCell.y) < uint(u_mapHeight);
}

// No ray takes more steps than this, so no loop can hang a driver.
int mostSteps() {
  return u_mapWidth + u_mapHeight;
}
