// Shorthands for what stands in the built-in levels. A fire or a lamp is a sprite together with its light.

import type { LevelJson } from '../../formats/level-json.ts';
import type { Color, Light, Point, Side, Sprite, TextureName } from '../../level/level.ts';

export type Furniture = Pick<LevelJson, 'sprites' | 'lights' | 'segments' | 'decals'>;

const FIRELIGHT = '#ff9440';
const LAMPLIGHT = '#ffb860';

export const together = (...pieces: Furniture[]): Furniture => ({
  sprites: pieces.flatMap(({ sprites = [] }) => sprites),
  lights: pieces.flatMap(({ lights = [] }) => lights),
  segments: pieces.flatMap(({ segments = [] }) => segments),
  decals: pieces.flatMap(({ decals = [] }) => decals),
});

export const prop = (
  texture: TextureName,
  x: number,
  y: number,
  size: number,
  rest?: Partial<Sprite>,
): Furniture => ({
  sprites: [{ texture, x, y, size, ...rest }],
});

export const sentry = (x: number, y: number, angle: number): Furniture =>
  prop('guard', x, y, 0.85, { angle });

export const glow = (
  color: Color,
  x: number,
  y: number,
  radius: number,
  rest?: Partial<Light>,
): Furniture => ({
  lights: [{ color, x, y, radius, ...rest }],
});

/** Its place puts each fire out of step with the others. */
const burning = (x: number, y: number): Partial<Sprite> => ({ glow: true, since: (x + y) / 7 });

/** A brazier that gives no light. */
export const fire = (x: number, y: number, z?: number): Furniture =>
  prop('brazier', x, y, 0.85, { z, ...burning(x, y) });

export const brazier = (x: number, y: number, radius: number, intensity = 1.5): Furniture =>
  together(fire(x, y), glow(FIRELIGHT, x, y, radius, { intensity, flicker: 0.25 }));

export const torch = (x: number, y: number, z: number, radius: number): Furniture =>
  together(
    prop('torch', x, y, 0.45, { z: z - 0.3, ...burning(x, y) }),
    glow(FIRELIGHT, x, y, radius, { z, intensity: 1.5, flicker: 0.35 }),
  );

/** Hangs from a ceiling at `top`. */
export const lamp = (x: number, y: number, top: number, radius: number, intensity = 1.4): Furniture =>
  together(
    prop('lamp', x, y, 0.45, { z: top - 0.45, glow: true }),
    glow(LAMPLIGHT, x, y, radius, { z: top - 0.4, intensity }),
  );

/** Thin walls from each point to the next. */
export const screen = (wall: TextureName, points: Point[], top?: number): Furniture => ({
  segments: points.slice(1).map((to, i) => ({ from: points[i], to, wall, top })),
});

/** The corners of an octagon, and the first again. */
export function octagon(x: number, y: number, radius: number): Point[] {
  const offsets = [1, 0.414, -0.414, -1, -1, -0.414, 0.414, 1];
  return Array.from({ length: 9 }, (_, i) => [
    x + radius * offsets[i % 8],
    y + radius * offsets[(i + 6) % 8],
  ]);
}

/** The same for a square. */
export const square = (x: number, y: number, radius: number): Point[] =>
  [0, 1, 2, 3, 0].map((i) => [x + (i % 3 ? radius : -radius), y + (i < 2 ? -radius : radius)]);

export const decal = (
  texture: TextureName,
  face: Side,
  x: number,
  y: number,
  z: number,
  size: number,
): Furniture => ({
  decals: [{ texture, face, x, y, z, size }],
});
