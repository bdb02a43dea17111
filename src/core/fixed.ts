// Fixed-point arithmetic. A double holds a product of 53 bits exactly, where the shader must split it.
// `Math.imul` and `wrapAdd` work in 32 bits as GLSL does, and keep engines from using floats.

import {
  DEPTH_BITS,
  FRACTION_MASK,
  HALF_BITS,
  HALF_MASK,
  LOG_BITS,
  NEVER,
  SECANT_BITS,
  THING_SHIFT,
  UNIT_BITS,
} from './constants.ts';

/** Whole units that make any position positive, so that dropping its fraction rounds it down. */
const POSITIVE = 2 ** 33;
const HALF_SIGN = 1 << (HALF_BITS - 1);
/** No origin lies further than this below zero. */
const LOWEST_ORIGIN = 1 << 30;
const PER_DEPTH = 2 ** -DEPTH_BITS;

export function wrapAdd(a: number, b: number): number {
  return (a + b) | 0;
}

/** `floor(a * b / 2^shift)`, for |a| < 2^30, |b| <= 2^29, a product under 2^53 and a shift from 15 to 30. */
export function mulShift(a: number, b: number, shift: number): number {
  return Math.floor(a * b * (1 / (1 << shift))) | 0;
}

/** `floor(a * 2^shift / b)` but at most NEVER, which is also the answer for b = 0. Needs 0 <= a * 2^shift < 2^51. */
export function divide(a: number, b: number, shift: number): number {
  const quotient = (a * (1 << shift)) / b;
  return quotient < NEVER ? quotient | 0 : NEVER;
}

/** The halves of a number that holds two signed ones. */
export function lowHalf(pair: number): number {
  return ((pair & HALF_MASK) ^ HALF_SIGN) - HALF_SIGN;
}

export function highHalf(pair: number): number {
  return pair >> HALF_BITS;
}

/** An origin in Q18. Behind a mirror one can lie beyond 2048, where its 32 bits have wrapped round. */
export function unwrap(origin: number): number {
  return (wrapAdd(origin, LOWEST_ORIGIN) >>> THING_SHIFT) - (LOWEST_ORIGIN >> THING_SHIFT);
}

/** One coordinate of the point at a depth along a ray. Everything else in the core agrees with it exactly. */
export function positionAt(origin: number, rate: number, depth: number): number {
  return (origin + (Math.floor(rate * (depth * PER_DEPTH)) | 0)) | 0;
}

/** The fraction of `positionAt`. The shader lets the whole part wrap away, which needs |rate| < 2^25. */
export function fractionAt(origin: number, rate: number, depth: number): number {
  return (origin + rate * (depth * PER_DEPTH) + POSITIVE) & FRACTION_MASK;
}

/**
 * 1 if the ray has yet to cross a grid line or height at this depth, else 0. The depth must be within one of
 * the crossing. Every such line is a multiple of 2^32 in Q38, so the product's low bits are the way left to go.
 */
export function fallsShort(origin: number, rate: number, depth: number): number {
  return (wrapAdd(origin << DEPTH_BITS, Math.imul(rate, depth)) ^ rate) >>> 31;
}

/** The base-2 logarithm of 1 <= value < 2^24, with straight lines between the powers of two. */
export function logOf(value: number): number {
  const zeros = Math.clz32(value);
  return ((30 - zeros) << LOG_BITS) + ((value << zeros) >>> (31 - LOG_BITS));
}

/** Angles are Q20 turns, worked out with this many bits. */
const TURN_BITS = 18;

/** `sqrt(1 + tangent^2)` for a tangent from -1 to 1, both in Q15, by a cubic that is right to 1 part in 5000. */
export function secantOf(tangent: number): number {
  const square = Math.imul(tangent, tangent) >> SECANT_BITS;
  const inner = 3624 - (Math.imul(square, 868) >> SECANT_BITS);
  const outer = 16328 - (Math.imul(square, inner) >> SECANT_BITS);
  return (1 << SECANT_BITS) + (Math.imul(square, outer) >> SECANT_BITS);
}

/** The smaller of two sizes over the larger, in Q15. */
function ratioOf(a: number, b: number): number {
  return divide(Math.min(a, b), Math.max(a, b, 1), SECANT_BITS);
}

export function lengthOf(x: number, y: number): number {
  const tangent = ratioOf(Math.abs(x), Math.abs(y));
  return mulShift(Math.max(Math.abs(x), Math.abs(y)), secantOf(tangent), SECANT_BITS);
}

/** `atan2` as a Q20 fraction of a turn, by a polynomial that is right to 0.01 degrees. */
export function angleOf(y: number, x: number): number {
  const tangent = ratioOf(Math.abs(x), Math.abs(y));
  const square = Math.imul(tangent, tangent) >> SECANT_BITS;
  const inner = 6103 - (Math.imul(square, 1627) >> SECANT_BITS);
  const outer = 13400 - (Math.imul(square, inner) >> SECANT_BITS);
  const octant = Math.imul(tangent, 41689 - (Math.imul(square, outer) >> SECANT_BITS)) >> SECANT_BITS;
  const quadrant = Math.abs(y) > Math.abs(x) ? (1 << (TURN_BITS - 2)) - octant : octant;
  const half = x < 0 ? (1 << (TURN_BITS - 1)) - quadrant : quadrant;
  return ((y < 0 ? -half : half) << (UNIT_BITS - TURN_BITS)) & FRACTION_MASK;
}
