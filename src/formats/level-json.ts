// Our own format: a level object or a bare array of rows, in memory or parsed from a file.

import {
  cellTypeAt,
  MAX_CELL_TYPES,
  type Bitmap,
  type CellType,
  type Level,
  type TextureName,
} from '../level/level.ts';
import { portalFaults } from '../level/portal-faults.ts';
import { namesItself } from '../level/texture-entries.ts';
import { finishOf } from '../level/textures.ts';
import { createDefaultLegend, DEFAULT_OPEN_CELL } from './default-cells.ts';
import { finishLevel, type Draft } from './draft.ts';
import { findStart, longestView } from './find-start.ts';
import { buildGrid, retype, toSymbols, widthOf, type Grid } from './grid.ts';
import { readTextureSets } from './json/read-textures.ts';
import { symbolName } from './legend.ts';
import {
  errorAt,
  LevelError,
  LimitError,
  throwIfFaulty,
  warningAt,
  type Note,
  type Place,
} from './level-error.ts';
import type { LevelJson } from './level-schema.ts';
import { checkMapSize, createTexelBudget, MAX_FAULTS } from './limits.ts';
import { visitMatteUses } from './json/matte-uses.ts';
import { readCell, type Reading } from './json/read-cell.ts';
import { readThings } from './json/read-things.ts';
import { atPath, validateLevel, type JsonPath, type Locate } from './json/validate.ts';
import { quote } from './wording.ts';

export type { LevelJson };

/** The ambient light of a level that has lights or a sun and names none: in full light they would hardly show. */
const DUSK = '#404040';

/** The rows of a map as a grid of whatever `typeOf` gives for a symbol: nothing for one that is unknown. */
function readGrid<Type>(
  map: LevelJson['map'],
  typeOf: (symbol: string) => Type | undefined,
  { reading, locate, notes }: Context,
): Grid<Type | undefined> {
  const rows = map.map(toSymbols);
  const width = widthOf(rows);
  if (width === 0) throw reading.fault(['map'], 'the map has no cells');
  checkMapSize(width, rows.length, locate(['map']));

  const short = rows.findIndex((row) => row.length < width);
  if (short >= 0) {
    const cause = `this row has ${rows[short].length} cells, but the longest has ${width}`;
    if (typeof map[short] !== 'string' || !typeOf(' ')) throw reading.fault(['map', short], cause);
    reading.warn(['map', short], `${cause}; short rows are filled up with spaces`);
  }

  return buildGrid(rows, (symbol, x, y) => {
    if (!Number.isInteger(symbol) && (typeof symbol !== 'string' || symbol === ''))
      throw reading.fault(['map', y, x], 'a cell must be a whole number or a character');
    const type = typeOf(String(symbol));
    if (type) return type;
    const path = ['map', y, x];
    notes.push(errorAt(locate(path), atPath(path, `${quote(String(symbol))} is not in the legend`)));
    if (notes.length > MAX_FAULTS) throwIfFaulty(notes);
    return undefined;
  });
}

/** A level that fits the schema, and what reading it collects. */
interface Context {
  readonly json: LevelJson;
  readonly locate: Locate;
  readonly reading: Reading;
  readonly notes: Note[];
  readonly textures: Map<TextureName, () => Place>;
}

function openLevel(input: unknown, locateInFile: Locate): Context {
  const isBare = Array.isArray(input);
  const locate: Locate = isBare ? (path) => locateInFile(path.slice(1)) : locateInFile;
  const json = validateLevel(isBare ? { map: input } : input, locate);
  const notes: Note[] = [];
  const textures = new Map<TextureName, () => Place>();
  const reading: Reading = {
    fault: (path, cause) => new LevelError(atPath(path, cause), locate(path)),
    warn: (path, cause) => notes.push(warningAt(locate(path), atPath(path, cause))),
    use(path, name) {
      if (name !== undefined && !textures.has(name)) textures.set(name, () => locate(path));
    },
  };
  return { json, locate, reading, notes, textures };
}

/** The symbols of a bare array of rows. */
export function readBareRows(
  rows: readonly unknown[],
  locate: Locate,
): { grid: Grid<string>; notes: Note[] } {
  const context = openLevel(rows, locate);
  const symbols = new Set<string>();
  function nameOf(symbol: string): string {
    if (symbols.add(symbol).size > MAX_CELL_TYPES)
      throw new LimitError(`the map is over the limit of ${MAX_CELL_TYPES} different symbols`, locate([]));
    return symbolName(symbol);
  }
  return { grid: retype(readGrid(context.json.map, nameOf, context), String), notes: context.notes };
}

/** Notes each portal and each mirror that cannot work where it is. */
function checkOptics(level: Level, { json, locate, reading, notes }: Context): void {
  function refuse(path: JsonPath, cause: string): void {
    if (notes.push(errorAt(locate(path), atPath(path, cause))) > MAX_FAULTS) throwIfFaulty(notes);
  }
  for (const { index, end, cause } of portalFaults(level)) refuse(['portals', index, end], cause);
  if (level.textures.size === 0) return;
  visitMatteUses(json, (name, path, what) => {
    if (finishOf(level, name).reflect)
      refuse(
        path,
        `${quote(name)} has "reflect", but ${what} cannot reflect; walls, floors and ceilings can`,
      );
  });
  for (const [name, { ripple }] of level.textures)
    if (ripple && finishOf(level, name).reflect === undefined)
      reading.warn(['textures', name, 'ripple'], 'has no effect on a texture without "reflect"');
}

/** Reads a level object or a bare array of rows, but not yet its images. */
export function draftLevel(
  input: unknown,
  locateInFile: Locate = () => ({}),
  givenImages: Level['images'] = new Map(),
): Draft {
  const context = openLevel(input, locateInFile);
  const { json, reading, notes, textures } = context;
  const types = new Map<string, CellType>();
  for (const [symbol, cell] of Object.entries(json.legend ?? {}))
    types.set(symbol, readCell(cell, ['legend', symbol], reading));
  const typeOf = json.legend ? (symbol: string) => types.get(symbol) : createDefaultLegend();

  const grid = retype(readGrid(json.map, typeOf, context), (type) => type ?? DEFAULT_OPEN_CELL);
  const { name, start, sky, background, fog, shading, ambientOcclusion, sun, portals } = json;
  const ambient = json.ambient ?? (json.lights?.length || sun ? DUSK : undefined);
  reading.use(['sky'], sky);
  const level = {
    ...grid,
    ...readThings(json, grid, reading),
    textures: readTextureSets(json, givenImages, reading),
    ...{ name, sky, background, fog, ambient, shading, ambientOcclusion, sun, portals },
  };
  // Neither its start nor its images matter to these checks.
  const bare: Level = { ...level, start: { x: 0, y: 0, angle: 0 }, images: new Map(), warnings: [] };
  checkOptics(bare, context);
  const given = start && { ...start, angle: start.angle ?? longestView(grid, start.x, start.y) };
  if (given) {
    const under = cellTypeAt(bare, given.x, given.y);
    const where = under ? 'inside a wall' : `outside the ${grid.width}x${grid.height} map`;
    if (!under || (under.kind === 'wall' && under.height === undefined))
      reading.warn(['start'], `(${given.x}, ${given.y}) is ${where}`);
  }

  for (const [name, set] of level.textures) if (!namesItself(name, set)) textures.delete(name);
  return { notes, textures, build: (images) => ({ ...level, start: given ?? findStart(grid), images }) };
}

/**
 * Builds a level from a level object or a bare array of rows, and throws a `LevelError` if it is not valid.
 * It reads no files: `images` holds the decoded textures, by the names that the level gives them.
 */
export function buildLevel(json: unknown, images: ReadonlyMap<string, Bitmap> = new Map()): Level {
  if (!(Symbol.iterator in Object(images)))
    throw new LevelError('the images must be a Map; for an object, pass new Map(Object.entries(images))');
  const claim = createTexelBudget();
  for (const [file, { width, height, data }] of images) {
    claim(width, height, { file });
    if (data.length !== width * height * 4)
      throw new LevelError(`expected ${width * height * 4} bytes of RGBA, found ${data.length}`, { file });
  }
  const level = finishLevel(draftLevel(json, undefined, images), images);
  // An image that the file does not name may replace a built-in one, or be for later.
  return { ...level, images: new Map([...level.images, ...images]) };
}
