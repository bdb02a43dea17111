// The kinds of actor in the fort, and where its guards stand or walk.

import { exit, guard, pickup, type Point, type Rules, type World } from '../../index.ts';

import { summaryOf } from './score.ts';

export const kinds: Rules['kinds'] = {
  guard: guard({ damage: 9, drops: 'shells' }),
  captain: guard({
    texture: 'captain',
    size: 1.1,
    health: 140,
    speed: 2.2,
    damage: 14,
    range: 10,
    drops: 'moonstone',
  }),
  shells: pickup('ammo', { amount: 2, size: 0.22 }),
  gem: pickup('gem', { texture: 'ruby' }),
  moonstone: pickup('moonstone', { texture: 'halo', size: 0.8, glow: true, sound: 'secret' }),
  exit: exit({
    size: 1.5,
    touch(portal, world) {
      // From within, it would fill the view.
      world.remove(portal);
      world.win(summaryOf(world));
    },
  }),
  brazier: {
    ...{ texture: 'brazier', poses: ['brazier-out'], solid: true, radius: 0.15 },
    use(brazier, world) {
      const light = world.level.lights.findIndex(({ x, y }) => x === brazier.x && y === brazier.y);
      if (light < 0) return;
      world.level.lights.splice(light, 1);
      brazier.glow = false;
      world.pose(brazier, 'brazier-out');
      world.sound('empty', brazier);
    },
  },
};

/** A guard with one point keeps that post. One with more walks from each to the next. */
// prettier-ignore
const POSTS: [angle: number, ...patrol: Point[]][] = [
  // The first looks away from the jetty, to be practised on.
  [270, [21.3, 38.4]],
  // The yard
  [90, [20.5, 23.8]],
  [0, [18.5, 25.5], [22.5, 25.5], [22.5, 30.5], [18.5, 30.5]],
  // The store and the barracks
  [180, [9.5, 25.5], [9.5, 22.5], [6.5, 22.5]],
  [180, [7.5, 17.6]],
  [90, [4.5, 15.3]],
  [0, [3.5, 14.5], [9.5, 14.5]],
  // The garden and the library
  [0, [34.5, 27.5], [36.5, 27.5], [36.5, 32.5], [34.5, 31.5]],
  [90, [36.5, 26.6]],
  [0, [31.5, 21.5], [38.5, 21.5]],
  [270, [34.4, 18.6]],
  // The chapel
  [270, [34.7, 8.8]],
  [90, [38.5, 9.5], [38.5, 14.5]],
  // The hall and the terrace
  [90, [19.4, 14.8]],
  [90, [21.6, 14.8]],
  [0, [16.5, 16.5], [24.5, 16.5]],
  [270, [14.5, 4.5], [14.5, 1.5]],
];

export function postGuards(world: World): void {
  for (const [angle, ...patrol] of POSTS)
    world.spawn('guard', { x: patrol[0][0], y: patrol[0][1], angle, data: { patrol } });
  world.spawn('captain', { x: 20.5, y: 5.2, angle: 270 });
}
