// What stands in the palace, room by room. Each light reaches no further than it must: they cost by the pixel.

import {
  LAMPLIGHT,
  brazier,
  decal,
  glow,
  lamp,
  octagon,
  prop,
  screen,
  sentry,
  together,
  torch,
  type Furniture,
} from './furniture.ts';

/** The court is the same on either side of this line. */
const AXIS = 20.5;
const WATERLIGHT = '#40e0e0';

/** One half of the court: `side` is -1 for the west and 1 for the east. */
function halfCourt(side: number): Furniture {
  const x = (out: number): number => AXIS + side * out;
  const pillar = (y: number): Furniture =>
    together(screen('column', octagon(x(3.3), y, 0.13), 1), prop('plant', x(3.3), y, 0.5, { z: 0.98 }));
  return together(
    brazier(x(7.6), 16.6, 7.5, 1.4),
    brazier(x(2.9), 16.7, 4.8, 1.2),
    brazier(x(2.9), 20.7, 4.4, 1.2, 0.8),
    brazier(x(4.6), 25.6, 9.5, 1.45, 0.85),
    lamp(x(4), 13.5, 3, 3, 1.2),
    lamp(x(8), 20, 1.5, 3.5, 1),
    lamp(x(8), 31.5, 1.5, 3.5, 1),
    ...[22.6, 25, 27.4].map(pillar),
    sentry(x(1.1), 16.2, 90),
    prop('vase', x(5.5), 28.5, 0.55),
    prop('plant', x(5.9), 36.4, 0.8),
    screen(
      'fence',
      [
        [x(2.6), 17.95],
        [x(6.4), 17.95],
      ],
      2,
    ),
    torch(x(1.5), 36.85, 1.7, 4.5),
  );
}

// prettier-ignore
const hall = (): Furniture => together(
  brazier(18.5, 3.5, 6, 1.2),
  brazier(22.5, 3.5, 6, 1.2),
  lamp(20.5, 10.5, 4, 6, 1),
  screen('fence', octagon(20.5, 6.5, 0.9), 2),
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
  screen('fence', octagon(35.5, 21.5, 1.1).slice(0, 4), 1),
  screen('fence', octagon(35.5, 21.5, 1.1).slice(4, 8), 1),
  glow(WATERLIGHT, 35.5, 21.5, 4.5, { z: 0.4 }),
  brazier(35.5, 17.5, 6),
  brazier(34, 24.5, 5.5),
  torch(30.14, 20.4, 0.8, 4),
  brazier(39.3, 6.7, 5),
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
    glow(WATERLIGHT, AXIS, 26, 6, { z: -0.02, intensity: 1.5, flicker: 0.1 }),
    glow(LAMPLIGHT, AXIS, 13.4, 4, { z: 1.8 }),
    sentry(22.3, 28, 125),
    hall(),
    treasury(),
    westWing(),
    eastWing(),
  );
