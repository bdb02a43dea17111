import { checked } from '../level/checked.ts';
import type { Place } from './types.ts';

/** Hits and paths give their points as arrays, which are easily passed on as they are. */
export function checkPlace(place: Place): Place {
  if (Array.isArray(place))
    throw new TypeError(`A place must be { x, y }, not the array [${place.join(', ')}]`);
  checked("place's x", place?.x);
  checked("place's y", place.y);
  return place;
}
