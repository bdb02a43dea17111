// The main pass: one pixel, from ray to colour. Twin of src/core/pixel.ts.
//
// LINES    look the hit up in the lines that were worked out beforehand
//          ALL_WALL, SOME_WALL and NO_WALL draw only the rows of each tile that are so
// PREPASS  find it by resuming from the pre-pass's head start. With neither, the pixel walks from the eye
// LIT      the level has ambient light, shading, fog or lights
// LIGHTS   it has point lights
// SLICES   it has doors, panes, segments, decals or sprites
// LAYERS   write the stage that u_layer names, instead of the colour

out vec4 outColor;

ivec2 pixelUV;
int pixelTexel;
int pixelTint;
int pixelColor;

void drawPixel(int column, int row) {
#ifdef LINES
  lookUpHit(column, row);
  ivec4 head = texelFetch(u_bandHeads, ivec2(column, row >> HEAD_BAND_BITS), 0);
#else
  findHit(column, row);
  ivec4 head = fetchHead(column);
#endif
  ivec2 onPlane = ivec2(fractionAt(u_eyeX, rayDir.x, rayDepth), fractionAt(u_eyeY, rayDir.y, rayDepth));
  ivec2 onWall = ivec2(hitU, wallV(u_eyeZ, hitSlope, rayDepth));
  pixelUV = hitsPlane ? onPlane : onWall;
  int address = texelAddress(hitMip.x, hitMip.y, hitMip.z, pixelUV.x, pixelUV.y);
  pixelTexel = hitsSky ? skyTexel : address;
  pixelColor = fetchTexel(pixelTexel);
  pixelTint = hitTint + lightOnRay(hitsSky ? ivec4(0) : head, hitSlope, rayDepth, rayFace, hitMip.y);
#ifdef LIT
  int shaded = shade(pixelColor, pixelTint, fogAt(rayDepth), u_fogColor);
  pixelColor = hitsSky ? pixelColor : shaded;
#endif
#ifdef SLICES
  pixelColor = drawSlices(head, hitSlope, row, pixelColor);
#endif
}

// One stage's result as 32 bits.
int layerOf(int layer) {
  const int dropped = UNIT_BITS - HALF_BITS;
  ivec2 steps = abs(rayCell - (ivec2(u_eyeX, u_eyeY) >> UNIT_BITS));
  if (layer == LAYER_CELL) return hitsSky ? -1 : pair(rayCell.x, rayCell.y);
  if (layer == LAYER_STEPS) return hitsSky ? 0 : steps.x + steps.y;
  if (layer == LAYER_FACE) return rayFace;
  if (layer == LAYER_DEPTH) return hitsSky ? NEVER : rayDepth;
  if (layer == LAYER_UV) return hitsSky ? 0 : pair(pixelUV.x >> dropped, pixelUV.y >> dropped);
  if (layer == LAYER_TEXEL) return pixelTexel;
  if (layer == LAYER_LIGHT) return hitsSky ? 0 : pixelTint;
  if (layer == LAYER_SLICE) return sliceTexel;
  return pixelColor;
}

void main() {
  // GL counts rows from the bottom.
  drawPixel(int(gl_FragCoord.x), u_height - 1 - int(gl_FragCoord.y));
#ifdef LAYERS
  int word = layerOf(u_layer);
#else
  int word = pixelColor | OPAQUE;
#endif
  outColor = vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) * (1.0 / 255.0);
}
