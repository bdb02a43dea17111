// Why a portal cannot work. The level file refuses such a portal, and the editor lists it.

import { cellTypeAt, type Level, type Portal, type WallFace } from './level.ts';
import { frontOf, openingOf } from './portals.ts';

export interface PortalFault {
  /** The portal's place in its list. */
  readonly index: number;
  readonly end: keyof Portal;
  readonly cause: string;
}

export const nameOfFace = ({ x, y, face }: WallFace): string => `the ${face} face of (${x}, ${y})`;

/** Why one end of a portal cannot be on a face, if it cannot. */
export function faultOfFace(level: Level, face: WallFace): string | undefined {
  const { x, y } = face;
  const wall = cellTypeAt(level, x, y);
  if (!wall) return `(${x}, ${y}) is outside the ${level.width}x${level.height} map`;
  if (wall.kind !== 'wall')
    return `there is no wall at (${x}, ${y}); give the wall's cell, not the one in front`;
  if (wall.push) return `the wall at (${x}, ${y}) is a secret one, which slides away`;
  if (cellTypeAt(level, ...frontOf(face))?.kind !== 'open')
    return `${nameOfFace(face)} has no open cell in front; "face" is the way that it points`;
  return openingOf(level, face) ? undefined : `${nameOfFace(face)} has no height above the floor in front`;
}

export function portalFaults(level: Level): PortalFault[] {
  const users = new Map<string, number>();
  return (level.portals ?? []).flatMap((portal, index) =>
    (['from', 'to'] as const).flatMap((end) => {
      const name = nameOfFace(portal[end]);
      const user = users.get(name);
      users.set(name, user ?? index);
      const taken = user === index ? 'is joined to itself' : `already belongs to portals[${user}]`;
      const cause = user === undefined ? faultOfFace(level, portal[end]) : `${name} ${taken}`;
      return cause ? [{ index, end, cause }] : [];
    }),
  );
}

/** The portals that have no fault. */
export function workingPortals(level: Level): Portal[] {
  const faulty = new Set(portalFaults(level).map(({ index }) => index));
  return (level.portals ?? []).filter((_, index) => !faulty.has(index));
}
