// Holds createOccluders against the visibility-polygon package. Run it with `npx tsx bench/visibility.ts`.
//
// The package gets its best case: it splits crossing segments once, outside the query's time, and each row
// reports the faster of its two query functions. Both sides' polygons must have the same area.

import { pathToFileURL } from 'node:url';
import { breakIntersections, compute, computeViewport, convertToSegments } from 'visibility-polygon';
import { hash } from '../src/assets/textures/noise.ts';
import { createOccluders, type Bounds, type Segment } from '../src/visibility/occluders.ts';
import { areaOf } from '../tests/visibility/brute-force.ts';
import { rank } from './rank.ts';

type Pair = [number, number];

const SIDE = 1000;
const BOUNDS: Bounds = [0, 0, SIDE, SIDE];

/** Lengths are in units of the mean distance between segments. `spanning` ones join two random points. */
const SCENES = [
  ...[100, 1000, 10_000].map((count) => ({ kind: 'short', count, length: 0.5 })),
  ...[100, 1000, 10_000].map((count) => ({ kind: 'long', count, length: 4 })),
  ...[100, 1000].map((count) => ({ kind: 'spanning', count, length: Infinity })),
];

export interface VisibilityRow {
  segments: string;
  count: number;
  /** Medians, in milliseconds. */
  prepare: number;
  rivalPrepare: number;
  query: number;
  rivalQuery: number;
  /** The share of viewers for which both polygons have the same area, to one part in a million. */
  agreement: number;
}

/** Median times. The contenders take turns, so that a busy machine slows them alike. */
function race(contenders: (() => unknown)[], budget: number): number[] {
  const times = contenders.map((): number[] => []);
  const deadline = performance.now() + budget;
  while (times[0].length < 3 || performance.now() < deadline) {
    contenders.forEach((run, i) => {
      const start = performance.now();
      run();
      times[i].push(performance.now() - start);
    });
  }
  return times.map((each) => rank(each));
}

function measure({ kind, count, length }: (typeof SCENES)[number]): VisibilityRow {
  let draws = 0;
  const random = (): number => hash(draws++, count, kind.length);
  const point = (): Pair => [random() * SIDE, random() * SIDE];
  const segments: Segment[] = [];
  while (segments.length < count) {
    const [from, angle, reach] = [point(), random() * 2 * Math.PI, (length * SIDE) / Math.sqrt(count)];
    const to: Pair =
      length === Infinity ? point() : [from[0] + reach * Math.cos(angle), from[1] + reach * Math.sin(angle)];
    if (to.every((value) => value > 0 && value < SIDE)) segments.push({ from, to });
  }
  const pairs = segments.map(({ from, to }): Pair[] => [[...from], [...to]]);

  let occluders = createOccluders([]);
  let pieces: Pair[][] = [];
  const [prepare, rivalPrepare] = race(
    [() => (occluders = createOccluders(segments)), () => (pieces = breakIntersections(pairs))],
    500,
  );

  // prettier-ignore
  const boxed = [...pieces, ...convertToSegments([[[0, 0], [SIDE, 0], [SIDE, SIDE], [0, SIDE]]])];
  const viewers = Array.from({ length: pieces.length > 50_000 ? 3 : 16 }, point);
  const ours = (): Pair[][] => viewers.map((viewer) => occluders.visibleFrom(viewer, BOUNDS));
  const plain = (): Pair[][] => viewers.map((viewer) => compute(viewer, boxed));
  const clipped = (): Pair[][] =>
    viewers.map((viewer) => computeViewport(viewer, pieces, [0, 0], [SIDE, SIDE]));
  const [query, ...rivals] = race([ours, plain, clipped], 2000).map((time) => time / viewers.length);

  const areas = plain().map(areaOf);
  const agreeing = ours().filter((polygon, i) => Math.abs(areaOf(polygon) / areas[i] - 1) < 1e-6);
  const agreement = agreeing.length / viewers.length;
  return { segments: kind, count, prepare, rivalPrepare, query, rivalQuery: Math.min(...rivals), agreement };
}

export function benchVisibility(): VisibilityRow[] {
  return SCENES.map(measure);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const round = (value: number): number => Number(value.toPrecision(3));
  console.table(
    benchVisibility().map((row) => ({
      segments: `${row.count} ${row.segments}`,
      'prepare ms': round(row.prepare),
      'rival ms': round(row.rivalPrepare),
      'prepare gain': round(row.rivalPrepare / row.prepare),
      'query ms': round(row.query),
      'rival query ms': round(row.rivalQuery),
      'query gain': round(row.rivalQuery / row.query),
      'same area': `${round(100 * row.agreement)}%`,
    })),
  );
}
