// Fixed-point arithmetic. A double holds a product of 53 bits exactly, where the shader must split it.
// `Math.imul` and `wrapAdd` work in 32 bits as GLSL does, and keep engines from using floats.

import { DEPTH_BITS, FRACTION_MASK, LOG_BITS, NEVER } from './constants.ts';

/** Whole units that make any position positive, so that dropping its fraction rounds it down. */
const POSITIVE = 2 ** 33;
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
