// Levels with more in one place than the shortcuts keep lists for.

import { buildLevel } from '../../src/formats/level-json.ts';

export const hall = (more) =>
  buildLevel({
    map: ['##########', ...Array(3).fill('#........#'), '#.....l..#', '##########'],
    legend: { '#': { wall: 'stone' }, '.': { ceilingHeight: 2 }, l: { wall: 'wood', height: 0.5 } },
    start: { x: 1.5, y: 2.5, angle: 10 },
    ...more,
  });

const many = (length, make) => Array.from({ length }, (_, i) => make(i));

export const CROWDS = {
  '80 lights in one room': () =>
    hall({
      ambient: '#101010',
      lights: many(80, (i) => ({ x: 4 + i / 100, y: 3, z: 0.8, radius: i % 9 ? 6 : 40, intensity: 0.03 })),
    }),
  '300 faint sprites in a row': () =>
    hall({
      sprites: many(300, (i) => ({ x: 3 + i / 60, y: 2.5 + i / 400, texture: 'plant', opacity: 0.02 })),
    }),
  'sprites outside the map': () =>
    buildLevel({
      map: ['...', '...'],
      legend: { '.': { ceiling: 'sky' } },
      start: { x: 0.5, y: 1, angle: 0 },
      lights: [{ x: 1.5, y: 1 }],
      sprites: many(40, (i) => ({ x: 2.8 + i / 3, y: 1 + Math.sin(i), texture: 'barrel', size: 1 + i / 9 })),
    }),
};
