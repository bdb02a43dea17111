import type { Sprite } from '../../level/level.ts';

/** A sprite as it last stood. */
export class SpriteSnapshot {
  sprite: Sprite | undefined = undefined;
  readonly copy: Sprite = {
    x: 0.5,
    y: 0.5,
    z: 0.5,
    texture: '',
    size: 0.5,
    angle: 0.5,
    opacity: 0.5,
    glow: false,
    since: 0.5,
  };
  /** The time, if its picture depends on that. */
  time = NaN;
  /** Whether its picture depends on the eye. */
  turns = false;

  holds(sprite: Sprite, time: number): boolean {
    const { copy } = this;
    const placed =
      copy.x === sprite.x && copy.y === sprite.y && copy.z === sprite.z && copy.size === sprite.size;
    const looks =
      copy.texture === sprite.texture && copy.opacity === sprite.opacity && copy.glow === sprite.glow;
    const timed = Number.isNaN(this.time) || (this.time === time && copy.since === sprite.since);
    return this.sprite === sprite && placed && looks && copy.angle === sprite.angle && timed;
  }

  take(sprite: Sprite): void {
    const { copy } = this;
    this.sprite = sprite;
    ({ x: copy.x, y: copy.y, z: copy.z, size: copy.size, texture: copy.texture } = sprite);
    ({ angle: copy.angle, opacity: copy.opacity, glow: copy.glow, since: copy.since } = sprite);
  }
}
