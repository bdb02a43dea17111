// Fixed-point arithmetic. Twin of src/core/fixed.ts, where the ranges are explained.

const int SPLIT_BITS = 15;
const int SPLIT_MASK = (1 << SPLIT_BITS) - 1;

// A Q20 rate times a Q18 depth has this many bits more fraction than fit in 32.
const int EXCESS_BITS = UNIT_BITS + DEPTH_BITS - 32;
const int EXCESS_MASK = (1 << EXCESS_BITS) - 1;

const int MANTISSA_BITS = 23;
const int EXPONENT_BIAS = 127;

// Branchless `?:`. ANGLE compiles that to a branch unless both sides are plain variables, and the time that
// SwiftShader takes to compile a shader doubles with each such branch in a row.
int select(bool condition, int a, int b) {
  return condition ? a : b;
}

ivec2 select(bool condition, ivec2 a, ivec2 b) {
  return condition ? a : b;
}

ivec3 select(bool condition, ivec3 a, ivec3 b) {
  return condition ? a : b;
}

// floor(a * b / 2^shift), exactly.
int mulShift(int a, int b, int shift) {
  int aHigh = a >> SPLIT_BITS;
  int aLow = a & SPLIT_MASK;
  int bHigh = b >> SPLIT_BITS;
  int bLow = b & SPLIT_MASK;
  int middle = aHigh * bLow + aLow * bHigh + ((aLow * bLow) >> SPLIT_BITS);
  return ((aHigh * bHigh) << (2 * SPLIT_BITS - shift)) + (middle >> (shift - SPLIT_BITS));
}

// floor(a * 2^shift / b) but at most NEVER. Floats guess a little low, twice, and integers make it exact on any driver.
int divide(int a, int b, int shift) {
  float reciprocal = (1.0 - 1.0 / float(1 << 19)) / float(max(b, 1));
  float guess = float(uint(a)) * float(1 << shift) * reciprocal;
  int whole = int(min(guess, float(NEVER)));
  uint rest = (uint(a) << shift) - uint(whole) * uint(b);
  int more = int(min(float(rest) * reciprocal, float(UNIT)));
  int quotient = whole + more + int(rest - uint(more) * uint(b) >= uint(b));
  return select(b == 0, NEVER, min(quotient, NEVER));
}

// One coordinate of the point at a depth along a ray.
int positionAt(int origin, int rate, int depth) {
  return origin + mulShift(rate, depth, DEPTH_BITS);
}

// The fraction of positionAt: the whole part wraps away.
int fractionAt(int origin, int rate, int depth) {
  uint coarse = uint(rate) * uint(depth >> EXCESS_BITS);
  uint fine = uint((rate * (depth & EXCESS_MASK)) >> EXCESS_BITS);
  return int(((uint(origin) << (32 - UNIT_BITS)) + coarse + fine) >> (32 - UNIT_BITS));
}

// 1 if the ray has yet to cross a grid line or height at this depth, else 0.
int fallsShort(int origin, int rate, int depth) {
  return int((((uint(origin) << DEPTH_BITS) + uint(rate) * uint(depth)) ^ uint(rate)) >> 31);
}

// GLSL ES has no count of leading zeros, but below 2^24 a float holds an int exactly, and its bits are the log.
int logOf(int value) {
  return (floatBitsToInt(float(value)) >> (MANTISSA_BITS - LOG_BITS)) - (EXPONENT_BIAS << LOG_BITS);
}

// The place of the lowest bit that is set, likewise.
int lowestBit(uint bits) {
  return (floatBitsToInt(float(bits & (~bits + 1u))) >> MANTISSA_BITS) - EXPONENT_BIAS;
}

// Two 16-bit numbers in one, of which the second may be negative.
int pair(int low, int high) {
  return (low & HALF_MASK) | (high << HALF_BITS);
}

ivec2 unpair(int halves) {
  return ivec2(halves & HALF_MASK, halves >> HALF_BITS);
}

// The same, where both may be negative.
ivec2 halves(int both) {
  return ivec2(both << HALF_BITS, both) >> HALF_BITS;
}

// An origin in Q18. Behind a mirror one can lie beyond 2048, where its 32 bits have wrapped round.
ivec2 unwrap(ivec2 origin) {
  const int LOWEST_ORIGIN = 1 << 30;
  return ivec2((uvec2(origin) + uint(LOWEST_ORIGIN)) >> THING_SHIFT) - (LOWEST_ORIGIN >> THING_SHIFT);
}

// sqrt(1 + tangent^2), both in Q15.
int secantOf(int tangent) {
  int square = (tangent * tangent) >> SECANT_BITS;
  int inner = 3624 - ((square * 868) >> SECANT_BITS);
  int outer = 16328 - ((square * inner) >> SECANT_BITS);
  return (1 << SECANT_BITS) + ((square * outer) >> SECANT_BITS);
}

// The smaller of two sizes over the larger, in Q15.
int ratioOf(ivec2 sizes) {
  return divide(min(sizes.x, sizes.y), max(max(sizes.x, sizes.y), 1), SECANT_BITS);
}

int lengthOf(ivec2 vector) {
  return mulShift(max(abs(vector.x), abs(vector.y)), secantOf(ratioOf(abs(vector))), SECANT_BITS);
}

// atan2 as a Q20 fraction of a turn.
int angleOf(int y, int x) {
  const int TURN_BITS = 18;
  int tangent = ratioOf(abs(ivec2(x, y)));
  int square = (tangent * tangent) >> SECANT_BITS;
  int inner = 6103 - ((square * 1627) >> SECANT_BITS);
  int outer = 13400 - ((square * inner) >> SECANT_BITS);
  int octant = (tangent * (41689 - ((square * outer) >> SECANT_BITS))) >> SECANT_BITS;
  int quadrant = select(abs(y) > abs(x), (1 << (TURN_BITS - 2)) - octant, octant);
  int halfTurn = select(x < 0, (1 << (TURN_BITS - 1)) - quadrant, quadrant);
  return (select(y < 0, -halfTurn, halfTurn) << (UNIT_BITS - TURN_BITS)) & FRACTION_MASK;
}
