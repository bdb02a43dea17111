// Works out why two pictures differ, and says it in words.

import type { GpuBackend } from '../../render/gpu/gpu-backend.ts';
import { describeDifference, describeDivergence, findDivergence } from '../../validation/compare.ts';
import { diffImages, pictureOfWords } from '../../validation/diff.ts';
import type { Layer } from '../../validation/layers.ts';
import { frameOfShot, OTHER_RELEASE, type SceneShot } from '../../validation/shot.ts';
import { interruptibleGpu } from './page-gpu.ts';
import { drawSource, type Pair, type Sides, type PictureSource } from './pair.ts';
import { ALTERED_READBACK, altersReadback } from './readback.ts';

export interface StageDiagnosis {
  readonly text: string;
  readonly stage?: Layer;
}

/** It takes its time, so nothing may change the shot's level meanwhile. */
export async function diagnose(
  backend: GpuBackend,
  shot: SceneShot,
  signal: AbortSignal,
): Promise<StageDiagnosis> {
  if (altersReadback(backend.gl)) return { text: ALTERED_READBACK };
  const variant = { name: shot.name, frame: frameOfShot(shot), prepass: shot.prepass ?? true };
  const divergence = await findDivergence(interruptibleGpu(backend, signal), variant);
  return divergence
    ? { text: `The GPU ${describeDivergence(divergence)}.`, stage: divergence.stage }
    : { text: 'Every layer agrees, so the fault is in the last step, which writes the colour.' };
}

/** A layer's words are not colours, so the size of an error in their bytes means nothing. */
export function describePair({ difference, layer }: Pair): string {
  const text = describeDifference(difference);
  return layer === 'color' ? text : `${text.replace(/, by .*/, '')} in this layer`;
}

interface SnapshotVerdict {
  readonly text: string;
  /** The two pictures that show the difference best. */
  readonly sides: Sides;
}

/** Says which of a snapshot's three frames is the odd one out. */
export function judgeSnapshot(backend: GpuBackend | undefined, shot: SceneShot): SnapshotVerdict {
  const frame = frameOfShot(shot);
  const draw = (source: PictureSource): Int32Array => drawSource(backend, shot, frame, source, 'color');
  const same = (a: Int32Array, b: Int32Array): boolean =>
    diffImages(pictureOfWords(frame, a), pictureOfWords(frame, b)).pixels === 0;
  const [stored, cpu] = [draw('stored'), draw('cpu')];
  const cpuMatches = same(stored, cpu);
  const withoutGpu = (reason: string): SnapshotVerdict => ({
    text: `Today's CPU frame ${cpuMatches ? 'matches' : 'differs from'} the stored one. ${!cpuMatches && shot.otherRelease ? `${OTHER_RELEASE} ` : ''}${reason}`,
    sides: ['stored', 'cpu'],
  });

  let gpu: Int32Array;
  try {
    gpu = draw('gpu');
  } catch (error) {
    return withoutGpu((error as Error).message);
  }
  if (same(cpu, gpu)) {
    return cpuMatches
      ? { text: "The stored frame, today's CPU frame and this GPU's are the same.", sides: ['cpu', 'gpu'] }
      : {
          text: `${shot.otherRelease ? OTHER_RELEASE : 'The stored frame differs.'} Today's CPU and this GPU agree.`,
          sides: ['stored', 'cpu'],
        };
  }
  if (backend && altersReadback(backend.gl)) return withoutGpu(ALTERED_READBACK);
  if (cpuMatches)
    return { text: "This GPU differs. Today's CPU frame matches the stored one.", sides: ['cpu', 'gpu'] };
  return same(stored, gpu)
    ? { text: "Today's CPU frame differs. This GPU matches the stored one.", sides: ['stored', 'cpu'] }
    : { text: "The stored frame, today's CPU frame and this GPU's all differ.", sides: ['cpu', 'gpu'] };
}
