// One light of any kind, and how it is packed into the table: see LIGHT_X and what follows it in core/constants.ts.

import * as C from '../../core/constants.ts';
import { cos, sin } from '../../level/angles.ts';
import { pairOf } from './materials.ts';
import { currentRevision, type Table } from './table.ts';

let versions = 0;

export class LightSource {
  /** Its place in the table. */
  readonly index: number;
  kind: number = C.POINT_LIGHT;
  shines = false;
  tint = 0;
  /** In units, and whole multiples of 2^-POINT_BITS. */
  x = 0.5;
  y = 0.5;
  z = 0.5;
  radius = 0.5;
  /** In degrees: the way that a spotlight points or the sun stands, and the spotlight's opening. */
  angle = 0.5;
  pitch = 0.5;
  cone = 0.5;
  /** See LIGHT_PORTAL. */
  portal = 0;
  /** Its LIGHT_X, LIGHT_Y and LIGHT_Z. */
  readonly words = new Int32Array(3);
  /** The cells that it may reach, once they are known; the cells that list it; and whether they all had room for it. */
  reach: Int32Array | undefined = undefined;
  listed: Int32Array | undefined = undefined;
  whole = true;
  /** It changes with all but the light's colour. No two lights ever have the same. */
  version = ++versions;

  constructor(index: number) {
    this.index = index;
  }

  place(x: number, y: number, z: number, radius: number): void {
    [this.x, this.y, this.z, this.radius] = [x, y, z, radius];
    this.reach = undefined;
    // Rounding up keeps the light within its radius.
    const scaled = Math.max(radius * (1 << (C.POINT_BITS + C.LIGHT_HEADROOM)), C.FALLOFF_ONE / 2);
    const shift = 32 - Math.clz32(scaled) - C.FALLOFF_BITS;
    const ratio = (C.FALLOFF_ONE * 2 ** shift) / scaled;
    this.words[C.LIGHT_X] = (x * C.UNIT) | shift;
    this.words[C.LIGHT_Y] = (y * C.UNIT) | Math.ceil((ratio * ratio - 1) * (1 << C.LIGHT_SCALE_BITS));
    this.words[C.LIGHT_Z] = z * C.UNIT;
  }

  write(table: Table): void {
    const at = this.index * C.LIGHT_SIZE;
    table.set(at + C.LIGHT_COLOR, this.shines ? this.tint : 0);
    const revision = currentRevision();
    if (this.shines) this.#writeShape(table, at);
    if (currentRevision() !== revision) this.version = ++versions;
  }

  #writeShape(table: Table, at: number): void {
    const { kind, words, angle, pitch } = this;
    for (let field = 0; field < words.length; field++) table.set(at + field, words[field]);
    table.set(at + C.LIGHT_PORTAL, this.portal);
    if (kind === C.POINT_LIGHT || kind === C.AMBIENT) return table.set(at + C.LIGHT_KIND, kind);
    const level = cos(pitch) * C.FALLOFF_ONE;
    const rim = sin(this.cone / 2);
    // A ray to the sun must rise.
    table.set(at + C.LIGHT_KIND, pairOf(kind, Math.round(sin(pitch) * C.FALLOFF_ONE) || +(kind === C.SUN)));
    table.set(at + C.LIGHT_AXIS, pairOf(Math.round(cos(angle) * level), Math.round(sin(angle) * level)));
    table.set(at + C.LIGHT_RIM, rim * rim * (1 << C.RIM_BITS));
  }
}
