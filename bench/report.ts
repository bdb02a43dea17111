// The results as Markdown tables, and the targets that they meet or miss.

import { markdownTable } from 'markdown-table';
import type { Results } from './measure.ts';

type Entry = readonly [scene: string, contender: string];

interface Target {
  readonly what: string;
  /** The ratio is the first's median over the second's. */
  readonly over: readonly [Entry, Entry];
  readonly atLeast?: number | ((size: string) => number);
  readonly atMost?: number;
}

const AGAINST_THREE = ['rooms', 'city', 'halls', 'lights', 'sprites'];

const onBothPaths = (what: string, scene: string, base: string, gpu: number, cpu = gpu): Target[] =>
  Object.entries({ gpu, cpu }).map(([path, atMost]) => ({
    what: `${what}, ${path.toUpperCase()}`,
    over: [
      [scene, path],
      [base, path],
    ],
    atMost,
  }));

const TARGETS: readonly Target[] = [
  ...AGAINST_THREE.map((scene): Target => ({
    what: `three.js / GPU, ${scene}`,
    over: [
      [scene, 'three.js'],
      [scene, 'gpu'],
    ],
  })),
  {
    what: 'GPU / one texel, rooms',
    over: [
      ['rooms', 'gpu'],
      ['rooms', 'one texel'],
    ],
    atMost: 2,
  },
  {
    what: 'no pre-pass / GPU, open',
    over: [
      ['open', 'gpu, no pre-pass'],
      ['open', 'gpu'],
    ],
    atLeast: 2,
  },
  {
    what: 'textbook / CPU, rooms',
    over: [
      ['rooms', 'textbook'],
      ['rooms', 'cpu'],
    ],
    atLeast: (size) => (parseInt(size) > 1920 ? 2 : 1.5),
  },
  {
    what: 'one thread / 2 workers, lights',
    over: [
      ['lights', 'cpu'],
      ['lights', 'cpu, 2 workers'],
    ],
    atLeast: 1.6,
  },
  ...onBothPaths('100x the cells / rooms', 'rooms x100', 'rooms', 1.2),
  ...onBothPaths('lights / ambient', 'lights', 'ambient', 2, 3),
  ...onBothPaths('sprites / none', 'sprites', 'doors', 1.5),
  ...onBothPaths('10,000 segments / those in view', 'segments', 'few segments', 1.2),
];

export interface Ratio {
  readonly what: string;
  readonly size: string;
  readonly ratio: number;
  readonly target?: string;
  readonly met?: boolean;
}

export function ratiosOf({ timings }: Results): Ratio[] {
  return [...new Set(timings.map(({ size }) => size))].flatMap((size) => {
    const median = ([scene, contender]: Entry) =>
      timings.find((t) => t.scene === scene && t.contender === contender && t.size === size)?.median ?? NaN;
    const ratios = TARGETS.map(({ what, over, atLeast, atMost }): Ratio => {
      const ratio = median(over[0]) / median(over[1]);
      const least = typeof atLeast === 'function' ? atLeast(size) : atLeast;
      if (least) return { what, size, ratio, target: `at least ${least}`, met: ratio >= least };
      return atMost
        ? { what, size, ratio, target: `at most ${atMost}`, met: ratio <= atMost }
        : { what, size, ratio };
    });
    const mean =
      ratios.slice(0, AGAINST_THREE.length).reduce((product, { ratio }) => product * ratio, 1) **
      (1 / AGAINST_THREE.length);
    const overall = {
      what: 'three.js / GPU, geometric mean',
      size,
      ratio: mean,
      target: 'at least 2',
      met: mean >= 2,
    };
    return [overall, ...ratios].filter(({ ratio }) => !Number.isNaN(ratio));
  });
}

/** One row for each key, and one column for each size. */
function bySize<Item extends { size: string }>(
  items: readonly Item[],
  head: string[],
  keyOf: (item: Item) => string[],
  cell: (item: Item) => string,
) {
  const sizes = [...new Set(items.map(({ size }) => size))];
  const rows = new Map<string, string[]>();
  for (const item of items) {
    const row = rows.get(keyOf(item).join()) ?? keyOf(item);
    row[head.length + sizes.indexOf(item.size)] = cell(item);
    rows.set(keyOf(item).join(), row);
  }
  return markdownTable([[...head, ...sizes], ...rows.values()]);
}

export function reportOf(results: Results): string {
  const { gl, software, cores, frames, timings, census } = results;
  const counts = Object.entries(census).map(([scene, { steps, lights, sprites, spriteCover }]) => [
    scene,
    steps.toFixed(1),
    lights ? lights.toFixed(1) : '',
    sprites ? `${sprites.toFixed(0)}, covering ${(100 * spriteCover).toFixed(0)}%` : '',
  ]);
  const verdict = ({ ratio, target, met }: Ratio) =>
    `${ratio.toFixed(2)}${target ? ` (${met ? 'met' : 'missed'}: ${target})` : ''}`;
  return [
    `${gl}${software ? ', which is software GL' : ''}; ${cores} cores; ${frames} frames each.`,
    'Milliseconds per frame: median (99th percentile).',
    bySize(
      timings,
      ['scene', 'contender'],
      ({ scene, contender }) => [scene, contender],
      ({ median, p99 }) => `${median.toFixed(1)} (${p99.toFixed(1)})`,
    ),
    bySize(ratiosOf(results), ['ratio of medians'], ({ what }) => [what], verdict),
    markdownTable([['scene', 'DDA steps per pixel', 'lights per pixel', 'sprites in view'], ...counts]),
  ].join('\n\n');
}
