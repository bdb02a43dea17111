// What a pixel's ray hits, and the texture and ambient light there. Twin of src/core/hit.ts.

bool hitsSky;
bool hitsPlane;
int hitSlope;
// How far across a wall's texture it is.
int hitU;
ivec3 hitMip;
int hitTint;
// The address of the sky's texel, if that is what it hits.
int skyTexel;

int skyAddress(int column, int row) {
  return fetchRow(row, 1)[SECOND(ROW_SKY)] + fetchColumn(column, 1)[SECOND(COLUMN_SKY)];
}

void findHit(int column, int rowIndex) {
  ivec4 row = fetchRow(rowIndex, 0);
#ifdef PREPASS
  aimRay(column);
  unpackHeadStart(texelFetch(u_headStarts, ivec2(column, rowIndex >> u_bandBits), 0));
  resume(row);
#else
  startRay(column);
  walk(row);
#endif
  hitsSky = rayFace == FACE_SKY;
  hitsPlane = isPlane(rayFace);
  hitSlope = row[ROW_SLOPE];
  if (hitsSky) {
    skyTexel = skyAddress(column, rowIndex);
  } else {
    ivec4 material = fetchMaterial(hitCell, rayFace);
    hitU = wallU();
    hitMip = findMip(material, mipLevel(material[MATERIAL_LOGS], rayDepth, approachOf(hitSlope), hitsPlane));
    hitTint = material[MATERIAL_TINT];
  }
}
