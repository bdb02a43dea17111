// The rays of a frame's columns and rows. Twin of src/core/camera.ts.

// Aims the ray as seen from above, which is the same all down a column.
void aimAlong(ivec2 direction) {
  rayOrigin = ivec3(u_eyeX, u_eyeY, u_eyeZ);
  rayFacing = ivec2(u_forwardX, u_forwardY);
  rayDir = ivec3(direction, 0);
}

void aimAtColumn(int column) {
  ivec4 record = fetchColumn(column);
  aimAlong(ivec2(record[COLUMN_DIR_X], record[COLUMN_DIR_Y]));
}

void aimAtPixel(int column, int row) {
  ivec4 record = fetchRow(row);
  aimAtColumn(column);
  rayDir.z = record[ROW_SLOPE];
  rayMaxDepth = record[ROW_MAX_DEPTH];
  raySkipThing = -1;
}

int skyAddress(int column, int row) {
  return fetchRow(row)[ROW_SKY] + fetchColumn(column)[COLUMN_SKY];
}
