// Makes each frame's view. It is the same object as the last unless the picture would differ.

import type { Effect } from '../../render/effects/effect.ts';
import type { World } from '../types.ts';
import type { AutoResolution } from './auto-resolution.ts';
import type { Lens } from './controller.ts';
import { watchDeviceSize } from './device-size.ts';
import type { Display } from './display.ts';
import { fovFor, scaleSize, type Size } from './framing.ts';
import type { View } from './game.ts';
import type { Holds } from './holds.ts';
import type { PlaySettings } from './settings.ts';
import { createLevelWatch } from './watch-level.ts';

/** `aim` advances the world, and returns the camera. */
export type Viewer = (
  world: World,
  settings: PlaySettings,
  effects: readonly Effect[],
  aim: (lens: Lens) => View['camera'],
) => View;

export function createViewer(
  element: HTMLElement,
  display: Display,
  auto: AutoResolution,
  holds: Holds,
  signal: AbortSignal,
): Viewer {
  const readDeviceSize = watchDeviceSize(element, signal);
  const hasChanged = createLevelWatch();
  let size: Size = { width: 1, height: 1 };
  let last: View | undefined;
  let effectsNow = '';

  function resize({ resolution }: PlaySettings): void {
    const native = readDeviceSize();
    if (!native || holds.has('resolution')) return;
    const shortSide = Math.min(native.width, native.height);
    const scale = resolution === 'auto' ? auto.scale : resolution === 'native' ? 1 : resolution / shortSide;
    size = scaleSize(native, scale, display.maxSide);
    // Hard edges suit big pixels. At a scale close to 1 they would show as an uneven grid.
    element.style.imageRendering = scale === 1 || scale <= 0.5 ? 'pixelated' : 'auto';
    element.style.setProperty('--nudge', size.height === native.height ? '0' : '1');
  }

  return (world, settings, effects, aim) => {
    const { level } = world;
    resize(settings);
    const { lookLimit, truePitch, strips, prepass } = settings;
    const fov = settings.fov === 'auto' ? (level.start.fov ?? fovFor(size)) : settings.fov;
    const camera = unlessSame(
      last?.camera,
      aim({ fov, aspect: size.width / size.height, lookLimit, truePitch }),
    );
    const frameSettings = unlessSame(last?.settings, {
      ...size,
      strips,
      prepass,
      mipmaps: true,
      effects,
      floorColor: settings.floorColor ?? undefined,
      ceilingColor: settings.ceilingColor ?? undefined,
    });
    const shownTime = holds.has('animation') && last?.level === level ? last.time : world.time;
    const effectsBefore = effectsNow;
    effectsNow = JSON.stringify(
      effects.map((each) => each.enabled && [each.params, each.animated && shownTime]),
    );
    const changed = hasChanged(level, camera, shownTime) || effectsNow !== effectsBefore;
    const revision = (last?.revision ?? 0) + Number(changed);
    if (
      last?.level !== level ||
      last.revision !== revision ||
      last.camera !== camera ||
      last.settings !== frameSettings
    )
      last = { level, revision, time: shownTime, camera, settings: frameSettings };
    return last;
  };
}

/** Keeps the old object if the new one holds the same values, so that identity tells what has changed. */
function unlessSame<Value extends object>(old: Value | undefined, next: Value): Value {
  for (const key in next) if (old?.[key] !== next[key]) return next;
  return old ?? next;
}
