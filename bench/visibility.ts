// Holds createOccluders against the visibility-polygon package. Usage: npm run bench:visibility
//
// The package gets its best case: it splits crossing segments once, outside the query's time, and each row
// reports the faster of its two query functions. Both sides' polygons must have the same area.

import { execFileSync } from 'node:child_process';
import { Command, Option } from 'commander';
import { breakIntersections, compute, computeViewport, convertToSegments } from 'visibility-polygon';
import { hash } from '../src/assets/textures/noise.ts';
import { createOccluders, type Bounds, type LineSegment } from '../src/visibility/occluders.ts';
import { areaOf } from '../tests/visibility/brute-force.ts';
import { machine, publish, writeOption } from './publish.ts';
import { rank } from './rank.ts';
import { figure, tableOf, times } from './tables.ts';

type Pair = [number, number];

const SIDE = 1000;
const BOUNDS: Bounds = [0, 0, SIDE, SIDE];
const COLD_CALLS = 100;
const COLD_PROCESSES = 9;

/** Lengths are in units of the mean distance between segments. */
const SCENES = [
  ...[100, 1000, 10_000].map((count) => ({ kind: 'short', count, length: 0.5 })),
  ...[100, 1000, 10_000].map((count) => ({ kind: 'long, crossing', count, length: 4 })),
];
type Scene = (typeof SCENES)[number];

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Median times. The contenders take turns, so that a busy machine slows them alike. */
function race(contenders: (() => number)[], budget: number, least = 3): number[] {
  const all = contenders.map((): number[] => []);
  const deadline = performance.now() + budget;
  while (all[0].length < least || performance.now() < deadline)
    contenders.forEach((time, i) => all[i].push(time()));
  return all.map((each) => rank(each));
}

function stage({ count, length }: Scene) {
  let draws = 0;
  const random = (): number => hash(draws++, count, 2 * length);
  const point = (): Pair => [random() * SIDE, random() * SIDE];
  const segments: LineSegment[] = [];
  while (segments.length < count) {
    const [from, angle, reach] = [point(), random() * 2 * Math.PI, (length * SIDE) / Math.sqrt(count)];
    const to: Pair = [from[0] + reach * Math.cos(angle), from[1] + reach * Math.sin(angle)];
    if (to.every((value) => value > 0 && value < SIDE)) segments.push({ from, to });
  }
  const pairs = segments.map(({ from, to }): Pair[] => [[...from], [...to]]);
  const [occluders, pieces] = [createOccluders(segments), breakIntersections(pairs)];
  // prettier-ignore
  const boxed = [...pieces, ...convertToSegments([[[0, 0], [SIDE, 0], [SIDE, SIDE], [0, SIDE]]])];
  return {
    viewers: (length: number) => Array.from({ length }, point),
    preparations: [() => createOccluders(segments), () => breakIntersections(pairs)],
    // Ours comes first.
    queries: [
      (viewer: Pair) => occluders.visibleFrom(viewer, BOUNDS),
      (viewer: Pair) => compute(viewer, boxed),
      (viewer: Pair) => computeViewport(viewer, pieces, [0, 0], [SIDE, SIDE]),
    ],
  };
}

const queryCells = ([ours, ...rivals]: number[], calls: number): string[] => [
  figure(ours / calls, ' ms'),
  times(Math.min(...rivals) / ours),
];

function warmRow(scene: Scene): string[] {
  const { preparations, queries, ...rest } = stage(scene);
  const viewers = rest.viewers(scene.count * scene.length > 10_000 ? 3 : 16);
  for (const viewer of viewers) {
    const [ours, theirs] = queries.map((query) => areaOf(query(viewer)));
    if (Math.abs(ours / theirs - 1) > 1e-6)
      throw new Error(`From ${viewer}, the areas are ${ours} and ${theirs}`);
  }
  const prepared = race(
    preparations.map((prepare) => () => timeOf(prepare)),
    500,
  );
  const asked = race(
    queries.map((query) => () => timeOf(() => viewers.map(query))),
    2000,
  );
  const name = `${scene.count.toLocaleString('en')} ${scene.kind}`;
  return [name, ...queryCells(asked, viewers.length), ...queryCells(prepared, 1)];
}

/** Each contender's first calls are timed in a new process, in which nothing has been compiled. */
function coldRow(): string[] {
  const inNewProcess = (query: number) => () =>
    Number(execFileSync(process.execPath, [...process.execArgv, process.argv[1], '--cold', `${query}`]));
  const asked = race([0, 1, 2].map(inNewProcess), 0, COLD_PROCESSES);
  return [`100 short, the first ${COLD_CALLS} calls`, ...queryCells(asked, COLD_CALLS)];
}

const { write, cold } = new Command('npm run bench:visibility --')
  .addOption(writeOption())
  .addOption(new Option('--cold <query>').hideHelp())
  .parse()
  .opts();
if (cold) {
  const { queries, viewers } = stage(SCENES[0]);
  const first = viewers(COLD_CALLS);
  process.stdout.write(String(timeOf(() => first.map(queries[cold]))));
} else {
  const head = ['segments', 'query', 'speed-up', 'preparation', 'speed-up'];
  await publish(
    'visibility',
    `${machine()}.\n\n${tableOf(head, [coldRow(), ...SCENES.map(warmRow)])}`,
    write,
  );
}
