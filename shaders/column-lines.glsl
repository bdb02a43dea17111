// For each column and band: which rows show what, and the line of its wall. See lines.glsl.

layout(location = 0) out ivec4 outBand;
layout(location = 1) out ivec4 outLine;

// The first of some rows whose ray is below a height where the head start ends. `heights` are the band's extremes.
int firstRowBelow(int height, ivec2 rows, ivec2 heights) {
  if (heights.x < height) return rows.x;
  if (heights.y >= height) return rows.y;
  // Floats guess to within a row, on any driver, and the core decides.
  float slope = float((height << HEIGHT_SHIFT) - u_eyeZ) * float(DEPTH_UNIT) / float(rayDepth);
  float halfRows = slope / (float(u_stepWhole) + float(u_stepFraction) / float(1 << STEP_BITS));
  int row = clamp(int(0.5 * (float(u_doubleHorizon) - halfRows)) - 1, rows.x, rows.y);
  while (row < rows.y && heightAt(fetchRow(row, 0), rayDepth) >= height) row++;
  return row;
}

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  ivec2 rows = rowsOf(place.y, u_bandBits);
  aimRay(place.x);
  unpackHeadStart(texelFetch(u_headStarts, place, 0));
  ivec2 heights = ivec2(heightAt(fetchRow(rows.x, 0), rayDepth), heightAt(fetchRow(rows.y - 1, 0), rayDepth));
  int opening = firstRowBelow(rayCeiling, rows, heights);
  int ground = firstRowBelow(rayFloor, rows, heights);

  // The wall is what the lowest ray between the planes meets.
  int wall = ground;
  bool gap = false;
  outLine = ivec4(0);
  if (opening < ground && isInMap()) {
    hitCell = fetchCell(rayCell);
    int zone = zoneOf(hitCell, max(heights.y, rayFloor));
    if (isSolid(zone)) {
      wall = firstRowBelow(hitCell[zone == ZONE_SLAB ? CELL_TOP : CELL_FLOOR], ivec2(opening, ground), heights);
      outLine = lineOf(fetchMaterial(hitCell, sideFace(rayFace, zone)), rayDepth, approachOf(0), false);
      outLine[LINE_ADDRESS] += texelIndex(wallU(), outLine[LINE_SIDES] & HALF_MASK);
      outLine[LINE_TINT] |= rayFace << SIDE_SHIFT;
    }
    ivec4 over = fetchRow(max(wall - 1, 0), 0);
    gap = opening < wall && !hasEscaped(over, heightAt(over, rayDepth));
  }

  int sky = fetchColumn(place.x, 1)[SECOND(COLUMN_SKY)];
  outBand = ivec4(rayDir, pair(wall, ground), pair(gap ? opening | GAP : opening, sky));
}
