// Fixed-point arithmetic. Twin of src/core/fixed.ts, where the ranges are explained.

const int SPLIT_BITS = 15;
const int SPLIT_MASK = (1 << SPLIT_BITS) - 1;

// A Q20 rate times a Q18 depth has this many bits more fraction than fit in 32.
const int EXCESS_BITS = UNIT_BITS + DEPTH_BITS - 32;
const int EXCESS_MASK = (1 << EXCESS_BITS) - 1;

// floor(a * b / 2^shift), exactly.
int mulShift(int a, int b, int shift) {
  int aHigh = a >> SPLIT_BITS;
  int aLow = a & SPLIT_MASK;
  int bHigh = b >> SPLIT_BITS;
  int bLow = b & SPLIT_MASK;
  int middle = aHigh * bLow + aLow * bHigh + ((aLow * bLow) >> SPLIT_BITS);
  return ((aHigh * bHigh) << (2 * SPLIT_BITS - shift)) + (middle >> (shift - SPLIT_BITS));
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
  const int MANTISSA_BITS = 23;
  const int EXPONENT_BIAS = 127;
  return (floatBitsToInt(float(value)) >> (MANTISSA_BITS - LOG_BITS)) - (EXPONENT_BIAS << LOG_BITS);
}

// Two 16-bit numbers in one, of which the second may be negative.
int pair(int low, int high) {
  return (low & HALF_MASK) | (high << HALF_BITS);
}

ivec2 unpair(int halves) {
  return ivec2(halves & HALF_MASK, halves >> HALF_BITS);
}
