// How a sound at a place reaches the player: its loudness and its side.

import { headingOf, sin } from '../level/angles.ts';
import { EYE_HEIGHT } from '../level/level.ts';
import { carry } from '../level/portals.ts';
import { lengthOf } from '../level/scalar.ts';
import { floorAt } from '../level/solids.ts';
import type { Spot } from '../render/line-of-sight.ts';
import { imagesOf, isInFrontOf, lerpPoint, type PortalImage } from './physics/crossing.ts';
import { locate } from './places.ts';
import { isInSight } from './sight.ts';
import type { Place, World } from './types.ts';

export interface Hearing {
  /** From 0 to 1. */
  readonly gain: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
}

/** In cells: a sound is at half strength at the first distance, and gone at the second. */
const HALF_DISTANCE = 5;
const EARSHOT = 30;
const MUFFLED_GAIN = 0.45;
const MAX_PAN = 0.85;
/** A door or a wall must not muffle its own sound, so the test for obstacles ends this far from the source. */
const SOURCE_RADIUS = 0.75;

/** Takes the loudest of the straight path and the paths through one portal. */
export function hearing(world: World, { x, y }: Place): Hearing {
  const ear = locate(world.level, world.player);
  const source = { x, y, z: 0 };
  return [source, ...imagesOf(world.level, ear, source, EARSHOT)]
    .map((image) => hearingOf(world, ear, image))
    .reduce((loudest, each) => (each.gain > loudest.gain ? each : loudest));
}

function hearingOf(world: World, ear: Spot, source: PortalImage<Spot>): Hearing {
  const [east, south] = [source.x - ear.x, source.y - ear.y];
  const distance = lengthOf(east, south);
  const falloff = Math.max(0, 1 - distance / EARSHOT) / (1 + distance / HALF_DISTANCE);
  const { x, y } = lerpPoint(ear, source, 1 - Math.min(1, SOURCE_RADIUS / distance));
  const passage = source.passage && !isInFrontOf(source.passage.from, { x, y }) ? source.passage : undefined;
  const floor = passage
    ? floorAt(world.level, ...carry(passage, [x, y])) - passage.rise
    : floorAt(world.level, x, y);
  const isMuffled = !isInSight(world, ear, { x, y, z: floor + EYE_HEIGHT, passage });
  return {
    gain: falloff * (isMuffled ? MUFFLED_GAIN : 1),
    pan: sin(headingOf(east, south) - world.player.angle) * Math.min(distance, 1) * MAX_PAN,
  };
}
