// Point lights: how they fall off, and whether they reach a point. Twin of src/core/light.ts.

const int FACING_SHIFT = POINT_BITS - 2 - LIGHT_BITS;
const int BRIGHTEST = (TINT_MASK - FULL) << FALLOFF_BITS;
const int LAMP_RADIUS = DEPTH_UNIT / 4;

// A bright core in a wide, soft pool.
int falloff(int near) {
  int square = (near * near) >> FALLOFF_BITS;
  int fourth = (square * square) >> FALLOFF_BITS;
  return (square + ((fourth * fourth) >> FALLOFF_BITS)) >> 1;
}

ivec3 placeOf(ivec4 light) {
  return ivec3(light[LIGHT_X], light[LIGHT_Y], light[LIGHT_Z]) & ~LIGHT_SPARE_MASK;
}

// How much of a light a point takes, shadows aside. With a margin, the most of any point that near.
int shareOf(ivec4 light, ivec3 point, ivec3 normal, int margin) {
  ivec3 toLight = (placeOf(light) >> POINT_SHIFT) - (point >> POINT_SHIFT);
  ivec3 scaled = (max(abs(toLight) - margin, 0) << LIGHT_HEADROOM) >> (light[LIGHT_X] & LIGHT_SPARE_MASK);
  ivec3 away = min(scaled, FALLOFF_ONE);
  int square = (away.x * away.x + away.y * away.y + away.z * away.z) >> FALLOFF_BITS;
  int far = square + ((square * (light[LIGHT_Y] & LIGHT_SPARE_MASK)) >> LIGHT_SCALE_BITS);
  int ahead = normal.x * toLight.x + normal.y * toLight.y + normal.z * toLight.z;
  int facing = select(normal == ivec3(0), FULL, clamp(ahead >> FACING_SHIFT, 0, FULL));
  return (falloff(max(FALLOFF_ONE - far, 0)) * facing) >> LIGHT_BITS;
}

ivec3 addLight(ivec3 sum, ivec4 light, int share) {
  int color = light[LIGHT_COLOR];
  return min(sum + (ivec3(color, color >> TINT_BITS, color >> (2 * TINT_BITS)) & TINT_MASK) * share, BRIGHTEST);
}

int tintOfSum(ivec3 sum) {
  ivec3 light = sum >> FALLOFF_BITS;
  return light.r | (light.g << TINT_BITS) | (light.b << (2 * TINT_BITS));
}

// Traces a ray from a light to a point: LIT or UNLIT, or PARTLY_LIT if it gets there between bars.
int castShadow(ivec4 light, ivec3 point, int skipThing) {
  rayOrigin = placeOf(light);
  aimAtPoint(point);
  raySkipThing = skipThing;
  rayAfterDepth = 0;
  rayAfterEntry = 0;
  rayPassedBars = false;
  trace(NO_SHADOW, LAMP_RADIUS, SHADOW_ALPHA, FULL_SIZE);
  return select(rayFace != FACE_SKY, UNLIT, rayPassedBars ? PARTLY_LIT : LIT);
}
