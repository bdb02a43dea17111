import type { LevelJson } from '../../formats/level-json.ts';

/** The maze of a first raycaster: ones and zeros, and flat colours. */
export const classic = (): LevelJson => ({
  name: 'Classic maze',
  map: [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    [1, 0, 1, 0, 1, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  ],
  legend: {
    0: { floor: '#707070', ceiling: '#383838' },
    1: { wall: { north: '#c82020', south: '#c82020', east: '#8c1414', west: '#8c1414' } },
  },
  start: { x: 3.5, y: 8.5, angle: 270, fov: 60 },
});
