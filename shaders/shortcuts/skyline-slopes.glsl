// For each column and interval of depth: the least slope that passes over all of its cells. See skyline.glsl.

out int outSlope;

// Slopes here are floats, and err upwards by this share, which covers their rounding.
const float MARGIN = 1.0 / float(1 << 16);

float riseTo(int height) {
  return float((height << HEIGHT_SHIFT) - u_eyeZ);
}

// Whether the cell that stopped the wide band over the horizon hides all that could stand beyond a depth.
bool isHiddenBeyond(int column, int depth) {
  int horizon = clamp(u_doubleHorizon >> 1, 0, u_height);
  ivec4 point = texelFetch(u_widePoints, ivec2(column, max((horizon >> u_wideBandBits) - 1, 0)), 0);
  ivec2 cell = cellOfResumePoint(point);
  if (!isInMap(cell)) return false;
  float rise = riseTo(fetchCell(cell)[CELL_FLOOR]);
  return rise > 0.0 && rise * float(depth) > (1.0 + MARGIN) * riseTo(u_highest) * float(point.y);
}

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  outSlope = SKYLINE_END;
  if (isHiddenBeyond(place.x, intervalStart(place.y))) return;
  aimAtColumn(place.x);
  if (place.y == 0) startRay();
  else enterInterval(place.y);
  if (!isInMap()) return;

  float steepest = -float(NEVER);
  int end = intervalStart(place.y + 1);
  for (int steps = mostSteps(); steps > 0 && rayDepth <= end && isInMap(); steps--) {
    ivec4 cell = fetchCell(rayCell);
    float rise = riseTo(select(cell[CELL_TOP] == NO_CEILING, cell[CELL_FLOOR], cell[CELL_TOP]));
    // A rising ray is lowest where it enters a cell, and a falling one where it leaves.
    steepest = max(steepest, rise / max(float(select(rise > 0.0, rayDepth, exitDepth())), MARGIN));
    stepRay();
  }
  float slope = clamp(steepest * float(DEPTH_UNIT), -float(NEVER), float(NEVER));
  outSlope = int(slope + abs(slope) * MARGIN) + 2;
}
