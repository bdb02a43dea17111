// For each chart: the lights that surely reach all of it, and those that surely reach none. See charts.glsl.
// The rays from a light to a chart make a beam, which is tested against bounding boxes as in src/render/cpu/beam.ts.

out ivec4 outMasks;

// In units. It covers the rounding of floats and of rays, in a beam that is up to MAX_LENGTH long.
const float MARGIN = 1.0 / 8192.0;
const float MAX_LENGTH = 96.0;
const float TINY = 1e-12;

// Places count from this one, which keeps them small.
ivec3 home;
// Where the beam's lower and upper sides start, and how far they move.
vec3 low;
vec3 high;
vec3 lowRate;
vec3 highRate;

vec3 toUnits(ivec3 place) {
  return vec3(place - home) / float(UNIT);
}

// The part of the beam, in shares of its length, in which `rate * share <= limit` holds along every axis.
vec2 clip(vec2 part, vec3 rate, vec3 limit) {
  vec3 at = limit / mix(rate, vec3(TINY), lessThan(abs(rate), vec3(TINY)));
  bvec3 falls = lessThanEqual(rate, vec3(-TINY));
  vec3 from = mix(vec3(0.0), at, falls);
  vec3 to = mix(at, vec3(1.0), falls);
  return vec2(max(max(part.x, from.x), max(from.y, from.z)), min(min(part.y, to.x), min(to.y, to.z)));
}

vec2 partThatTouches(vec3 least, vec3 most) {
  return clip(clip(vec2(0.0, 1.0), -highRate, high - least + MARGIN), lowRate, most - low + MARGIN);
}

bool touches(vec3 least, vec3 most) {
  vec2 part = partThatTouches(least, most);
  return part.x <= part.y;
}

// What a solid box does to the beam: 0 if it is clear of it, UNLIT if the beam is somewhere wholly inside.
int meetSolid(vec2 corner, float bottom, float top) {
  vec3 least = vec3(corner, bottom);
  vec3 most = vec3(corner + 1.0, top);
  vec2 inside = clip(clip(vec2(0.0, 1.0 - 1.0 / MAX_LENGTH), -lowRate, low - least - MARGIN), highRate, most - high - MARGIN);
  return select(inside.x <= inside.y, UNLIT, int(touches(least, most)));
}

bool touchesThings(int list, vec2 corner) {
  for (int entry = firstOf(list), end = entry + (list & COUNT_MASK); entry < end; entry++) {
    ivec4 listed = fetchEntry(entry);
    int thing = listed[ENTRY_THING] * THING_SIZE;
    ivec4 line = fetchThing(thing, THING_X);
    int flags = line[THING_FLAGS];
    if (any(bvec2(flags & NO_SHADOW, thing == luxelSkipThing))) continue;
    vec2 sizes = vec2(fetchThing(thing, THING_LENGTH).xw) / float(DEPTH_UNIT);
    vec2 start = vec2(line.xy - (home.xy >> THING_SHIFT)) / float(DEPTH_UNIT);
    vec2 run = vec2(1.0, float(line[THING_GRADIENT]) / float(1 << GRADIENT_BITS)) * sizes.x;
    bool sprite = (flags & SPRITE) != 0;
    vec2 finish = start + mix(mix(run, run.yx, bvec2(flags & ALONG_Y)), vec2(0.0), bvec2(sprite));
    // A sprite's width is right to 1 part in 5000, and a long wall is far from its start.
    float spare = float(sprite) * sizes.y + sizes.x * mix(1.0 / 65536.0, 1.0 / 1000.0, sprite);
    vec2 heights = vec2(ivec2(listed[ENTRY_BOTTOM], listed[ENTRY_TOP]) - home.z) / float(UNIT);
    vec3 least = vec3(max(min(start, finish) - spare, corner), heights.x);
    vec3 most = vec3(min(max(start, finish) + spare, corner + 1.0), heights.y);
    if (any(bvec2(flags & HORIZONTAL, touches(least, most)))) return true;
  }
  return false;
}

// LIT, UNLIT, or 0 if the rays must decide.
int testBeam(vec3 first, vec3 last) {
  vec3 lamp = toUnits(lightPlace());
  bool sun = lightKind == SUN;
  float rise = max(float((u_summit << HEIGHT_SHIFT) - home.z) / float(UNIT) - first.z, 0.0) + MARGIN;
  vec3 way = vec3(lightAxis) * (rise / float(max(lightAxis.z, 1)));
  low = mix(lamp, min(first, last), bvec3(sun));
  high = mix(lamp, max(first, last), bvec3(sun));
  lowRate = mix(min(first, last) - lamp, way, bvec3(sun));
  highRate = mix(max(first, last) - lamp, way, bvec3(sun));
  ivec2 cell = home.xy >> UNIT_BITS;
  ivec2 from = cell + ivec2(floor(min(low, low + lowRate).xy - MARGIN));
  ivec2 to = cell + ivec2(floor(max(high, high + highRate).xy + MARGIN));
  bool leaves = !all(bvec2(isInMap(from), isInMap(to)));
  bool tooLong = dot(max(abs(lowRate), abs(highRate)), vec3(1.0)) > MAX_LENGTH;
  if (any(bvec4(tooLong, lightPortal != 0, !isInMap(cell), all(bvec2(leaves, u_outsideThings != 0))))) return 0;

  int found = 0;
  for (int y = max(from.y, 0); y <= min(to.y, u_mapHeight - 1); y++) {
    float north = float(y - cell.y);
    vec2 part = partThatTouches(vec3(-NEVER, north, -NEVER), vec3(NEVER, north + 1.0, NEVER));
    vec3 least = low + min(lowRate * part.x, lowRate * part.y) - MARGIN;
    vec3 most = high + max(highRate * part.x, highRate * part.y) + MARGIN;
    int right = min(cell.x + int(floor(clamp(most.x, -2.0 * MAX_LENGTH, 2.0 * MAX_LENGTH))), u_mapWidth - 1);
    for (int x = max(cell.x + int(floor(clamp(least.x, -2.0 * MAX_LENGTH, 2.0 * MAX_LENGTH))), 0); x <= right; x++) {
      vec2 corner = vec2(x - cell.x, north);
      vec3 heights = vec3(fetchCell(ivec2(x, y)).xyz - (home.z >> HEIGHT_SHIFT)) / float(UNIT >> HEIGHT_SHIFT);
      int met = 0;
      if (heights.x >= least.z) met = meetSolid(corner, float(NO_FLOOR), heights.x);
      if (all(bvec2(heights.y <= most.z, heights.z >= least.z))) met |= meetSolid(corner, heights.y, heights.z);
      if (met >= UNLIT) return UNLIT;
      found |= met;
#ifdef THINGS
      if (all(bvec2(u_hasThings, found == 0))) found = int(touchesThings(fetchLists(ivec2(x, y))[LIST_THINGS], corner));
#endif
    }
  }
  return select(found == 0, LIT, 0);
}

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  int list;
  int count = min(openChart(ivec2(place.x / BEAM_TEXELS, place.y), list), LAST_BIT);
  ivec3 first = receiverAt(cornerOf(ivec2(0)));
  ivec3 last = receiverAt(cornerOf(ivec2(CHART_SIDE)));
  home = first & ~FRACTION_MASK;
  int margin = (CHART_SIDE << (luxelBits - POINT_SHIFT)) + 1;
  ivec2 masks = ivec2(0);
  for (int index = place.x % BEAM_TEXELS; index < count; index += BEAM_TEXELS) {
    lightIn(list, index);
    int found = select(lightKind == AMBIENT, LIT, UNLIT);
    if (all(bvec2(lightKind != AMBIENT, shareOf(first, luxelNormal, margin) > 0))) found = testBeam(toUnits(first), toUnits(last));
    masks |= (ivec2(found, found >> 1) & 1) << index;
  }
  outMasks = ivec4(masks, 0, 0);
}
