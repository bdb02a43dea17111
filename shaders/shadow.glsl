// Whether a light reaches a point. Twin of src/core/shadow.ts.

const int LAMP_RADIUS = DEPTH_UNIT / 4;
const int ZENITH = 256 * UNIT;
const int AXIS_SHIFT = UNIT_BITS - FALLOFF_BITS;

// It runs from the light to the point. To the sun, or through a portal, it runs the other way. Returns which.
bool aimShadowRay(ivec3 point) {
  bool outward = any(bvec2(lightKind == SUN, lightPortal != 0));
  rayOrigin = select(outward, point, lightPlace());
  aimAtPoint(select(outward, lightPlace(), point));
#ifdef DIRECTIONAL
  rayDir = select(lightKind == SUN, lightAxis << AXIS_SHIFT, rayDir);
  rayFacing = rayDir.xy;
  rayMaxDepth = select(lightKind == SUN, divide(max(ZENITH - point.z, 0), abs(rayDir.z), DEPTH_BITS), rayMaxDepth);
#endif
  return outward;
}

// LIT or UNLIT, or PARTLY_LIT if the light gets there between bars. A portal is a wall to all but its own lights.
int castShadow(ivec3 point, int skipThing) {
#ifdef OCCLUSION
  if (lightKind == AMBIENT) return LIT;
#endif
  int near = select(aimShadowRay(point), 0, LAMP_RADIUS);
  raySkipThing = skipThing;
  rayAfterDepth = 0;
  rayAfterEntry = 0;
  rayPassedBars = false;
  startRay();
#ifdef PORTALS
  // It is a loop so that the shader holds only one copy of the march. The pixel's own path is kept aside.
  ivec3 path = ivec3(rayBounces, rayOrientation, rayStrength);
  rayBounces = 0;
  rayStrength = FULL;
  bool goesOn;
  do {
    march(NO_SHADOW, near, SHADOW_ALPHA, FULL_SIZE);
    goesOn = all(bvec3(rayBounces == 0, rayFace < FACE_LINTEL, materialOf(hitCell, rayFace) == lightPortal));
    if (all(bvec2(goesOn, lightPortal != 0))) goesOn = bounce(fetchFinish(hitCell, rayFace)) > 0;
    else goesOn = false;
    resumeRay();
  } while (goesOn);
  rayFace = select(rayBounces == int(lightPortal != 0), rayFace, FACE_WEST);
  rayBounces = path.x;
  rayOrientation = path.y;
  rayStrength = path.z;
#else
  march(NO_SHADOW, near, SHADOW_ALPHA, FULL_SIZE);
#endif
  return select(rayFace != FACE_SKY, UNLIT, rayPassedBars ? PARTLY_LIT : LIT);
}
