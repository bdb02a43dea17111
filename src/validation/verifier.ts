// The comparison that the command and the app make, for users' own tests.

import { MAX_FRAME_SIDE } from '../core/constants.ts';
import type { Camera, Level } from '../level/level.ts';
import { isSoftware } from '../render/gpu/probe.ts';
import { changeSettings, DEFAULT_SETTINGS } from '../render/settings.ts';
import { frameOf, type FrameSettings } from '../render/tables/frame.ts';
import { viewOf } from '../render/tables/view.ts';
import { compareFrame, type CompareOptions, type Mismatch } from './compare.ts';
import type { Gpu } from './gpu.ts';
import { createSerialQueue } from '../formats/load/serial-queue.ts';

export type VerifySettings = Partial<Omit<FrameSettings, 'probe'>> & CompareOptions;

export interface Verifier {
  /** What the driver calls itself. */
  readonly gpu: string;
  /** Whether that is WebGL2 in software, which says nothing about a real GPU. */
  readonly software: boolean;
  /**
   * Draws a view on the CPU and with every shader variant that applies, by default from the level's start at
   * 640x360. An empty list means that not one byte differs. Leave the level as it is until this resolves.
   */
  compare(level: Level, camera?: Camera, settings?: VerifySettings): Promise<Mismatch[]>;
  dispose(): Promise<void>;
}

export function verifierOn(gpu: Gpu): Verifier {
  // Frames of one level share its tables, so comparisons take turns.
  const inTurn = createSerialQueue();
  return {
    gpu: gpu.name,
    software: isSoftware(gpu.name),
    compare(level, camera = level.start, settings = {}) {
      return inTurn(() => {
        const checked = changeSettings(
          { ...DEFAULT_SETTINGS, width: 640, height: 360 },
          settings,
          MAX_FRAME_SIDE,
        );
        return compareFrame(
          gpu,
          frameOf(level, viewOf(level, camera), { ...checked, time: settings.time }),
          settings,
        );
      });
    },
    dispose: () => gpu.dispose(),
  };
}
