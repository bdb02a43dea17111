// For each column and band: which rows show what, and the span of its wall. See spans.glsl.

layout(location = 0) out ivec4 outBand;
layout(location = 1) out ivec4 outSpan;

// The first of some rows that is below a Q6 height at the resume point. `heights` are the band's extremes there.
int rowBelow(int height, ivec2 rows, ivec2 heights) {
  if (heights.x < height) return rows.x;
  return heights.y >= height ? rows.y : firstRowBelow(height << HEIGHT_SHIFT, rayDepth, rows);
}

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  ivec2 rows = rowsOf(place.y, u_bandBits);
  aimAtColumn(place.x);
  unpackResumePoint(texelFetch(u_resumePoints, place, 0));
  ivec2 heights = ivec2(rowHeightAt(fetchRow(rows.x), rayDepth), rowHeightAt(fetchRow(rows.y - 1), rayDepth));
  heights >>= HEIGHT_SHIFT;
  int opening = rowBelow(rayCeiling, rows, heights);
  int ground = rowBelow(rayFloor, rows, heights);

  // The wall is what the lowest ray between the planes meets.
  int wall = ground;
  bool uncovered = false;
  outSpan = ivec4(0);
  if (opening < ground && isInMap()) {
    ivec4 cell = fetchCell(rayCell);
    int zone = zoneOf(cell, max(heights.y, rayFloor));
    if (isSolid(zone) && fetchFinish(cell, sideFace(rayFace, zone))[PART(MATERIAL_FINISH)] == 0) {
      wall = rowBelow(zone == ZONE_SLAB ? cell[CELL_TOP] : cell[CELL_FLOOR], ivec2(opening, ground), heights);
      cellSurface(fetchMaterial(cell, sideFace(rayFace, zone)), rayFace, logPixel(rayDepth, u_logFocal), approachOf());
      outSpan = packSpan(rayDepth);
      outSpan[SPAN_TINT] |= rayFace << SIDE_SHIFT;
      outSpan[SPAN_SIDES] |= zone == ZONE_SLAB ? ON_SLAB : 0;
    }
    ivec4 over = fetchRow(max(wall - 1, 0));
    uncovered = opening < wall && !hasEscaped(over, rowHeightAt(over, rayDepth) >> HEIGHT_SHIFT);
  }

  int sky = fetchColumn(place.x)[COLUMN_SKY];
  outBand = ivec4(rayDir.xy, pair(wall, ground), pair(uncovered ? opening | UNCOVERED : opening, sky));
}
