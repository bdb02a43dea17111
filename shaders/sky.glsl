// Where a ray meets the panorama. Twin of src/core/sky.ts.

int skyColumnOf(ivec2 direction) {
  return texelIndex(ivec2(angleOf(direction.y, direction.x)), ivec2(u_skyWidth)).x;
}

// The address of the row of texels for a ray that rises so much over a run.
int skyRowOf(int rise, int run) {
  int fromZenith = min(2 * angleOf(run, rise), FRACTION_MASK);
  return u_skyAddress + texelIndex(ivec2(fromZenith), ivec2(u_skyHeight)).x * u_skyWidth;
}

// A frame's columns and rows have this ready for the rays of a level camera.
int skyOfPixel() {
  return fetchRow(rayPixel.y)[ROW_SKY] + fetchColumn(rayPixel.x)[COLUMN_SKY];
}

// A level camera takes the run along its axis, which keeps the rows straight. Pitch brings in the true run.
int skyTexel() {
#ifndef PITCH
#ifdef FINISHES
  if (rayBounces > 0) return skyRowOf(rayDir.z, UNIT) + skyColumnOf(rayDir.xy);
#endif
  return skyOfPixel();
#else
  int ahead = abs(UNIT + fetchRow(rayPixel.y)[ROW_LEAN]);
  int curve = u_skyCurve << (UNIT_BITS - LIGHT_BITS);
  int run = max(ahead + mulShift(lengthOf(rayDir.xy) - ahead, curve, UNIT_BITS), 0);
  return skyRowOf(rayDir.z, run) + skyColumnOf(rayDir.xy);
#endif
}
