// Mirrors and portals: the ray goes on as the same pixel's ray from a virtual eye. Twin of src/core/bounce.ts.

const int MIDDLE = 1024;
const int EYE_RANGE = MIDDLE + 768;
const int EYE_HEIGHTS = 128 * UNIT;
const int FAINTEST = 2;

// 1 for each of x and y that an orientation flips.
ivec2 flipsOf(int orientation) {
  return ivec2(bvec2(orientation & FLIP_X, orientation & FLIP_Y));
}

ivec2 orient(int orientation, ivec2 direction) {
  return select((orientation & SWAP) != 0, direction.yx, direction) * (1 - 2 * flipsOf(orientation));
}

// Whether an orientation makes left right.
bool isMirrored(int orientation) {
  return ((orientation ^ (orientation >> 1) ^ (orientation >> 2)) & 1) != 0;
}

// One orientation, and then another.
int combine(int first, int second) {
  bool exchanges = all(bvec2(second & SWAP, (first ^ (first >> 1)) & FLIP_X));
  return first ^ second ^ select(exchanges, FLIP_X | FLIP_Y, 0);
}

// The Q6 height of the plane that the ray has hit.
int planeHeight() {
  return heightAt(rayDepth) + int(rayDir.z > 0);
}

// Sends the ray on from the face of a cell that it has hit, if that is a mirror or a portal. Returns the share of
// the face's colour that comes from there. `record` is from `fetchFinish`.
int bounce(ivec4 record) {
  int finish = record[PART(MATERIAL_FINISH)];
  int share = finish >> REFLECT_SHIFT;
  int strength = (rayStrength * share) >> LIGHT_BITS;
  bool portal = (finish & PORTAL) != 0;
  int mirror = select(isPlane(rayFace), FLIP_Z, select(facesAlongX(rayFace), FLIP_X, FLIP_Y));
  int turn = select(portal, finish & ORIENTATION_MASK, mirror);
  ivec2 shift = select(portal, halves(record[PART(MATERIAL_SHIFT)]), 2 * (rayCell + (rayFace & 1)) * flipsOf(turn));
  // Rounded so that the ray is in the air one step of depth later.
  int sunk = (planeHeight() << (HEIGHT_SHIFT + 1)) - rayOrigin.z - int(rayDir.z > 0);
  int originZ = select(turn == FLIP_Z, sunk, rayOrigin.z + (record[PART(MATERIAL_RISE)] << HEIGHT_SHIFT));
  ivec2 away = abs(orient(turn, unwrap(rayOrigin.xy) >> DEPTH_BITS) + shift - MIDDLE);
  bool tooFar = any(bvec2(max(away.x, away.y) > EYE_RANGE, abs(originZ) > EYE_HEIGHTS));
  bool over = all(bvec2(portal, heightAt(rayDepth) >= record[PART(MATERIAL_TOP)]));
  if (any(bvec4(strength < FAINTEST, rayBounces == MAX_BOUNCES, over, tooFar))) return 0;

  rayDir = ivec3(orient(turn, rayDir.xy), select(turn == FLIP_Z, -rayDir.z, rayDir.z));
  rayFacing = orient(turn, rayFacing);
  // A flipped origin is rounded back along the ray, which then crosses no line sooner than it would have.
  ivec2 back = flipsOf(turn) * ivec2(greaterThanEqual(rayDir.xy, ivec2(0)));
  rayOrigin = ivec3(orient(turn, rayOrigin.xy) - back + (shift << UNIT_BITS), originZ);
  rayCell = orient(turn, rayCell) - flipsOf(turn) + shift;
  rayDepth += int(turn == FLIP_Z);
  rayBounces++;
  rayOrientation = combine(rayOrientation, turn);
  rayStrength = strength;
  return share;
}
