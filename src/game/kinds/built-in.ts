// The kinds of actor that every world knows.

import { KEY_KIND, type BUILT_IN_KINDS } from '../../formats/actor-names.ts';
import type { Kind } from '../types.ts';
import { brute, guard } from './guard.ts';
import { exit, pickup } from './items.ts';
import { projectile } from './projectile.ts';

const SPARK_SECONDS = 0.25;

type Name = (typeof BUILT_IN_KINDS)[number];

const KINDS: Readonly<Record<Name, () => Kind>> = {
  guard,
  brute,
  fireball: () => projectile({ speed: 5, light: { color: '#ff9040', radius: 2.5 } }),
  exit,
  gem: () => pickup('gem'),
  health: () => pickup('health', { amount: 25 }),
  ammo: () => pickup('ammo', { amount: 8 }),
  barrel: () => ({ texture: 'barrel', size: 0.55, height: 0.55, solid: true }),
  spark: () => ({
    ...{ texture: 'spark', size: 0.2, glow: true, flies: true },
    update(actor, world) {
      if (world.time - (actor.since ?? 0) > SPARK_SECONDS) world.remove(actor);
    },
  }),
};

export function builtInKind(name: string): Kind | undefined {
  if (!name.startsWith(KEY_KIND)) return Object.hasOwn(KINDS, name) ? KINDS[name as Name]() : undefined;
  const texture = name === 'key:silver' ? 'key-silver' : 'key-gold';
  return pickup(name, { texture, sound: 'key', message: `You found the ${name.slice(KEY_KIND.length)} key` });
}
