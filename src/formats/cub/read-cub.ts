// cub3D scenes, read leniently: whatever has a clear meaning opens, with a warning if the subject forbids it.

import { noThings } from '../../level/level.ts';
import type { OpenCell, TextureName, WallCell } from '../../level/level.ts';
import { DEFAULT_OPEN_CELL, DEFAULT_WALL } from '../default-cells.ts';
import type { Draft } from '../draft.ts';
import { findStart } from '../find-start.ts';
import { buildGrid } from '../grid.ts';
import { describe, type Place } from '../level-error.ts';
import { quote } from '../wording.ts';
import { findLeak, findPlayer, layOut } from './cub-layout.ts';
import { splitLines, type Warn } from './cub-lines.ts';
import { readSettings } from './cub-settings.ts';

function whyFloor(symbol: string): string {
  if (/[Ddco|-]/.test(symbol)) return 'doors are not drawn';
  return /\d/.test(symbol) ? 'sprites are not drawn' : 'it is not a map character';
}

export function readCub(text: string, file: string): Draft {
  // A dialect may repeat a setting for every frame of a sprite. Each cause is worth saying once.
  const warnings = new Map<string, string>();
  const warn: Warn = (place, cause) => warnings.set(cause, warnings.get(cause) ?? describe(place, cause));

  const { settings, rows } = splitLines(text, file, warn);
  const surfaces = readSettings(settings, file, warn);
  const layout = layOut(rows, file, warn);

  const textures = new Map<TextureName, () => Place>();
  function use(...keys: string[]): TextureName | undefined {
    const surface = keys.map((key) => surfaces.get(key)).find(Boolean);
    if (surface && !textures.has(surface.texture)) textures.set(surface.texture, () => surface.place);
    return surface?.texture;
  }

  // `NO` is seen when looking north, so it is on the faces that point south.
  const wall: WallCell = {
    kind: 'wall',
    south: use('NO') ?? DEFAULT_WALL,
    north: use('SO') ?? DEFAULT_WALL,
    east: use('WE') ?? DEFAULT_WALL,
    west: use('EA') ?? DEFAULT_WALL,
    top: use('NO') ?? DEFAULT_WALL,
  };
  const floor: OpenCell = {
    ...DEFAULT_OPEN_CELL,
    floor: use('FT', 'F') ?? DEFAULT_OPEN_CELL.floor,
    ceiling: use('ST', 'C') ?? DEFAULT_OPEN_CELL.ceiling,
  };
  const grid = buildGrid(layout.rows, (cell, x, y) => {
    const symbol = cell as string;
    if (symbol === '1' || symbol === ' ') return wall;
    if (!'0NSEW'.includes(symbol))
      warn(layout.placeOf(x, y), `${quote(symbol)} opens as floor: ${whyFloor(symbol)}`);
    return floor;
  });

  const player = findPlayer(layout);
  if (!player) warn({ file }, 'the map has no player (N, S, E or W); starting in its largest open area');
  const leak = findLeak(layout);
  if (leak) warn(leak, 'the map is not closed: walls do not surround this cell');
  const level = {
    ...grid,
    ...noThings(),
    start: player ?? findStart(grid),
    warnings: [...warnings.values()],
  };
  return { level, textures, texturesAbove: true };
}
