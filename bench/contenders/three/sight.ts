// What a level's author would bake: which faces can be seen from a point.

import { Vector3 } from 'three';
import { copyLevel } from '../../../src/level/edit.ts';
import type { Level } from '../../../src/level/level.ts';
import { castRay } from '../../../src/render/queries.ts';
import type { Quad } from './faces.ts';

export type Sees = (from: Vector3, quad: Quad, reach?: number) => boolean;

/** Rays go to points of a face that are about this far apart. */
const SPACING = 0.7;
const MARGIN = 0.02;

export function sightIn(given: Level): Sees {
  const level = Object.assign(copyLevel(given), { sprites: [], portals: [] });
  const [way, across, down] = [new Vector3(), new Vector3(), new Vector3()];
  return (from, { corners, normal, thinWall }, reach = Infinity) => {
    if (!thinWall && way.subVectors(from, corners[0]).dot(normal) <= 0) return false;
    across.subVectors(corners[1], corners[0]);
    down.subVectors(corners[3], corners[0]);
    const [columns, rows] = [across, down].map((side) => Math.ceil(side.length() / SPACING));
    for (let i = 0; i < columns * rows; i++) {
      way.subVectors(corners[0], from);
      way.addScaledVector(across, ((i % columns) + 0.5) / columns);
      way.addScaledVector(down, (Math.floor(i / columns) + 0.5) / rows);
      if (way.length() >= reach) continue;
      const hit = castRay(level, [from.x, from.z, from.y], [way.x, way.z, way.y]);
      if (hit?.kind !== 'cell' || hit.distance > way.length() - MARGIN) return true;
    }
    return false;
  };
}
