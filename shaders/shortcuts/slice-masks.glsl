// Culls each column's slices for each band of rows. See slices.glsl.

out ivec4 outMask;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  ivec2 rows = rowsOf(place.y, SLICE_BAND_BITS);
  int mask = 0;
  for (int index = 0; index < MAX_SLICES; index++) {
    ivec4 slice = fetchSlice(place.x, index, 0);
    if (slice[SPAN_DEPTH] == NEVER) break;
    ivec2 own = unpair(slice[SLICE_ROWS]);
    mask |= int(max(own.x, rows.x) < min(own.y, rows.y)) << index;
  }
  outMask = ivec4(mask);
}
