// Compares another program's screenshot with the reference, as `twinray diff` does. The level is not flattened.

import type { Bitmap, Level } from '../../level/level.ts';
import { wordsOf } from '../../render/backend.ts';
import { createCpuBackend } from '../../render/cpu/cpu-backend.ts';
import { frameOf, type FrameTables } from '../../render/tables/frame.ts';
import { viewOf } from '../../render/tables/view.ts';
import { differingPixels, pictureOfWords } from '../../validation/diff.ts';
import type { LabView } from '../../validation/lab/cameras.ts';
import { outputSet } from '../../validation/lab/compare-drawing.ts';
import { diagnosePictures } from '../../validation/mistakes/diagnose-pictures.ts';
import type { Pause } from '../../validation/mistakes/search.ts';
import type { LabPair } from './pair.ts';

export interface Screenshot {
  readonly name: string;
  readonly picture: Bitmap;
  /** The tolerance, as `twinray diff --within`. */
  readonly within: number;
}

export function drawForScreenshot({ picture }: Screenshot, level: Level, view: LabView): LabPair {
  const { width, height } = view;
  const frame = (): FrameTables => frameOf(level, viewOf(level, view), { width, height, mipmaps: false });
  const backend = createCpuBackend();
  backend.draw(frame(), true);
  const [expected, actual] = [backend.read(), wordsOf(picture.data)].map((colors) => ({
    colors,
    hits: new Int32Array(),
  }));
  return { view, level, frame, expected, actual, outputs: ['color'] };
}

export async function compareScreenshot(
  { picture, within }: Screenshot,
  { view, expected }: LabPair,
  pause: Pause,
): Promise<Pick<LabPair, 'wrong' | 'diagnoses'>> {
  const ours = pictureOfWords(view, expected.colors);
  const diagnoses = await diagnosePictures(ours, picture, { within, pause });
  await pause();
  const color = outputSet(['color']);
  return { wrong: differingPixels(ours, picture, 0, within).map((differs) => differs * color), diagnoses };
}
