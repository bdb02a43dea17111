// For each column and 32 rows: the column's head, less the slices and stretches that those rows cannot show.

out ivec4 outHead;

bool overlap(ivec2 rows, ivec2 others) {
  return max(rows.x, others.x) < min(rows.y, others.y);
}

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  ivec2 rows = rowsOf(place.y, HEAD_BAND_BITS);
  ivec4 head = fetchHead(place.x);

  // If the first and the last row show one face, so do those between, and at depths between.
  lookUpHit(place.x, rows.x);
  ivec2 top = ivec2(rayFace, rayDepth);
  lookUpHit(place.x, rows.y - 1);
  bool alike = top.x == rayFace && !hitsSky;
  int near = alike ? min(top.y, rayDepth) : 0;
  int far = alike ? max(top.y, rayDepth) : NEVER - 1;

  // Slices run from far to near. The first that shows leads, until a solid one hides all behind it.
  int furthest = 0;
  ivec2 covered = ivec2(0);
  int slice = overlap(unpair(head[HEAD_ROWS]), rows) ? head[HEAD_SLICE] : 0;
  int nearestLit = near;
  for (int count = 0; count < MAX_SLICES && slice != 0; count++) {
    ivec4 first = fetchList(slice);
    ivec2 own = unpair(first[SLICE_ROWS]);
    if (overlap(own, rows) && first[SLICE_DEPTH] <= far) {
      int style = fetchList(slice + 1)[SECOND(SLICE_STYLE)];
      bool hidesAll = (style & SLICE_SOLID) != 0 && own.x <= rows.x && own.y >= rows.y;
      bool leads = furthest == 0 || hidesAll;
      furthest = leads ? slice : furthest;
      covered = leads ? own : ivec2(min(covered.x, own.x), max(covered.y, own.y));
      nearestLit = (style & SLICE_LIT) != 0 ? min(nearestLit, first[SLICE_DEPTH]) : nearestLit;
    }
    slice = first[SLICE_NEXT];
  }

  // Lights fall on the hits, and on some of the slices in front of them.
  ivec2 from = findStretch(head, nearestLit);
  ivec2 to = findStretch(head, far);
  ivec2 stretches = from.x == to.x ? ivec2(to.y, 0) : ivec2(from.x, to.x - from.x + 1);
  outHead = ivec4(furthest, pair(covered.x, covered.y), stretches);
}
