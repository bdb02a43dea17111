// Ambient occlusion, from the shape of the cells. Twin of src/core/occlusion.ts.

const int REACH_SHIFT = UNIT_BITS - 1 - LIGHT_BITS;
const int STEP_SHIFT = HEIGHT_SHIFT - REACH_SHIFT;
const int HALF_UNIT = UNIT / 2;

// How much a crease darkens what is so far from it, from 0 to FULL.
int nearness(int gap) {
  int near = max(FULL - (gap >> REACH_SHIFT), 0);
  return (near * near * near) >> (2 * LIGHT_BITS);
}

// How far a cell beside the point stands out from its surface, from 0 to FULL. A low step darkens little,
// and a portal in its side not at all.
int overhang(ivec2 place, int side, int height, int normalZ) {
  bool inMap = isInMap(place);
  ivec4 cell = fetchCell(select(inMap, place, ivec2(0)));
  int zone = zoneOf(cell, height);
  int up = select(zone == ZONE_GROUND, cell[CELL_FLOOR], cell[CELL_TOP]) - height;
  int down = select(zone == ZONE_GROUND, FULL, height + 1 - cell[CELL_CEILING]);
  int size = select(normalZ == 0, FULL, min(select(normalZ > 0, up, down) << STEP_SHIFT, FULL));
#ifdef PORTALS
  ivec4 record = fetchFinish(cell, side);
  size = select(all(bvec2(record[PART(MATERIAL_FINISH)] & PORTAL, height < record[PART(MATERIAL_TOP)])), 0, size);
#endif
  return select(all(bvec2(inMap, isSolid(zone))), size, 0);
}

int product(int a, int b) {
  return (a * b) >> LIGHT_BITS;
}

// How much of the ambient light reaches a point on the face of a cell, from 0 to FULL.
int opennessAt(ivec3 point, ivec3 normal) {
  ivec2 place = point.xy >> UNIT_BITS;
  ivec2 offset = (point.xy & FRACTION_MASK) - HALF_UNIT;
  ivec2 next = place + ((offset >> 31) | 1);
  int height = point.z >> HEIGHT_SHIFT;
  int nearX = select(normal.x == 0, nearness(HALF_UNIT - abs(offset.x)), 0);
  int nearY = select(normal.y == 0, nearness(HALF_UNIT - abs(offset.y)), 0);
  int sides = product(
    FULL - product(nearX, overhang(ivec2(next.x, place.y), FACE_WEST + int(offset.x < 0), height, normal.z)),
    FULL - product(nearY, overhang(ivec2(place.x, next.y), FACE_NORTH + int(offset.y < 0), height, normal.z))
  );
  int onPlane = min(sides, FULL - product(product(nearX, nearY), overhang(next, FACE_FLOOR, height, normal.z)));

  // A wall also meets the floor and the ceiling in front of it.
  bool inMap = isInMap(place);
  ivec4 cell = fetchCell(select(inMap, place, ivec2(0)));
  int zone = zoneOf(cell, height) | 1;
  int below = nearness(abs(point.z - (floorOf(cell, zone) << HEIGHT_SHIFT)));
  int above = nearness(abs((ceilingOf(cell, zone) << HEIGHT_SHIFT) - point.z));
  int onWall = product(sides, product(FULL - below, FULL - above));
  return select(inMap, select(normal.z != 0, onPlane, onWall), FULL);
}
