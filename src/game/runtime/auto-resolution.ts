// Dynamic resolution: chooses a scale from frame times. To avoid oscillating, it uses the median of a batch of
// frames, rises only with time to spare, and doubles the wait after each rise that it has to undo. Costs that do
// not scale with pixels can hide the time to spare, so after a drop it also tries each higher step until one fails.
//
// The times below are for 60 Hz. On a faster display they shrink with its refresh, but only until half the pixels
// are gone: no more are given up for a rate above 60 Hz.

const SCALES = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 1 / 3, 0.25];
/** The steps above this one aim at the display's own rate. */
const HALF_PIXELS_STEP = 2;
/** In Hz. A display counts as the nearest, since some browsers' clocks give whole milliseconds. */
const RATES = [60, 75, 90, 120, 144];
/** The rate is the highest that a quarter of the animation frames reached, in any of the last batches. */
const REFRESH_BATCH = 30;
const REFRESH_BATCHES_KEPT = 40;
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
/** After so many bearable batches in a row, a rise has held, and what made a drop futile has passed. */
const SETTLED_BATCHES = 9;
/** A drop that saves less of the time that it should is undone, and such frames are tolerated while they last. */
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
  /** Takes the time from one animation frame to the next. */
  noteRefresh(milliseconds: number): void;
  /** Forgets what was measured, for when the cost of frames has changed for good. It keeps the scale, unless `atFullSize`. */
  restart(atFullSize?: boolean): void;
}

/** What frames should take at a step, from what they took at another. */
function timeAt(step: number, measuredAt: number, milliseconds: number): number {
  return milliseconds * (SCALES[step] / SCALES[measuredAt]) ** 2;
}

export function createAutoResolution(): AutoResolution {
  let step = 0;
  let batch: number[] = [];
  let batchTime = 0;
  let fastBatches = 0;
  let bearableBatches = 0;
  let patience = FIRST_PATIENCE;
  let roseFrom: number | undefined;
  let dropped: Drop | undefined;
  let tolerated = TOO_SLOW_MS;
  let mayTry = true;
  let onTrial = false;
  let refreshes: number[] = [];
  let rates = [RATES[0]];

  /** Converts the time of a frame at a step into what would be as good at 60 Hz. */
  function loadAt(at: number, milliseconds: number): number {
    return at < HALF_PIXELS_STEP ? (milliseconds * Math.max(...rates)) / RATES[0] : milliseconds;
  }

  /** Whether frames that take `median` now should meet the target at another step. */
  function fitsAt(other: number, median: number): boolean {
    return loadAt(other, timeAt(other, step, median)) <= TARGET_MS;
  }

  /** Whether a drop saved far less than it should have, as when the browser itself is what is slow. */
  function wasFutile(dropped: Drop, median: number): boolean {
    const expected = timeAt(step, dropped.from, dropped.median);
    const stillSlow = loadAt(dropped.from, median) > tolerated;
    return stillSlow && dropped.median - median < (dropped.median - expected) * MIN_SHARE_SAVED;
  }

  /** Takes the median time of a batch, and makes at most one move. */
  function judge(median: number): void {
    const load = loadAt(step, median);
    const keepsUp = load <= KEEPS_UP_MS;
    const failsTrial = onTrial && !keepsUp;
    const hasRoom = step > 0 && (fitsAt(step - 1, median) || (mayTry && keepsUp));
    fastBatches = hasRoom ? fastBatches + 1 : 0;
    // Trials end at a step that fails or barely passes, and start again when frames get too slow.
    if (!keepsUp) mayTry = load > tolerated && !failsTrial;
    const lastDrop = dropped;
    [onTrial, dropped] = [false, undefined];
    bearableBatches = load <= TOO_SLOW_MS ? bearableBatches + 1 : 0;
    if (bearableBatches >= SETTLED_BATCHES) [roseFrom, tolerated] = [undefined, TOO_SLOW_MS];

    if (lastDrop && wasFutile(lastDrop, median)) undoDrop(lastDrop);
    else if (load <= tolerated && !failsTrial) riseIfDue(median);
    else if (roseFrom !== undefined) undoRise(roseFrom);
    else drop(median);
  }

  /** Goes up as far as should fit, or else one step on trial. */
  function riseIfDue(median: number): void {
    if (fastBatches === 0) return;
    const isTrial = !fitsAt(step - 1, median);
    if (fastBatches < (isTrial && roseFrom === undefined ? FIRST_TRY_BATCHES : patience)) return;
    let next = step - 1;
    while (next > 0 && fitsAt(next - 1, median)) next--;
    roseFrom = step;
    step = next;
    onTrial = isTrial;
    fastBatches = bearableBatches = 0;
    tolerated = TOO_SLOW_MS;
  }

  function undoRise(from: number): void {
    step = from;
    roseFrom = undefined;
    patience *= 2;
  }

  /** Goes down as far as it must to fit. */
  function drop(median: number): void {
    let next = step;
    while (next < SCALES.length - 1 && !fitsAt(next, median)) next++;
    if (next !== step) dropped = { from: step, median };
    step = next;
  }

  function undoDrop({ from, median }: Drop): void {
    step = from;
    tolerated = loadAt(from, median) * TOLERANCE;
  }

  return {
    get scale() {
      return SCALES[step];
    },
    record(milliseconds) {
      batch.push(milliseconds);
      batchTime += milliseconds;
      if (batch.length < (batchTime < BATCH_MS ? BATCH_FRAMES : MIN_BATCH_FRAMES)) return;
      judge(batch.sort((a, b) => a - b)[(batch.length - 1) >> 1]);
      [batch, batchTime] = [[], 0];
    },
    noteRefresh(milliseconds) {
      if (refreshes.push(milliseconds) < REFRESH_BATCH) return;
      const quick = refreshes.sort((a, b) => a - b)[REFRESH_BATCH >> 2];
      const missBy = (rate: number): number => Math.abs(1000 / rate - quick);
      const nearest = RATES.reduce((best, rate) => (missBy(rate) < missBy(best) ? rate : best));
      [refreshes, rates] = [[], [nearest, ...rates].slice(0, REFRESH_BATCHES_KEPT)];
    },
    restart(atFullSize) {
      if (atFullSize) step = 0;
      [batch, batchTime] = [[], 0];
      fastBatches = bearableBatches = 0;
      patience = FIRST_PATIENCE;
      roseFrom = dropped = undefined;
      tolerated = TOO_SLOW_MS;
      [mayTry, onTrial] = [true, false];
    },
  };
}
