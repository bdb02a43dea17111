// The contests' results as Markdown.

import type { Results } from './measure.ts';
import { figure, geometricMean, tableOf, times } from './tables.ts';

/** The scenes of the geometric mean. */
export const NINE = ['rooms', 'city', 'halls', 'sprites', 'open', 'highlands', 'lamps', 'court', 'palace'];
export const APART = ['lights', 'mirrors'];

/** What something costs: a scene with it, and one without. */
const COSTS = [
  ['the sun', 'court, sun', 'court, bare'],
  ['water', 'court, water', 'court, bare'],
  ['a map with 100 times the cells', 'rooms x100', 'rooms'],
  ['10,000 segments out of sight', 'segments', 'few segments'],
];

/** A row for each of the nine, one for their means, and one for each scene apart. */
export function sceneRows(cells: (scene: string) => string[], means: string[]): string[][] {
  const row = (scene: string) => [scene, ...cells(scene)];
  return [...NINE.map(row), ['**geometric mean**', ...means], ...APART.map(row)];
}

export const meanOf = (ratio: (scene: string) => number): string => times(geometricMean(NINE.map(ratio)));

export function reportOf({ gl, software, size, frames, timings }: Results): string {
  const find = (scene: string, name: string) =>
    timings.find((each) => each.scene === scene && each.contender === name);
  const time = (scene: string, name: string) => find(scene, name)?.frame ?? NaN;
  const lead =
    (name: string, rival = 'three.js') =>
    (scene: string) =>
      time(scene, rival) / time(scene, name);

  const onGpu = sceneRows(
    (scene) => [
      ...['gpu', 'three.js'].map((name) => figure(time(scene, name))),
      times(lead('gpu')(scene)),
      ...['gpu', 'three.js'].map((name) => figure(find(scene, name)?.thread)),
    ],
    ['', '', meanOf(lead('gpu'))],
  );
  // With a GPU at hand, three.js's times say nothing of a machine that has none.
  const playLead = software ? lead('play') : () => NaN;
  const onCpu = sceneRows(
    (scene) => [
      figure(time(scene, 'cpu')),
      times(lead('cpu', 'textbook')(scene)),
      times(lead('2 workers', 'cpu')(scene)),
      figure(time(scene, 'play')),
      times(playLead(scene)),
    ],
    ['', '', '', '', meanOf(playLead)],
  );
  const costs = COSTS.map(([what, scene, without]) => [
    what,
    ...['gpu', 'cpu'].map((name) => times(time(scene, name) / time(without, name))),
  ]);
  return [
    `${software ? '**Software GL**' : '**A real GPU**'}: ${gl}. Milliseconds per ${size.width}x${size.height} frame, in runs of ${frames}.`,
    tableOf(['GPU path', 'Twinray', 'three.js', 'speed-up', "page's thread", "three.js's thread"], onGpu),
    tableOf(
      [
        'CPU path',
        'one thread',
        'over the textbook',
        'two workers',
        '`play`, input to picture',
        'over three.js',
      ],
      onCpu,
    ),
    tableOf(['frame time with', 'GPU path', 'CPU path'], costs),
  ]
    .filter(Boolean)
    .join('\n\n');
}
