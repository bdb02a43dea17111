// Ripples slide each row of a level reflection sideways. Twin of src/core/ripple.ts.

const int FINE_WAVES = 13;
const int COARSE_WAVES = 5;
const int STEEPEST = UNIT / 2;

// Two parabolas in place of a sine, from -FULL to FULL. The phase is in Q8 turns.
int wave(int phase) {
  const int HALF_TURN = FULL >> 1;
  int within = phase & (HALF_TURN - 1);
  int size = (within * (HALF_TURN - within)) >> 4;
  return select((phase & HALF_TURN) == 0, size, -size);
}

// By how many columns ripples move the reflection in a row of a plane.
int rippleShift(int finish, int slope, int depth) {
  const int SHIFT = 2 * LIGHT_BITS + RIPPLE_REACH_BITS;
  int logDepth = logPixel(depth, 0);
  int swell = wave(FINE_WAVES * logDepth + 2 * u_ripplePhase) + wave(COARSE_WAVES * logDepth - u_ripplePhase);
  int rows = (min(abs(slope), STEEPEST) >> (UNIT_BITS - LIGHT_BITS)) * u_rippleFocal;
  int size = (rows >> LIGHT_BITS) * ((finish >> RIPPLE_SHIFT) & RIPPLE_MASK);
  return (size * swell + (1 << (SHIFT - 1))) >> SHIFT;
}

// Whether a cell has a floor, or for a rising ray a ceiling, at a Q6 height and with a finish.
bool hasPlane(ivec4 cell, int height, bool rising, int finish) {
  int zone = zoneOf(cell, height - int(rising));
  int plane = select(rising, ceilingOf(cell, zone), floorOf(cell, zone));
  int own = fetchFinish(cell, planeFace(cell, height, rising))[PART(MATERIAL_FINISH)];
  return all(bvec3(!isSolid(zone), plane == height, own == finish));
}

// Moves the hit of a pixel's ray along its row, unless that would take it off the water.
void ripple(int finish) {
  if (any(bvec2(!isPlane(rayFace), (finish & (RIPPLE_MASK << RIPPLE_SHIFT)) == 0))) return;
  int shift = rippleShift(finish, rayDir.z, rayDepth);
  int column = clamp(rayPixel.x + select(isMirrored(rayOrientation), -shift, shift), 0, u_width - 1);
  ivec2 direction = orient(rayOrientation, directionOf(column));
  ivec2 place = ivec2(positionAt(rayOrigin.x, direction.x, rayDepth), positionAt(rayOrigin.y, direction.y, rayDepth));
  place >>= UNIT_BITS;
  if (any(bvec2(shift == 0, !isInMap(place)))) return;
  ivec4 cell = fetchCell(place);
  if (!hasPlane(cell, planeHeight(), rayDir.z > 0, finish)) return;
  rayPixel.x = column;
  rayDir.xy = direction;
  rayCell = place;
  rayFace = planeFace(cell, planeHeight(), rayDir.z > 0);
}
