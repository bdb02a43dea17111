// From a texel to a colour. Twin of src/core/shade.ts.

const uint PAIR_MASK = 0x00ff00ffu;
const uint PAIR_HALF = 0x00800080u;
const int WHITE = 255 << LIGHT_BITS;
const int HALF = 1 << (2 * LIGHT_BITS - 1);

// How much of a surface the fog hides, from 0 to FULL.
int fogAt(int depth) {
  return min(mulShift(depth, u_fogDensity, FOG_SHIFT), FULL);
}

// Light and fog are applied together and rounded once.
int shadeChannel(int texel, int light, int fog, int fogColor) {
  int lit = min((texel & 255) * (light & TINT_MASK), WHITE) * (FULL - fog);
  return (lit + (fogColor & 255) * (fog << LIGHT_BITS) + HALF) >> (2 * LIGHT_BITS);
}

// The colour of a texel in some light and fog. Every way of drawing asks here.
int shade(int texel, int tint, int fog) {
#ifdef SHADED
  int color = shadeChannel(texel, tint, fog, u_fogColor)
    | (shadeChannel(texel >> 8, tint >> TINT_BITS, fog, u_fogColor >> 8) << 8)
    | (shadeChannel(texel >> 16, tint >> (2 * TINT_BITS), fog, u_fogColor >> 16) << 16);
#else
  int color = texel;
#endif
  return color | OPAQUE;
}

// The colour of a texel of the sky, which takes no light or fog.
int shadeSky(int texel) {
  return texel;
}

// How much of what lies behind a texel it hides, from 0 to FULL.
int alphaOf(int texel, int opacity) {
  int alpha = (texel >> 24) & 255;
  return ((alpha + (alpha >> 7)) * opacity) >> LIGHT_BITS;
}

// Surfaces are composited front to back. The sums hold red and blue in one word, and green in the other.

int weightOf(int alpha, int clear) {
  return (alpha * clear + FULL - 1) >> LIGHT_BITS;
}

uvec2 addColor(uvec2 sums, int color, int weight) {
  return sums + (uvec2(color, color >> 8) & PAIR_MASK) * uint(weight);
}

int colorOfSums(uvec2 sums) {
  uvec2 rounded = sums + PAIR_HALF;
  return int(((rounded.x >> LIGHT_BITS) & PAIR_MASK) | (rounded.y & 0xff00u)) | OPAQUE;
}

// Mixes a share of a second colour into the first, from 0 to FULL.
int mixColors(int color, int other, int share) {
  return colorOfSums(addColor(addColor(uvec2(0), color, FULL - share), other, share));
}
