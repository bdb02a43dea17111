// Follows a ray through the level to the first surface in its way: the plain DDA. Twin of src/core/trace.ts.

// Which things it passes: see FilteredRay in the twin.
int raySkipThing;
int rayAfterDepth;
int rayAfterEntry;
bool rayPassedBars;

// The map's texel for the cell that the ray is in, kept so that shading need not fetch it again.
ivec4 hitCell;

// Finds the nearest thing in a list, from the ray's depth up to `exit`, and between two heights.
bool hitThings(int list, int exit, int below, int above, int skipFlags, int near, int minAlpha, int logFocal) {
  int nearest = exit;
  for (int entry = firstOf(list), end = entry + (list & COUNT_MASK); entry < end; entry++) {
    ivec4 listed = fetchEntry(entry);
    int thing = listed[ENTRY_THING] * THING_SIZE;
    ivec4 line = fetchThing(thing, THING_X);
    int flags = line[THING_FLAGS];
    if ((flags & skipFlags) != 0 || thing == raySkipThing) continue;
    if (!intersectThing(thing, line, max(rayDepth, rayAfterDepth + int(entry <= rayAfterEntry)), nearest, near)) continue;
    int height = heightAt(sliceDepth);
    int rise = riseAt(flags, sliceDepth);
    if (height < below || height >= above || rise < listed[ENTRY_BOTTOM] || rise >= listed[ENTRY_TOP]) continue;
    if ((flags & SOLID) == 0) {
      thingSurface(thing, flags, logFocal);
      int texel = fetchTexel(surfaceTexel(sliceFace, ivec2(sliceU, thingV(rise, surfaceBase, surfaceScale))));
      if (alphaOf(texel, surfaceOpacity) < minAlpha) {
        rayPassedBars = rayPassedBars || (flags & SPRITE) == 0;
        continue;
      }
    }
    nearest = sliceDepth;
    rayFace = sliceFace;
    rayEntry = entry;
  }
  rayDepth = nearest == exit ? rayDepth : nearest;
  return nearest != exit;
}

// Goes on from where the ray stands. It hits a side if it enters a solid zone, and a plane if it leaves its zone.
void march(int skipFlags, int near, int minAlpha, int logFocal) {
  const ivec4 OUTSIDE = ivec4(NO_FLOOR, NO_CEILING, NO_CEILING, 0);
  bool seesThings = skipFlags != ANY_THING && u_hasThings;
  int height = heightAt(min(rayDepth, rayMaxDepth));
  int zone = ZONE_ROOM;
  int below = NO_FLOOR;
  int above = NO_CEILING;
  for (int steps = mostSteps(); steps > 0; steps--) {
    bool inMap = isInMap();
    hitCell = OUTSIDE;
    if (inMap) hitCell = fetchCell(rayCell);
    zone = zoneOf(hitCell, height);
    if (isSolid(zone)) break;
    below = floorOf(hitCell, zone);
    above = ceilingOf(hitCell, zone);
    int exit = min(max(exitDepth(), inMap ? 0 : NEVER), rayMaxDepth);
#ifdef THINGS
    if (seesThings) {
      int things = u_outsideThings;
      if (inMap) things = fetchLists(rayCell)[LIST_THINGS];
      if (hitThings(things, exit, below, above, skipFlags, near, minAlpha, logFocal)) return;
    }
#endif
    height = heightAt(exit);
    bool escapes = height >= (seesThings ? u_summit : u_highest) && rayDir.z >= 0;
    if (height < below || height >= above || exit == rayMaxDepth || escapes) break;
    stepRay();
  }
  int plane = height < below ? below : above;
  int planeDepth = depthAt(rayOrigin.z, rayDir.z, plane);
  int leaves = planeFace(hitCell, plane, rayDir.z > 0);
  int enters = sideFace(rayFace, zone);
  bool onSide = isSolid(zone);
  bool onPlane = !onSide && (height < below || height >= above);
  rayDepth = onPlane ? planeDepth : rayDepth;
  rayFace = select(onSide, enters, onPlane ? leaves : FACE_SKY);
}
