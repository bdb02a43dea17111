// The pre-pass: a resume point for each column and band of rows. WIDE bands go first, and narrow ones go on from there.

out ivec4 outResumePoint;

uniform isampler2D u_widePoints;
uniform int u_wideBandBits;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  aimAtColumn(place.x);
#ifdef WIDE
  ivec2 rows = rowsOf(place.y, u_wideBandBits);
  startRay();
  rayFloor = NO_FLOOR;
  rayCeiling = NO_CEILING;
#else
  ivec2 rows = rowsOf(place.y, u_bandBits);
  unpackResumePoint(texelFetch(u_widePoints, ivec2(place.x, rows.x >> u_wideBandBits), 0));
#endif
  walkBand(fetchRow(rows.x), fetchRow(rows.y - 1));
  outResumePoint = packResumePoint();
}
