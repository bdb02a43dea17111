// All of a level's pictures, laid end to end so that any mix of sizes packs without waste or seams.

import { HALF_BITS, HALF_MASK } from '../../core/constants.ts';
import { logOf } from '../../core/fixed.ts';
import { mipOffset, mipSide } from '../../core/surface.ts';
import type { Bitmap, Level, TextureName } from '../../level/level.ts';
import { bitmapOf, hasAlpha, picturesOf } from '../../level/textures.ts';
import { writeExtents, writeMipChain } from './mipmaps.ts';
import { PagedTable } from './table.ts';

/** Where a picture, or one of its mip levels, stands in the atlas. */
export interface AtlasRegion {
  readonly address: number;
  readonly width: number;
  readonly height: number;
}

export interface Picture extends AtlasRegion {
  readonly opaque: boolean;
  readonly maxAlpha: number;
  /** How far from its middle its furthest column that shows ends, as a share of its width. */
  readonly radius: number;
  /** How many texels are set aside for it, from the spare row before its first. */
  readonly room: number;
  readonly logs: number;
  readonly mips: readonly AtlasRegion[];
}

/** Room for the small pictures that any level may come to show, such as the built-in ones. */
const HEADROOM = 1 << 18;
const SPARE_SHARE = 1 / 4;

const levelsOf = ({ width, height }: Bitmap): number => 32 - Math.clz32(Math.max(width, height));
const roomFor = (bitmap: Bitmap): number =>
  bitmap.width + mipOffset(bitmap.width, bitmap.height, levelsOf(bitmap) - 1) + 1;

/** As MATERIAL_SIDES has them. */
export const sidesOf = ({ width, height }: AtlasRegion): number => width | (height << HALF_BITS);

export class Atlas {
  readonly table = new PagedTable(1);
  #length = 0;
  /** Cells ignore alpha, and things do not, so a picture that has any may be here twice. */
  readonly #solid = new Map<TextureName, Picture>();
  readonly #clear = new Map<TextureName, Picture>();
  readonly #directions = new Map<string, number>();
  readonly #level: Level;

  constructor(level: Level) {
    this.#level = level;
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

  /** Places a list of pictures for THING_DIRECTIONS, the first time that it is asked for, and returns its address. */
  placeDirections(pictures: readonly Picture[]): number {
    const words = [pictures.length, ...pictures.flatMap((each) => [each.address, sidesOf(each), each.logs])];
    const key = words.join();
    if (!this.#directions.has(key)) {
      const start = this.#length;
      this.#length += words.length;
      this.#reserve();
      this.table.data.set(words, start);
      this.table.touch(start, this.#length);
      this.#directions.set(key, start);
    }
    return this.#directions.get(key) as number;
  }

  /** Reads a picture again, into its old place if it fits. */
  refresh(name: TextureName): void {
    if (!picturesOf(this.#level, name).includes(name)) return;
    const [solid, clear] = [this.#solid.get(name), this.#clear.get(name)];
    if (solid) this.#solid.set(name, this.#write(name, true, solid));
    if (clear && clear !== solid)
      this.#clear.set(name, this.#write(name, !hasAlpha(bitmapOf(this.#level, name)), clear));
    else this.#clear.delete(name);
  }

  /** The first time, it makes room for all of the level's images at once. */
  #reserve(): void {
    if (this.#length <= this.table.data.length) return;
    const images = [...this.#level.images.values()].reduce((sum, image) => sum + roomFor(image), HEADROOM);
    if (this.#length <= images) this.table.reserve(images, 0);
    else this.table.reserve(this.#length, SPARE_SHARE);
  }

  #write(name: TextureName, opaque: boolean, old?: Picture): Picture {
    const bitmap = bitmapOf(this.#level, name);
    const { width, height } = bitmap;
    const needed = roomFor(bitmap);
    const fits = old && old.room >= needed;
    const [start, room] = fits ? [old.address - old.width, old.room] : [this.#length, needed];
    const address = start + width;
    this.#length = Math.max(this.#length, start + room);
    this.#reserve();
    const { data } = this.table;
    const mips = Array.from({ length: levelsOf(bitmap) }, (_, level) => ({
      address: address + mipOffset(width, height, level),
      width: mipSide(width, level),
      height: mipSide(height, level),
    }));
    writeMipChain(bitmap, opaque, data, mips);
    for (const mip of mips) writeExtents(data, mip, opaque);
    this.table.touch(start, start + needed);
    let maxAlpha = 0;
    for (let at = address; at < address + width * height && maxAlpha < 255; at++)
      maxAlpha = Math.max(maxAlpha, data[at] >>> 24);
    let radius = 0;
    for (let x = 0; x < width; x++)
      if ((data[start + x] & HALF_MASK) < height)
        radius = Math.max(radius, (Math.abs(x + 0.5 - width / 2) + 0.5) / width);
    const logs = logOf(width) | (logOf(height) << HALF_BITS);
    return { address, width, height, opaque, maxAlpha, radius, room, logs, mips };
  }
}
