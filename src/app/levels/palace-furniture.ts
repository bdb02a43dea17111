// What stands in the palace, room by room. Each light reaches no further than it must: they cost by the pixel.

import {
  brazier,
  decal,
  fire,
  glow,
  lamp,
  octagon,
  prop,
  screen,
  sentry,
  square,
  together,
  torch,
  type Furniture,
} from './furniture.ts';

/** The court is the same on either side of this line. */
const AXIS = 20.5;
/** The height of the tower's top. */
export const TOWER = 8.25;
const WATERLIGHT = '#40e0e0';

/** One half of the court: `side` is -1 for the west and 1 for the east. */
function halfCourt(side: number): Furniture {
  const x = (out: number): number => AXIS + side * out;
  const pillar = (out: number, y: number): Furniture =>
    together(screen('column', octagon(x(out), y, 0.13), 1), prop('plant', x(out), y, 0.5, { z: 0.98 }));
  return together(
    // In the sun, their own light would not show.
    fire(x(2.9), 16.7),
    fire(x(4), 21.4),
    fire(x(4), 26.5, 2),
    prop('lamp', x(4), 13.5, 0.45, { z: 2.55, glow: true }),
    lamp(x(8), 31.5, 1.5, 3.5, 1),
    ...[28.6, 31, 33.4].map((y) => pillar(5.8, y)),
    // The kiosk's corners
    ...[3.5, 4.5].flatMap((out) => [26, 27].map((y) => screen('glaze', square(x(out), y, 0.07), 2))),
    sentry(x(1.1), 16.2, 90),
    prop('plant', x(5.9), 36.4, 0.8),
    screen(
      'fence',
      [
        [x(2.6), 17.95],
        [x(6.4), 17.95],
      ],
      2,
    ),
    torch(x(1.5), 36.85, 1.1, 3.5),
  );
}

// prettier-ignore
const hall = (): Furniture => together(
  brazier(18.5, 3.5, 6, 1.2),
  brazier(22.5, 3.5, 6, 1.2),
  lamp(20.5, 10.5, 4, 6, 1),
  screen('frieze', octagon(20.5, 6.5, 0.9), 1.25),
  prop('gem', 20.5, 6.5, 0.5, { z: 1.45, glow: true, opacity: 0.8 }),
  glow(WATERLIGHT, 20.5, 6.5, 9, { z: 5 }),
  screen('pane', [[23, 9.6], [23.8, 9], [24.7, 9.4]], 2),
  screen('pane-red', [[23, 8.6], [23.8, 8], [24.7, 8.4]], 2),
  screen('pane-red', [[18, 9.6], [17.2, 9], [16.3, 9.4]], 2),
  screen('pane', [[18, 8.6], [17.2, 8], [16.3, 8.4]], 2),
  sentry(25.4, 3.7, 150),
  torch(25.14, 2.5, 1.9, 3),
  torch(25.86, 8.1, 1.8, 4.5),
  torch(15.14, 8.1, 1.8, 4.5),
  decal('sign', 'south', 17.5, 1, 1.6, 0.35),
  prop('key-gold', 15.6, 1.7, 0.4, { z: 2.4, glow: true, name: 'key:gold' }),
  glow('#ffd060', 15.6, 1.7, 3, { intensity: 1.5 }),
);

// prettier-ignore
const beyondTheKiosks = (): Furniture => together(
  ...[16.5, 20.5, 24.5].map((x) => lamp(x, 40.5, 2, 4.5)),
  ...[17.5, 23.5].flatMap((x) => [prop('plant', x, 39.3, 0.7), prop('vase', x, 41.7, 0.55)]),
  sentry(20.5, 39.3, 90),
  screen('fence', [[32, 41], [32, 38], [37, 38], [37, 41]], TOWER + 0.75),
);

// prettier-ignore
const treasury = (): Furniture => together(
  lamp(29.5, 2.5, 2, 4),
  prop('portal', 36, 2.5, 0.95, { glow: true }),
  glow(WATERLIGHT, 35, 2.5, 4, { flicker: 0.2 }),
  ...[30.5, 32.5].flatMap((x) => [prop('gem', x, 1.5, 0.25, { glow: true }), prop('vase', x, 3.5, 0.5)]),
);

// prettier-ignore
const westWing = (): Furniture => together(
  // The crypt and the vault
  glow('#40e090', 5, 6.5, 6, { intensity: 1.5, flicker: 0.2 }),
  torch(12.5, 6.12, 1.2, 3.5),
  torch(1.12, 6.5, 0.7, 4),
  decal('crack', 'south', 4.4, 3, 0.6, 0.8),
  torch(4.14, 11.5, 0.7, 3),
  lamp(4.5, 14.5, 1, 4.5),
  prop('barrel', 7.5, 13.5, 0.45),
  prop('ammo', 6.5, 14.5, 0.2),
  // The library and the bath
  lamp(5.5, 22.5, 1.5, 6.5),
  lamp(9.5, 24.5, 1.5, 3.5),
  prop('vase', 4, 23.5, 0.35),
  glow(WATERLIGHT, 7.5, 31.5, 4.5, { z: 0.3, intensity: 1.4 }),
  torch(4.12, 31.5, 0.8, 3),
  prop('plant', 4.5, 33.5, 0.7),
  decal('crack', 'east', 12, 28.6, 0.8, 0.9),
  decal('moss-patch', 'east', 12, 25.3, 0.3, 0.8),
);

// prettier-ignore
const eastWing = (): Furniture => together(
  // The garden and the lookout
  fire(35.5, 17.5),
  fire(34, 24.5),
  torch(30.14, 20.4, 0.8, 4),
  fire(39.3, 6.7),
  torch(30.5, 6.12, 1.7, 4),
  sentry(36.5, 8.4, 90),
  // The guardroom, and the room behind its panel
  brazier(34.5, 31.3, 6),
  sentry(31.5, 29.6, 60),
  prop('barrel', 37.5, 29.4, 0.45),
  prop('barrel', 31.5, 33.5, 0.45),
  decal('crack', 'north', 33.5, 34, 0.6, 0.8),
  lamp(33, 36, 1.25, 4),
  prop('gem', 32.5, 36.4, 0.25, { glow: true }),
  prop('health', 36.4, 36.4, 0.3),
);

export const palaceFurniture = (): Furniture =>
  together(
    halfCourt(-1),
    halfCourt(1),
    sentry(25.4, 27.5, 115),
    beyondTheKiosks(),
    hall(),
    treasury(),
    westWing(),
    eastWing(),
  );
