import { useBuiltInTextures } from '../../src/assets/textures/built-in.ts';
import { noThings } from '../../src/level/level.ts';

useBuiltInTextures();

const OPEN = { kind: 'open', floor: '#404040', ceiling: '#202020', floorHeight: 0, ceilingHeight: 1 };
const WALL = {
  kind: 'wall',
  north: '#ff0000',
  south: '#ff0000',
  east: '#ff0000',
  west: '#ff0000',
  top: '#ff0000',
};

const TYPES = {
  '.': OPEN,
  '#': WALL,
  _: { ...WALL, height: 0.25 },
  '=': { ...OPEN, floorHeight: 1 },
  s: { ...OPEN, floorHeight: 0.75 },
  '^': { ...OPEN, floorHeight: 1, ceiling: 'sky' },
};

/** `_` is a low wall, `=` a cell with no gap, `s` a high step and `^` a plateau under the sky. */
export function levelOf(rows) {
  const symbols = Object.keys(TYPES);
  return {
    width: rows[0].length,
    height: rows.length,
    cells: Uint16Array.from(rows.join(''), (symbol) => symbols.indexOf(symbol)),
    cellTypes: Object.values(TYPES),
    ...noThings(),
    images: new Map(),
    start: { x: 0.5, y: 0.5, angle: 0 },
    warnings: [],
  };
}
