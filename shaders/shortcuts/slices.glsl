// The things that a column's rays cross are the same for all its rows, so three small passes list them:
//
//   slice-ids.glsl      the entries of the first MAX_SLICES, nearest first, and the rows of any more
//   slice-spans.glsl    each one's rows and surface, in two texels
//   slice-masks.glsl    for each band of rows, a bit for each slice that shows in it

// Two entries to a number. The very last number is the pair of rows that the plain shader must draw.
uniform isampler2D u_sliceIds0;
uniform isampler2D u_sliceIds1;
uniform isampler2D u_sliceIds2;
uniform isampler2D u_sliceIds3;
uniform isampler2D u_sliceSpans;
uniform isampler2D u_sliceMasks;

// The first texel is laid out like a span, with its rows in place of the tint. The second has these:
const int SLICE_ROWS = SPAN_TINT;
const int SLICE_U = 0;
const int SLICE_TINT = 1;
const int SLICE_THING = 2;
const int SLICE_FLAGS = 3;

ivec4 fetchSlice(int column, int index, int texel) {
  return texelFetch(u_sliceSpans, ivec2(column, 2 * index + texel), 0);
}

// The rows whose rays are between two Q20 heights at a depth.
ivec2 rowsBetween(int bottom, int top, int depth) {
  int first = firstRowBelow(top, depth, ivec2(0, u_height));
  return ivec2(first, firstRowBelow(bottom, depth, ivec2(first, u_height)));
}
