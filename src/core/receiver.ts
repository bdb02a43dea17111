/** A point that takes light, in Q20, and the way that its surface points: along one axis, or for a thing no way. */
export class Receiver {
  x = 0;
  y = 0;
  z = 0;
  normalX = 0;
  normalY = 0;
  normalZ = 0;
  /** A see-through thing is lit from both sides, so it casts no shadow on itself. */
  skipThing = -1;
}
