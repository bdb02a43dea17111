// From a hit to a texel. Twin of src/core/surface.ts.

const int LOG_DEPTH_SHIFT = 6;
const int SCALING_SHIFT = 8;

// One mip level of its texture: the address, width and height.
ivec3 surfaceMip;
int surfaceTint;
int surfaceOpacity = FULL;
int surfaceBase = 0;
int surfaceScale = UNIT;

// The logarithm of a pixel's width in units.
int logPixel(int depth, int logFocal) {
  return logOf((depth >> LOG_DEPTH_SHIFT) | 1) - ((DEPTH_BITS - LOG_DEPTH_SHIFT) << LOG_BITS) - logFocal;
}

// How fast the ray closes in on the face of a cell that it hit.
int approachOf() {
  int sideways = select(facesAlongX(rayFace), rayDir.x, rayDir.y);
  return select(isPlane(rayFace), rayDir.z, sideways);
}

// The mip level at which a pixel covers under two texels.
int mipLevel(int logs, int pixel, int approach, bool plane) {
  int logWidth = logs & HALF_MASK;
  int logHeight = logs >> HALF_BITS;
  int stretch = (UNIT_BITS << LOG_BITS) - logOf(min(abs(approach) | 1, UNIT));
  int texels = pixel + max(logWidth + stretch, logHeight + (plane ? stretch : 0));
  return clamp(texels, 0, max(logWidth, logHeight)) >> LOG_BITS;
}

int mipOffset(ivec2 sides, int level) {
  int areas = 4 * sides.x * sides.y;
  int side = max(sides.x, sides.y);
  return (areas - (areas >> (2 * level))) / 3 + 3 * (side - (side >> level));
}

void pickMip(ivec4 material, int level) {
  level *= int(u_mipmaps);
  ivec2 sides = unpair(material[MATERIAL_SIDES]);
  surfaceMip = ivec3(material[MATERIAL_ADDRESS] + mipOffset(sides, level), max(sides >> level, 1));
  surfaceTint = material[MATERIAL_TINT];
}

void cellSurface(ivec4 material, int face, int pixel, int approach) {
  pickMip(material, mipLevel(material[MATERIAL_LOGS], pixel, approach, isPlane(face)));
}

ivec2 texelIndex(ivec2 uv, ivec2 sides) {
  return ivec2((uvec2(uv) * uvec2(sides)) >> UNIT_BITS);
}

// The start of the material that a sprite shows to a bearing: see THING_DIRECTIONS.
ivec3 directionAt(int directions, int bearing) {
  int count = fetchTexel(directions);
  int nearest = (texelIndex(ivec2(bearing), ivec2(2 * count)).x + 1) >> 1;
  int at = directions + 1 + select(nearest == count, 0, nearest) * DIRECTION_SIZE;
  return ivec3(fetchTexel(at), fetchTexel(at + 1), fetchTexel(at + 2));
}

// For the slice that was cut last.
void thingSurface(int thing, int flags, int logFocal) {
  ivec4 material = fetchThing(thing, THING_MATERIAL);
  ivec4 rest = fetchThing(thing, THING_BASE);
#ifdef FINISHES
  int directions = select(sliceBearing < 0, 0, rest[PART(THING_DIRECTIONS)]);
  if (directions != 0) material.xyz = directionAt(directions, sliceBearing);
#endif
  surfaceOpacity = flags >> OPACITY_SHIFT;
  surfaceBase = rest[PART(THING_BASE)];
  surfaceScale = rest[PART(THING_V_SCALE)];
  int repeats = mulShift(sliceDepth >> SCALING_SHIFT, abs(surfaceScale), UNIT_BITS);
  int pixel = logPixel(min(repeats, NEVER >> SCALING_SHIFT) << SCALING_SHIFT, logFocal);
  // A sprite is never seen at a slant, and its texels are square.
  bool sprite = (flags & SPRITE) != 0;
  int approach = mulShift(sliceApproach, rest[PART(THING_COSINE)], UNIT_BITS);
  int logs = material[MATERIAL_LOGS] & select(sprite, ~HALF_MASK, -1);
  int level = mipLevel(logs, pixel, sprite ? UNIT : approach, (flags & HORIZONTAL) != 0);
  pickMip(material, logFocal == FULL_SIZE ? 0 : level);
  surfaceTint = select(sliceFace == FACE_THING, surfaceTint, rest[PART(THING_BACK_TINT)]);
}

// The texture coordinates on the face of a cell. On a wall they run left to right, and down from the height above.
ivec2 cellUV() {
  // A bit for each of the west and east faces, and for each of the east and north ones.
  const int ALONG_Y_FACES = 0x33;
  const int MIRRORED_FACES = 0x66;
  // Through a corner x goes first, so one step of depth earlier y has not yet left the cell.
  int alongY = (ALONG_Y_FACES >> rayFace) & 1;
  int mirror = -((MIRRORED_FACES >> rayFace) & 1) & FRACTION_MASK;
  int x = fractionAt(rayOrigin.x, rayDir.x, rayDepth);
  int y = fractionAt(rayOrigin.y, rayDir.y, rayDepth - alongY);
  int z = fractionAt(rayOrigin.z, rayDir.z, rayDepth);
  return ivec2(select(alongY == 1, y, x) ^ mirror, select(rayFace >= FACE_FLOOR, y, z ^ FRACTION_MASK));
}

// The texel that a face shows at x, y of a mip level. Every way of drawing asks here.
int texelAddress(int face, int address, int width, int height, int x, int y) {
  return address + y * width + x;
}

int surfaceTexel(int face, ivec2 uv) {
  ivec2 texel = texelIndex(uv, surfaceMip.yz);
  return texelAddress(face, surfaceMip.x, surfaceMip.y, surfaceMip.z, texel.x, texel.y);
}
