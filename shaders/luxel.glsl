// Light belongs to points of the world: to luxels, the texels of a lightmap. Twin of src/core/luxel.ts.

const int LUXEL_PIXEL_BITS = 3;
const int COARSEST = UNIT_BITS - 4;
const int FINEST_TEXTURED = UNIT_BITS - 6;
const int FINEST_PLAIN = UNIT_BITS - 9;
const int PLAIN_WIDTH = 16;
const int FINEST_FOCAL = (21 << LOG_BITS) / 2;
const int GRAZING = UNIT / 8;
const int OFFSET = 1 << (POINT_SHIFT - 1);

int luxelFace;
int luxelPlane;
// Its s and t.
ivec2 luxelAt;
int luxelBits;
// What follows from its face and plane: see `openSurface`.
bool luxelIsLevel;
bool luxelIsThin;
bool luxelAlongY;
ivec4 luxelLine;
ivec3 luxelNormal;
int luxelSkipThing;

int luxelBitsOf(int depth, bool level, int slope, int textureWidth) {
  bool plain = textureWidth < PLAIN_WIDTH;
  int pixel = logPixel(depth, select(plain, u_logFocal, min(u_logFocal, FINEST_FOCAL)));
  int bits = UNIT_BITS + (pixel >> LOG_BITS) + LUXEL_PIXEL_BITS;
  int finest = plain ? FINEST_PLAIN : FINEST_TEXTURED;
  return clamp(bits, finest, COARSEST) + int(level && abs(slope) < GRAZING);
}

// For a thin wall, `line` is its first texel.
void openSurface(ivec4 line) {
  int way = 2 * (luxelFace & 1) - 1;
  luxelLine = line;
  luxelIsLevel = isPlane(luxelFace);
#ifdef THINGS
  luxelIsThin = luxelFace >= FACE_THING;
#else
  luxelIsThin = false;
#endif
  luxelAlongY = luxelIsThin ? (line[THING_FLAGS] & ALONG_Y) != 0 : luxelFace <= FACE_EAST;
  luxelNormal = ivec3(luxelFace <= FACE_EAST, luxelFace >> 1 == FACE_NORTH >> 1, -int(luxelIsLevel)) * way;
  // A see-through thing is lit from both sides, so it casts no shadow on itself.
  luxelSkipThing = luxelIsThin && (line[THING_FLAGS] & SOLID) == 0 ? luxelPlane : -1;
}

// The point just off the luxel's surface, at some s and t.
ivec3 receiverAt(ivec2 at) {
  int offset = (2 * (luxelFace & 1) - 1) * OFFSET;
  ivec2 end = select(luxelAlongY, ivec2(luxelLine[THING_Y], luxelLine[THING_X]), ivec2(luxelLine[THING_X], luxelLine[THING_Y]));
  int drift = mulShift((at.x >> THING_SHIFT) - end.x, luxelLine[THING_GRADIENT], GRADIENT_BITS);
  int across = select(luxelIsThin, (end.y + drift) << THING_SHIFT, luxelPlane) + offset;
  return select(luxelIsLevel, ivec3(at, luxelPlane - offset), select(luxelAlongY, ivec3(across, at), ivec3(at.x, across, at.y)));
}

// The corner that is some steps on from the luxel's first, kept inside its cell.
ivec2 cornerOf(ivec2 steps) {
  ivec2 within = (((luxelAt & FRACTION_MASK) >> luxelBits) + steps) << luxelBits;
  return (luxelAt & ~FRACTION_MASK) + clamp(within, OFFSET, UNIT - OFFSET);
}

ivec3 luxelMiddle() {
  return receiverAt(((luxelAt >> luxelBits) << luxelBits) + (1 << (luxelBits - 1)));
}

// The cell whose lights a receiver takes.
ivec2 cellOf(ivec3 point) {
  return max(min(point.xy >> UNIT_BITS, ivec2(u_mapWidth, u_mapHeight) - 1), 0);
}

// Opens the light at some place in a cell's list. The wide lights follow every list.
void lightIn(int list, int index) {
  int own = list & COUNT_MASK;
  int entry = firstOf(index < own ? list : u_wideLights) + select(index < own, index, index - own);
  openLight(texelFetch(u_lightEntries, inPage(entry), 0).r);
}

int countLights(int list) {
  return (list & COUNT_MASK) + (u_wideLights & COUNT_MASK);
}

// Shadow rays 0 to 3 go to the luxel's corners. Only if they disagree does this one go to the point itself.
const int OWN_RAY = 4;

// What the rays from `first` to `last` find. It is one loop so that the shader holds only one copy of the trace.
int castShadows(int first, int last) {
  int found = 0;
  for (int ray = first; ray <= last; ray++) {
    bool own = ray == OWN_RAY;
    ivec2 corner = cornerOf(ivec2(ray & 1, ray >> 1));
    int result = castShadow(receiverAt(own ? luxelAt : corner), luxelSkipThing);
    found = select(own, result, found | result);
    last = ray == OWN_RAY - 1 && found != PARTLY_LIT ? ray : last;
  }
  return found;
}

// What the lights add to a surface's tint.
int lightOn() {
  ivec3 middle = luxelMiddle();
  int list = fetchLists(cellOf(middle))[LIST_LIGHTS];
  ivec3 sum = ivec3(0);
  for (int index = 0, count = countLights(list); index < count; index++) {
    lightIn(list, index);
    int share = attenuationOf(middle, luxelNormal, 0);
    int found = castShadows(0, share > 0 ? OWN_RAY : -1);
    sum = addLight(sum, share * (found & LIT));
  }
  return tintOfSum(sum);
}
