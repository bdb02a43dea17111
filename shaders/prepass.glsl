// The pre-pass: a head start for each column and band of rows. WIDE bands go first, and narrow ones go on from there.

out ivec4 outHeadStart;

uniform isampler2D u_wideStarts;
uniform int u_wideBandBits;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
#ifdef WIDE
  ivec2 rows = rowsOf(place.y, u_wideBandBits);
  startBand(place.x);
#else
  ivec2 rows = rowsOf(place.y, u_bandBits);
  aimRay(place.x);
  unpackHeadStart(texelFetch(u_wideStarts, ivec2(place.x, rows.x >> u_wideBandBits), 0));
#endif
  walkBand(fetchRow(rows.x, 0), fetchRow(rows.y - 1, 0));
  outHeadStart = packHeadStart();
}
