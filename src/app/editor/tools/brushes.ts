// From the values in a form to cell types, and back.

import {
  cellTypeAt,
  SKY,
  type CellType,
  type Door,
  type Hit,
  type Level,
  type OpenCell,
  type Point,
  type WallCell,
} from '../../../index.ts';
import type { Brush } from '../model/cells.ts';
import type { Values } from './fields.ts';

export const PLAIN_ROOM: OpenCell = {
  kind: 'open',
  floor: 'cobble',
  ceiling: 'planks',
  floorHeight: 0,
  ceilingHeight: 1,
};

const facesOf = (name: unknown): Values => ({ north: name, south: name, east: name, west: name, top: name });

export const wallOf = ({ wall, height, push }: Values): CellType =>
  ({ kind: 'wall', ...facesOf(wall), height, push }) as WallCell;

export function roomOf({ floor, ceiling, side, floorHeight, ceilingHeight, liftTo }: Values): OpenCell {
  const stops = [floorHeight, liftTo] as number[];
  const lift = liftTo === undefined ? undefined : [Math.min(...stops), Math.max(...stops)];
  return { kind: 'open', floor, ceiling, side, floorHeight, ceilingHeight, lift } as unknown as OpenCell;
}

export const roomValues = (room: OpenCell): Values => ({
  ...room,
  liftTo: room.lift && (room.lift[1] === room.floorHeight ? room.lift[0] : room.lift[1]),
});

export function paintBrush({ surface, texture }: Values): Brush {
  return (type) => {
    if (type.kind === 'wall')
      return surface === 'wall' || surface === 'either' ? { ...type, ...facesOf(texture) } : type;
    return surface === 'wall'
      ? type
      : { ...type, [surface === 'either' ? 'floor' : (surface as string)]: texture };
  };
}

export type CellFace = (Hit & { kind: 'cell' })['face'];

export const isOverhead = (face: CellFace): boolean => face === 'roof' || face.endsWith('lintel');

/** A room whose floor meets its ceiling is a wall in two bands: the floor's texture below, and the ceiling's above. */
export const isBanded = ({ side, ceiling, floorHeight, ceilingHeight }: OpenCell): boolean =>
  side === undefined && ceiling !== SKY && ceilingHeight <= floorHeight;

/** The key of a cell type that holds a face's texture. What is overhead of a wall belongs to the room beside it. */
export function keyOfFace(type: CellType, face: CellFace): string | undefined {
  if (type.kind === 'wall') return face === 'floor' ? 'top' : face in type ? face : undefined;
  if (face === 'floor' || face === 'ceiling') return face;
  return !isBanded(type) ? 'side' : isOverhead(face) ? 'ceiling' : 'floor';
}

/** For a click on one face in the 3D view. */
export function paintFaceBrush(face: CellFace, { texture }: Values): Brush {
  return (type) => {
    const key = keyOfFace(type, face);
    return key ? { ...type, [key]: texture } : type;
  };
}

export function heightBrush(values: Values): Brush {
  const { floorHeight, ceilingHeight, height } = values as Record<string, number | undefined>;
  return (type) => {
    if (type.kind === 'wall') return { ...type, height: height ?? type.height };
    const floor = floorHeight ?? type.floorHeight;
    // The stop that a lift rests at goes with its floor.
    const { lift } = type.lift?.includes(floor) ? type : roomOf({ ...roomValues(type), floorHeight: floor });
    return {
      ...type,
      floorHeight: floor,
      ceilingHeight: ceilingHeight ?? type.ceilingHeight,
      ...(lift && { lift }),
    };
  };
}

export const hasDoor = (type: CellType | undefined): type is OpenCell =>
  type?.kind === 'open' && (type.door ?? type.pane) !== undefined;

export function withDoor(room: OpenCell, values?: Values): OpenCell {
  const bare = { ...room, door: undefined, pane: undefined };
  if (!values) return bare;
  const { kind, texture, open, frame, key } = values;
  return kind === 'pane'
    ? { ...bare, pane: texture as string }
    : { ...bare, door: { kind, texture, open, frame, key } as Door };
}

export const doorValues = ({ door, pane }: OpenCell): Values => ({
  ...(door ?? { kind: 'pane', texture: pane, open: 0 }),
});

/** The room that a door gets at a point: the one there, or in a wall, one like the lowest beside it. */
export function doorwayAt(level: Level, [x, y]: Point): OpenCell {
  const own = cellTypeAt(level, x, y);
  if (own?.kind === 'open') return own;
  const around = [-1, 1].flatMap((step) => [cellTypeAt(level, x + step, y), cellTypeAt(level, x, y + step)]);
  const [room = PLAIN_ROOM] = around
    .filter((type) => type?.kind === 'open')
    .sort((a, b) => a.ceilingHeight - b.ceilingHeight);
  // A door fills its doorway, and would be stretched to the height of a hall.
  const ceilingHeight = Math.min(room.ceilingHeight, room.floorHeight + 1);
  return {
    ...room,
    ceiling: room.ceiling === SKY ? (own?.top ?? room.floor) : room.ceiling,
    side: own?.south,
    ceilingHeight,
    lift: undefined,
  };
}
