// The pre-pass: a resume point for each column and band of rows. WIDE bands go first, and narrow ones go on from there.

out ivec4 outResumePoint;

// Where there will be a skyline, wide bands leave the long walks to the narrow ones, which can skip.
const int NEAR_STEPS = 48;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  aimAtColumn(place.x);
#ifdef WIDE
  ivec2 rows = rowsOf(place.y, u_wideBandBits);
  startRay();
  rayFloor = NO_FLOOR;
  rayCeiling = NO_CEILING;
  walkBand(fetchRow(rows.x), fetchRow(rows.y - 1), select(u_skylineIntervals > 0, NEAR_STEPS, mostSteps()));
#else
  ivec2 rows = rowsOf(place.y, u_bandBits);
  ivec4 topRow = fetchRow(rows.x);
  ivec4 bottomRow = fetchRow(rows.y - 1);
  unpackResumePoint(texelFetch(u_widePoints, ivec2(place.x, rows.x >> u_wideBandBits), 0));
  // These rows may not have met the planes that others of the wide band have.
  if (rowHeightAt(bottomRow, rayDepth) >> HEIGHT_SHIFT >= rayFloor) rayFloor = NO_FLOOR;
  if (rowHeightAt(topRow, rayDepth) >> HEIGHT_SHIFT < rayCeiling) rayCeiling = NO_CEILING;
  if (rayFloor == NO_FLOOR && rayCeiling == NO_CEILING) skipClearIntervals(place.x, bottomRow[ROW_SLOPE]);
  walkBand(topRow, bottomRow, mostSteps());
#endif
  outResumePoint = packResumePoint();
}
