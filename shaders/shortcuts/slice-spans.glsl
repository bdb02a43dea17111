// For each slice of each column: its rows and its surface. See slices.glsl.

out ivec4 outSpan;

int entryOf(int column, int index) {
  ivec2 place = ivec2(column, 0);
  ivec4 pairs;
  if (index < 8) pairs = texelFetch(u_sliceIds0, place, 0);
  else if (index < 16) pairs = texelFetch(u_sliceIds1, place, 0);
  else if (index < 24) pairs = texelFetch(u_sliceIds2, place, 0);
  else pairs = texelFetch(u_sliceIds3, place, 0);
  ivec2 two = (index & 4) == 0 ? pairs.xy : pairs.zw;
  return (((index & 2) == 0 ? two.x : two.y) >> (HALF_BITS * (index & 1))) & HALF_MASK;
}

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  int entry = entryOf(place.x, place.y >> 1);
  outSpan = ivec4(NEVER, 0, 0, 0);
  if (entry == 0) return;
  ivec4 listed = fetchEntry(entry);
  int thing = listed[ENTRY_THING] * THING_SIZE;
  ivec4 line = fetchThing(thing, THING_X);
  int flags = line[THING_FLAGS];
  aimAtColumn(place.x);
  intersectThing(thing, line, 0, NEVER, 0);
  thingSurface(thing, flags, u_logFocal);
  if ((place.y & 1) == 1) {
    outSpan = ivec4(sliceU | (sliceFace << UNIT_BITS), surfaceTint, thing, flags);
    return;
  }

  int bottom = listed[ENTRY_BOTTOM];
  int top = listed[ENTRY_TOP];
  if ((flags & SPRITE) != 0) {
    // The clear texels above and below its picture are left out, but for a quarter of one.
    int extent = fetchTexel(surfaceMip.x - surfaceMip.y + texelIndex(ivec2(sliceU), surfaceMip.yz).x);
    vec2 shares = 1.0 - (vec2(unpair(extent & ~UNBROKEN)) + vec2(-0.25, 0.25)) / float(surfaceMip.z);
    ivec2 rises = ivec2(shares * (float(UNIT) * float(UNIT) / float(surfaceScale))) + ivec2(2, -2);
    top = min(top, surfaceBase + rises.x);
    bottom = max(bottom, surfaceBase + rises.y);
  }
  ivec2 rows = rowsBetween(bottom, top, sliceDepth);
  outSpan = packSpan(sliceDepth);
  outSpan[SLICE_ROWS] = pair(rows.x, rows.y);
}
