// The attenuation of each kind of light: the share of its colour that reaches a point. Twin of src/core/light.ts.

const int FACING_SHIFT = POINT_BITS - 2 - LIGHT_BITS;
const int BRIGHTEST = (TINT_MASK - FULL) << FALLOFF_BITS;

// The light at hand: its first texel, and what the second holds.
ivec4 light;
int lightKind = POINT_LIGHT;
ivec3 lightAxis;
int lightRim;
int lightPortal = 0;

void openLight(int index) {
  light = texelFetch(u_lights, inPage(2 * index), 0);
#if defined(DIRECTIONAL) || defined(OCCLUSION) || defined(PORTALS)
  ivec4 rest = texelFetch(u_lights, inPage(2 * index + 1), 0);
  ivec2 kind = unpair(rest[PART(LIGHT_KIND)]);
  lightKind = kind.x;
  lightAxis = ivec3(halves(rest[PART(LIGHT_AXIS)]), kind.y);
  lightRim = rest[PART(LIGHT_RIM)];
  lightPortal = rest[PART(LIGHT_PORTAL)];
#endif
}

int dotOf(ivec3 a, ivec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

// A bright core in a wide, soft pool.
int falloff(int near) {
  int square = (near * near) >> FALLOFF_BITS;
  int fourth = (square * square) >> FALLOFF_BITS;
  return (square + ((fourth * fourth) >> FALLOFF_BITS)) >> 1;
}

ivec3 lightPlace() {
  return ivec3(light[LIGHT_X], light[LIGHT_Y], light[LIGHT_Z]) & ~LIGHT_SPARE_MASK;
}

int pointAttenuation(ivec3 toLight, ivec3 normal, int margin) {
  ivec3 scaled = (max(abs(toLight) - margin, 0) << LIGHT_HEADROOM) >> (light[LIGHT_X] & LIGHT_SPARE_MASK);
  ivec3 away = min(scaled, FALLOFF_ONE);
  int square = dotOf(away, away) >> FALLOFF_BITS;
  int far = square + ((square * (light[LIGHT_Y] & LIGHT_SPARE_MASK)) >> LIGHT_SCALE_BITS);
  int facing = select(normal == ivec3(0), FULL, clamp(dotOf(normal, toLight) >> FACING_SHIFT, 0, FULL));
  return (falloff(max(FALLOFF_ONE - far, 0)) * facing) >> LIGHT_BITS;
}

int smoothFade(int share) {
  return (((share * share) >> FALLOFF_BITS) * (3 * FALLOFF_ONE - 2 * share)) >> FALLOFF_BITS;
}

// A spotlight fades with the squared sine of the angle from its axis, which a cross product gives.
int coneAttenuation(ivec3 toPoint) {
  int size = logOf(abs(toPoint.x) | abs(toPoint.y) | abs(toPoint.z) | 1) >> LOG_BITS;
  ivec3 way = (toPoint << max(FALLOFF_BITS - 1 - size, 0)) >> max(size + 1 - FALLOFF_BITS, 0);
  ivec3 aside = (way.yzx * lightAxis.zxy - way.zxy * lightAxis.yzx) >> FALLOFF_BITS;
  int sine = divide(dotOf(aside, aside), dotOf(way, way) >> FALLOFF_BITS, RIM_BITS - FALLOFF_BITS);
  int share = divide(max(lightRim - sine, 0), lightRim, FALLOFF_BITS);
  return select(dotOf(way, lightAxis) > 0, smoothFade(share), 0);
}

// It rises sooner than Lambert's cosine, so that a low sun still lights the ground. Things count as half turned away.
int sunAttenuation(ivec3 normal) {
  int away = select(normal == ivec3(0), FALLOFF_ONE >> 1, FALLOFF_ONE - max(dotOf(normal, lightAxis), 0));
  return FALLOFF_ONE - ((away * away) >> FALLOFF_BITS);
}

// Things keep all their ambient light in their tints, and take none here.
int ambientAttenuation(ivec3 point, ivec3 normal, int margin) {
  ivec2 shares = halves(dotOf(abs(normal), ivec3(light[LIGHT_X], light[LIGHT_Y], light[LIGHT_Z])));
  int openness = FULL;
  if (margin == 0) openness = opennessAt(point, normal);
  return (select(normal.x + normal.y + normal.z < 0, shares.x, shares.y) * openness) >> LIGHT_BITS;
}

// How much of the light a point takes. With a margin, it is not 0 if any point that near takes some.
int attenuationOf(ivec3 point, ivec3 normal, int margin) {
#ifdef OCCLUSION
  if (lightKind == AMBIENT) return ambientAttenuation(point, normal, margin);
#endif
  ivec3 toLight = (lightPlace() >> POINT_SHIFT) - (point >> POINT_SHIFT);
  int share = pointAttenuation(toLight, normal, margin);
#ifdef DIRECTIONAL
  if (all(bvec2(lightKind == SPOTLIGHT, margin == 0))) share = (share * coneAttenuation(-toLight)) >> FALLOFF_BITS;
  share = select(lightKind == SUN, sunAttenuation(normal), share);
#endif
  return share;
}

ivec3 addLight(ivec3 sum, int share) {
  int color = light[LIGHT_COLOR];
  return min(sum + (ivec3(color, color >> TINT_BITS, color >> (2 * TINT_BITS)) & TINT_MASK) * share, BRIGHTEST);
}

int tintOfSum(ivec3 sum) {
  ivec3 light = sum >> FALLOFF_BITS;
  return light.r | (light.g << TINT_BITS) | (light.b << (2 * TINT_BITS));
}
