// A seeded landscape: lakes, hills and crags, with woods, ruins and towers scattered over them.

import { fractal, hash, lerp } from '../../assets/textures/noise.ts';
import { HAZE } from '../../assets/textures/sky.ts';
import type { LevelJson } from '../../formats/level-json.ts';
import type { CellJson } from '../../formats/level-schema.ts';
import { clamp } from '../../level/scalar.ts';
import { banded, indoors, outdoors } from './cells.ts';
import { prop, sentry, together, type Furniture } from './furniture.ts';

const SIDE = 512;
const SEED = 7;
/** The ground rises in terraces, this many to a unit. Terrace 0 is water. */
const TERRACES_PER_UNIT = 8;
const TERRACES = 128;
/** The most that neighbours differ by, in terraces, so that every slope can be walked up. */
const MAX_RISE = 2;
/** Noise is sampled this many cells apart. */
const STRIDE = 4;
/** Each square of this many cells holds at most one landmark. */
const PLOT = 16;
/** Tree tops and lintels reach this far above the ground. */
const EAVES = 3;

function ground(z: number): CellJson {
  const floor = z === 0 ? 'ripples' : z < 0.3 ? 'sand' : z < 8 ? 'grass' : 'rock';
  return outdoors(floor, floor === 'grass' ? 'hedge' : floor, z, z + EAVES);
}

/** What a symbol of a landmark makes of a cell whose ground is at `z`. */
const PARTS: Readonly<Record<string, (z: number) => CellJson>> = {
  ' ': ground,
  '.': (z) => outdoors('cobble', 'stone', z, z + EAVES),
  '~': (z) => outdoors('ripples', 'stone', z - 0.125, z + EAVES),
  '*': (z) => ({ floor: 'grass', ceiling: 'hedge', floorHeight: z, ceilingHeight: z + 1.5 }),
  '!': (z) => banded('bark', 'hedge', z + 1.5),
  y: (z) => ({ wall: 'hedge', height: z + 2 }),
  m: (z) => ({ wall: 'moss', height: z + 0.375 }),
  M: (z) => ({ wall: 'moss', height: z + 1.25 }),
  a: (z) => indoors('cobble', 'stone', 'stone', z, z + 2),
  S: (z) => ({ wall: 'stone', height: z + 3 }),
  C: (z) => ({ wall: 'column', top: 'plaster', height: z + 2 }),
  T: (z) => ({ wall: 'sandstone', height: z + 7.5 }),
  L: (z) => ({ wall: 'lattice', top: 'sandstone', height: z + 7 }),
  R: (z) => ({ wall: 'roof', height: z + 9 }),
};

/** What stands in the middle of a cell. The cell itself is paved. */
const PROPS: Readonly<Record<string, (x: number, y: number) => Furniture>> = {
  g: (x, y) => sentry(x, y, 90),
  b: (x, y) => prop('brazier', x, y, 0.85, { glow: true }),
  v: (x, y) => prop('vase', x, y, 0.5),
  o: (x, y) => prop('portal', x, y, 1.5, { glow: true }),
};

const GROVE = ['***    y', '*!*     ', '***     ', '     ***', ' y   *!*', '     ***'];
const LANDMARKS = [
  ['mM.SaS.m', 'Mb...g.M', '..TLT..m', 'm.LRL...', 'M.TLT..M', 'm..g..bS', 'Mm..mMSS'],
  ['SMm SaS', 'Mv....m', 'm.~~~. ', ' .~~~.m', 'S.....M', 'a....vS', 'SMm mMS'],
  ['C.C.m.C', '.......', 'C..o..C', '.......', 'm.C.C.C'],
];

function shapeTerrain(): Uint8Array {
  const samples = SIDE / STRIDE + 1;
  const coarse = new Float64Array(samples * samples).map((_, i) => {
    const lift = 0.17 + fractal(i % samples, Math.floor(i / samples), 16, SEED, samples - 1);
    return lift * (60 + 340 * Math.max(0, lift));
  });
  const terrain = new Uint8Array(SIDE * SIDE);
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++) {
      const at = Math.floor(y / STRIDE) * samples + Math.floor(x / STRIDE);
      const across = (x % STRIDE) / STRIDE;
      const upper = lerp(coarse[at], coarse[at + 1], across);
      const lower = lerp(coarse[at + samples], coarse[at + samples + 1], across);
      terrain[y * SIDE + x] = clamp(lerp(upper, lower, (y % STRIDE) / STRIDE), 0, TERRACES - 1);
    }
  return terrain;
}

/** Lowers the ground until no step is above `MAX_RISE`. Reversing the array turns the map half round. */
function erode(terrain: Uint8Array): void {
  for (let pass = 0; pass < 2; pass++, terrain.reverse())
    for (let at = 0; at < terrain.length; at++) {
      if (at % SIDE > 0) terrain[at] = Math.min(terrain[at], terrain[at - 1] + MAX_RISE);
      if (at >= SIDE) terrain[at] = Math.min(terrain[at], terrain[at - SIDE] + MAX_RISE);
    }
}

/**
 * Scatters landmarks on dry land, levels the ground under them, adds what stands in them to `props`, and gives
 * each cell's index in `PARTS`.
 */
function placeLandmarks(terrain: Uint8Array, props: Furniture[]): Uint8Array {
  const symbols = Object.keys(PARTS);
  const parts = new Uint8Array(terrain.length);
  for (let north = 0; north < SIDE; north += PLOT)
    for (let west = 0; west < SIDE; west += PLOT) {
      const random = (salt: number, range: number): number =>
        Math.floor(hash(west, north, SEED + salt) * range);
      const pick = random(0, 24);
      const plan = LANDMARKS[pick] ?? (pick < 13 ? GROVE : []);
      const corner = (north + 1 + random(1, PLOT / 2)) * SIDE + west + 1 + random(2, PLOT / 2);
      const cells = plan.flatMap((row, y) =>
        Array.from(row, (symbol, x) => ({ at: corner + y * SIDE + x, symbol })),
      );
      const base = Math.min(...cells.map(({ at }) => terrain[at]));
      if (base < 3 || (plan === GROVE && base > 44)) continue;
      for (const { at, symbol } of cells) {
        if (plan !== GROVE) terrain[at] = base;
        parts[at] = symbols.indexOf(symbol in PROPS ? '.' : symbol);
        if (symbol in PROPS) props.push(PROPS[symbol]((at % SIDE) + 0.5, Math.floor(at / SIDE) + 0.5));
      }
    }
  return parts;
}

export function highlands(): LevelJson {
  const terrain = shapeTerrain();
  erode(terrain);
  const props: Furniture[] = [];
  const parts = placeLandmarks(terrain, props);
  erode(terrain);

  const makers = Object.values(PARTS);
  const legend: Record<number, CellJson> = {};
  const map = Array.from({ length: SIDE }, (_, y) => {
    const row = new Array<number>(SIDE);
    for (let x = 0, at = y * SIDE; x < SIDE; x++, at++) {
      row[x] = parts[at] * TERRACES + terrain[at];
      legend[row[x]] ??= makers[parts[at]](terrain[at] / TERRACES_PER_UNIT);
    }
    return row;
  });
  return {
    name: 'The highlands',
    map,
    legend,
    start: { x: 283.5, y: 188.5, angle: 218 },
    fog: { color: HAZE, distance: 260 },
    shading: 0.45,
    ...together(...props, sentry(280.7, 185, 70), prop('barrel', 281.3, 184.9, 0.45)),
  };
}
