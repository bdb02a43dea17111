// What pixel.glsl calls under SHORTCUTS, in place of `findHit`.
//
// RESUME  the cell is found by resuming the band's walk. Without, it is taken from the spans, and is wrong where
//         none covers the pixel, as on any face with a finish: boxes.glsl has those drawn again

// The cell's face behind any things.
ivec4 cellHit;
ivec3 cellMip;
int cellTint;
// The slices that the ray has yet to reach.
int slicesLeft = 0;

// Returns whether the pixel is this shader's to draw.
bool startLookUps(int column, int row) {
#ifdef RESUME
  resume(column, row);
  if (rayFace == FACE_SKY) hitSky = skyOfPixel();
  else cellSurface(fetchMaterial(hitCell, rayFace), rayFace, logPixel(rayDepth, u_logFocal), approachOf());
  pixelDir = rayDir;
  cellHit = ivec4(rayCell, rayFace, rayDepth);
  cellMip = surfaceMip;
  cellTint = surfaceTint;
#else
#ifdef LIGHTMAP
  // A wrong hit would be in no chart, and so would cast all its shadow rays for nothing.
  ivec4 tile = texelFetch(u_tiles, ivec2(column >> TILE_BITS, row >> u_bandBits), 0);
  ivec2 start = unpair(tile[TILE_BOX_START]);
  ivec2 end = unpair(tile[TILE_BOX_END]);
  if (all(bvec4(column >= start.x, column < end.x, row >= start.y, row < end.y))) return false;
#endif
  rayPixel = ivec2(column, row);
  ivec2 place = ivec2(column, row >> u_bandBits);
  ivec4 band = texelFetch(u_bands, place, 0);
  ivec2 wall = unpair(band[BAND_WALL]);
  ivec2 opening = unpair(band[BAND_OPENING] & ~UNCOVERED);
  bool onWall = isBetween(row, wall.x, wall.y);
  bool falls = row >= wall.y;
  ivec4 span;
  if (onWall) span = texelFetch(u_columnSpans, place, 0);
  else span = texelFetch(u_rowSpans, ivec2(column >> TILE_BITS, row), 0);
  bool onSlab = (span[SPAN_SIDES] & ON_SLAB) != 0;
  int side = ((span[SPAN_TINT] >> SIDE_SHIFT) & FACE_SIDE_MASK) + (onSlab ? FACE_LINTEL : 0);
  int face = select(onWall, side, select(falls, onSlab ? FACE_ROOF : FACE_FLOOR, row < opening.x ? FACE_CEILING : FACE_SKY));
  pixelDir = ivec3(band.xy, slopeAt(row));
  cellHit = ivec4(0, 0, face, span[SPAN_DEPTH]);
  cellMip = ivec3(span[SPAN_ADDRESS], unpair(span[SPAN_SIDES] & ~ON_SLAB));
  cellTint = select(onWall, span[SPAN_TINT] & ((1 << SIDE_SHIFT) - 1), falls ? u_floorTint : u_ceilingTint);
  hitSky = span[SPAN_SKY] + opening.y;
#endif
#ifdef THINGS
  if (u_hasThings && showsThings()) slicesLeft = texelFetch(u_sliceMasks, ivec2(column, row >> SLICE_BAND_BITS), 0).r;
#endif
  return true;
}

// A slice that misses the row is given no opacity.
void lookUpHit() {
  aimAlong(pixelDir.xy);
  rayDir.z = pixelDir.z;
  rayCell = cellHit.xy;
  rayFace = cellHit.z;
  rayDepth = cellHit.w;
  surfaceMip = cellMip;
  surfaceTint = cellTint;
#ifdef THINGS
  ivec4 span = ivec4(NEVER);
  ivec4 slice = ivec4(0);
  ivec4 rest = ivec4(0);
  if (slicesLeft != 0) {
    int index = lowestBit(uint(slicesLeft));
    span = fetchSlice(rayPixel.x, index, 0);
    slice = fetchSlice(rayPixel.x, index, 1);
    rest = fetchThing(slice[SLICE_THING], THING_BASE);
  }
  slicesLeft &= slicesLeft - 1;
  // A plane's depth is the last before the ray crosses it, and a wall's the first after.
  bool nearer = span[SPAN_DEPTH] < select(rayFace == FACE_SKY, NEVER, rayDepth + int(isPlane(rayFace)));
  ivec2 rows = unpair(span[SLICE_ROWS]);
  hitThing = slice[SLICE_THING];
  hitFlags = select(nearer, slice[SLICE_FLAGS], 0);
  rayFace = select(nearer, slice[SLICE_U] >> UNIT_BITS, rayFace);
  rayDepth = select(nearer, span[SPAN_DEPTH], rayDepth);
  sliceU = slice[SLICE_U] & FRACTION_MASK;
  surfaceMip = select(nearer, ivec3(span[SPAN_ADDRESS], unpair(span[SPAN_SIDES])), surfaceMip);
  surfaceTint = select(nearer, slice[SLICE_TINT], surfaceTint);
  surfaceOpacity = select(isBetween(rayPixel.y, rows.x, rows.y), hitFlags >> OPACITY_SHIFT, 0);
  surfaceBase = rest[PART(THING_BASE)];
  surfaceScale = rest[PART(THING_V_SCALE)];
#endif
}
