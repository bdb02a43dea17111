// The rays of a frame's columns and rows. Twin of src/core/camera.ts.

// Aims the ray as seen from above, which with no pitch is the same all down a column.
void aimAlong(ivec2 direction) {
  rayOrigin = ivec3(u_eyeX, u_eyeY, u_eyeZ);
  rayFacing = ivec2(u_forwardX, u_forwardY);
  rayDir = ivec3(direction, 0);
}

void aimAtColumn(int column) {
  ivec4 record = fetchColumn(column);
  aimAlong(ivec2(record[COLUMN_DIR_X], record[COLUMN_DIR_Y]));
}

// The direction of one column on the ray's row, as seen from above.
ivec2 directionOf(int column) {
  ivec4 record = fetchColumn(column);
  ivec2 direction = ivec2(record[COLUMN_DIR_X], record[COLUMN_DIR_Y]);
#ifdef PITCH
  int lean = fetchRow(rayPixel.y)[ROW_LEAN];
  direction += ivec2(mulShift(u_forwardX, lean, UNIT_BITS), mulShift(u_forwardY, lean, UNIT_BITS));
#endif
  return direction;
}

void aimAtPixel(int column, int row) {
  ivec4 record = fetchRow(row);
  rayPixel = ivec2(column, row);
  aimAlong(directionOf(column));
  rayDir.z = record[ROW_SLOPE];
  rayMaxDepth = record[ROW_MAX_DEPTH];
}
