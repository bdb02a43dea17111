// The zones and faces of one cell. Twin of src/core/cell.ts.

int zoneOf(ivec4 cell, int height) {
  return int(height >= cell[CELL_FLOOR]) + int(height >= cell[CELL_CEILING]) + int(height >= cell[CELL_TOP]);
}

bool isSolid(int zone) {
  return (zone & 1) == 0;
}

int floorOf(ivec4 cell, int zone) {
  return select(zone == ZONE_ROOM, cell[CELL_FLOOR], cell[CELL_TOP]);
}

int ceilingOf(ivec4 cell, int zone) {
  return select(zone == ZONE_ROOM, cell[CELL_CEILING], NO_CEILING);
}

int sideFace(int side, int zone) {
  return select(zone == ZONE_SLAB, side + FACE_LINTEL, side);
}

int planeFace(ivec4 cell, int plane, bool rising) {
  return select(rising, FACE_CEILING, plane == cell[CELL_TOP] ? FACE_ROOF : FACE_FLOOR);
}

bool isPlane(int face) {
  return uint(face - FACE_FLOOR) <= uint(FACE_ROOF - FACE_FLOOR);
}

bool facesAlongX(int face) {
  return (face & FACE_SIDE_MASK) <= FACE_EAST;
}
