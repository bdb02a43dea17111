// Out of doors most steps are taken through empty air. So each column's depth is cut into intervals, which grow
// with distance, and skyline-slopes.glsl finds for each the least slope that passes over all of its cells:
//
//                        _ . - '#
//              _ . - '          #     #         This ray needs no steps before the third interval.
//      eye . '     #            ##   ##         A steeper one needs none at all.
//      |-|---|-----|-------|---------|---
//
// A cell belongs to the interval in which the ray enters it.

uniform isampler2D u_skyline;
// 0 where the frame has no skyline.
uniform int u_skylineIntervals;

// In place of a slope: from here on there is nothing to hit.
const int SKYLINE_END = -0x7fffffff;

int intervalStart(int interval) {
  return (interval * interval) << SKYLINE_SHIFT;
}

// The cell that the eye's ray is in at a depth.
ivec2 cellAt(int depth) {
  return ivec2(positionAt(u_eyeX, rayDir.x, depth), positionAt(u_eyeY, rayDir.y, depth)) >> UNIT_BITS;
}

// Puts the ray in an interval's first cell, just as the steps from the eye would have.
void enterInterval(int interval) {
  rayCell = cellAt(intervalStart(interval));
  resumeRay();
  stepRay();
}

// Takes the ray past the intervals that a slope clears. If that is all of them, it ends outside the map.
void skipClearIntervals(int column, int slope) {
  if (u_skylineIntervals == 0 || !isInMap()) return;
  int first = int(sqrt(float(max(rayDepth - 1, 0) >> SKYLINE_SHIFT) + 0.5));
  int interval = first;
  int least = SKYLINE_END;
  for (; interval < u_skylineIntervals; interval++) {
    least = texelFetch(u_skyline, ivec2(column, interval), 0).r;
    if (slope < least || least == SKYLINE_END) break;
  }
  if (slope >= least) rayCell = ivec2(-1);
  else if (interval > first) enterInterval(interval);
}
