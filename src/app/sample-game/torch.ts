// The torch shows the way in the dark, and shows the player to every guard. As it comes on, it dazzles those in its beam.

import { alertGuard, type Actor, type CarriedLight, type Rules, type World } from '../../index.ts';
import { guardsAhead } from './stealth.ts';

const BEAM: CarriedLight = { color: '#fff2d8', radius: 16, intensity: 1.5, cone: 52 };
const DAZZLE_RANGE = 5;
/** The cosine of how far to the side it dazzles. */
const DAZZLE_ARC = 0.92;
const DAZZLE_SECONDS = 2;
/** A guard who has been dazzled is ready for it for this long. */
const WARY_SECONDS = 8;

export const actions: Rules['actions'] = { torch: { keyboard: ['KeyT'], mouse: ['Middle'], gamepad: ['Y'] } };

function dazzle(guard: Actor, world: World): void {
  if (world.time < (guard.data.waryUntil ?? 0)) return;
  const until = world.time + DAZZLE_SECONDS;
  alertGuard(guard, world);
  Object.assign(guard.data, { mode: 'flinch', until, dazzledUntil: until, waryUntil: until + WARY_SECONDS });
  world.pose(guard, `${guard.kind}-hurt`);
}

export function addTorch(world: World): void {
  const { player } = world;
  world.on('action', () => {
    player.light = player.light ? undefined : { ...BEAM };
    world.sound('empty');
    if (player.light) for (const guard of guardsAhead(world, DAZZLE_RANGE, DAZZLE_ARC)) dazzle(guard, world);
  });
}
