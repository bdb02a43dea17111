// The main pass: one pixel, from ray to colour. Twin of src/core/pixel.ts. Start here, and then read trace.glsl.
//
// SHADED       the level has ambient light, shading, fog or lights
// LIGHTS       it has lights: DIRECTIONAL ones, which are spotlights and the sun, or OCCLUSION, or some through PORTALS
// THINGS       it has doors, panes, segments, decals or sprites
// FINISHES     it has faces that glow or reflect, or portals
// PITCH        the camera is tilted
// LAYERS       write the stage that u_layer names, instead of the colour
// SHORTCUTS    look up the hits that smaller passes have found: see shortcuts/
// LIGHTMAP     look up the light likewise

out vec4 outColor;

#ifdef SHORTCUTS
bool startLookUps(int column, int row);
void lookUpHit();
#endif
#ifdef LIGHTMAP
int lookUpLight();
#endif

// The thing that was hit and its flags, which are 0 for a cell.
int hitThing = 0;
int hitFlags = 0;
int hitSky;

// Shadow rays reuse the ray, so the pixel's own is kept here: its aim, its cell and depth, and the last thing it passed.
ivec3 pixelOrigin;
ivec3 pixelDir;
ivec2 pixelFacing;
int pixelMaxDepth;
ivec3 pixelPlace;
ivec2 passed = ivec2(0);

ivec2 pixelUV;
int pixelTexel;
int pixelTint;
// The cell, the face and the depth of the hit.
ivec4 pixelHit;

// The stages before LAYER_SLICE are those of the cell behind any things.
bool showsThings() {
#ifdef LAYERS
  return u_layer >= LAYER_SLICE;
#else
  return true;
#endif
}

void keepRay() {
  pixelOrigin = rayOrigin;
  pixelDir = rayDir;
  pixelFacing = rayFacing;
  pixelPlace = ivec3(rayCell, rayDepth);
}

// Traces on to the next hit, and finds its surface.
void findHit() {
  rayOrigin = pixelOrigin;
  rayDir = pixelDir;
  rayFacing = pixelFacing;
  rayMaxDepth = pixelMaxDepth;
  rayCell = pixelPlace.xy;
  rayDepth = pixelPlace.z;
  raySkipThing = -1;
  rayAfterDepth = passed.x;
  rayAfterEntry = passed.y;
  resumeRay();
  march(showsThings() ? SHADOW_ONLY : ANY_THING, NEAR_SPRITE, 1, u_logFocal);
  keepRay();
  passed = ivec2(rayDepth, rayEntry);
  if (rayFace >= FACE_THING) {
    hitThing = fetchEntry(rayEntry)[ENTRY_THING] * THING_SIZE;
    ivec4 line = fetchThing(hitThing, THING_X);
    hitFlags = line[THING_FLAGS];
    intersectThing(hitThing, line, 0, NEVER, 0);
    thingSurface(hitThing, hitFlags, u_logFocal);
  } else if (rayFace == FACE_SKY) {
    hitSky = skyTexel();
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

// Goes on to the next surface. Returns its colour, how much it hides, and how much of it is a mirror or a portal.
int drawSurface(out int alpha, out int share) {
  hitFlags = 0;
#if defined(SHORTCUTS) && defined(FINISHES)
  if (rayBounces == 0) lookUpHit();
  else findHit();
#elif defined(SHORTCUTS)
  lookUpHit();
#else
  findHit();
#endif
  pixelUV = cellUV();
  bool thing = false;
#ifdef THINGS
  thing = rayFace >= FACE_THING;
  pixelUV = select(thing, ivec2(sliceU, thingV(riseAt(hitFlags, rayDepth), surfaceBase, surfaceScale)), pixelUV);
#endif
  pixelTexel = select(rayFace == FACE_SKY, hitSky, surfaceTexel(rayFace, pixelUV));
  int texel = fetchTexel(pixelTexel);
  alpha = select(thing, alphaOf(texel, surfaceOpacity), FULL);

  bool sky = rayFace == FACE_SKY;
  pixelHit = ivec4(rayCell, rayFace, rayDepth);
  pixelTint = surfaceTint;
  ivec4 record = ivec4(0);
  share = 0;
#ifdef FINISHES
  if (rayFace < FACE_SKY) record = fetchFinish(fetchCell(rayCell), rayFace);
#endif
  int finish = record[PART(MATERIAL_FINISH)];
#ifdef LIGHTS
  bool lit = all(bvec4(u_hasLights, !sky, alpha > 0, ((hitFlags & PRELIT) | (finish & GLOW)) == 0));
  if (lit) findLuxel(thing);
#endif
#ifdef FINISHES
  if (all(bvec2(finish >> REFLECT_SHIFT != 0, u_layer == LAYER_COLOR))) {
    ripple(finish);
    share = bounce(record);
    keepRay();
  }
#endif
#ifdef LIGHTS
  if (all(bvec2(lit, share < FULL))) {
#ifdef LIGHTMAP
    pixelTint += lookUpLight();
#else
    pixelTint += lightOn();
#endif
  }
#endif
  int color = shade(texel, pixelTint, fogAt(pixelHit.w));
  return select(sky, shadeSky(texel), color);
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
int drawPixel() {
  uvec2 sums = uvec2(0);
  int clear = FULL;
#ifdef FINISHES
  // The twin recurses. This keeps for each bounce the sums so far, the face's colour, its share, and what was clear.
  ivec4 stack[MAX_BOUNCES];
#endif
  do {
    int alpha;
    int share;
    int color = drawSurface(alpha, share);
#ifdef LAYERS
    if (u_layer > LAYER_COLOR && alpha < OCCLUDER_ALPHA) continue;
    if (u_layer != LAYER_COLOR && alpha > 0) return stageOf(u_layer);
#endif
#ifdef FINISHES
    if (share > 0) {
      stack[rayBounces - 1] = ivec4(sums, color, pair(share, clear));
      sums = uvec2(0);
      clear = FULL;
      continue;
    }
#elif !defined(THINGS)
    return color;
#endif
    int weight = weightOf(alpha, clear);
    sums = addColor(sums, color, weight);
    clear -= weight;
  } while (clear > 0);
#ifdef FINISHES
  for (int index = rayBounces - 1; index >= 0; index--) {
    ivec4 kept = stack[index];
    ivec2 shares = unpair(kept.w);
    sums = addColor(uvec2(kept.xy), mixColors(kept.z, colorOfSums(sums), shares.x), shares.y);
  }
#endif
  return colorOfSums(sums);
}

void main() {
  // GL counts rows from the bottom.
  ivec2 pixel = ivec2(gl_FragCoord.x, u_height - 1 - int(gl_FragCoord.y));
#ifdef SHORTCUTS
  if (!startLookUps(pixel.x, pixel.y)) discard;
#else
  aimAtPixel(pixel.x, pixel.y);
  startRay();
  keepRay();
#endif
  pixelMaxDepth = rayMaxDepth;
  int word = drawPixel();
  outColor = vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) * (1.0 / 255.0);
}
