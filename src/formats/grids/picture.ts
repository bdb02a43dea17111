// Pictures with one pixel for each cell.

import type { ParsedLevel, ReaderInput } from '../draft.ts';
import { decodeImage } from '../images/decode-image.ts';
import { LevelError, warningAt } from '../level-error.ts';
import { checkMapSize, createTexelBudget, MAX_MAP_COLORS, type ReserveTexels } from '../limits.ts';
import { draftGrid } from './draft-grid.ts';
import { isClosed } from './guess-roles.ts';
import type { Section, SymbolGrid } from './symbols.ts';

const TRANSPARENT = -1;

/** The symbols are the colours, as `#rrggbb`, and `transparent`. */
async function gridOfPicture(bytes: Uint8Array, file: string): Promise<SymbolGrid> {
  const reserve: ReserveTexels = (width, height, place) => {
    checkMapSize(width, height, place);
    createTexelBudget()(width, height, place);
  };
  const { width, height, data } = await decodeImage(bytes, file, reserve);
  const cells = new Uint16Array(width * height);
  const colors: number[] = [];
  for (let at = 0, from = 0; at < cells.length; at++, from += 4) {
    const color =
      data[from + 3] < 128 ? TRANSPARENT : (data[from] << 16) | (data[from + 1] << 8) | data[from + 2];
    const index = colors.indexOf(color);
    cells[at] = index < 0 ? colors.push(color) - 1 : index;
    if (colors.length > MAX_MAP_COLORS) break;
  }
  if (colors.length > MAX_MAP_COLORS || colors.length < 2 || Math.min(width, height) < 3) {
    const cause = `a map has a pixel for each cell, 3 or more a side, in 2 to ${MAX_MAP_COLORS} colours`;
    throw new LevelError(`this is an image, not a level; open the level that uses it (${cause})`, { file });
  }
  const nameOf = (color: number): string =>
    color === TRANSPARENT ? 'transparent' : `#${color.toString(16).padStart(6, '0')}`;
  return { width, height, cells, cellTypes: colors.map(nameOf) };
}

export const isClosedPicture = async (bytes: Uint8Array, file: string): Promise<boolean> =>
  isClosed(await gridOfPicture(bytes, file));

export async function readPicture(bytes: Uint8Array, source: ReaderInput): Promise<ParsedLevel> {
  const { file } = source;
  const grid = await gridOfPicture(bytes, file);
  const read: Section['read'] = (diagnostics) => {
    if (!isClosed(grid))
      diagnostics.push(
        warningAt({ file }, 'the picture has no wall all round it, so it may be a texture and not a map'),
      );
    return { grid, guesses: ['The map is the picture, with a pixel for each cell.'] };
  };
  return draftGrid([{ read }], source);
}
