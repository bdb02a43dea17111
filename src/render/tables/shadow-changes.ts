// Where anything that casts a shadow has lately come, gone or changed, so that the light elsewhere can be kept.

import { UNIT } from '../../core/constants.ts';
import { clamp } from '../../level/scalar.ts';

/** How many boxes are kept, in a ring. Whoever is further behind starts again. */
export const CHANGES_KEPT = 128;
/** A box is its lower and its upper bound along x, y and z, in Q20. */
export const CHANGE_SIZE = 6;
const SLACK = 1 / 64;
/** Each scene counts from far beyond the one before, so that no two are taken for each other. */
const COUNTS_PER_SCENE = 2 ** 32;
let scenes = 0;

export class ShadowChanges {
  readonly boxes = new Int32Array(CHANGES_KEPT * CHANGE_SIZE);
  count = ++scenes * COUNTS_PER_SCENE;

  /** In units: round a place, between two heights. */
  note(x: number, y: number, radius: number, bottom: number, top: number): void {
    const bounds = [x - radius, x + radius, y - radius, y + radius, bottom, top];
    const at = (this.count++ % CHANGES_KEPT) * CHANGE_SIZE;
    bounds.forEach((bound, i) => {
      this.boxes[at + i] = clamp((bound + (i & 1 ? SLACK : -SLACK)) * UNIT, -(2 ** 31), 2 ** 31 - 1);
    });
  }

  noteCell(x: number, y: number): void {
    this.note(x + 0.5, y + 0.5, 0.5, -Infinity, Infinity);
  }

  /** Whether any change since a count may touch the line between two Q20 points, as seen from above. */
  mayTouch(since: number, x1: number, y1: number, x2: number, y2: number): boolean {
    const { boxes, count } = this;
    if (count - since > CHANGES_KEPT) return true;
    const [left, right] = [Math.min(x1, x2), Math.max(x1, x2)];
    const [top, bottom] = [Math.min(y1, y2), Math.max(y1, y2)];
    for (
      let change = since & (CHANGES_KEPT - 1), end = change + ((count - since) | 0);
      change < end;
      change++
    ) {
      const at = (change & (CHANGES_KEPT - 1)) * CHANGE_SIZE;
      if (boxes[at] <= right && boxes[at + 1] >= left && boxes[at + 2] <= bottom && boxes[at + 3] >= top)
        return true;
    }
    return false;
  }

  noteAll(): void {
    this.count += CHANGES_KEPT + 1;
  }
}
