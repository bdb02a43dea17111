// Things to walk into.

import type { Kind, World } from '../types.ts';

export interface PickupOptions extends Partial<Kind> {
  amount?: number;
  sound?: string;
  message?: string;
}

/** Gives the player an item, and is gone. Health lies there until it is needed. */
export function pickup(
  item: string,
  { amount = 1, sound = 'pickup', message, ...kind }: PickupOptions = {},
): Kind {
  return {
    ...{ texture: item, size: 0.35, height: 0.4, radius: 0.3 },
    touch(actor, world) {
      if (item === 'health' && world.player.health >= world.player.maxHealth) return;
      world.remove(actor);
      world.sound(sound);
      if (message) world.say(message);
      world.give(item, amount);
    },
    ...kind,
  };
}

/** Leads to the next level, or to `data.to`, and wins the last. With `data: { needs: 'gem', amount: 3 }`, only once the player has those. */
export function exit(kind: Partial<Kind> = {}): Kind {
  return {
    ...{ texture: 'portal', size: 0.9, glow: true },
    touch({ data }, world) {
      const {
        needs,
        amount = 1,
        to = world.levelIndex + 1,
      } = data as { needs?: string; amount?: number; to?: number };
      if (needs !== undefined && world.count(needs) < amount)
        world.say(`You need ${amount > 1 ? `${amount} × ` : 'the '}${labelOf(needs)}`);
      else if (to < world.levelCount) world.goTo(to);
      else world.win();
    },
    ...kind,
  };
}

/** How an item is named on screen. */
export function labelOf(item: string): string {
  return item.replace(/^key:(.*)/, '$1 key');
}

/** Whether an item unlocks the doors that ask for a key. Letter case does not matter. */
export function isKeyTo(item: string, key: string): boolean {
  return item.toLowerCase() === `key:${key}`.toLowerCase();
}

export function holdsKey({ player: { items } }: World, key: string): boolean {
  return Object.keys(items).some((item) => items[item] > 0 && isKeyTo(item, key));
}
