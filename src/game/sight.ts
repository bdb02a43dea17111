// Whether one place can be seen or reached from another, directly or through one portal.

import { hasLineOfSight, type Spot } from '../render/line-of-sight.ts';
import { imagesOf, type PortalImage } from './physics/crossing.ts';
import { distanceBetween, isClearVia, reaches } from './physics/reach.ts';
import { bodyAt, locate } from './places.ts';
import type { State } from './state.ts';
import type { Place, World } from './types.ts';

/** Reused, as every guard asks several times a second. */
const eye: Spot = { x: 0, y: 0, z: 0 };
const aim: Spot = { x: 0, y: 0, z: 0 };

/** Along one line: straight, or through the portal of an image. */
export function isInSight({ level, time }: World, from: Spot, to: PortalImage<Spot>): boolean {
  return isClearVia(level, from, to, to.passage, (level, a, b) => hasLineOfSight(level, a, b, time));
}

/** The nearest of `aim` and its portal images that is visible from `eye`. */
function viewOf(state: State, images: readonly PortalImage<Spot>[]): PortalImage<Spot> | undefined {
  const places: PortalImage<Spot>[] = [aim, ...images];
  return places
    .sort((a, b) => distanceBetween(eye, a) - distanceBetween(eye, b))
    .find((place) => isInSight(state.world, eye, place));
}

const imagesFor = (state: State, from: Place, to: Place): readonly PortalImage<Spot>[] =>
  imagesOf(state.level, locate(state.level, from, eye), locate(state.level, to, aim));

export const canSee = (state: State, from: Place, to: Place): boolean =>
  viewOf(state, imagesFor(state, from, to)) !== undefined;

export function seenAt<Target extends Place>(state: State, from: Place, to: Target): Target {
  if (!state.level.portals) return to;
  const images = imagesFor(state, from, to);
  const view = images.length > 0 ? viewOf(state, images) : undefined;
  return view?.passage ? { ...to, x: view.x, y: view.y, z: (to.z ?? aim.z) - view.passage.rise } : to;
}

export const canReach = (state: State, from: Place, to: Place): boolean =>
  reaches(state.level, bodyAt(state.level, from), bodyAt(state.level, to));
