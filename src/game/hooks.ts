// A world's hooks and triggers. Those that the game's rules add end with each restart, since `setup` adds them
// again. Those added from outside, as by the page around the game, stay.

import type { Events, Place, Trigger, Zone } from './types.ts';

interface Watch extends Required<Zone> {
  readonly trigger: Trigger;
  readonly lasting: boolean;
  phase: 'outside' | 'inside' | 'spent';
}

type Lists = { [Name in keyof Events]: readonly { hook: Events[Name]; lasting: boolean }[] };

export class Hooks {
  /** Each list is replaced rather than changed, so a hook may add and remove hooks. */
  readonly lists: Lists = {
    start: [],
    update: [],
    action: [],
    use: [],
    fire: [],
    hurt: [],
    give: [],
    secret: [],
    sound: [],
    end: [],
  };
  watches: Watch[] = [];

  add<Name extends keyof Events>(name: Name, hook: Events[Name], lasting: boolean): () => void {
    const lists = this.lists as Record<string, readonly object[]>;
    if (!Object.hasOwn(lists, name))
      throw new RangeError(`There is no event "${name}". There are ${Object.keys(lists).join(', ')}`);
    const entry = { hook, lasting };
    lists[name] = [...lists[name], entry];
    return () => void (lists[name] = lists[name].filter((other) => other !== entry));
  }

  watch({ x, y, width, height }: Zone, trigger: Trigger, lasting: boolean): void {
    const place = { x: width ? x : Math.floor(x), y: height ? y : Math.floor(y) };
    this.watches.push({
      ...place,
      width: width ?? 1,
      height: height ?? 1,
      trigger,
      lasting,
      phase: 'outside',
    });
  }

  runTriggers({ x, y }: Place): void {
    for (const watch of this.watches) {
      const inside = x >= watch.x && y >= watch.y && x < watch.x + watch.width && y < watch.y + watch.height;
      if (watch.phase === 'spent' || inside === (watch.phase === 'inside')) continue;
      watch.phase = inside ? 'inside' : watch.trigger.once ? 'spent' : 'outside';
      if (inside) watch.trigger.enter?.();
      else watch.trigger.leave?.();
    }
  }

  reset(): void {
    const lists = this.lists as Record<string, readonly { lasting: boolean }[]>;
    for (const name in lists) lists[name] = lists[name].filter(({ lasting }) => lasting);
    this.watches = this.watches.filter(({ lasting }) => lasting);
    for (const watch of this.watches) watch.phase = 'outside';
  }
}
