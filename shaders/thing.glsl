// Where a ray meets a sprite or a thin wall. Twin of src/core/thing.ts.

const int DEPTH_BIAS = 2;
const int OVERLAP = 8;
const int OVERLAP_SHIFT = DEPTH_BITS + 1;
const int U_SHIFT = 2 * DEPTH_BITS - UNIT_BITS;

int sliceDepth;
int sliceFace;
int sliceU;
int sliceApproach;
int sliceBearing = -1;

// The gradient of a line that is square to a direction.
int squareTo(int along, int across) {
  int size = min(divide(abs(along), abs(across), GRADIENT_BITS), 1 << GRADIENT_BITS);
  return select((along ^ across) < 0, size, -size);
}

// Whether the ray, seen from above, crosses a thing at a depth from `from` up to `to`. `line` is its first texel.
bool intersectThing(int thing, ivec4 line, int from, int to, int near) {
  int flags = line[THING_FLAGS];
  bool sprite = (flags & SPRITE) != 0;
  bool level = (flags & HORIZONTAL) != 0;
  bool alongY = sprite ? abs(rayFacing.x) > abs(rayFacing.y) : (flags & ALONG_Y) != 0;
  // In each of these, x is along and y is across.
  ivec2 facing = select(alongY, rayFacing.yx, rayFacing);
  ivec2 offset = unwrap(select(level, rayOrigin.xz, rayOrigin.xy)) - ivec2(line[THING_X], line[THING_Y]);
  ivec2 start = select(alongY, offset.yx, offset);
  ivec2 rate = select(alongY, rayDir.yx, select(level, rayDir.xz, rayDir.xy));
  int turned = squareTo(facing.x, facing.y);
  int gradient = select(sprite, turned, line[THING_GRADIENT]);

  int gap = mulShift(start.x, gradient, GRADIENT_BITS) - start.y;
  sliceApproach = rate.y - mulShift(rate.x, gradient, GRADIENT_BITS);
  int ahead = select(sliceApproach < 0, -gap, gap) - DEPTH_BIAS;
  sliceDepth = divide(max(ahead, 0), abs(sliceApproach), UNIT_BITS);
  if (ahead < (sprite ? near : 0) || sliceDepth < from || sliceDepth >= to) return false;

  ivec4 extent = fetchThing(thing, THING_LENGTH);
  int size = extent[PART(THING_LENGTH)];
  int along = start.x + mulShift(rate.x, sliceDepth, UNIT_BITS);
  int right = mulShift(clamp(along, -size, size), secantOf(gradient >> (GRADIENT_BITS - SECANT_BITS)), SECANT_BITS);
  along = select(sprite, (size >> 1) + select(alongY == facing.y > 0, right, -right), along);
  int overlap = select((flags & (SOLID | SPRITE)) == SOLID, OVERLAP + (sliceDepth >> OVERLAP_SHIFT), 0);

  bool back = !sprite && sliceApproach < 0;
  int u = extent[PART(THING_U_START)] + mulShift(max(min(along, size - 1), 0), extent[PART(THING_U_SCALE)], U_SHIFT);
  sliceFace = FACE_THING + int(back);
  sliceU = select(back, extent[PART(THING_U_MIRROR)] - u, u) & FRACTION_MASK;
#ifdef FINISHES
  sliceBearing = select(all(bvec2(sprite, rayBounces > 0)), (angleOf(offset.y, offset.x) - line[THING_ANGLE]) & FRACTION_MASK, -1);
#endif
  return along >= -overlap && along < size + overlap;
}

// How far up a thing with these flags the ray is, at a depth.
int riseAt(int flags, int depth) {
  bool level = (flags & HORIZONTAL) != 0;
  return positionAt(select(level, rayOrigin.y, rayOrigin.z), select(level, rayDir.y, rayDir.z), depth);
}

// How far down its texture that is.
int thingV(int rise, int base, int scale) {
  return ~mulShift(rise - base, scale, UNIT_BITS) & FRACTION_MASK;
}
