// All that the shaders read. Twin of src/core/tables.ts. The layouts are in src/core/constants.ts.

precision highp float;
precision highp int;
precision highp isampler2D;
precision highp isampler2DArray;

uniform isampler2D u_cells;
uniform isampler2D u_lists;
uniform isampler2D u_entries;
uniform isampler2D u_things;
uniform isampler2D u_lightEntries;
uniform isampler2D u_lights;
uniform isampler2D u_materials;
uniform isampler2DArray u_texels;
uniform int u_mapWidth;
uniform int u_mapHeight;
uniform int u_highest;
uniform int u_summit;
uniform int u_outsideThings;
uniform int u_wideLights;
uniform bool u_hasThings;
uniform bool u_hasLights;
uniform bool u_mipmaps;

uniform isampler2D u_columns;
uniform isampler2D u_rows;
uniform int u_width;
uniform int u_height;
uniform int u_eyeX;
uniform int u_eyeY;
uniform int u_eyeZ;
uniform int u_forwardX;
uniform int u_forwardY;
uniform int u_logFocal;
uniform int u_fogDensity;
uniform int u_fogColor;
uniform int u_skyAddress;
uniform int u_skyWidth;
uniform int u_skyHeight;
uniform int u_skyCurve;
uniform int u_rippleFocal;
uniform int u_ripplePhase;

// The stage to write, under LAYERS.
uniform int u_layer;

// Where a number stands within its texel.
#define PART(field) ((field) % TEXEL_SIZE)

ivec2 inPage(int index) {
  return ivec2(index & PAGE_MASK, index >> PAGE_BITS);
}

ivec4 fetchColumn(int column) {
  return texelFetch(u_columns, ivec2(column, 0), 0);
}

ivec4 fetchRow(int row) {
  return texelFetch(u_rows, ivec2(row, 0), 0);
}

ivec4 fetchCell(ivec2 cell) {
  return texelFetch(u_cells, cell, 0);
}

ivec4 fetchLists(ivec2 cell) {
  return texelFetch(u_lists, cell, 0);
}

int firstOf(int list) {
  return int(uint(list) >> COUNT_BITS);
}

ivec4 fetchEntry(int entry) {
  return texelFetch(u_entries, inPage(entry), 0);
}

// The texel that holds a field. As in the twin, a thing is named by where its numbers start.
ivec4 fetchThing(int thing, int field) {
  return texelFetch(u_things, inPage((thing + field) >> 2), 0);
}

int materialOf(ivec4 cell, int face) {
  return (cell[CELL_MATERIALS] * MATERIAL_SET_SIZE + face) * MATERIAL_SIZE;
}

ivec4 fetchMaterial(ivec4 cell, int face) {
  return texelFetch(u_materials, inPage(materialOf(cell, face) >> 2), 0);
}

// A material's second texel.
ivec4 fetchFinish(ivec4 cell, int face) {
  return texelFetch(u_materials, inPage((materialOf(cell, face) + MATERIAL_FINISH) >> 2), 0);
}

int fetchTexel(int address) {
  return texelFetch(u_texels, ivec3(inPage(address) & PAGE_MASK, address >> (2 * PAGE_BITS)), 0).r;
}
