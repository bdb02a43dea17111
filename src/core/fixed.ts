// Fixed-point arithmetic. `Math.imul` and `wrapAdd` work in 32 bits as GLSL does, and keep engines from using floats.

import { DEPTH_BITS, FRACTION_MASK, LOG_BITS } from './constants.ts';

const SPLIT_BITS = 15;
const SPLIT_MASK = (1 << SPLIT_BITS) - 1;

/** Whole units that make any position positive, so that dropping its fraction rounds it down. */
const POSITIVE = 2 ** 33;
const PER_DEPTH = 2 ** -DEPTH_BITS;

export function wrapAdd(a: number, b: number): number {
  return (a + b) | 0;
}

/** `floor(a * b / 2^shift)`, exactly, for |a| < 2^29, 0 <= b < 2^30 and a shift from 15 to 30. */
export function mulShift(a: number, b: number, shift: number): number {
  const aHigh = a >> SPLIT_BITS;
  const aLow = a & SPLIT_MASK;
  const bHigh = b >> SPLIT_BITS;
  const bLow = b & SPLIT_MASK;
  const middle = wrapAdd(
    Math.imul(aHigh, bLow),
    Math.imul(aLow, bHigh) + (Math.imul(aLow, bLow) >> SPLIT_BITS),
  );
  return wrapAdd(Math.imul(aHigh, bHigh) << (2 * SPLIT_BITS - shift), middle >> (shift - SPLIT_BITS));
}

/**
 * One coordinate of the point at a depth along a ray. Everything else in the core agrees with it exactly. The
 * shader needs `mulShift` for it, but a double holds the whole product, and is faster.
 */
export function positionAt(origin: number, rate: number, depth: number): number {
  return origin + (Math.floor(rate * (depth * PER_DEPTH)) | 0);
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
