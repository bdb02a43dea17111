// From a texel to a colour. Twin of src/core/shade.ts.

const int PAIR_MASK = 0x00ff00ff;
const int PAIR_HALF = 0x00800080;
const int WHITE = 255 << LIGHT_BITS;
const int HALF = 1 << (2 * LIGHT_BITS - 1);

// How much of a surface the fog hides, from 0 to FULL.
int fogAt(int depth) {
  return min(mulShift(u_fogDensity, depth, FOG_SHIFT), FULL);
}

// Light and fog are applied together and rounded once.
int shadeChannel(int texel, int light, int fog, int fogColor) {
  int lit = min((texel & 255) * (light & TINT_MASK), WHITE) * (FULL - fog);
  return (lit + (fogColor & 255) * (fog << LIGHT_BITS) + HALF) >> (2 * LIGHT_BITS);
}

int shade(int texel, int tint, int fog, int fogColor) {
  int red = shadeChannel(texel, tint, fog, fogColor);
  int green = shadeChannel(texel >> 8, tint >> TINT_BITS, fog, fogColor >> 8);
  int blue = shadeChannel(texel >> 16, tint >> (2 * TINT_BITS), fog, fogColor >> 16);
  return red | (green << 8) | (blue << 16) | OPAQUE;
}

// How much of what lies behind a texel it hides, from 0 to FULL.
int coverOf(int texel, int opacity) {
  int alpha = (texel >> 24) & 255;
  return ((alpha + (alpha >> 7)) * opacity) >> LIGHT_BITS;
}

// Mixes two channels at once.
int blendPair(int front, int back, int cover) {
  uint sum = uint(front & PAIR_MASK) * uint(cover) + uint(back & PAIR_MASK) * uint(FULL - cover);
  return int((sum + uint(PAIR_HALF)) >> LIGHT_BITS) & PAIR_MASK;
}

int blend(int front, int back, int cover) {
  return blendPair(front, back, cover) | (blendPair(front >> 8, back >> 8, cover) << 8) | OPAQUE;
}
