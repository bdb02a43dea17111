// Point lights. Twin of src/core/light.ts.

const int LATTICE_PIXEL_BITS = 3;
const int COARSEST = UNIT_BITS - 4;
const int FINEST_TEXTURED = UNIT_BITS - 6;
const int FINEST_PLAIN = UNIT_BITS - 9;
const int PLAIN_WIDTH = 16;
const int FACING_SHIFT = POINT_BITS - 2 - LIGHT_BITS;
const int BRIGHTEST = TINT_MASK - FULL;

// The stretch that holds a depth, and its set. A head with no stretches has its only set in place of the first.
ivec2 findStretch(ivec4 head, int depth) {
  int first = head[HEAD_STRETCH];
  int count = head[HEAD_STRETCHES];
  ivec2 found = ivec2(0, first);
  while (count > 0) {
    int middle = count >> 1;
    ivec4 stretch = fetchList(first + middle);
    found = ivec2(first + middle, stretch[STRETCH_SET]);
    // Each stretch knows its end, so the search stops as soon as it finds it.
    bool further = depth >= stretch[STRETCH_END];
    first += further ? middle + 1 : 0;
    count = further ? count - middle - 1 : depth < stretch[STRETCH_START] ? middle : 0;
  }
  return found;
}

// The lattice's spacing in Q20, as a power of two.
int latticeBits(int depth, int textureWidth) {
  int bits = UNIT_BITS + (logPixel(depth) >> LOG_BITS) + LATTICE_PIXEL_BITS;
  return clamp(bits, textureWidth < PLAIN_WIDTH ? FINEST_PLAIN : FINEST_TEXTURED, COARSEST);
}

// From Q20 to a point's Q10: the middle of the lattice's square, or across a face the face itself.
int snap(int position, int bits, bool across) {
  int onFace = ((position + (1 << (HEIGHT_SHIFT - 1))) >> HEIGHT_SHIFT) << HEIGHT_SHIFT;
  return (across ? onFace : (position & -(1 << bits)) + (1 << (bits - 1))) >> POINT_SHIFT;
}

// The way that a face points. A slice points no way.
ivec3 normalOf(int face) {
  int side = face < FACE_FLOOR ? 2 * (face & 1) - 1 : 0;
  bool alongX = facesAlongX(face);
  int up = face == FACE_CEILING ? -1 : int(face == FACE_FLOOR || face == FACE_ROOF);
  return ivec3(alongX ? side : 0, alongX ? 0 : side, up);
}

// How much of a light, so far in front of it, a face takes: from `least` to FULL.
int facing(int ahead, int least) {
  return clamp(ahead >> FACING_SHIFT, least, FULL);
}

// A bright core in a wide, soft pool.
int falloff(int near) {
  int square = (near * near) >> FALLOFF_BITS;
  int fourth = (square * square) >> FALLOFF_BITS;
  return (square + ((fourth * fourth) >> FALLOFF_BITS)) >> 1;
}

// What a set of lights adds to the tint of a face at a Q10 point.
int sumLights(int set, ivec3 point, int face) {
  ivec3 normal = normalOf(face);
  int least = face == FACE_SLICE ? FULL : 0;
  ivec3 sum = ivec3(0);
  for (int at = set >> SET_BITS, end = at + (set & SET_MASK); at < end; at++) {
    ivec4 light = fetchList(at);
    ivec3 toLight = (ivec3(light[LIGHT_X], light[LIGHT_Y], light[LIGHT_Z]) >> POINT_SHIFT) - point;
    ivec3 away = min((abs(toLight) << LIGHT_HEADROOM) >> (light[LIGHT_X] & LIGHT_SPARE_MASK), FALLOFF_ONE);
    int square = (away.x * away.x + away.y * away.y + away.z * away.z) >> FALLOFF_BITS;
    int far = square + ((square * (light[LIGHT_Y] & LIGHT_SPARE_MASK)) >> LIGHT_SCALE_BITS);
    int ahead = normal.x * toLight.x + normal.y * toLight.y + normal.z * toLight.z;
    int share = (falloff(max(FALLOFF_ONE - far, 0)) * facing(ahead, least)) >> LIGHT_BITS;
    int color = light[LIGHT_COLOR];
    sum += (ivec3(color, color >> TINT_BITS, color >> (2 * TINT_BITS)) & TINT_MASK) * share;
  }
  sum = min(sum >> FALLOFF_BITS, BRIGHTEST);
  return sum.r | (sum.g << TINT_BITS) | (sum.b << (2 * TINT_BITS));
}

// The light on a face at a depth along the pixel's ray.
int lightOnRay(ivec4 head, int slope, int depth, int face, int textureWidth) {
#ifdef LIGHTS
  int set = findStretch(head, depth).y;
  bvec3 across = bvec3(normalOf(face));
  int bits = latticeBits(depth, textureWidth);
  int x = snap(positionAt(u_eyeX, rayDir.x, depth), bits, across.x);
  int y = snap(positionAt(u_eyeY, rayDir.y, depth), bits, across.y);
  int z = snap(positionAt(u_eyeZ, slope, depth), bits, across.z);
  return sumLights(set, ivec3(x, y, z), face);
#else
  return 0;
#endif
}
