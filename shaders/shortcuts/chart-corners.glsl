// For each corner of each luxel: what its shadow rays find. See charts.glsl.

out ivec4 outMasks;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  int list;
  int count = min(openChart(place / CORNERS_ACROSS, list), LAST_BIT);
  ivec3 corner = receiverAt(cornerOf(place % CORNERS_ACROSS));
  ivec2 masks = ivec2(0);
  for (int texel = 0; texel < BEAM_TEXELS; texel++)
    masks |= texelFetch(u_beams, place / CORNERS_ACROSS * ivec2(BEAM_TEXELS, 1) + ivec2(texel, 0), 0).xy;

  // A light that reaches none of the luxels round the corner needs no ray.
  int margin = (1 << (luxelBits - POINT_SHIFT)) + 1;
  int near = 0;
  for (uint open = ((1u << count) - 1u) & ~uint(masks.x | masks.y); open != 0u; open &= open - 1u) {
    lightIn(list, lowestBit(open));
    near |= int(shareOf(corner, luxelNormal, margin) > 0) << lowestBit(open);
  }
  for (; near != 0; near &= near - 1) {
    int index = lowestBit(uint(near));
    lightIn(list, index);
    int found = castShadow(corner, luxelSkipThing);
    masks |= (ivec2(found, found >> 1) & 1) << index;
  }
  outMasks = ivec4(masks, 0, 0);
}
