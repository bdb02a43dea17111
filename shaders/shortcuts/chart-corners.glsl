// For each corner of each luxel: what its shadow rays find. See charts.glsl.

out ivec4 outMasks;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  int list;
  int count = min(openChart(place / CORNERS_ACROSS, list), LAST_BIT);
  ivec3 corner = receiverAt(cornerOf(place % CORNERS_ACROSS));
  // A light that reaches none of the luxels round the corner needs no ray.
  int margin = (1 << (luxelBits - POINT_SHIFT)) + 1;
  int near = 0;
  for (int index = 0; index < count; index++) {
    lightIn(list, index);
    near |= int(attenuationOf(corner, luxelNormal, margin) > 0) << index;
  }

  ivec2 masks = ivec2(0);
  for (; near != 0; near &= near - 1) {
    int index = lowestBit(uint(near));
    lightIn(list, index);
    int found = castShadow(corner, luxelSkipThing);
    masks |= (ivec2(found, found >> 1) & 1) << index;
  }
  outMasks = ivec4(masks, 0, 0);
}
