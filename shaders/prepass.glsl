// The pre-pass: one texel for each column and band of rows, from which the band's pixels resume.

out ivec4 outHeadStart;

void main() {
  int topRow = int(gl_FragCoord.y) << u_bandBits;
  int bottomRow = min(topRow + (1 << u_bandBits), u_height) - 1;
  startRay(int(gl_FragCoord.x));
  walkBand(fetchRow(topRow, 0), fetchRow(bottomRow, 0));
  outHeadStart = packHeadStart();
}
