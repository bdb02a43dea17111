// cub3D scenes, read leniently: whatever has a clear meaning opens, with a warning where we had to guess.

import { isColor } from '../../level/color.ts';
import {
  DEFAULT_FPS,
  noThings,
  type CellType,
  type OpenCell,
  type TextureName,
  type TextureSet,
  type WallCell,
} from '../../level/level.ts';
import {
  createDefaultLegend,
  DEFAULT_DOOR,
  DEFAULT_OPEN_CELL,
  DEFAULT_WALL,
  plainWall,
} from '../default-cells.ts';
import type { ParsedLevel, ReaderInput } from '../draft.ts';
import { findStart, startAt } from '../find-start.ts';
import { buildGrid, countCells, retype } from '../grid.ts';
import { chosenRoles, describeStart, symbolName, type LegendEntry } from '../legend.ts';
import { errorAt, isError, warningAt, type Diagnostic, type SourceLocation } from '../level-error.ts';
import { firstFaults } from '../limits.ts';
import { TAB_STOP } from '../grids/grid-lines.ts';
import { quote } from '../wording.ts';
import {
  findPlayer,
  hasSpacesAsFloor,
  layOut,
  SPACE_CELL,
  withSpacesAsCells,
  type CubLayout,
} from './cub-layout.ts';
import { findLeaks } from './cub-leaks.ts';
import { splitLines, type SceneLines } from './cub-lines.ts';
import { readSettings, type Surfaces } from './cub-settings.ts';
import { spritesNearStart, spritesOnGrid, withBlackTransparent } from './cub-sprites.ts';
import { checkStrictly } from './cub-strict.ts';
import { readSymbols, type Meaning } from './cub-symbols.ts';

/** The textures that a scene turns out to use. */
interface UsedTextures {
  readonly textures: Map<TextureName, () => SourceLocation>;
  readonly animations: Map<TextureName, TextureSet>;
  /** The texture of the first of these settings that the scene has. */
  readonly use: (...keys: string[]) => TextureName | undefined;
}

function trackTextures(surfaces: Surfaces): UsedTextures {
  const textures = new Map<TextureName, () => SourceLocation>();
  const animations = new Map<TextureName, TextureSet>();
  function use(...keys: string[]): TextureName | undefined {
    const key = keys.find((each) => surfaces.get(each)?.size);
    if (key === undefined) return undefined;
    const all = [...(surfaces.get(key) ?? [])];
    const images = all.filter(([name]) => !isColor(name));
    // A door's further frames show it opening, which the engine does by itself.
    const frames = images.length === 0 ? all : key === 'DOOR' ? images.slice(0, 1) : images;
    for (const [name, place] of frames) if (!textures.has(name)) textures.set(name, () => place);
    if (frames.length === 1) return frames[0][0];
    animations.set(`frames of ${key}`, {
      frames: frames.map(([name]) => name),
      fps: DEFAULT_FPS,
      loop: true,
    });
    return `frames of ${key}`;
  }
  return { textures, animations, use };
}

function createLegend(
  meaningOf: (symbol: string) => Meaning,
  { use }: UsedTextures,
  swapSides = false,
): (symbol: string) => CellType {
  // `NO` is seen when looking north, so it is on the faces that point south.
  const keys = swapSides ? ['SO', 'NO', 'EA', 'WE'] : ['NO', 'SO', 'WE', 'EA'];
  const [south, north, east, west] = keys.map((key) => use(key, '1') ?? DEFAULT_WALL);
  const wall: WallCell = { kind: 'wall', south, north, east, west, top: south };
  const floor: OpenCell = {
    ...DEFAULT_OPEN_CELL,
    floor: use('FT', 'F') ?? DEFAULT_OPEN_CELL.floor,
    ceiling: use('CT', 'C') ?? DEFAULT_OPEN_CELL.ceiling,
  };
  const builtIn = createDefaultLegend();
  return (symbol) => {
    const { kind, key } = meaningOf(symbol);
    if (kind === 'floor' || kind === 'sprite') return floor;
    if (kind !== 'wall')
      return {
        ...floor,
        door: {
          ...DEFAULT_DOOR,
          texture: use(key ?? 'DOOR', 'DOOR') ?? DEFAULT_DOOR.texture,
          open: kind === 'door' ? 0 : 1,
        },
      };
    const texture = key && use(key);
    return texture ? plainWall(texture) : '1 .0'.includes(symbol) ? wall : builtIn(symbol);
  };
}

function diagnoseLines({ file, rows, strays, gaps }: SceneLines, { tabs }: CubLayout): Diagnostic[] {
  return [
    ...strays.map(({ text, place }) =>
      warningAt(place, `${quote(text)} is neither a setting nor a row of the map, and is ignored`),
    ),
    ...gaps.map((place) => warningAt(place, 'the map is interrupted here; its rows are joined up')),
    ...tabs.map((place) =>
      warningAt(place, `the map holds tabs; they are read as stops every ${TAB_STOP} columns`),
    ),
    ...(rows.length === 0 ? [errorAt({ file }, 'the scene has no map')] : []),
  ];
}

export function readCub(
  text: string,
  { file, swapSides, roles, strict }: Pick<ReaderInput, 'file' | 'swapSides' | 'roles' | 'strict'>,
): ParsedLevel {
  const scene = splitLines(text, file);
  const written = layOut(scene);
  const chosen = new Map(
    [...chosenRoles(roles)].map(([name, role]) => [name === 'space' ? SPACE_CELL : name, role]),
  );
  const areSpacesCells = chosen.has(SPACE_CELL)
    ? chosen.get(SPACE_CELL) !== 'wall'
    : hasSpacesAsFloor(written);
  const layout = areSpacesCells ? withSpacesAsCells(written) : written;
  const onSettings: Diagnostic[] = [];
  const surfaces = readSettings(scene, onSettings);
  const diagnostics = [
    ...firstFaults(onSettings.filter(isError)),
    ...firstFaults(onSettings.filter((diagnostic) => !isError(diagnostic))),
    ...diagnoseLines(scene, layout),
  ];

  const meanings = readSymbols(layout, surfaces, chosen, diagnostics);
  const meaningOf = (symbol: string): Meaning =>
    meanings.get(symbol) ?? { kind: symbol === '1' || symbol === ' ' ? 'wall' : 'floor' };
  const used = trackTextures(surfaces);
  const { textures, animations, use } = used;
  const symbolGrid = buildGrid(layout.rows, String);
  const { cellTypes: symbols } = symbolGrid;
  const counts = countCells(symbolGrid);
  const marker = symbols.find((symbol) => chosen.get(symbol) === 'start');
  const markedAt = marker === undefined ? -1 : symbolGrid.cells.indexOf(symbols.indexOf(marker));
  const grid = retype(symbolGrid, createLegend(meaningOf, used, swapSides));
  const onSurfaces = new Set(textures.keys());

  const player =
    marker === undefined
      ? findPlayer(layout, diagnostics, [...chosen.keys()])
      : startAt(grid, markedAt, marker);
  const walls = new Set(symbols.filter((symbol) => meaningOf(symbol).kind === 'wall'));
  const walkable = { layout, player, isOpen: (symbol: string) => !walls.has(symbol) };
  if (!player && grid.height > 0)
    diagnostics.push(
      warningAt({ file }, 'the map has no player (N, S, E or W); starting in its largest open area'),
    );
  diagnostics.push(...findLeaks(walkable, 'warning'));
  const start = player ?? findStart(grid);

  const placed = new Set([...meanings.values()].map(({ key }) => key));
  const unplaced = [...surfaces.keys()].filter((key) => /^SP\d/.test(key) && !placed.has(key));
  const onGrid = spritesOnGrid(walkable, meanings, use);
  const unplacedTextures = unplaced.flatMap((key) => use(key) ?? []);
  const sprites = [...onGrid, ...spritesNearStart(walkable, start, unplacedTextures)];
  // The 2020 subject wants its sprite's file to be valid, even if the map has no sprite.
  if (strict) use('S');

  const startSymbol = player && layout.rows[Math.floor(player.y)][Math.floor(player.x)];
  const nameOf = (symbol: string): string => symbolName(symbol.replace(SPACE_CELL, ' '));
  // Where spaces are cells, what is left of the void is no symbol.
  const legend = symbols.flatMap((symbol, index): LegendEntry[] => {
    const { kind } = meaningOf(symbol);
    const role = symbol === startSymbol ? 'start' : kind === 'open door' ? 'door' : kind;
    return symbol === ' ' && areSpacesCells ? [] : [{ symbol: nameOf(symbol), count: counts[index], role }];
  });
  const guesses = [describeStart(start, startSymbol && quote(nameOf(startSymbol)))];

  return {
    diagnostics: strict ? checkStrictly(scene, written) : diagnostics,
    textures,
    hasLoosePaths: true,
    build(images) {
      for (const [name, image] of images)
        if (!onSurfaces.has(name)) images.set(name, withBlackTransparent(image));
      return { ...grid, ...noThings(), textures: animations, sprites, start, images, legend, guesses };
    },
  };
}
