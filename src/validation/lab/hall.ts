import { buildLevel } from '../../formats/level-json.ts';
import type { Level } from '../../level/level.ts';

/** The lab's own level. Neither its map nor its textures are symmetrical, so that no mistake can hide. */
export const buildHall = (): Level =>
  buildLevel({
    name: 'The hall',
    map: [
      'SSSSSBBBSSSS',
      'S..........S',
      'S..P....P..M',
      'S..........M',
      'L...,,,....S',
      'L...,,,..WWS',
      'L...,,,..W.S',
      'S..P.......S',
      'S.......P..B',
      'SWW........B',
      'S....M.....S',
      'SSSMMMSSLLSS',
    ],
    legend: {
      '.': { floor: 'paving', ceiling: 'planks' },
      ',': { floor: 'grass', ceiling: 'beams' },
      S: { wall: 'stone' },
      B: { wall: 'brick' },
      M: { wall: 'moss' },
      L: { wall: 'bookshelf' },
      W: { wall: 'ivy' },
      P: { wall: { north: 'sandstone', south: 'bookshelf', east: 'ivy', west: 'brick' } },
    },
    start: { x: 5.75, y: 9.25, angle: 315 },
  });
