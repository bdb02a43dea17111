// From a hit to a texel. Twin of src/core/texture.ts.

const int LOG_DEPTH_SHIFT = 6;

bool isPlane(int face) {
  return face >= FACE_FLOOR && face <= FACE_ROOF;
}

bool facesAlongX(int face) {
  return (face & FACE_SIDE_MASK) <= FACE_EAST;
}

// Left to right, for someone who faces the wall.
int wallU() {
  int side = rayFace & FACE_SIDE_MASK;
  // Through a corner x goes first, so one step of depth earlier y has not yet left the cell.
  int along = facesAlongX(side)
    ? fractionAt(u_eyeY, rayDir.y, rayDepth - 1)
    : fractionAt(u_eyeX, rayDir.x, rayDepth);
  return side == FACE_EAST || side == FACE_NORTH ? FRACTION_MASK - along : along;
}

// Down from the whole height above.
int wallV(int eyeZ, int slope, int depth) {
  return FRACTION_MASK - fractionAt(eyeZ, slope, depth);
}

// The logarithm of a pixel's width in units.
int logPixel(int depth) {
  return logOf((depth >> LOG_DEPTH_SHIFT) | 1) - ((DEPTH_BITS - LOG_DEPTH_SHIFT) << LOG_BITS) - u_logFocal;
}

// How fast the ray closes in on the face that it hit.
int approachOf(int slope) {
  return isPlane(rayFace) ? slope : facesAlongX(rayFace) ? rayDir.x : rayDir.y;
}

// The mip level at which a pixel covers under two texels.
int mipLevel(int logs, int depth, int approach, bool plane) {
  int logWidth = logs & HALF_MASK;
  int logHeight = logs >> HALF_BITS;
  int stretch = (UNIT_BITS << LOG_BITS) - logOf(min(abs(approach) | 1, UNIT));
  int texels = logPixel(depth) + max(logWidth + stretch, logHeight + (plane ? stretch : 0));
  return clamp(texels, 0, max(logWidth, logHeight)) >> LOG_BITS;
}

int mipSide(int side, int level) {
  return max(side >> level, 1);
}

int mipOffset(int area, int level) {
  return 2 * area - ((2 * area) >> level);
}

// One level of one texture: its address, width and height.
ivec3 findMip(ivec4 material, int level) {
  int width = material[MATERIAL_SIDES] & HALF_MASK;
  int height = material[MATERIAL_SIDES] >> HALF_BITS;
  int address = material[MATERIAL_ADDRESS] + mipOffset(width * height, level);
  return ivec3(address, mipSide(width, level), mipSide(height, level));
}

int texelIndex(int coordinate, int side) {
  return int((uint(coordinate) * uint(side)) >> UNIT_BITS);
}

int texelAddress(int address, int width, int height, int u, int v) {
  return address + texelIndex(v, height) * width + texelIndex(u, width);
}
