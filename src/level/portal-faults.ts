// Why a portal is shut. A level file with such a portal is refused, and the editor lists it as a problem.

import { cellTypeAt, SIDES, type Level, type Portal, type WallFace } from './level.ts';
import { frontOf, openingOf } from './portals.ts';

export interface PortalFault {
  /** An index into the level's `portals`. */
  readonly index: number;
  readonly end: keyof Portal;
  readonly cause: string;
}

const nameOfFace = ({ x, y, face }: WallFace): string => `the ${face} face of (${x}, ${y})`;

/** Why one end of a portal cannot be on a face, if it cannot. */
export function faultOfFace(level: Level, face: WallFace): string | undefined {
  const { x, y } = face;
  if (!Number.isInteger(x) || !Number.isInteger(y)) return `(${x}, ${y}) is not a cell; give whole numbers`;
  if (!SIDES.includes(face.face)) return `"face" must be one of ${SIDES.join(', ')}, not ${face.face}`;
  const wall = cellTypeAt(level, x, y);
  if (!wall) return `(${x}, ${y}) is outside the ${level.width}x${level.height} map`;
  if (wall.kind !== 'wall')
    return `there is no wall at (${x}, ${y}); give the wall's cell, not the one in front`;
  if (wall.push) return `the wall at (${x}, ${y}) is a secret one, which slides away`;
  if (cellTypeAt(level, ...frontOf(face))?.kind !== 'open')
    return `${nameOfFace(face)} has no open cell in front; "face" is the way that it points`;
  return openingOf(level, face) ? undefined : `${nameOfFace(face)} has no height above the floor in front`;
}

/** A face belongs to the first portal on it that has no fault. */
export function portalFaults(level: Level): PortalFault[] {
  const owners = new Map<string, number>();
  return (level.portals ?? []).flatMap((portal, index) => {
    const names = { from: nameOfFace(portal.from), to: nameOfFace(portal.to) };
    function faultOfEnd(end: keyof Portal): string | undefined {
      const name = names[end];
      if (owners.has(name)) return `${name} already belongs to portals[${owners.get(name)}]`;
      if (end === 'to' && name === names.from) return `${name} is joined to itself`;
      return faultOfFace(level, portal[end]);
    }
    const faults = (['from', 'to'] as const).flatMap((end) => {
      const cause = faultOfEnd(end);
      return cause ? [{ index, end, cause }] : [];
    });
    if (faults.length === 0) owners.set(names.from, index).set(names.to, index);
    return faults;
  });
}
