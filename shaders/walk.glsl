// One pixel's walk through the map, to the first surface in its way. Twin of src/core/walk.ts.

// The map's texel for the cell that was hit, kept so that shading need not fetch it again.
ivec4 hitCell;

bool isSolid(int zone) {
  return zone == ZONE_GROUND || zone == ZONE_SLAB;
}

int sideFace(int side, int zone) {
  return zone == ZONE_SLAB ? side + FACE_LINTEL : side;
}

int floorOf(ivec4 cell, int zone) {
  return zone == ZONE_ROOM ? cell[CELL_FLOOR] : cell[CELL_TOP];
}

int ceilingOf(ivec4 cell, int zone) {
  return zone == ZONE_ROOM ? cell[CELL_CEILING] : NO_CEILING;
}

int planeFace(ivec4 cell, int plane, bool rising) {
  return rising ? FACE_CEILING : plane == cell[CELL_TOP] ? FACE_ROOF : FACE_FLOOR;
}

void hitPlane(ivec4 row, ivec4 cell, int plane) {
  rayDepth = depthAt(row, plane);
  rayFace = planeFace(cell, plane, row[ROW_SLOPE] > 0);
}

// Whether anything can still be in the way of a ray at a height.
bool goesOn(ivec4 row, int height) {
  bool inMap = isInMap();
  bool escaped = hasEscaped(row, height);
  return inMap && !escaped;
}

// Walks on from where the ray stands. It hits a side if it enters a solid zone, and a plane if it leaves its zone.
void walk(ivec4 row) {
  int height = heightAt(row, rayDepth);
  int zone = ZONE_ROOM;
  int below = NO_FLOOR;
  int above = NO_CEILING;
  for (int steps = mostSteps(); goesOn(row, height) && steps > 0; steps--) {
    hitCell = fetchCell(rayCell);
    zone = zoneOf(hitCell, height);
    below = floorOf(hitCell, zone);
    above = ceilingOf(hitCell, zone);
    height = heightAt(row, exitDepth());
    if (isSolid(zone) || height < below || height >= above) break;
    stepRay();
  }
  if (isSolid(zone)) rayFace = sideFace(rayFace, zone);
  else if (height < below || height >= above) hitPlane(row, hitCell, height < below ? below : above);
  else rayFace = FACE_SKY;
}
