// What makes the dark worth keeping to: a light meter, and a silent blow that fells a guard who suspects nothing.

import { cos, lightAt, sin, type Actor, type World } from '../../index.ts';
import { isGuard } from './score.ts';

const REACH = 1.7;
/** The cosine of how far to the side it reaches. */
const ARC = 0.8;
const BLOW_SECONDS = 0.5;
const DAMAGE = { unaware: 30, aware: 10 };
const METER_STEPS = 4;

/** The living guards in plain view. `arc` is the cosine of how far to the side they may be. */
export function guardsAhead(world: World, range: number, arc: number): Actor[] {
  const { player } = world;
  return world.actors.filter((actor) => {
    if (!isGuard(actor) || actor.health === 0 || Math.abs(actor.z - player.z) > 0.6) return false;
    const [east, south] = [actor.x - player.x, actor.y - player.y];
    const distance = Math.sqrt(east * east + south * south);
    const ahead = east * cos(player.angle) + south * sin(player.angle);
    return distance < range && ahead > distance * arc && world.canSee(player, actor);
  });
}

export function addStealth(world: World): void {
  const { data, player } = world;
  data.blowAt = 0;
  // It works in a fight too, so that running out of shots is never the end.
  world.on('use', () => {
    const victim = guardsAhead(world, REACH, ARC).at(0);
    if (victim && world.time >= data.blowAt) {
      data.blowAt = world.time + BLOW_SECONDS;
      world.sound('hit', victim);
      const isUnaware = victim.data.mode === 'patrol' || world.time < victim.data.dazzledUntil;
      world.hurt(victim, isUnaware ? DAMAGE.unaware : DAMAGE.aware, player);
    }
    return victim !== undefined;
  });

  data.meterAt = 0;
  world.on('update', () => {
    if (world.time < data.meterAt) return;
    data.meterAt = world.time + 0.2;
    // At a fixed time, so that the meter does not flicker with the fires.
    const { brightness } = lightAt(world.level, { x: player.x, y: player.y });
    const steps = player.light
      ? METER_STEPS
      : Math.max(0, Math.min(Math.round((brightness - 0.25) * 5), METER_STEPS));
    world.hud.light = '●'.repeat(steps).padEnd(METER_STEPS, '○');
  });
}
