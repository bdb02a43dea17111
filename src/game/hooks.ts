// A world's hooks and triggers. Those that the game's rules add end with each restart, since `setup` adds them
// again. Those added from outside, as by the page around the game, stay.

import type { Events, Place, Trigger, Zone } from './types.ts';

interface TriggerZone extends Required<Zone> {
  readonly trigger: Trigger;
  readonly persistent: boolean;
  phase: 'outside' | 'inside' | 'spent';
}

type Lists = { [Name in keyof Events]: readonly { hook: Events[Name]; persistent: boolean }[] };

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
  zones: TriggerZone[] = [];

  add<Name extends keyof Events>(name: Name, hook: Events[Name], persistent: boolean): () => void {
    const lists = this.lists as Record<string, readonly object[]>;
    if (!Object.hasOwn(lists, name))
      throw new RangeError(`There is no event "${name}". There are ${Object.keys(lists).join(', ')}`);
    const entry = { hook, persistent };
    lists[name] = [...lists[name], entry];
    return () => void (lists[name] = lists[name].filter((other) => other !== entry));
  }

  addTrigger({ x, y, width, height }: Zone, trigger: Trigger, persistent: boolean): void {
    const place = { x: width ? x : Math.floor(x), y: height ? y : Math.floor(y) };
    this.zones.push({
      ...place,
      width: width ?? 1,
      height: height ?? 1,
      trigger,
      persistent,
      phase: 'outside',
    });
  }

  runTriggers({ x, y }: Place): void {
    for (const zone of this.zones) {
      const inside = x >= zone.x && y >= zone.y && x < zone.x + zone.width && y < zone.y + zone.height;
      if (zone.phase === 'spent' || inside === (zone.phase === 'inside')) continue;
      zone.phase = inside ? 'inside' : zone.trigger.once ? 'spent' : 'outside';
      if (inside) zone.trigger.enter?.();
      else zone.trigger.leave?.();
    }
  }

  reset(): void {
    const lists = this.lists as Record<string, readonly { persistent: boolean }[]>;
    for (const name in lists) lists[name] = lists[name].filter(({ persistent }) => persistent);
    this.zones = this.zones.filter(({ persistent }) => persistent);
    for (const zone of this.zones) zone.phase = 'outside';
  }
}
