// Default cell types and textures.

import type { CellType, Door, OpenCell, TextureName, WallCell } from '../level/level.ts';

export const DEFAULT_OPEN_CELL: OpenCell = {
  kind: 'open',
  floor: 'cobble',
  ceiling: 'planks',
  floorHeight: 0,
  ceilingHeight: 1,
};

export const DEFAULT_DOOR: Door = { kind: 'slide', texture: 'door', open: 0 };
export const DEFAULT_WALL = 'brick';
export const DEFAULT_SPRITE = 'barrel';

/** For the symbols 1 to 9. Other symbols go round the same list. */
const WALLS = [DEFAULT_WALL, 'stone', 'wood', 'moss', 'metal', 'sandstone', 'marble', 'tile', 'plaster'];

export function plainWall(texture: TextureName): WallCell {
  return { kind: 'wall', north: texture, south: texture, east: texture, west: texture, top: texture };
}

/** The legend of a map that has none: `0`, `.` and space are open, and the rest are walls. */
export function createDefaultLegend(): (symbol: string) => CellType {
  const walls = WALLS.map(plainWall);
  return (symbol) => {
    if (symbol === '0' || symbol === '.' || symbol === ' ') return DEFAULT_OPEN_CELL;
    if (symbol === '#') return walls[0];
    const rank = /^\d{1,9}$/.test(symbol) ? Number(symbol) : symbol.charCodeAt(0);
    return walls[(rank + walls.length - 1) % walls.length];
  };
}
