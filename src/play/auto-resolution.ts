// Chooses a scale for the frame from the time that frames take. Three things keep it from hunting: it judges
// the median of a batch of frames, it rises only with time to spare, and each rise that has to be taken back
// doubles the wait for the next.

const SCALES = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 1 / 3, 0.25];
/** Frames slower than this lower the scale. It is above 60 Hz, as a browser may take that long to answer. */
export const TOO_SLOW_MS = 22;
/** A new scale is one that should take no longer than this. */
const TARGET_MS = 16;
/** A batch ends after so many frames, or sooner if they are slow, so that relief comes quickly. */
const BATCH_FRAMES = 20;
const BATCH_MS = 400;
const MIN_BATCH_FRAMES = 3;
const FIRST_PATIENCE = 3;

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

  function judge(median: number): void {
    const measuredScale = SCALES[rung];
    const fitsAt = (other: number): boolean => median * (SCALES[other] / measuredScale) ** 2 <= TARGET_MS;
    fastBatches = rung > 0 && fitsAt(rung - 1) ? fastBatches + 1 : 0;
    if (median > TOO_SLOW_MS && roseFrom !== undefined) {
      rung = roseFrom;
      roseFrom = undefined;
      patience *= 2;
    } else if (median > TOO_SLOW_MS) {
      while (rung < SCALES.length - 1 && !fitsAt(rung)) rung++;
    } else if (fastBatches >= patience) {
      roseFrom = rung;
      while (rung > 0 && fitsAt(rung - 1)) rung--;
      fastBatches = 0;
    }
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
      roseFrom = undefined;
    },
  };
}
