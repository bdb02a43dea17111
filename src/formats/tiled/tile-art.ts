// Makes the level's textures: each stack of tiles becomes one picture, or one animation.

import type { Bitmap, TextureName, TextureSet } from '../../level/level.ts';
import { cut } from '../images/cut.ts';
import { warningAt, type Diagnostic } from '../level-error.ts';
import { createTexelBudget } from '../limits.ts';
import { placeholder } from '../images/placeholder.ts';
import { quote } from '../wording.ts';
import { coverageOf, makeOpaque, paintOver } from './bitmaps.ts';
import type { Rect, LayerStyle } from './layers.ts';
import type { PlacedTile, Tile } from './tilesets.ts';

/** A tile as a layer shows it. */
export type DrawnTile = PlacedTile & Pick<LayerStyle, 'opacity' | 'tints'>;

export interface TileArt {
  readonly images: Map<TextureName, Bitmap>;
  readonly animations: Record<TextureName, Extract<TextureSet, { frames: unknown }>>;
  /** The texture for tiles on top of each other, bottom first. Walls, floors and ceilings must be `opaque`. */
  textureOf(drawnTiles: readonly DrawnTile[], opaque: boolean): TextureName | undefined;
  thumbnailOf(tile: Tile): Bitmap;
  coverageOf(tile: Tile): ReturnType<typeof coverageOf>;
}

/** Frames of unequal length are repeated, each lasting a whole number of equal steps. */
const MAX_STEPS = 256;
const THUMBNAIL_SIDE = 24;

/** Where a tile lies in its image, if it does. Old files give neither the image's size nor its columns. */
function areaOf({ id, json, tileset }: Tile, image: Bitmap): Rect | undefined {
  let area: Rect | undefined;
  if (json?.image) {
    const [x, y] = [json.x ?? 0, json.y ?? 0].map(Math.floor);
    area = {
      x,
      y,
      width: Math.floor(json.width || image.width - x),
      height: Math.floor(json.height || image.height - y),
    };
  } else if (tileset) {
    const { tilewidth: width, tileheight: height, margin, spacing } = tileset;
    const columns = Math.floor((image.width - margin + spacing) / (width + spacing));
    area = {
      x: margin + (id % columns) * (width + spacing),
      y: margin + Math.floor(id / columns) * (height + spacing),
      width,
      height,
    };
  }
  const fits = (from: number, size: number, room: number): boolean =>
    from >= 0 && size > 0 && from + size <= room;
  return area && fits(area.x, area.width, image.width) && fits(area.y, area.height, image.height)
    ? area
    : undefined;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function createTileArt(
  sheets: ReadonlyMap<TextureName, Bitmap>,
  placeholders: ReadonlySet<TextureName>,
  file: string,
  diagnostics: Diagnostic[],
): TileArt {
  const images = new Map<TextureName, Bitmap>();
  const animations: Record<TextureName, Extract<TextureSet, { frames: unknown }>> = {};
  const names = new Map<string, TextureName>();
  const coverages = new Map<Tile, ReturnType<typeof coverageOf>>();
  const lacking = new Set<string>();
  const reserve = createTexelBudget();

  /** The tile's pixels, or else the name for its placeholder. */
  function sourceOf(tile: Tile): { sheet: Bitmap; area: Rect } | string {
    const { image = '', label, tileset, id } = tile;
    if (placeholders.has(image)) return image;
    const sheet = sheets.get(image);
    const area = sheet && areaOf(tile, sheet);
    if (sheet && area) return { sheet, area };
    if ((tileset || !label) && !lacking.has(label)) {
      const cause = tileset
        ? `the map uses tile ${id} of ${quote(label)}, which has no such tile`
        : 'the map uses a tile that is in none of its tilesets';
      diagnostics.push({ ...warningAt(tile.place(), cause), isTexture: true });
      lacking.add(label);
    }
    return label || 'tile';
  }

  function pixelsOf(tile: Tile, flips: number): Bitmap {
    const source = sourceOf(tile);
    if (typeof source !== 'string') return cut(source.sheet, source.area, flips, tile.keyColor);
    return sheets.get(source) ?? placeholder('missing', source);
  }

  function named(
    drawnTiles: readonly DrawnTile[],
    opaque: boolean,
    isMoving: boolean,
    make: (name: TextureName) => void,
  ): TextureName {
    const keyOf = ({ tile, flips, opacity, tints }: DrawnTile): unknown => {
      const source = sourceOf(tile);
      return typeof source === 'string' ? source : [tile.key, flips, opacity, tints];
    };
    const key = JSON.stringify([opaque, isMoving, drawnTiles.map(keyOf)]);
    // They are named as files, so that a level made of them can be saved with its images.
    const name = names.get(key) ?? `tiles/${names.size + 1}${isMoving ? '' : '.png'}`;
    if (!names.has(key)) make(names.set(key, name).get(key) as TextureName);
    return name;
  }

  const stillOf = (drawnTiles: readonly DrawnTile[], opaque: boolean): TextureName =>
    named(drawnTiles, opaque, false, (name) => {
      const pictures = drawnTiles.map(({ tile, flips }) => pixelsOf(tile, flips));
      const [width, height] = (['width', 'height'] as const).map((side) =>
        Math.max(...pictures.map((picture) => picture[side])),
      );
      reserve(width, height, { file });
      const picture = { width, height, data: new Uint8Array(width * height * 4) };
      drawnTiles.forEach(({ opacity, tints }, i) => paintOver(picture, pictures[i], opacity, tints));
      if (opaque) makeOpaque(picture);
      images.set(name, picture);
    });

  function textureOf(drawnTiles: readonly DrawnTile[], opaque: boolean): TextureName | undefined {
    const moving = drawnTiles.findLast(({ tile }) => tile.frames.length > 0);
    if (!moving) return drawnTiles.length > 0 ? stillOf(drawnTiles, opaque) : undefined;
    return named(drawnTiles, opaque, true, (name) => {
      const durations = moving.tile.frames.map(({ duration }) => duration);
      const step = Math.max(
        1,
        durations.reduce(gcd),
        durations.reduce((sum, each) => sum + each) / MAX_STEPS,
      );
      const frames = moving.tile.frames.flatMap(({ tile, duration }) =>
        Array<TextureName>(Math.max(1, Math.round(duration / step))).fill(
          stillOf(
            drawnTiles.map((drawnTile) => (drawnTile === moving ? { ...drawnTile, tile } : drawnTile)),
            opaque,
          ),
        ),
      );
      animations[name] = { frames, fps: 1000 / step, loop: true };
    });
  }

  return {
    images,
    animations,
    textureOf,
    thumbnailOf(tile) {
      const side = THUMBNAIL_SIDE;
      const thumbnail = { width: side, height: side, data: new Uint8Array(4 * side * side) };
      paintOver(thumbnail, pixelsOf(tile, 0), 1, []);
      return thumbnail;
    },
    coverageOf(tile) {
      const coverage = coverages.get(tile) ?? coverageOf(pixelsOf(tile, 0));
      coverages.set(tile, coverage);
      return coverage;
    },
  };
}
