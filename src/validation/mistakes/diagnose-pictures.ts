// Names a raycaster's mistakes from two pictures alone, by warping the expected one into the actual one.
// It takes the horizon to be half way down.

import type { Bitmap } from '../../level/level.ts';
import { wordsOf } from '../../render/backend.ts';
import { differingPixels, errorOf } from '../diff.ts';
import { scaleColor, swapRedAndBlue } from './colors.ts';
import { findMirroring } from './mirroring.ts';
import { diagnosisOf, percent, type Diagnosis } from './mistakes.ts';
import {
  explain,
  interleave,
  NEIGHBOURS,
  sampleEvenly,
  UNKNOWN,
  type Agreement,
  type Explanation,
  type Flaw,
  type Hypothesis,
  type Pause,
} from './search.ts';

const SAMPLES = 1500;
/** Of the samples that disagree, mistakes must explain this share. */
const MIN_SHARE = 0.6;
const SURE_SHARE = 0.9;
const MIN_HALF_PIXEL_SHARE = 0.8;
/** A warp is a guess that fits, so it needs this many wrong pixels to stand on. */
const MIN_WRONG_PIXELS = 50;

const UNWARPED = {
  /** In pixels. */
  offsetX: 0,
  offsetY: 0,
  horizon: 0,
  /** These multiply a pixel's distance from the middle. */
  zoom: 1,
  zoomX: 1,
  zoomY: 1,
  signX: 1,
  signY: 1,
  /** For these two mistakes: the tangent of half the field of view, or 0. */
  fisheye: 0,
  evenAngles: 0,
  /** The rest hold for some surfaces only, so a pixel may show them or not. */
  upsideDown: false,
  shade: 1,
  swapRedBlue: false,
};
type Warp = typeof UNWARPED;

const fitted = (
  mistake: Hypothesis<Warp>['mistake'],
  from: number,
  to: number,
  variant: (size: number) => Flaw<Warp>,
): Hypothesis<Warp> => ({
  mistake,
  fit: { from, to, variant },
});

const describeZoom = (zoom: number): string =>
  `Yours is too ${zoom > 1 ? 'wide' : 'narrow'}: things have ${percent(1 / zoom)} of their width.`;

const FOV_ACROSS = fitted('fov', 0.3, 4, (zoomX) => [{ zoomX }, describeZoom(zoomX)]);

const HALF_PIXEL: Hypothesis<Warp> = {
  mistake: 'half-pixel',
  variants: NEIGHBOURS.map(([x, y]) => [
    { offsetX: x / 2, offsetY: y / 2 },
    'Near walls are a pixel off here and there, and distant ones show other texels.',
  ]),
};

function hypothesesFor({ height }: Bitmap): Hypothesis<Warp>[] {
  const slid = (sign: number): Hypothesis<Warp> =>
    fitted('look-sign', 1, 2, (size) => {
      const rows = Math.round((size - 1) * height);
      return [{ horizon: sign * rows }, `The horizon is ${rows} pixels too ${sign > 0 ? 'low' : 'high'}.`];
    });
  return [
    {
      mistake: 'mirrored-picture',
      variants: [[{ signX: -1 }, 'If the view is symmetrical, a mirrored texture looks the same.']],
    },
    {
      mistake: 'upside-down-picture',
      variants: [[{ signY: -1 }, 'If only walls are in view, an upside-down texture looks the same.']],
    },
    { mistake: 'upside-down-texture', variants: [[{ upsideDown: true }]] },
    { mistake: 'red-blue', variants: [[{ swapRedBlue: true }]] },
    fitted('shading', 0.25, 0.97, (shade) => [
      { shade },
      `Some surfaces have ${percent(shade)} of their brightness.`,
    ]),
    fitted('fov', 0.3, 4, (zoom) => [{ zoom }, describeZoom(zoom)]),
    fitted('wall-height', 0.25, 4, (size) => [
      { zoomY: 1 / size },
      `The walls have ${percent(size)} of their height.`,
    ]),
    fitted('fisheye', 0.25, 1.8, (fisheye) => [{ fisheye }]),
    fitted('even-angles', 0.25, 1.8, (evenAngles) => [{ evenAngles }]),
    slid(1),
    slid(-1),
  ];
}

function agreementOf(
  expected: Bitmap,
  actual: Bitmap,
  pixels: readonly number[],
  tolerance: number,
): Agreement<Warp> {
  const { width, height } = expected;
  const [wanted, found] = [expected, actual].map(({ data }) => wordsOf(data));

  /** Whether a pixel that touches a point has the colour. Nothing is known of what lies outside the picture. */
  function isAt(x: number, y: number, color: number, { shade }: Warp): boolean | undefined {
    const column = x + (width - 1) / 2;
    const row = y + (height - 1) / 2;
    if (!(column > -1 && row > -1 && column < width && row < height)) return undefined;
    for (let j = Math.max(Math.floor(row), 0); j <= Math.min(Math.ceil(row), height - 1); j++) {
      for (let i = Math.max(Math.floor(column), 0); i <= Math.min(Math.ceil(column), width - 1); i++) {
        const there = wanted[j * width + i];
        if (there === color || (tolerance > 0 && errorOf(there, color) <= tolerance)) return true;
        if (shade < 1 && errorOf(scaleColor(there, shade), color) <= tolerance + 1) return true;
      }
    }
    return false;
  }

  return (warp, count) =>
    new Uint8Array(Math.min(count ?? Infinity, pixels.length)).map((_, i) => {
      const pixel = pixels[i];
      const across = (pixel % width) - (width - 1) / 2 + warp.offsetX;
      const down = Math.floor(pixel / width) - (height - 1) / 2 + warp.offsetY - warp.horizon;
      const share = (2 * across) / width;
      const { evenAngles, fisheye } = warp;
      const bent = evenAngles ? ((width / 2) * Math.tan(share * Math.atan(evenAngles))) / evenAngles : across;
      const x = bent * warp.zoom * warp.zoomX * warp.signX;
      const y = down * warp.zoom * warp.zoomY * warp.signY;
      const onWall = y * Math.sqrt(1 + ((2 * bent * fisheye) / width) ** 2) * (warp.upsideDown ? -1 : 1);
      const color = warp.swapRedBlue ? swapRedAndBlue(found[pixel]) : found[pixel];
      const agrees = (onWall !== y && isAt(x, y, color, warp)) || isAt(x, onWall, color, warp);
      return agrees === undefined ? UNKNOWN : Number(agrees);
    });
}

/** A ray along an axis is one column of the picture. */
function isOneColumn({ width, height }: Bitmap, wrong: readonly number[]): boolean {
  return width > 2 && wrong.length > height / 8 && wrong.every((pixel) => pixel % width === wrong[0] % width);
}

interface Pixels {
  readonly wrong: number[];
  readonly right: number[];
}

/** Of a large picture, it keeps only some of each kind. */
function sortPixels(differing: Uint8Array): Pixels {
  const wrongCount = differing.reduce((sum, differs) => sum + differs, 0);
  const strides = [differing.length - wrongCount, wrongCount].map(
    (count) => 2 * Math.floor(count / 2 ** 16) + 1,
  );
  const [right, wrong]: number[][] = [[], []];
  const seen = [0, 0];
  differing.forEach((differs, pixel) => {
    if (seen[differs]++ % strides[differs] === 0) (differs ? wrong : right).push(pixel);
  });
  return { wrong, right };
}

/** Gives nothing where no classic mistake fits, or where the pictures pass `diffImages`. */
export async function diagnosePictures(
  expected: Bitmap,
  actual: Bitmap,
  { tolerance = 0, within = 0, pause }: { tolerance?: number; within?: number; pause?: Pause } = {},
): Promise<Diagnosis[]> {
  const { width, height } = expected;
  const pixels = sortPixels(differingPixels(expected, actual, tolerance, within));
  if (pixels.wrong.length === 0) return [];
  if (isOneColumn(expected, pixels.wrong))
    return [diagnosisOf('division-by-zero', `Only column ${pixels.wrong[0] % width} is wrong.`)];

  function search(
    { wrong, right }: Pixels,
    hypotheses: Hypothesis<Warp>[],
    start = UNWARPED,
  ): Promise<Explanation<Warp>> {
    const samples =
      wrong.length < MIN_WRONG_PIXELS
        ? []
        : interleave(sampleEvenly(wrong, SAMPLES), sampleEvenly(right, SAMPLES));
    return explain(start, hypotheses, agreementOf(expected, actual, samples, tolerance), pause);
  }

  // Most of the evidence for this one is what `within` lets pass.
  const exact = within > 0 ? sortPixels(differingPixels(expected, actual, tolerance)) : pixels;
  const offset = await search(exact, [HALF_PIXEL]);
  if (offset.share >= MIN_HALF_PIXEL_SHARE) return [...offset.diagnoses];

  const hypotheses = hypothesesFor(expected);
  let best = await search(pixels, hypotheses);
  if (best.share < SURE_SHARE) {
    // Field of view and wall height may both be wrong. At the horizon only the first shows, so it is fitted there.
    const horizon = Array.from({ length: width }, (_, x) => Math.floor(height / 2) * width + x);
    const across = await search({ wrong: horizon, right: [] }, [FOV_ACROSS]);
    const others = hypotheses.filter(({ mistake }) => mistake !== 'fov');
    const rest = across.diagnoses.length > 0 ? await search(pixels, others, across.flaws) : best;
    if (rest.share > best.share) best = { ...rest, diagnoses: [...across.diagnoses, ...rest.diagnoses] };
  }
  const named = best.share >= MIN_SHARE ? [...best.diagnoses] : [];
  if (!named.some(({ mistake }) => mistake === 'mirrored-picture') && findMirroring(expected, actual))
    named.push(diagnosisOf('mirrored-texture'));
  return named;
}
