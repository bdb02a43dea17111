// Things to shoot, written against the public `World` alone.

import type { Kind } from '../types.ts';

export interface ProjectileOptions extends Partial<Kind> {
  /** To the body that it hits. */
  damage?: number;
  /** A blast where it lands, which can hurt the shooter too. */
  splash?: { radius: number; damage: number };
  /** Played where it lands. */
  sound?: string;
}

/** Flies until it hits something, and bursts there. Its `light`, if it has one, lasts through the burst. */
export function projectile({
  damage = 10,
  splash,
  sound = splash ? 'explosion' : 'hit',
  ...kind
}: ProjectileOptions = {}): Kind {
  const { size = 0.2 } = kind;
  return {
    ...{ texture: 'fireball', poses: ['spark'], size, height: size, radius: size / 4, speed: 8, glow: true },
    hit(actor, world, impact, by) {
      const { x, y, z } = impact;
      const burst = Math.max(size, (splash?.radius ?? 0) / 2);
      world.remove(actor);
      world.spawn('spark', { x, y, z: z - burst / 2, size: burst, height: burst, light: actor.light });
      world.sound(sound, { x, y, z });
      if (impact.actor) world.hurt(impact.actor, damage, by);
      if (splash) world.explode({ x, y, z }, { ...splash, by });
    },
    ...kind,
  };
}
