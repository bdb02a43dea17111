import fc from 'fast-check';
import { createState } from '../../src/game/world.ts';
import { noThings } from '../../src/level/level.ts';
import { createSimulation } from '../../src/game/runtime/simulation.ts';
import { stepPlayer, TICK } from '../../src/game/physics/player.ts';

export const wall = (height?) => ({
  kind: 'wall',
  ...Object.fromEntries(['north', 'south', 'east', 'west', 'top'].map((face) => [face, '#888888'])),
  height,
});
export const room = (floorHeight = 0, ceilingHeight = 2, ceiling = '#222222') => ({
  kind: 'open',
  floor: '#444444',
  ceiling,
  floorHeight,
  ceilingHeight,
});

/** `#` is a wall and `.` a room two units high, unless `legend` says otherwise. */
export function levelOf(rows, legend = {}, start = { x: 0.5, y: 0.5, angle: 0 }) {
  const types = { '#': wall(), '.': room(), ...legend };
  const keys = Object.keys(types);
  return {
    width: rows[0].length,
    height: rows.length,
    cells: Uint16Array.from(rows.join(''), (key) => keys.indexOf(key)),
    cellTypes: Object.values(types),
    images: new Map(),
    ...noThings(),
    start,
    warnings: [],
  };
}

export const STILL = { forward: 0, right: 0, angle: 0, run: false, jump: false, crouch: false };

/** Runs ticks, and returns the player's state after each. */
export function walk(level, player, seconds, intent) {
  return Array.from({ length: Math.round(seconds / TICK) }, () => {
    stepPlayer(level, player, { ...STILL, ...intent });
    return { ...player };
  });
}

const steps = (min, max) => fc.integer({ min, max }).map((count) => count / 64);
const anyType = fc.oneof(
  { arbitrary: fc.option(steps(0, 96), { nil: undefined, freq: 2 }).map(wall), weight: 1 },
  {
    arbitrary: fc
      .tuple(steps(-20, 44), steps(0, 128), fc.constantFrom('#222222', 'sky'))
      .map(([floor, headRoom, ceiling]) => room(floor, floor + headRoom, ceiling)),
    weight: 4,
  },
);

/** Small open maps of steps, pits, crawlways, low walls and roofs. */
export const anyLevel = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([width, height]) =>
    fc.tuple(
      fc.array(fc.string({ unit: fc.constantFrom(...'.abcde'), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
      fc.record({ a: anyType, b: anyType, c: anyType, d: anyType, e: anyType }),
    ),
  )
  .map(([rows, legend]) => levelOf(rows, legend));

export const anyIntent = fc.record({
  forward: fc.constantFrom(1, 1, 0, -1),
  right: fc.constantFrom(0, 1, -1),
  angle: fc.oneof(
    fc.integer({ min: 0, max: 7 }).map((eighths) => eighths * 45),
    fc.integer({ min: 0, max: 35999 }).map((hundredths) => hundredths / 100),
  ),
  run: fc.boolean(),
  jump: fc.boolean(),
  crouch: fc.boolean(),
});

export const simulate = (level, start = level.start) =>
  createSimulation(createState({ ...level, start: { angle: 0, ...start } }, {}));
