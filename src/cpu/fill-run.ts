// Fills runs of the row of pixels that the sweep carries down the frame.

/** A run is filled by at least this many pixels, since a loop of varying length costs more than the spare stores. */
export const OVERSHOOT = 10;

/** Fills pixels from `column`, and returns `stop`. It may overshoot that by up to OVERSHOOT. */
export function fillRun(line: DataView, column: number, stop: number, color: number): number {
  let at = column << 2;
  line.setInt32(at, color, true);
  line.setInt32((at + 4) | 0, color, true);
  // Each store is checked, so two pixels at a time are twice as fast. Engines may alter the bits of a NaN.
  const two = line.getFloat64(at, true);
  if (Number.isNaN(two)) {
    for (; at < stop << 2; at += 4) line.setInt32(at, color, true);
    return stop;
  }
  do {
    line.setFloat64((at + 8) | 0, two, true);
    line.setFloat64((at + 16) | 0, two, true);
    line.setFloat64((at + 24) | 0, two, true);
    line.setFloat64((at + 32) | 0, two, true);
    at = (at + 32) | 0;
  } while (((at + 8) | 0) < stop << 2);
  return stop;
}
