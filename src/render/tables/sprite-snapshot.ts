import { turnsOf } from '../../level/angles.ts';
import type { Sprite } from '../../level/level.ts';

export interface Viewpoint {
  readonly x: number;
  readonly y: number;
}

/** From where an eye sees a sprite, in turns clockwise of its front. */
export function bearingOf(eye: Viewpoint, x: number, y: number, angle: number): number {
  return (turnsOf(eye.y - y, eye.x - x) || 0) - angle;
}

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
  /** How many `directions` it has, if any, and which of them it showed. */
  directions = 0;
  direction = NaN;

  /** Whether it still stands so, and shows the same picture to an eye, if there is one. */
  holds(sprite: Sprite, time: number, eye?: Viewpoint): boolean {
    const { copy } = this;
    const placed =
      copy.x === sprite.x && copy.y === sprite.y && copy.z === sprite.z && copy.size === sprite.size;
    const looks =
      copy.texture === sprite.texture && copy.opacity === sprite.opacity && copy.glow === sprite.glow;
    const timed = Number.isNaN(this.time) || (this.time === time && copy.since === sprite.since);
    const same = this.sprite === sprite && placed && looks && copy.angle === sprite.angle && timed;
    return same && (this.directions === 0 || !eye || this.direction === this.#directionFor(eye));
  }

  take(sprite: Sprite, eye?: Viewpoint): void {
    const { copy } = this;
    this.sprite = sprite;
    ({ x: copy.x, y: copy.y, z: copy.z, size: copy.size, texture: copy.texture } = sprite);
    ({ angle: copy.angle, opacity: copy.opacity, glow: copy.glow, since: copy.since } = sprite);
    this.direction = eye && this.directions > 0 ? this.#directionFor(eye) : NaN;
  }

  #directionFor(eye: Viewpoint): number {
    const { x, y, angle = 0 } = this.copy;
    return Math.round(bearingOf(eye, x, y, angle / 360) * this.directions);
  }
}
