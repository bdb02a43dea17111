// Chooses a scale for the frame from the time that frames take. Three things keep it from hunting: it judges
// the median of a batch of frames, it rises only with time to spare, and each rise that has to be taken back
// doubles the wait for the next. Time that is not spent on pixels can hide the time to spare, so after a drop it
// also tries its way up, rung by rung, until one fails.

const SCALES = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 1 / 3, 0.25];
/** Frames slower than this lower the scale. It is above 60 Hz, as a browser may take that long to answer. */
export const TOO_SLOW_MS = 22;
/** A new scale is one that should take no longer than this. */
const TARGET_MS = 16;
/** A scale that is being tried must keep up with 60 Hz. */
const KEEPS_UP_MS = 17.5;
/** A batch ends after so many frames, or sooner if they are slow, so that relief comes quickly. */
const BATCH_FRAMES = 20;
const BATCH_MS = 400;
const MIN_BATCH_FRAMES = 3;
const FIRST_PATIENCE = 3;
const FIRST_TRY_BATCHES = 9;
/** A drop that saves less of the time that it should is undone, and such frames are tolerated from then on. */
const MIN_SHARE_SAVED = 1 / 3;
const TOLERANCE = 1.3;

interface Drop {
  readonly from: number;
  /** What frames took before it. */
  readonly median: number;
}

export interface AutoResolution {
  /** Multiplies the native width and height. */
  readonly scale: number;
  /** Takes the time of one frame drawn at `scale`. */
  record(milliseconds: number): void;
  /** Forgets what was measured but keeps the scale, for when the cost of frames has changed for good. */
  restart(): void;
}

export function createAutoResolution(): AutoResolution {
  let rung = 0;
  let batch: number[] = [];
  let fastBatches = 0;
  let patience = FIRST_PATIENCE;
  let roseFrom: number | undefined;
  let dropped: Drop | undefined;
  let tolerated = TOO_SLOW_MS;
  let mayTry = true;
  let onTrial = false;

  /** Whether a drop saved far less than it should have, as when the browser itself is what is slow. */
  function wasFutile(dropped: Drop, median: number): boolean {
    const expected = dropped.median * (SCALES[rung] / SCALES[dropped.from]) ** 2;
    return dropped.median - median < (dropped.median - expected) * MIN_SHARE_SAVED;
  }

  function judge(median: number): void {
    const from = rung;
    const fitsAt = (other: number): boolean => median * (SCALES[other] / SCALES[from]) ** 2 <= TARGET_MS;
    const failsTrial = onTrial && median > KEEPS_UP_MS;
    const hasRoom = rung > 0 && (fitsAt(rung - 1) || (mayTry && median <= KEEPS_UP_MS));
    fastBatches = hasRoom ? fastBatches + 1 : 0;
    if (median > KEEPS_UP_MS) mayTry = median > tolerated && !failsTrial;
    onTrial = false;
    if (median <= tolerated && !failsTrial) {
      const isFirstTry = hasRoom && roseFrom === undefined && !fitsAt(rung - 1);
      if (fastBatches >= (isFirstTry ? FIRST_TRY_BATCHES : patience)) {
        onTrial = !fitsAt(--rung);
        while (rung > 0 && fitsAt(rung - 1)) rung--;
        [roseFrom, fastBatches, tolerated] = [from, 0, TOO_SLOW_MS];
      }
    } else if (roseFrom !== undefined) {
      [rung, roseFrom, patience] = [roseFrom, undefined, patience * 2];
    } else if (dropped && wasFutile(dropped, median)) {
      [rung, tolerated] = [dropped.from, dropped.median * TOLERANCE];
    } else {
      while (rung < SCALES.length - 1 && !fitsAt(rung)) rung++;
      dropped = rung === from ? undefined : { from, median };
      return;
    }
    dropped = undefined;
  }

  return {
    get scale() {
      return SCALES[rung];
    },
    record(milliseconds) {
      batch.push(milliseconds);
      const total = batch.reduce((sum, time) => sum + time);
      if (batch.length < (total < BATCH_MS ? BATCH_FRAMES : MIN_BATCH_FRAMES)) return;
      judge(batch.sort((a, b) => a - b)[(batch.length - 1) >> 1]);
      batch = [];
    },
    restart() {
      batch = [];
      fastBatches = 0;
      patience = FIRST_PATIENCE;
      roseFrom = dropped = undefined;
      tolerated = TOO_SLOW_MS;
      [mayTry, onTrial] = [true, false];
    },
  };
}
