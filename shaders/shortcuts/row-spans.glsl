// For each row of each tile: the span of its ceiling or floor. See spans.glsl.

out ivec4 outSpan;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  ivec4 row = fetchRow(place.y);
  ivec4 tile = texelFetch(u_tiles, ivec2(place.x, place.y >> u_bandBits), 0);
  bool rising = row[ROW_SLOPE] > 0;
  ivec2 plane = unpair(rising ? tile[TILE_CEILING] : tile[TILE_FLOOR]);
  int face = faceOfKey(plane.x, rising);
  int depth = depthAt(u_eyeZ, row[ROW_SLOPE], plane.y);
  cellSurface(fetchMaterial(cellOfKey(plane.x), face), face, logPixel(depth, u_logFocal), row[ROW_SLOPE]);
  outSpan = packSpan(depth);
  outSpan[SPAN_SIDES] |= face == FACE_ROOF ? ON_SLAB : 0;
  outSpan[SPAN_SKY] = row[ROW_SKY];
}
