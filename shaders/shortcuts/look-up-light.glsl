// What pixel.glsl calls under LIGHTMAP, in place of `lightOn`. See charts.glsl.

// The first light from `index` on that has its bit in a mask.
int nextLight(int mask, int index) {
  uint rest = uint(mask) >> min(index, LAST_BIT);
  return select(rest == 0u, NEVER, index + lowestBit(rest));
}

int lookUpLight() {
  ivec3 middle = luxelMiddle();
  ivec2 cell = cellOf(middle);
  int chart = findChart(cell);
  // A chart that was not listed leaves all its lights to the pixel.
  ivec4 known = ivec4(0, 0, 0, -1);
  if (chart >= 0)
    known = texelFetch(u_lightmap, placeOfChart(chart) * CHART_SIDE + ((luxelAt >> luxelBits) & (CHART_SIDE - 1)), 0);
  ivec3 sum = known.rgb;
  int list = 0;
  if (known.a != 0) list = fetchLists(cell)[LIST_LIGHTS];
  for (int index = nextLight(known.a, 0); index < countLights(list); index = nextLight(known.a, index + 1)) {
    lightIn(list, index);
    int share = attenuationOf(middle, luxelNormal, 0);
    int firstRay = chart >= 0 && index < LAST_BIT ? OWN_RAY : 0;
    int found = castShadows(firstRay, share > 0 ? OWN_RAY : -1);
    sum = addLight(sum, share * (found & LIT));
  }
  return tintOfSum(sum);
}
