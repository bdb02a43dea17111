// The kinds of actor that every world knows.

import type { Kind } from '../types.ts';
import { guard } from './guard.ts';
import { exit, pickup } from './items.ts';

const SPARK_SECONDS = 0.25;

const KINDS: Readonly<Record<string, () => Kind>> = {
  guard,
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

export const BUILT_IN_KINDS: readonly string[] = /* @__PURE__ */ Object.keys(KINDS).concat('key:NAME');

export function builtInKind(name: string): Kind | undefined {
  if (!name.startsWith('key:')) return Object.hasOwn(KINDS, name) ? KINDS[name]() : undefined;
  const texture = name === 'key:silver' ? 'key-silver' : 'key-gold';
  return pickup(name, { texture, sound: 'key', message: `You found the ${name.slice('key:'.length)} key` });
}
