// From a shader's wrong pixels to the mistakes behind them.

import { diagnosisOf, type Diagnosis } from '../mistakes/mistakes.ts';
import {
  explain,
  interleave,
  sampleEvenly,
  type Agreement,
  type Hypothesis,
  type Pause,
} from '../mistakes/search.ts';
import { differingOutputs, outputSet, type DrawingComparison, type Scope } from './compare-drawing.ts';
import { OUTPUTS, sampleAt, stoppedLoopAt } from './drawing.ts';
import { FLOOR, type FlatTables } from './flat-level.ts';
import { FLAWLESS, floatRaycaster, type Flaws } from './float-raycaster.ts';
import { COLOR_HYPOTHESES, geometryHypotheses, TEXTURE_HYPOTHESES } from './hypotheses.ts';

/** How many wrong pixels are sampled, and as many right ones. */
const SAMPLES = 500;
/** Mistakes are named only if together they explain this share of the samples that disagree. */
const MIN_SHARE = 0.6;
/** A part of a ray's direction that is under this may be 0 in floats. */
const NEARLY_ZERO = 1e-6;

/** A depth is also a sample at each of these precisions, which leads a fit towards the exact value. */
const ROUGH_DEPTH_ERRORS = [0.02, 0.004];
const DEPTH = outputSet(['depth']);

interface ComparedPixel {
  readonly comparison: DrawingComparison;
  readonly pixel: number;
}

function pixelsIn(
  comparisons: readonly DrawingComparison[],
  isWanted: (place: ComparedPixel) => unknown,
): ComparedPixel[] {
  return comparisons.flatMap((comparison) => {
    const pixels: number[] = [];
    for (let pixel = 0; pixel < comparison.wrong.length; pixel++)
      if (isWanted({ comparison, pixel })) pixels.push(pixel);
    return sampleEvenly(pixels, SAMPLES).map((pixel) => ({ comparison, pixel }));
  });
}

const middleOf = ({ comparison: { view }, pixel }: ComparedPixel): [x: number, y: number] => [
  (pixel % view.width) + 0.5,
  Math.floor(pixel / view.width) + 0.5,
];

/** Whether a pixel's ray runs along an axis of the map, or with `orLevel` is level. */
function isOnAxis(flat: FlatTables, place: ComparedPixel, orLevel: boolean): boolean {
  const { dirX, dirY, slope } = floatRaycaster(flat, place.comparison.view).rayAt(...middleOf(place));
  return Math.min(Math.abs(dirX), Math.abs(dirY), orLevel ? Math.abs(slope) : 1) < NEARLY_ZERO;
}

/** Each output of each pixel is one sample. */
function agreementOf(flat: FlatTables, places: readonly ComparedPixel[], outputs: number): Agreement<Flaws> {
  const views = [...new Set(places.map(({ comparison }) => comparison.view))];
  const facts = places.map((place) => {
    const { comparison, pixel } = place;
    const counted = comparison.counted[pixel] & outputs;
    const bits = OUTPUTS.map((output) => outputSet([output])).filter((bit) => counted & bit);
    const [x, y] = middleOf(place);
    return { x, y, bits, view: views.indexOf(comparison.view), actual: sampleAt(comparison.actual, pixel) };
  });
  return (flaws, count) => {
    const raycasters = views.map((view) => floatRaycaster(flat, view, flaws));
    const agrees: number[] = [];
    for (const { x, y, bits, view, actual } of facts.slice(0, count)) {
      const predicted = raycasters[view].sampleAt(x, y);
      const differing = predicted ? differingOutputs(predicted, actual) : outputs;
      for (const bit of bits) agrees.push(differing & bit ? 0 : 1);
      if (!bits.includes(DEPTH)) continue;
      const error = Math.abs(actual.depth / (predicted?.depth ?? NaN) - 1);
      for (const most of ROUGH_DEPTH_ERRORS) agrees.push(Number(error < most));
    }
    return Uint8Array.from(agrees);
  };
}

/** Goes through the outputs in order, since a mistake in one spoils all that follow. */
async function findMistakes(
  flat: FlatTables,
  comparisons: readonly DrawingComparison[],
  pause?: Pause,
): Promise<Diagnosis[]> {
  const geometry = geometryHypotheses(comparisons[0].view.fov);
  const fitsLast = (...hypotheses: Hypothesis<Flaws>[]): Hypothesis<Flaws>[] =>
    hypotheses.toSorted((a, b) => Number(Boolean(a.fit)) - Number(Boolean(b.fit)));
  const stages = [
    { outputs: outputSet(['cell', 'face', 'depth']), hypotheses: geometry },
    { outputs: outputSet(['uv']), hypotheses: fitsLast(...TEXTURE_HYPOTHESES, ...geometry) },
    {
      outputs: outputSet(['color']),
      hypotheses: fitsLast(...TEXTURE_HYPOTHESES, ...COLOR_HYPOTHESES, ...geometry),
    },
  ];
  const found = new Map<string, Diagnosis>();
  let flaws = FLAWLESS;
  for (const { outputs, hypotheses: possible } of stages) {
    // A later output may sharpen a size that was fitted, but must not blame its imprecision on another mistake.
    const isFitted = geometry.some(({ fit, mistake }) => fit && found.has(mistake));
    const hypotheses = possible.filter(
      (each) => !isFitted || !each.fit || !geometry.includes(each) || found.has(each.mistake),
    );
    const hasEnded = ({ comparison, pixel }: ComparedPixel): boolean =>
      !stoppedLoopAt(comparison.actual, pixel);
    const isWrong = ({ comparison, pixel }: ComparedPixel): boolean =>
      (comparison.wrong[pixel] & outputs) !== 0;
    const wrong = pixelsIn(comparisons, (place) => isWrong(place) && hasEnded(place));
    if (wrong.length === 0) continue;
    const right = pixelsIn(
      comparisons,
      (place) => place.comparison.counted[place.pixel] & outputs && !isWrong(place),
    );
    const all = interleave(sampleEvenly(wrong, SAMPLES), sampleEvenly(right, SAMPLES));
    const agreement = agreementOf(flat, sampleEvenly(wrong, SAMPLES), outputs)(flaws);
    // What was found before may explain this output too.
    if (flaws !== FLAWLESS && agreement.filter(Boolean).length > 0.95 * agreement.length) continue;
    let explanation = await explain(flaws, hypotheses, agreementOf(flat, all, outputs), pause);
    // Learners write floors last, so if they are missing, try again on the walls alone.
    const onWalls = all.filter(({ comparison, pixel }) => sampleAt(comparison.expected, pixel).face < FLOOR);
    if (explanation.share < MIN_SHARE && onWalls.length < all.length && onWalls.some(isWrong))
      explanation = await explain(flaws, hypotheses, agreementOf(flat, onWalls, outputs), pause);
    if (explanation.share < MIN_SHARE) continue;
    flaws = explanation.flaws;
    for (const diagnosis of explanation.diagnoses) found.set(diagnosis.mistake, diagnosis);
  }
  return [...found.values()];
}

/** Gives nothing where no classic mistake fits. */
export async function diagnoseShader(
  flat: FlatTables,
  comparisons: readonly DrawingComparison[],
  { horizonOnly }: Scope,
  pause?: Pause,
): Promise<Diagnosis[]> {
  const wrong = pixelsIn(comparisons, ({ comparison, pixel }) => comparison.wrong[pixel]);
  if (wrong.length === 0) return [];
  const line = wrong.map(({ comparison, pixel }) => stoppedLoopAt(comparison.actual, pixel)).find(Boolean);
  const loop = line
    ? [diagnosisOf('endless-loop', `The loop on line ${line} was stopped in the magenta pixels.`)]
    : [];
  // Along the horizon every ray is level, so that is no evidence.
  if (wrong.every((place) => isOnAxis(flat, place, !horizonOnly)))
    return [
      diagnosisOf('division-by-zero', 'Only rays that are level, or run exactly along an axis, go wrong.'),
      ...loop,
    ];
  // How wrong a field of view is depends on the one that is asked for.
  const { fov } = wrong[0].comparison.view;
  const alike = comparisons.filter(({ view }) => view.fov === fov);
  return [...(await findMistakes(flat, alike, pause)), ...loop];
}
