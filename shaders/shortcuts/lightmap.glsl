// For each luxel: the lights that reach all of it, and those that each pixel must ask. See charts.glsl.

out ivec4 outLight;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  ivec2 within = place & (CHART_SIDE - 1);
  int list;
  int count = openChart(place >> CHART_BITS, list);
  luxelAt += within << luxelBits;
  ivec2 masks = ivec2(0);
  for (int corner = 0; corner < 4; corner++)
    masks |= texelFetch(u_corners, (place >> CHART_BITS) * CORNERS_ACROSS + within + ivec2(corner & 1, corner >> 1), 0).xy;

  ivec3 middle = luxelMiddle();
  ivec3 sum = ivec3(0);
  int partly = 0;
  for (int index = 0; index < min(count, LAST_BIT); index++) {
    lightIn(list, index);
    int share = attenuationOf(middle, luxelNormal, 0);
    ivec2 found = (masks >> index) & 1;
    sum = addLight(sum, share * (1 - found.y));
    partly |= (found.x & found.y & int(share > 0)) << index;
  }

  // The corners have no bits for any more lights, so those cast their rays here.
  ivec3 total = sum;
  for (int index = LAST_BIT; index < count && partly >= 0; index++) {
    lightIn(list, index);
    int share = attenuationOf(middle, luxelNormal, 0);
    int found = castShadows(0, select(share > 0, OWN_RAY - 1, -1));
    total = addLight(total, share * (found & LIT));
    partly |= int(found == PARTLY_LIT) << LAST_BIT;
  }
  outLight = ivec4(partly < 0 ? sum : total, partly);
}
