// The check that the lab and the command share: a shader against the reference, from seeded cameras.

import type { Diagnosis } from '../mistakes/mistakes.ts';
import type { Pause } from '../mistakes/search.ts';
import type { LabView } from './cameras.ts';
import { compareDrawings, outputSet, type DrawingComparison, type Scope } from './compare-drawing.ts';
import { diagnoseShader } from './diagnose-shader.ts';
import { drawReference, OUTPUTS, type Output } from './drawing.ts';
import type { FlatLevel } from './flat-level.ts';
import type { LabShader } from './runner.ts';

/** The diagnosis is made from this many frames that fail. */
const MAX_KEPT = 12;

const OUTPUT_NAMES: Readonly<Record<Output, string>> = {
  cell: 'cell',
  face: 'face',
  depth: 'depth',
  uv: 'texture coordinates',
  color: 'colour',
};

export interface Verdict {
  readonly frames: number;
  readonly failedFrames: number;
  /** For each output that counts: in how many pixels of all the frames it is wrong. */
  readonly wrongPixels: Partial<Record<Output, number>>;
  /** The first frames that failed. */
  readonly failures: readonly DrawingComparison[];
  readonly diagnoses: readonly Diagnosis[];
}

/** All that a shader gives, in every pixel. */
export const wholeScope = ({ outputs }: LabShader): Scope => ({ walls: outputs, planes: outputs });

function countWrong({ wrong }: DrawingComparison, output: Output): number {
  const bit = outputSet([output]);
  return wrong.reduce((sum, outputs) => sum + Number((outputs & bit) !== 0), 0);
}

export async function checkShader(
  shader: LabShader,
  flat: FlatLevel,
  views: Iterable<LabView>,
  { scope = wholeScope(shader), pause }: { scope?: Scope; pause?: Pause } = {},
): Promise<Verdict> {
  const outputs = OUTPUTS.filter((output) => [...scope.walls, ...scope.planes].includes(output));
  const wrongPixels = Object.fromEntries(outputs.map((output) => [output, 0]));
  const failures: DrawingComparison[] = [];
  let [frames, failedFrames] = [0, 0];
  for (const view of views) {
    const actual = await shader.draw(flat, view);
    const comparison = await compareDrawings(
      flat,
      view,
      { actual, expected: drawReference(flat, view) },
      scope,
      pause,
    );
    frames++;
    if (comparison.wrongPixels === 0) continue;
    if (failedFrames++ < MAX_KEPT) failures.push(comparison);
    for (const output of outputs) wrongPixels[output] += countWrong(comparison, output);
  }
  const diagnoses = await diagnoseShader(flat, failures, scope, pause);
  return { frames, failedFrames, wrongPixels, failures, diagnoses };
}

/** Such as "Wrong in 3 of 12 views: depth in 200 pixels and colour in 90". */
export function describeVerdict({ frames, failedFrames, wrongPixels }: Verdict): string {
  const list = new Intl.ListFormat('en-GB');
  const counts = Object.entries(wrongPixels) as [Output, number][];
  const views = frames === 1 ? '1 view' : `${frames} views`;
  if (failedFrames === 0)
    return `Right in ${views}: ${list.format(counts.map(([output]) => OUTPUT_NAMES[output]))}`;
  const faults = counts
    .filter(([, count]) => count > 0)
    .map(([output, count], i) => {
      const unit = i > 0 ? '' : count === 1 ? ' pixel' : ' pixels';
      return `${OUTPUT_NAMES[output]} in ${count.toLocaleString('en')}${unit}`;
    });
  return `Wrong in ${failedFrames} of ${views}: ${list.format(faults)}`;
}
