// A vertex shader: two triangles for each tile, over the box that holds its gaps. Most boxes are empty.

uniform int u_saturates;

void main() {
  int across = ((u_width - 1) >> TILE_BITS) + 1;
  int index = gl_VertexID / 6;
  int corner = gl_VertexID % 6;
  ivec2 place = ivec2(index % across, index / across);
  ivec4 tile = texelFetch(u_tiles, place, 0);
  ivec2 end = unpair(tile[TILE_GAP_END]);
  ivec2 start = min(unpair(tile[TILE_GAP_START]), end);
  // Lines know nothing of saturated slopes or of the first stages, so for those the whole tile is a gap.
  if (u_saturates != 0 || u_layer < LAYER_TEXEL) {
    start = place << ivec2(TILE_BITS, u_bandBits);
    end = min((place + 1) << ivec2(TILE_BITS, u_bandBits), ivec2(u_width, u_height));
  }
  vec2 pixel = vec2((corner & 1) == 0 ? start.x : end.x, corner < 2 || corner == 5 ? start.y : end.y);
  gl_Position = vec4((2.0 * pixel / vec2(u_width, u_height) - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
