// A vertex shader: two triangles over a box of each tile, which a slower shader draws again. Most are empty.
//
// RESUME  the box holds what no span covers. Without, it holds the rows of the slices that a column could not list

uniform bool u_saturates;

void main() {
  ivec2 size = ivec2(u_width, u_height);
  int box = gl_VertexID / 6;
  int corner = gl_VertexID % 6;
#ifdef RESUME
  ivec2 bits = ivec2(TILE_BITS, u_bandBits);
  int across = ((u_width - 1) >> TILE_BITS) + 1;
  ivec2 place = ivec2(box % across, box / across);
  ivec2 start = place << bits;
  ivec2 end = min((place + 1) << bits, size);
  // Spans know nothing of saturated slopes or of cells, which some layers show, so for those the box is the whole tile.
  if (!u_saturates && u_layer >= LAYER_TEXEL && u_layer != LAYER_HIT) {
    ivec4 tile = texelFetch(u_tiles, place, 0);
    start = unpair(tile[TILE_BOX_START]);
    end = unpair(tile[TILE_BOX_END]);
  }
#else
  ivec2 start = size;
  ivec2 end = ivec2(0);
  for (int column = box << TILE_BITS; column < min((box + 1) << TILE_BITS, u_width); column++) {
    ivec2 rows = unpair(texelFetch(u_sliceIds3, ivec2(column, 0), 0).w);
    if (rows.x >= rows.y) continue;
    start = min(start, ivec2(column, rows.x));
    end = max(end, ivec2(column + 1, rows.y));
  }
#endif
  start = min(start, end);
  vec2 pixel = vec2((corner & 1) == 0 ? start.x : end.x, corner < 2 || corner == 5 ? start.y : end.y);
  gl_Position = vec4((2.0 * pixel / vec2(size) - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
