// The main pass: one pixel, from ray to colour. Twin of src/core/pixel.ts. Start here, and then read trace.glsl.
//
// SHADED     the level has ambient light, shading, fog or lights
// LIGHTS     it has point lights
// THINGS     it has doors, panes, segments, decals or sprites
// LAYERS     write the stage that u_layer names, instead of the colour
// SHORTCUTS  look up the hits and the light that smaller passes have found: see shortcuts/

out vec4 outColor;

#ifdef SHORTCUTS
void startLookUps(int column, int row);
void lookUpHit(int column, int row);
int lookUpLight();
#endif

// The thing that was hit and its flags, which are 0 for a cell.
int hitThing = 0;
int hitFlags = 0;
// The depth and the entry of the last thing that the ray has passed through.
ivec2 passed = ivec2(0);
int skyTexel;

ivec2 pixelUV;
int pixelTexel;
int pixelTint;
// What the stages before the light saw, since shadow rays reuse the ray.
ivec4 pixelHit;

// The stages before LAYER_SLICE are those of the cell behind any things.
bool showsThings() {
#ifdef LAYERS
  return u_layer >= LAYER_SLICE;
#else
  return true;
#endif
}

// Traces on to the next hit, and finds its surface.
void findHit(int column, int row) {
  aimAtPixel(column, row);
  rayAfterDepth = passed.x;
  rayAfterEntry = passed.y;
  trace(showsThings() ? SHADOW_ONLY : ANY_THING, NEAR_SPRITE, 1, u_logFocal);
  passed = ivec2(rayDepth, rayEntry);
  if (rayFace >= FACE_THING) {
    hitThing = fetchEntry(rayEntry)[ENTRY_THING] * THING_SIZE;
    ivec4 line = fetchThing(hitThing, THING_X);
    hitFlags = line[THING_FLAGS];
    cutThing(hitThing, line, 0, NEVER, 0);
    thingSurface(hitThing, hitFlags, u_logFocal);
  } else if (rayFace == FACE_SKY) {
    skyTexel = skyAddress(column, row);
  } else {
    cellSurface(fetchMaterial(hitCell, rayFace), rayFace, logPixel(rayDepth, u_logFocal), approachOf());
  }
}

// Rounds to the map's Q6, on which all the faces of cells lie.
int snap(int position) {
  return (((position >> (HEIGHT_SHIFT - 1)) + 1) >> 1) << HEIGHT_SHIFT;
}

// Finds the luxel where the ray has hit a cell or a thin wall.
void findLuxel(bool thing) {
  ivec4 line = ivec4(0);
  if (thing) line = fetchThing(hitThing, THING_X);
  bool level = isPlane(rayFace) || (hitFlags & HORIZONTAL) != 0;
  bool alongY = facesAlongX(rayFace) && rayFace < FACE_FLOOR || (hitFlags & ALONG_Y) != 0;
  int x = positionAt(rayOrigin.x, rayDir.x, rayDepth);
  int y = positionAt(rayOrigin.y, rayDir.y, rayDepth - int(alongY));
  int z = positionAt(rayOrigin.z, rayDir.z, rayDepth);
  luxelFace = select(level, rayDir.z > 0 ? FACE_CEILING : FACE_FLOOR, select(thing, rayFace, rayFace & FACE_SIDE_MASK));
  int plane = snap(select(level, z, alongY ? x : y));
  luxelPlane = thing && !level ? hitThing : plane;
  luxelAt = ivec2(alongY ? y : x, level ? y : z);
  luxelBits = luxelBitsOf(rayDepth, level, rayDir.z, surfaceMip.y);
  openSurface(line);
}

// Goes on to the next surface. Returns its colour, and how much it hides.
int drawSurface(int column, int row, out int alpha) {
  hitFlags = 0;
#ifdef SHORTCUTS
  lookUpHit(column, row);
#else
  findHit(column, row);
#endif
  pixelUV = cellUV();
  bool thing = false;
#ifdef THINGS
  thing = rayFace >= FACE_THING;
  pixelUV = select(thing, ivec2(sliceU, thingV(riseAt(hitFlags, rayDepth), surfaceBase, surfaceScale)), pixelUV);
#endif
  pixelTexel = select(rayFace == FACE_SKY, skyTexel, surfaceTexel(rayFace, pixelUV));
  int texel = fetchTexel(pixelTexel);
  alpha = select(thing, alphaOf(texel, surfaceOpacity), FULL);

  bool sky = rayFace == FACE_SKY;
  pixelHit = ivec4(rayCell, rayFace, rayDepth);
  pixelTint = surfaceTint;
#ifdef LIGHTS
  if (all(bvec4(u_hasLights, !sky, alpha > 0, (hitFlags & SPRITE) == 0))) {
    findLuxel(thing);
#ifdef SHORTCUTS
    pixelTint += lookUpLight();
#else
    pixelTint += lightOn();
#endif
  }
#endif
  int color = shade(texel, pixelTint, fogAt(pixelHit.w));
  return sky ? texel : color;
}

// See LAYER_HIT.
int packHit(int face, ivec2 cell, int thing) {
  int index = face >= FACE_THING ? thing / THING_SIZE : cell.x | (cell.y << PAGE_BITS);
  return (face << HIT_FACE_SHIFT) | (face == FACE_SKY ? 0 : index);
}

// One stage's result as 32 bits, for the first surface.
int stageOf(int layer) {
  const int dropped = UNIT_BITS - HALF_BITS;
  bool sky = pixelHit.z == FACE_SKY;
  ivec2 steps = abs(pixelHit.xy - (ivec2(u_eyeX, u_eyeY) >> UNIT_BITS));
  if (layer == LAYER_CELL) return sky ? -1 : pair(pixelHit.x, pixelHit.y);
  if (layer == LAYER_STEPS) return sky ? 0 : steps.x + steps.y;
  if (layer == LAYER_FACE) return pixelHit.z;
  if (layer == LAYER_HIT) return packHit(pixelHit.z, pixelHit.xy, hitThing);
  if (layer == LAYER_DEPTH || layer == LAYER_HIT_DEPTH) return sky ? NEVER : pixelHit.w;
  if (layer == LAYER_UV) return sky ? 0 : pair(pixelUV.x >> dropped, pixelUV.y >> dropped);
  if (layer == LAYER_TEXEL) return pixelTexel;
  if (layer == LAYER_LIGHT) return sky ? 0 : pixelTint;
  return pixelHit.z >= FACE_THING ? pixelTexel : -1;
}

// Composites the surfaces along a pixel's ray, front to back, until nothing more shows through.
int drawPixel(int column, int row) {
  uvec2 sums = uvec2(0);
  int clear = FULL;
  do {
    int alpha;
    int color = drawSurface(column, row, alpha);
#ifdef LAYERS
    if (u_layer > LAYER_COLOR && alpha < OCCLUDER_ALPHA) continue;
    if (u_layer != LAYER_COLOR && alpha > 0) return stageOf(u_layer);
#endif
#ifndef THINGS
    return color;
#endif
    int weight = weightOf(alpha, clear);
    sums = addColor(sums, color, weight);
    clear -= weight;
  } while (clear > 0);
  return colorOfSums(sums);
}

void main() {
  // GL counts rows from the bottom.
  ivec2 pixel = ivec2(gl_FragCoord.x, u_height - 1 - int(gl_FragCoord.y));
#ifdef SHORTCUTS
  startLookUps(pixel.x, pixel.y);
#endif
  int word = drawPixel(pixel.x, pixel.y);
  outColor = vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) * (1.0 / 255.0);
}
