// For each column: the things that it crosses. It follows the range of slopes that may not yet have hit anything,
// to leave out what is hidden, and errs towards listing too many. See slices.glsl.

layout(location = 0) out ivec4 outIds0;
layout(location = 1) out ivec4 outIds1;
layout(location = 2) out ivec4 outIds2;
layout(location = 3) out ivec4 outIds3;

// Slopes here are floats: a Q20 height over a Q18 depth. This covers their rounding.
const float SLOPE_MARGIN = 0.001;

int depths[MAX_SLICES];
int ids[MAX_SLICES];
int count = 0;
ivec2 unlisted = ivec2(MAX_FRAME_SIDE, 0);

float slopeTo(int z, int depth) {
  return float(z - u_eyeZ) / float(depth);
}

void insert(int entry, int depth) {
  int at = count++;
  for (; at > 0 && depths[max(at - 1, 0)] > depth; at--) {
    depths[at] = depths[at - 1];
    ids[at] = ids[at - 1];
  }
  depths[at] = depth;
  ids[at] = entry;
}

// The rows between two heights, at some depth between two.
void leaveUnlisted(int bottom, int top, int near, int far) {
  for (int depth = near; ; depth = far) {
    ivec2 rows = rowsBetween(bottom, top, depth);
    unlisted = ivec2(min(unlisted.x, max(rows.x - 1, 0)), max(unlisted.y, min(rows.y + 1, u_height)));
    if (depth == far) break;
  }
}

ivec4 fourPairs(int first) {
  return ivec4(ids[first], ids[first + 2], ids[first + 4], ids[min(first + 6, MAX_SLICES - 1)])
    | (ivec4(ids[first + 1], ids[first + 3], ids[first + 5], ids[min(first + 7, MAX_SLICES - 1)]) << HALF_BITS);
}

void main() {
  for (int i = 0; i < MAX_SLICES; i++) ids[i] = 0;
  aimAtColumn(int(gl_FragCoord.x));
  startRay();
  float low = float(fetchRow(u_height - 1)[ROW_SLOPE]) / float(DEPTH_UNIT);
  float high = float(fetchRow(0)[ROW_SLOPE]) / float(DEPTH_UNIT);
  // Every open ray is below this Q6 height as it enters the cell.
  int cap = (u_eyeZ >> HEIGHT_SHIFT) + 1;

  for (int steps = u_hasThings ? mostSteps() : 0; steps > 0; steps--) {
    bool inMap = isInMap();
    int list = u_outsideThings;
    int exit = NEVER;
    ivec4 cell = ivec4(NO_FLOOR, NO_CEILING, NO_CEILING, 0);
    if (inMap) {
      list = fetchLists(rayCell)[LIST_THINGS];
      exit = exitDepth();
      cell = fetchCell(rayCell);
    }
    ivec3 heights = ivec3(cell[CELL_FLOOR], cell[CELL_CEILING], cell[CELL_TOP]) << HEIGHT_SHIFT;
    bool underRoof = cap <= cell[CELL_TOP] || (rayDepth > 0 && high + SLOPE_MARGIN < slopeTo(heights.z, rayDepth));
    bool roofed = underRoof && cell[CELL_CEILING] != NO_CEILING;
    if (rayDepth > 0) {
      if (inMap) low = max(low, slopeTo(heights.x, rayDepth));
      if (roofed) high = min(high, slopeTo(heights.y, rayDepth));
      bool escaped = low > SLOPE_MARGIN && low - SLOPE_MARGIN > slopeTo(u_summit << HEIGHT_SHIFT, rayDepth);
      if (cap <= cell[CELL_FLOOR] || low > high + SLOPE_MARGIN || escaped) break;
    }

    bool shut = !inMap;
    float raised = low;
    for (int entry = firstOf(list), end = entry + (list & COUNT_MASK); entry < end; entry++) {
      ivec4 listed = fetchEntry(entry);
      int thing = listed[ENTRY_THING] * THING_SIZE;
      ivec4 line = fetchThing(thing, THING_X);
      int flags = line[THING_FLAGS];
      bool level = (flags & HORIZONTAL) != 0;
      bool cut = intersectThing(thing, line, rayDepth, exit, NEAR_SPRITE);
      if ((flags & SHADOW_ONLY) != 0 || !(cut || level)) continue;
      int bottom = level ? line[THING_Y] << THING_SHIFT : listed[ENTRY_BOTTOM];
      int top = level ? bottom : listed[ENTRY_TOP];
      if (!level && sliceDepth > 0) {
        float topSlope = slopeTo(top, sliceDepth);
        if (topSlope < low - SLOPE_MARGIN || slopeTo(bottom, sliceDepth) > high + SLOPE_MARGIN) continue;
        if ((flags & SOLID) != 0 && inMap && bottom <= heights.x) {
          raised = max(raised, topSlope);
          shut = shut || (roofed && top >= heights.y);
        }
      }
      if (!level && count < MAX_SLICES && entry <= HALF_MASK) insert(entry, sliceDepth);
      else leaveUnlisted(bottom, top, level ? rayDepth : sliceDepth, level ? exit : sliceDepth);
    }
    if (shut) break;

    low = raised;
    if (exit > 0) low = max(low, slopeTo(heights.x, exit));
    if (exit > 0 && roofed) high = min(high, slopeTo(heights.y, exit));
    cap = roofed ? cell[CELL_CEILING] : NO_CEILING;
    stepRay();
  }

  outIds0 = fourPairs(0);
  outIds1 = fourPairs(8);
  outIds2 = fourPairs(16);
  outIds3 = ivec4(fourPairs(24).xyz, pair(unlisted.x, unlisted.y));
}
