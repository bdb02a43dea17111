// All that the shaders read. Twin of src/core/tables.ts. The layouts are in src/core/constants.ts.

precision highp float;
precision highp int;
precision highp isampler2D;
precision highp isampler2DArray;

uniform isampler2D u_cells;
uniform isampler2D u_materials;
uniform isampler2DArray u_texels;
uniform isampler2D u_columns;
uniform isampler2D u_rows;
uniform isampler2D u_heads;
uniform isampler2D u_lists;
uniform isampler2D u_headStarts;
uniform int u_mapWidth;
uniform int u_mapHeight;
uniform int u_highest;
uniform int u_eyeX;
uniform int u_eyeY;
uniform int u_eyeZ;
uniform int u_logFocal;
uniform int u_fogDensity;
uniform int u_fogColor;

// The frame's size, and how many of its rows share one head start, as a power of two.
uniform int u_width;
uniform int u_height;
uniform int u_bandBits;

// The stage to write, under LAYERS.
uniform int u_layer;

// Where a number stands within its texel, for the second texel of a record.
#define SECOND(field) (field - 4)

ivec4 fetchColumn(int column, int texel) {
  return texelFetch(u_columns, ivec2(texel, column), 0);
}

ivec4 fetchRow(int row, int texel) {
  return texelFetch(u_rows, ivec2(texel, row), 0);
}

ivec4 fetchHead(int column) {
  return texelFetch(u_heads, ivec2(0, column), 0);
}

ivec4 fetchList(int index) {
  return texelFetch(u_lists, ivec2(index & PAGE_MASK, index >> PAGE_BITS), 0);
}

ivec4 fetchCell(ivec2 cell) {
  return texelFetch(u_cells, cell, 0);
}

ivec4 fetchMaterial(ivec4 cell, int face) {
  int index = cell[CELL_SKIN] * SKIN_SIZE + face;
  return texelFetch(u_materials, ivec2(index & PAGE_MASK, index >> PAGE_BITS), 0);
}

int fetchTexel(int address) {
  ivec3 place = ivec3(address & PAGE_MASK, (address >> PAGE_BITS) & PAGE_MASK, address >> (2 * PAGE_BITS));
  return texelFetch(u_texels, place, 0).r;
}
