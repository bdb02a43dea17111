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
import { createDefaultLegend, DEFAULT_OPEN_CELL, DEFAULT_WALL, plainWall } from '../default-cells.ts';
import { isError, type Draft } from '../draft.ts';
import { findStart } from '../find-start.ts';
import { buildGrid } from '../grid.ts';
import { errorAt, warningAt, type Note, type Place } from '../level-error.ts';
import { firstFaults } from '../limits.ts';
import type { Source } from '../reader-source.ts';
import { TAB_STOP } from '../text/grid-lines.ts';
import { quote } from '../wording.ts';
import { findPlayer, layOut, withSpacesAsFloor, type Layout } from './cub-layout.ts';
import { findLeaks } from './cub-leaks.ts';
import { splitLines, type SceneLines } from './cub-lines.ts';
import { readSettings, type Surfaces } from './cub-settings.ts';
import { spritesNearStart, spritesOnGrid, withBlackSeeThrough } from './cub-sprites.ts';
import { judgeScene } from './cub-strict.ts';
import { readSymbols, type Meaning } from './cub-symbols.ts';

/** The textures that a scene turns out to use. */
interface Palette {
  readonly textures: Map<TextureName, () => Place>;
  readonly animations: Map<TextureName, TextureSet>;
  /** The texture of the first of these settings that the scene has. */
  readonly use: (...keys: string[]) => TextureName | undefined;
}

function createPalette(surfaces: Surfaces): Palette {
  const textures = new Map<TextureName, () => Place>();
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
  meanings: ReadonlyMap<string, Meaning>,
  { use }: Palette,
  swapSides = false,
): (symbol: unknown) => CellType {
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
  return (cell) => {
    const symbol = cell as string;
    if (symbol === '1' || symbol === ' ') return wall;
    const { kind, key } = meanings.get(symbol) ?? { kind: 'floor' };
    if (kind === 'floor' || kind === 'sprite') return floor;
    if (kind !== 'wall')
      return {
        ...floor,
        door: { kind: 'slide', texture: use('DOOR') ?? 'door', open: kind === 'door' ? 0 : 1 },
      };
    const texture = key && use(key);
    return texture ? plainWall(texture) : symbol === '.' ? wall : builtIn(symbol);
  };
}

function notesOnLines({ file, rows, strays, gaps }: SceneLines, { tabs }: Layout): Note[] {
  return [
    ...strays.map(({ text, line }) =>
      warningAt(
        { file, line, column: text.search(/\S/) + 1 },
        `${quote(text.trim())} is neither a setting nor a row of the map, and is ignored`,
      ),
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
  { file, swapSides, strict }: Pick<Source, 'file' | 'swapSides' | 'strict'>,
): Draft {
  const scene = splitLines(text, file);
  const written = layOut(scene);
  const layout = withSpacesAsFloor(written);
  const onSettings: Note[] = [];
  const surfaces = readSettings(scene, onSettings);
  const notes = [
    ...firstFaults(onSettings.filter(isError)),
    ...firstFaults(onSettings.filter((note) => !isError(note))),
    ...notesOnLines(scene, layout),
  ];

  const meanings = readSymbols(layout, surfaces, notes);
  const palette = createPalette(surfaces);
  const { textures, animations, use } = palette;
  const grid = buildGrid(layout.rows, createLegend(meanings, palette, swapSides));
  const onSurfaces = new Set(textures.keys());

  const player = findPlayer(layout, notes);
  const ground = {
    layout,
    player,
    isOpen: (symbol: string) => symbol !== '1' && meanings.get(symbol)?.kind !== 'wall',
  };
  if (!player && grid.height > 0)
    notes.push(
      warningAt({ file }, 'the map has no player (N, S, E or W); starting in its largest open area'),
    );
  notes.push(...findLeaks(ground, 'warning'));
  const start = player ?? findStart(grid);

  const placed = new Set([...meanings.values()].map(({ key }) => key));
  const unplaced = [...surfaces.keys()].filter((key) => /^SP\d/.test(key) && !placed.has(key));
  const sprites = [
    ...spritesOnGrid(ground, meanings, use),
    ...spritesNearStart(
      ground,
      start,
      unplaced.flatMap((key) => use(key) ?? []),
    ),
  ];
  // The 2020 subject wants its sprite's file to be sound, even if the map has no sprite.
  if (strict) use('S');

  return {
    notes: strict ? judgeScene(scene, written) : notes,
    textures,
    hasLoosePaths: true,
    build(images) {
      for (const [name, image] of images)
        if (!onSurfaces.has(name)) images.set(name, withBlackSeeThrough(image));
      return { ...grid, ...noThings(), textures: animations, sprites, start, images };
    },
  };
}
