// The lightmap: the light on each luxel that the frame shows, worked out once. It is made of charts of 8 by 8 luxels,
// which src/render/gpu/visible-charts.ts lists. Two small passes fill it:
//
//   chart-corners.glsl   for each corner of a luxel: a bit for each light that reaches it, and for each that does not
//   lightmap.glsl        for each luxel: the sum of the lights that reach all of it, and a bit for each that reaches part

// A hash table, and after its slots the charts in order: see src/render/tables/charts.ts.
uniform isampler2D u_charts;
uniform isampler2D u_corners;
uniform isampler2D u_lightmap;
uniform int u_slotBits;
uniform int u_chartCount;

const int CORNERS_ACROSS = CHART_SIDE + 1;
// The last bit of a mask stands for this light of a list, and for all after it.
const int LAST_BIT = 31;

ivec2 placeOfChart(int chart) {
  return ivec2(chart & ((1 << CHART_ROW_BITS) - 1), chart >> CHART_ROW_BITS);
}

// Makes a chart's first luxel the current one. Returns how many lights it has, and their list.
int openChart(ivec2 place, out int list) {
  int index = (place.y << CHART_ROW_BITS) + place.x;
  list = 0;
  luxelBits = COARSEST;
  if (index >= u_chartCount) return 0;
  ivec4 chart = texelFetch(u_charts, inPage((1 << u_slotBits) + index), 0);
  int kind = chart[CHART_KIND];
  luxelFace = (kind >> CHART_FACE_SHIFT) & 15;
  luxelBits = kind >> CHART_BITS_SHIFT;
  luxelPlane = chart[CHART_PLANE];
  luxelAt = ivec2(chart[CHART_S] & -MAX_CHARTS, chart[CHART_T]);
  openSurface(fetchThing(luxelFace >= FACE_THING ? luxelPlane : 0, THING_X));
  list = fetchLists(ivec2(kind, kind >> PAGE_BITS) & PAGE_MASK)[LIST_LIGHTS];
  return countLights(list);
}

// The number of the current luxel's chart, or -1.
int findChart(ivec2 cell) {
  int kind = cell.x | (cell.y << PAGE_BITS) | (luxelFace << CHART_FACE_SHIFT) | (luxelBits << CHART_BITS_SHIFT);
  ivec4 key = ivec4(kind, luxelPlane, luxelAt & (-1 << (luxelBits + CHART_BITS)));
  uint mixed = (uint(kind ^ (luxelPlane >> 7)) * uint(HASH_FACTOR)) ^ uint((key.z >> 14) ^ (key.w >> 4));
  int slot = int((mixed * uint(HASH_FACTOR)) >> (32 - u_slotBits));
  ivec4 chart;
  bool found;
  // The slots are at most half full, so this soon ends.
  do {
    chart = texelFetch(u_charts, inPage(slot), 0);
    found = (chart & ivec4(-1, -1, -MAX_CHARTS, -1)) == key;
    slot = (slot + 1) & ((1 << u_slotBits) - 1);
  } while (!found && chart[CHART_KIND] != 0);
  return found ? chart[CHART_S] & (MAX_CHARTS - 1) : -1;
}
