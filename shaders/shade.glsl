// From a texel to a colour. Twin of src/core/shade.ts.

const int HALF = 1 << (2 * LIGHT_BITS - 1);

// How much of a surface the fog hides, from 0 to FULL.
int fogAt(int depth) {
  return min(mulShift(u_fogDensity, depth, FOG_SHIFT), FULL);
}

// Light and fog are applied together and rounded once.
int shadeChannel(int texel, int light, int fog, int fogColor) {
  int lit = (texel & 255) * (light & TINT_MASK) * (FULL - fog);
  return (lit + (fogColor & 255) * (fog << LIGHT_BITS) + HALF) >> (2 * LIGHT_BITS);
}

int shade(int texel, int tint, int fog, int fogColor) {
  int red = shadeChannel(texel, tint, fog, fogColor);
  int green = shadeChannel(texel >> 8, tint >> TINT_BITS, fog, fogColor >> 8);
  int blue = shadeChannel(texel >> 16, tint >> (2 * TINT_BITS), fog, fogColor >> 16);
  return red | (green << 8) | (blue << 16) | OPAQUE;
}
