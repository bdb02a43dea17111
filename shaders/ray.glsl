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

// Through a corner, x goes first.
void stepRay() {
  if (rayNext.x <= rayNext.y) {
    rayDepth = rayNext.x;
    rayNext.x = nextCrossing(u_eyeX, rayDir.x, rayDelta.x, rayDepth);
    rayCell.x += rayDir.x < 0 ? -1 : 1;
    rayFace = rayDir.x < 0 ? FACE_EAST : FACE_WEST;
  } else {
    rayDepth = rayNext.y;
    rayNext.y = nextCrossing(u_eyeY, rayDir.y, rayDelta.y, rayDepth);
    rayCell.y += rayDir.y < 0 ? -1 : 1;
    rayFace = rayDir.y < 0 ? FACE_SOUTH : FACE_NORTH;
  }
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
