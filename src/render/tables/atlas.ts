// All of a level's pictures, laid end to end so that any mix of sizes packs without waste or seams.

import { HALF_BITS } from '../../core/constants.ts';
import { logOf } from '../../core/fixed.ts';
import { mipOffset, mipSide } from '../../core/texture.ts';
import type { Level, TextureName } from '../../level/level.ts';
import { bitmapOf, hasAlpha } from '../../level/textures.ts';
import { writeMipChain } from './mipmaps.ts';
import { withRoom, type Patches } from './patches.ts';

/** Where a picture, or one of its mip levels, stands in the atlas. */
export interface Placed {
  readonly address: number;
  readonly width: number;
  readonly height: number;
}

export interface Picture extends Placed {
  readonly opaque: boolean;
  /** How many texels are set aside for it. */
  readonly room: number;
  readonly logs: number;
  readonly mips: readonly Placed[];
  /** By mip level, made when first needed: see `extentsOf` in sprite-slices.ts. */
  readonly extents: Int32Array[];
}

export class Atlas {
  texels: Int32Array = new Int32Array(0);
  #length = 0;
  /** Cells ignore alpha, and sheets and sprites do not, so a picture that has any may be here twice. */
  readonly #solid = new Map<TextureName, Picture>();
  readonly #clear = new Map<TextureName, Picture>();
  readonly #level: Level;
  readonly #patches: Patches;

  constructor(level: Level, patches: Patches) {
    this.#level = level;
    this.#patches = patches;
  }

  /** Places a picture the first time that it is asked for. */
  place(name: TextureName, keepAlpha: boolean): Picture {
    const pictures = keepAlpha ? this.#clear : this.#solid;
    let picture = pictures.get(name);
    if (!picture) {
      const shared = keepAlpha && !hasAlpha(bitmapOf(this.#level, name));
      pictures.set(name, (picture = shared ? this.place(name, false) : this.#write(name, !keepAlpha)));
    }
    return picture;
  }

  /** Reads a picture again, into its old place if it fits. */
  refresh(name: TextureName): void {
    if (this.#level.textures.has(name)) return;
    const [solid, clear] = [this.#solid.get(name), this.#clear.get(name)];
    if (solid) this.#solid.set(name, this.#write(name, true, solid));
    if (clear && clear !== solid)
      this.#clear.set(name, this.#write(name, !hasAlpha(bitmapOf(this.#level, name)), clear));
    else this.#clear.delete(name);
  }

  #write(name: TextureName, opaque: boolean, old?: Picture): Picture {
    const bitmap = bitmapOf(this.#level, name);
    const { width, height } = bitmap;
    const needed = 2 * width * height;
    const { address, room } = old && old.room >= needed ? old : { address: this.#length, room: needed };
    this.#length = Math.max(this.#length, address + room);
    this.texels = withRoom(this.texels, this.#length, 1);
    writeMipChain(bitmap, opaque, this.texels.subarray(address));
    this.#patches.record({ table: 'texels', start: address, end: address + needed });
    const logs = logOf(width) | (logOf(height) << HALF_BITS);
    const mips = Array.from({ length: 32 - Math.clz32(Math.max(width, height)) }, (_, level) => ({
      address: address + mipOffset(width * height, level),
      width: mipSide(width, level),
      height: mipSide(height, level),
    }));
    return { address, width, height, opaque, room, logs, mips, extents: [] };
  }
}
