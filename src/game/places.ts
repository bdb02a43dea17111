// Checks the `Place`s that a game passes in, and turns them into points and bodies.

import { checked } from '../level/checked.ts';
import { EYE_HEIGHT, type Level } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import type { Spot } from '../render/line-of-sight.ts';
import type { Body } from './physics/body.ts';
import { STANDING_HEIGHT } from './physics/player.ts';
import type { Place } from './types.ts';

/** Hits and paths give points as arrays, so passing one here is an easy mistake, and has its own message. */
export function checkPlace(place: Place): Place {
  if (Array.isArray(place))
    throw new TypeError(`A place must be { x, y }, not the array [${place.join(', ')}]`);
  checked("place's x", place?.x);
  checked("place's y", place.y);
  return place;
}

/** Bodies see, shoot and are seen at the height of their eyes. */
export function locate(level: Level, place: Place & Partial<Body>, into: Spot = { x: 0, y: 0, z: 0 }): Spot {
  checkPlace(place);
  into.x = place.x;
  into.y = place.y;
  const z = checked("place's z", place.z ?? floorAt(level, place.x, place.y) + EYE_HEIGHT);
  into.z = z + ((place.height ?? 0) * EYE_HEIGHT) / STANDING_HEIGHT;
  return into;
}

/** A bare point is a body of no size. */
export function bodyAt(level: Level, place: Place & Partial<Body>): Body {
  const {
    x,
    y,
    z = floorAt(level, x, y) + EYE_HEIGHT,
    height = 0,
    radius = 0,
  } = checkPlace(place) as typeof place;
  return { x, y, z: checked("place's z", z), height, radius };
}
