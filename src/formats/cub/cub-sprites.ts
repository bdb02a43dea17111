import { MAX_THINGS, type Bitmap, type Camera, type Sprite, type TextureName } from '../../level/level.ts';
import { hasAlpha } from '../../level/textures.ts';
import { DEFAULT_SPRITE } from '../default-cells.ts';
import { HEADINGS } from '../find-start.ts';
import { centreOf } from '../grid.ts';
import { LimitError } from '../level-error.ts';
import { cellsOf } from './cub-layout.ts';
import { flood, type WalkableMap } from './cub-leaks.ts';
import type { Meaning } from './cub-symbols.ts';

/** Sprites with no cell of their own go on every few of the cells nearest to the player. */
const [NEARBY_CELLS, SPACING] = [200, 4];

export function spritesOnGrid(
  { layout }: WalkableMap,
  meanings: ReadonlyMap<string, Meaning>,
  textureOf: (key: string) => TextureName | undefined,
): Sprite[] {
  const textures = new Map<string, TextureName>();
  for (const [symbol, { kind, key }] of meanings)
    if (kind === 'sprite') textures.set(symbol, (key && textureOf(key)) ?? DEFAULT_SPRITE);
  if (textures.size === 0) return [];
  const sprites: Sprite[] = [];
  for (const { symbol, x, y } of cellsOf(
    layout,
    textures.has('0') || textures.has('1') ? /[^ ]/g : /[^ 01]/g,
  )) {
    const texture = textures.get(symbol);
    if (texture !== undefined && sprites.push({ x: x + 0.5, y: y + 0.5, texture }) > MAX_THINGS)
      throw new LimitError(`the map is over the limit of ${MAX_THINGS} sprites`, layout.placeOf(x, y));
  }
  return sprites;
}

/** One dialect lists its sprites, and leaves it to the program where they stand. Those ahead come first. */
export function spritesNearStart(
  walkable: WalkableMap,
  player: Camera,
  textures: readonly TextureName[],
): Sprite[] {
  if (textures.length === 0) return [];
  const { reached, width } = flood({ ...walkable, player });
  const { stepX, stepY } = Object.values(HEADINGS).find(({ angle }) => angle === player.angle) ?? HEADINGS.E;
  const isAhead = ({ x, y }: { x: number; y: number }): number => {
    const [east, south] = [x - player.x, y - player.y];
    return Number(east * stepX + south * stepY > 1 + 2 * Math.abs(east * stepY - south * stepX));
  };
  const spots = Array.from(reached.subarray(1, NEARBY_CELLS), (at) => centreOf(at, width))
    .sort((a, b) => isAhead(b) - isAhead(a))
    .filter((_, index) => index % SPACING === 0);
  return spots.slice(0, textures.length).map((spot, index) => ({ ...spot, texture: textures[index] }));
}

/** Students' programs skip black pixels as they draw a sprite. An image with `None` in it keeps its black. */
export function withBlackTransparent(image: Bitmap): Bitmap {
  if (hasAlpha(image)) return image;
  const data = image.data.slice();
  for (let at = 0; at < data.length; at += 4)
    if ((data[at] | data[at + 1] | data[at + 2]) === 0) data[at + 3] = 0;
  return { ...image, data };
}
