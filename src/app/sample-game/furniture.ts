// What stands in the fort, room by room. A sprite with a `name` becomes an actor of that kind.
// Fire marks the guarded way, and moonlight the dark one. Lights cost by the pixel, so each is kept short.

import type { LevelJson, Light, Sprite } from '../../index.ts';
import { TERRACE, TOWER } from './map.ts';

type Furniture = Required<Pick<LevelJson, 'sprites' | 'lights' | 'decals'>>;
type Piece = Partial<Furniture>;

const FIRE = '#ff9440';
const LAMP = '#ffb860';
const MOON = '#5078d0';
export const MAGIC = '#40e0e0';

const together = (...pieces: Piece[]): Furniture => ({
  sprites: pieces.flatMap(({ sprites = [] }) => sprites),
  lights: pieces.flatMap(({ lights = [] }) => lights),
  decals: pieces.flatMap(({ decals = [] }) => decals),
});
const prop = (texture: string, x: number, y: number, size: number, rest?: Partial<Sprite>): Piece => ({
  sprites: [{ texture, x, y, size, ...rest }],
});
const glow = (color: string, x: number, y: number, radius: number, rest?: Partial<Light>): Piece => ({
  lights: [{ color, x, y, radius, ...rest }],
});
const item = (name: string, x: number, y: number): Piece => prop(name, x, y, 0.35, { name, glow: true });
const barrel = (x: number, y: number): Piece => prop('barrel', x, y, 0.55, { name: 'barrel' });

/** Its place puts each fire out of step with the others. */
const brazier = (x: number, y: number, radius: number, intensity = 1.6): Piece =>
  together(
    prop('brazier', x, y, 0.85, { name: 'brazier', glow: true, since: (x + y) / 7 }),
    glow(FIRE, x, y, radius, { intensity, flicker: 0.25 }),
  );
const torch = (x: number, y: number, z: number, radius: number): Piece =>
  together(
    prop('torch', x, y, 0.45, { z: z - 0.3, glow: true, since: (x + y) / 7 }),
    glow(FIRE, x, y, radius, { z, intensity: 1.6, flicker: 0.35 }),
  );
const lamp = (x: number, y: number, ceiling: number, radius: number): Piece =>
  together(
    prop('lamp', x, y, 0.45, { z: ceiling - 0.45, glow: true }),
    glow(LAMP, x, y, radius, { z: ceiling - 0.4, intensity: 1.5 }),
  );
/** A lamp that stands on a post at the edge of the jetty. */
const lantern = (x: number, y: number): Piece =>
  together(
    prop('barrel', x, y, 0.35),
    prop('lamp', x, y, 0.3, { z: 0.33, glow: true }),
    glow(LAMP, x, y, 3.5, { intensity: 1.4, flicker: 0.1 }),
  );
const key = (metal: string, color: string, x: number, y: number, z: number): Piece =>
  together(
    prop(`key-${metal}`, x, y, 0.55, { z, glow: true, name: `key:${metal}` }),
    glow(color, x, y, 3.5, { z: z + 0.4, intensity: 1.5 }),
  );

// prettier-ignore
const harbour = (): Piece => together(
  lantern(20.15, 43.5), lantern(21.85, 40.5),
  brazier(19.3, 37.6, 4.6, 1.1), brazier(22.5, 37.6, 4.6, 1.1), glow(MOON, 20.5, 42, 13, { z: 4, intensity: 0.7 }),
  torch(27, 36.12, 1.1, 4.5), torch(14.5, 36.12, 1.1, 4.5),
  glow(MAGIC, 6.5, 36.2, 4, { z: 0.2, flicker: 0.15 }),
  barrel(24.5, 36.4), barrel(25.2, 36.5), item('gem', 29.6, 36.5),
  // The tower is seen from everywhere out of doors.
  prop('halo', 20.5, 4.2, 9, { z: TOWER - 4, glow: true }),
  glow(MAGIC, 20.5, 7, 10, { z: TOWER - 1, intensity: 1.6 }),
);

// prettier-ignore
const yard = (): Piece => together(
  brazier(18.6, 23.2, 5.2, 1.2), brazier(22.4, 23.2, 5.2, 1.2), brazier(21.6, 31.4, 5),
  torch(14.9, 22.12, 3.2, 3.5), torch(26.1, 22.12, 3.2, 3.5), glow(MOON, 20.5, 28, 10, { z: 4, intensity: 0.6 }),
  glow(MAGIC, 20.5, 28.5, 3.5, { z: 0.3 }),
  key('silver', '#a8c8ff', 15.1, 23.1, 1.15),
  torch(28.88, 30.6, 0.85, 3), torch(12.12, 27.4, 0.85, 2.5),
  item('health', 26.5, 22.6), item('gem', 12.5, 34.5), item('ammo', 28.5, 25.5),
  barrel(24.5, 34.5), barrel(16.5, 34.5),
);

// prettier-ignore
const westWing = (): Piece => together(
  // The cistern, which is left dark for the player's torch
  glow('#40e090', 6, 32, 2.5, { z: 0.1, intensity: 0.6, flicker: 0.2 }),
  item('gem', 9.5, 29.5), item('ammo', 2.5, 33.5),
  // The store
  lamp(8.5, 25.5, 1.5, 5), lamp(9.5, 22.6, 1.5, 3), glow(MOON, 3.5, 25.5, 4, { z: 1.2 }),
  barrel(5.5, 27.5), barrel(10.5, 23.5), item('health', 5.5, 22.5), item('ammo', 6.5, 25.5),
  // The barracks, and the room behind its banner
  brazier(6.5, 17.6, 5.5), glow(MOON, 2.8, 17.5, 5, { z: 1, intensity: 1.8 }), lamp(9.5, 14.5, 1.5, 4), torch(4.6, 13.12, 0.9, 3),
  prop('vase', 4.5, 16.5, 0.3), prop('vase', 8.3, 16.5, 0.3),
  item('health', 10.5, 17.5), item('gem', 2.5, 14.5), item('ammo', 2.5, 20.5),
  { decals: [{ texture: 'crack', face: 'south', x: 6.3, y: 13, z: 0.5, size: 0.8 }] },
  lamp(4.5, 9.5, 1.5, 4),
  item('gem', 3.5, 8.5), item('gem', 4.5, 8.5), item('gem', 6.5, 8.5), item('ammo', 3.5, 10.5), item('health', 6.5, 9.5),
  torch(13.88, 16.5, 1, 4),
);

// prettier-ignore
const eastWing = (): Piece => together(
  // The garden
  brazier(33.5, 30.4, 5), torch(34.6, 26.12, 0.9, 4), torch(36.4, 26.12, 0.9, 3),
  glow(MOON, 38.5, 31.5, 6, { z: 1.8 }), prop('plant', 35.5, 30.5, 0.8),
  item('gem', 39.5, 34.5), item('health', 30.5, 26.5),
  // The library
  lamp(35.5, 23, 1.5, 4.5), lamp(35.5, 19, 1.5, 4.5), glow(MOON, 30.8, 21.5, 4, { z: 1.2 }),
  item('ammo', 39.5, 21.5), item('gem', 30.5, 18.5), item('health', 39.5, 18.5),
  torch(35.12, 17.6, 0.9, 2),
  // The chapel
  brazier(33.5, 7.4, 6, 1.1), brazier(37.5, 7.4, 6, 1.1),
  key('gold', '#ffd060', 35.5, 6.8, 0.45),
  glow('#e04880', 39.2, 11.5, 5, { z: 1.5 }), glow('#4890ff', 31.8, 11.5, 5, { z: 1.5 }),
  torch(31.12, 13.7, 0.9, 3), item('gem', 39.5, 6.5), item('ammo', 31.5, 6.5),
  torch(27.12, 16.5, 1, 4),
);

// prettier-ignore
const keep = (): Piece => together(
  // The hall
  brazier(17.6, 13.8, 5, 1.2), brazier(23.4, 13.8, 5, 1.2), lamp(20.5, 18, 2.5, 5.5),
  prop('plant', 15.5, 20.5, 0.8), prop('plant', 25.5, 20.5, 0.8),
  item('health', 15.5, 13.5), item('health', 25.5, 13.5), item('ammo', 15.5, 16.5), item('gem', 25.5, 16.5),
  glow(MAGIC, 20.5, 11.6, 3, { z: 1, intensity: 1.5 }),
  { decals: [19.5, 21.5].map((x) => ({ texture: 'sign', face: 'south', x, y: 13, z: 0.7, size: 0.4 })) },
  // The terrace
  brazier(17.6, 4.5, 5.5, 1.3), brazier(23.4, 4.5, 5.5, 1.3), glow(MOON, 20.5, 8, 10, { z: TERRACE + 2 }),
  item('health', 17.5, 9.5), item('health', 23.5, 9.5), item('ammo', 13.5, 6.5), item('ammo', 27.5, 6.5),
);

export const furniture = (): Furniture => together(harbour(), yard(), westWing(), eastWing(), keep());
