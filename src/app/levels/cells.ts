// Shorthands for the legends of the built-in levels.

import type { CellJson } from '../../formats/level-schema.ts';
import { SKY, type TextureName } from '../../level/level.ts';

/** Ground under the sky. Walls and roofs beside it rise to `eaves`. */
export function outdoors(
  floor: TextureName,
  side: TextureName,
  floorHeight: number,
  eaves: number,
): CellJson {
  return { floor, side, floorHeight, ceiling: SKY, ceilingHeight: eaves };
}

export function indoors(
  floor: TextureName,
  ceiling: TextureName,
  side: TextureName,
  floorHeight: number,
  ceilingHeight: number,
): CellJson {
  return { floor, ceiling, side, floorHeight, ceilingHeight };
}

/** A wall in one texture up to `height` and another above: a cell whose floor meets its ceiling. */
export function banded(lower: TextureName, upper: TextureName, height: number): CellJson {
  return { floor: lower, ceiling: upper, floorHeight: height, ceilingHeight: height };
}

/** A wall with other textures on some of its faces. */
export function faced(
  rest: TextureName,
  faces: Partial<Record<'north' | 'south' | 'east' | 'west', TextureName>>,
): CellJson {
  return { wall: { north: rest, south: rest, east: rest, west: rest, ...faces } };
}

/** A framed door, one unit high. */
export function doorway(door: CellJson['door'], floorHeight = 0): CellJson {
  return {
    ...indoors('paving', 'stone', 'stone', floorHeight, floorHeight + 1),
    door: { frame: 'frame', ...door },
  };
}
