// A vertex shader: two triangles over a box of each tile, either its gaps or its rows of one kind. Many are empty.

uniform int u_saturates;

void main() {
  ivec2 bits = ivec2(TILE_BITS, u_bandBits);
  ivec2 size = ivec2(u_width, u_height);
  ivec2 tiles = ((size - 1) >> bits) + 1;
  int box = gl_VertexID / 6;
  int corner = gl_VertexID % 6;
  ivec2 place = ivec2(box, box / tiles.x) % tiles;
  ivec2 start = place << bits;
  ivec2 end = min((place + 1) << bits, size);
#ifdef PREPASS
  // Lines know nothing of saturated slopes or of the first stages, so for those the whole tile is a gap.
  if (u_saturates == 0 && u_layer >= LAYER_TEXEL) {
    ivec4 tile = texelFetch(u_tiles, place, 0);
    end = unpair(tile[TILE_GAP_END]);
    start = min(unpair(tile[TILE_GAP_START]), end);
  }
#else
  // The first time round the tiles, the upper box. Then the lower one.
  ivec4 walls = texelFetch(u_tileWalls, place, 0);
  bool upper = box < tiles.x * tiles.y;
#if defined(ALL_WALL)
  ivec2 rows = upper ? walls.yz : ivec2(0);
#elif defined(SOME_WALL)
  ivec2 rows = upper ? walls.xy : walls.zw;
#else
  ivec2 rows = upper ? ivec2(start.y, walls.x) : ivec2(walls.w, end.y);
#endif
  start.y = rows.x;
  end.y = rows.y;
#endif
  vec2 pixel = vec2((corner & 1) == 0 ? start.x : end.x, corner < 2 || corner == 5 ? start.y : end.y);
  gl_Position = vec4((2.0 * pixel / vec2(size) - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
