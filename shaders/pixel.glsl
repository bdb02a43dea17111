// The main pass: one pixel, from ray to colour. Twin of src/core/pixel.ts.
//
// PREPASS  resume from the pre-pass's head start, instead of walking from the eye
// FLAT     with PREPASS: the level is flat, so the head start always ends the walk
// LIT      the level has ambient light, shading, fog or lights
// LIGHTS   it has point lights
// SLICES   it has doors, panes, segments, decals or sprites
// LAYERS   write the stage that u_layer names, instead of the colour

uniform isampler2D u_headStarts;
uniform int u_layer;

out vec4 outColor;

ivec2 pixelUV;
int pixelTexel;
int pixelTint;
int pixelColor;

int skyAddress(int column, int row) {
  return fetchRow(row, 1)[SECOND(ROW_SKY)] + fetchColumn(column, 1)[SECOND(COLUMN_SKY)];
}

void drawPixel(int column, int rowIndex) {
  ivec4 row = fetchRow(rowIndex, 0);
#ifdef PREPASS
  aimRay(column);
  unpackHeadStart(texelFetch(u_headStarts, ivec2(column, rowIndex >> u_bandBits), 0));
  resume(row);
#else
  startRay(column);
  walk(row);
#endif
  ivec4 head = fetchHead(column);
  if (rayFace == FACE_SKY) {
    pixelTexel = skyAddress(column, rowIndex);
  } else {
    bool plane = isPlane(rayFace);
    ivec4 material = fetchMaterial(hitCell, rayFace);
    pixelUV.x = plane ? fractionAt(u_eyeX, rayDir.x, rayDepth) : wallU();
    pixelUV.y = plane ? fractionAt(u_eyeY, rayDir.y, rayDepth) : wallV(u_eyeZ, row[ROW_SLOPE], rayDepth);
    ivec3 mip = findMip(material, mipLevel(material[MATERIAL_LOGS], rayDepth, approachOf(row), plane));
    pixelTexel = texelAddress(mip.x, mip.y, mip.z, pixelUV.x, pixelUV.y);
    pixelTint = material[MATERIAL_TINT] + lightOnRay(head, row, rayDepth, rayFace, mip.y);
  }
  pixelColor = fetchTexel(pixelTexel);
#ifdef LIT
  if (rayFace != FACE_SKY) pixelColor = shade(pixelColor, pixelTint, fogAt(rayDepth), u_fogColor);
#endif
#ifdef SLICES
  pixelColor = drawSlices(head, row, rowIndex, pixelColor);
#endif
}

// One stage's result as 32 bits.
int layerOf(int layer) {
  bool sky = rayFace == FACE_SKY;
  const int dropped = UNIT_BITS - HALF_BITS;
  ivec2 steps = abs(rayCell - (ivec2(u_eyeX, u_eyeY) >> UNIT_BITS));
  if (layer == LAYER_CELL) return sky ? -1 : rayCell.x | (rayCell.y << HALF_BITS);
  if (layer == LAYER_STEPS) return sky ? 0 : steps.x + steps.y;
  if (layer == LAYER_FACE) return rayFace;
  if (layer == LAYER_DEPTH) return sky ? NEVER : rayDepth;
  if (layer == LAYER_UV) return sky ? 0 : (pixelUV.x >> dropped) | ((pixelUV.y >> dropped) << HALF_BITS);
  if (layer == LAYER_TEXEL) return pixelTexel;
  if (layer == LAYER_LIGHT) return sky ? 0 : pixelTint;
  if (layer == LAYER_SLICE) return sliceTexel;
  return pixelColor;
}

void main() {
  // GL counts rows from the bottom.
  drawPixel(int(gl_FragCoord.x), u_height - 1 - int(gl_FragCoord.y));
#ifdef LAYERS
  int word = layerOf(u_layer);
#else
  int word = pixelColor;
#endif
  outColor = vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) * (1.0 / 255.0);
}
