// Doors, panes, segments, decals and sprites, laid over the hit from far to near. Twin of src/core/slices.ts.

// The address of the texel of the nearest slice that shows here.
int sliceTexel = -1;

bool coversRow(int rows, int row) {
  return row >= (rows & HALF_MASK) && row < (rows >> HALF_BITS);
}

int drawSlices(ivec4 head, int slope, int rowIndex, int color) {
  int behind = hitsSky ? NEVER : rayDepth;
  bool covered = coversRow(head[HEAD_ROWS], rowIndex);
  int slice = covered ? head[HEAD_SLICE] : 0;
  for (int count = 0; count < MAX_SLICES && slice != 0; count++) {
    ivec4 first = fetchList(slice);
    int depth = first[SLICE_DEPTH];
    covered = coversRow(first[SLICE_ROWS], rowIndex);
    if (depth < behind && covered) {
      ivec4 second = fetchList(slice + 1);
      int style = second[SECOND(SLICE_STYLE)];
      int sides = second[SECOND(SLICE_SIDES)];
      int v = wallV(style & FRACTION_MASK, slope, second[SECOND(SLICE_SCALED_DEPTH)]);
      int address = texelAddress(first[SLICE_ADDRESS], sides & HALF_MASK, sides >> HALF_BITS, 0, v);
      int texel = fetchTexel(address);
      int cover = coverOf(texel, style >> SLICE_OPACITY_SHIFT);
      if (cover != 0) {
#ifdef LIT
        int light = (style & SLICE_LIT) != 0 ? lightOnRay(head, slope, depth, FACE_SLICE, sides & HALF_MASK) : 0;
        texel = shade(texel, second[SECOND(SLICE_TINT)] + light, fogAt(depth), u_fogColor);
#endif
        color = blend(texel, color, cover);
        sliceTexel = address;
      }
    }
    slice = first[SLICE_NEXT];
  }
  return color;
}
