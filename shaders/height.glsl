// A ray seen from the side. Twin of src/core/height.ts. Here a row is the first texel of its record.

int heightAt(ivec4 row, int depth) {
  return positionAt(u_eyeZ, row[ROW_SLOPE], min(depth, row[ROW_LIMIT])) >> HEIGHT_SHIFT;
}

// The last depth before the ray crosses a height.
int depthAt(ivec4 row, int height) {
  int gap = abs((height << HEIGHT_SHIFT) - u_eyeZ);
  int guess = gap * row[ROW_REACH_WHOLE] + mulShift(gap, row[ROW_REACH_FRACTION], REACH_BITS);
  return guess + fallsShort(u_eyeZ, row[ROW_SLOPE], guess + 1);
}

int zoneOf(ivec4 cell, int height) {
  return int(height >= cell[CELL_FLOOR]) + int(height >= cell[CELL_CEILING]) + int(height >= cell[CELL_TOP]);
}

// Whether the ray is above everything, and stays there.
bool hasEscaped(ivec4 row, int height) {
  return height >= u_highest && row[ROW_SLOPE] >= 0;
}
