// Tracks which of the level's sprites belong to actors. The rest are scenery, which a game may add and remove.

import type { Sprite } from '../level/level.ts';
import type { Actor } from './types.ts';

export class ActorSprites {
  /** `index` is where the sprite was last seen in the list. */
  readonly #members = new Map<Sprite, { readonly actor: Actor; index: number }>();

  actorOf(sprite: Sprite): Actor | undefined {
    return this.#members.get(sprite)?.actor;
  }

  sceneryOf(sprites: readonly Sprite[]): Sprite[] {
    return sprites.filter((sprite) => !this.#members.has(sprite));
  }

  add(sprites: Sprite[], sprite: Sprite, actor: Actor): void {
    this.#members.set(sprite, { actor, index: sprites.push(sprite) - 1 });
  }

  /** The last actor's sprite fills the hole, so that this takes constant time and the scenery keeps its order. */
  delete(sprites: Sprite[], sprite: Sprite): void {
    const members = this.#members;
    const member = members.get(sprite)!;
    if (sprites[member.index] !== sprite) {
      for (const [index, each] of sprites.entries()) if (members.has(each)) members.get(each)!.index = index;
    }
    if (sprites[member.index] === sprite) {
      const last = sprites.findLastIndex((each) => members.has(each));
      members.get(sprites[last])!.index = member.index;
      sprites[member.index] = sprites[last];
      sprites.splice(last, 1);
    }
    members.delete(sprite);
  }

  clear(): void {
    this.#members.clear();
  }
}
