// For each row of each tile: the line of its ceiling or floor. See lines.glsl.

out ivec4 outLine;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  ivec4 row = fetchRow(place.y, 0);
  ivec4 tile = texelFetch(u_tiles, ivec2(place.x, place.y >> u_bandBits), 0);
  bool rising = row[ROW_SLOPE] > 0;
  ivec2 plane = unpair(rising ? tile[TILE_CEILING] : tile[TILE_FLOOR]);
  ivec4 cell = ivec4(0);
  cell[CELL_SKIN] = plane.x >> 1;
  int face = rising ? FACE_CEILING : (plane.x & 1) == 0 ? FACE_FLOOR : FACE_ROOF;
  outLine = lineOf(fetchMaterial(cell, face), depthAt(row, plane.y), row[ROW_SLOPE], true);
  outLine[LINE_SKY] = fetchRow(place.y, 1)[SECOND(ROW_SKY)];
}
