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
import { finishLevel, type ParsedLevel } from './draft.ts';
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
  type Diagnostic,
  type SourceLocation,
} from './level-error.ts';
import type { LevelJson } from './level-schema.ts';
import { checkMapSize, createTexelBudget, MAX_FAULTS } from './limits.ts';
import { visitMatteUses } from './json/matte-uses.ts';
import { readCell, type Reporter } from './json/read-cell.ts';
import { readThings } from './json/read-things.ts';
import { atPath, validateLevel, type Locate } from './json/validate.ts';
import { quote } from './wording.ts';

export type { LevelJson };

/** The ambient light of a level that has lights or a sun and names none: in full light they would hardly show. */
const DUSK = '#404040';

/** Converts a map's rows to a grid. `typeOf` returns `undefined` for an unknown symbol, which is an error. */
function readGrid<Type>(
  map: LevelJson['map'],
  typeOf: (symbol: string) => Type | undefined,
  { reporter, locate }: Context,
): Grid<Type | undefined> {
  const rows = map.map(toSymbols);
  const width = widthOf(rows);
  if (width === 0) throw reporter.fault(['map'], 'the map has no cells');
  checkMapSize(width, rows.length, locate(['map']));

  const short = rows.findIndex((row) => row.length < width);
  if (short >= 0) {
    const cause = `this row has ${rows[short].length} cells, but the longest has ${width}`;
    if (typeof map[short] !== 'string' || !typeOf(' ')) throw reporter.fault(['map', short], cause);
    reporter.warn(['map', short], `${cause}; short rows are filled up with spaces`);
  }

  return buildGrid(rows, (symbol, x, y) => {
    if (!Number.isInteger(symbol) && (typeof symbol !== 'string' || symbol === ''))
      throw reporter.fault(['map', y, x], 'a cell must be a whole number or a character');
    const type = typeOf(String(symbol));
    if (type) return type;
    reporter.error(['map', y, x], `${quote(String(symbol))} is not in the legend`);
    return undefined;
  });
}

/** A level that fits the schema, and the diagnostics and texture names found in it so far. */
interface Context {
  readonly json: LevelJson;
  readonly locate: Locate;
  readonly reporter: Reporter;
  readonly diagnostics: Diagnostic[];
  readonly textures: Map<TextureName, () => SourceLocation>;
}

function openLevel(input: unknown, locateInFile: Locate): Context {
  const isBare = Array.isArray(input);
  const locate: Locate = isBare ? (path) => locateInFile(path.slice(1)) : locateInFile;
  const json = validateLevel(isBare ? { map: input } : input, locate);
  const diagnostics: Diagnostic[] = [];
  const textures = new Map<TextureName, () => SourceLocation>();
  const reporter: Reporter = {
    fault: (path, cause) => new LevelError(atPath(path, cause), locate(path)),
    error(path, cause) {
      if (diagnostics.push(errorAt(locate(path), atPath(path, cause))) > MAX_FAULTS)
        throwIfFaulty(diagnostics);
    },
    warn: (path, cause) => diagnostics.push(warningAt(locate(path), atPath(path, cause))),
    use(path, name) {
      if (name !== undefined && !textures.has(name)) textures.set(name, () => locate(path));
    },
  };
  return { json, locate, reporter, diagnostics, textures };
}

/** The symbols of a bare array of rows. */
export function readBareRows(
  rows: readonly unknown[],
  locate: Locate,
): { grid: Grid<string>; diagnostics: Diagnostic[] } {
  const context = openLevel(rows, locate);
  const symbols = new Set<string>();
  function nameOf(symbol: string): string {
    if (symbols.add(symbol).size > MAX_CELL_TYPES)
      throw new LimitError(`the map is over the limit of ${MAX_CELL_TYPES} different symbols`, locate([]));
    return symbolName(symbol);
  }
  return {
    grid: retype(readGrid(context.json.map, nameOf, context), String),
    diagnostics: context.diagnostics,
  };
}

/** Reports each faulty portal, and each reflective texture on something that cannot reflect. */
function checkOptics(level: Level, { json, reporter }: Context): void {
  for (const { index, end, cause } of portalFaults(level)) reporter.error(['portals', index, end], cause);
  if (level.textures.size === 0) return;
  visitMatteUses(json, (name, path, what) => {
    if (finishOf(level, name).reflect)
      reporter.error(
        path,
        `${quote(name)} has "reflect", but ${what} cannot reflect; walls, floors and ceilings can`,
      );
  });
  for (const [name, { ripple }] of level.textures)
    if (ripple && finishOf(level, name).reflect === undefined)
      reporter.warn(['textures', name, 'ripple'], 'has no effect on a texture without "reflect"');
}

/** Reads a level object or a bare array of rows, but not yet its images. */
export function draftLevel(
  input: unknown,
  locateInFile: Locate = () => ({}),
  givenImages: Level['images'] = new Map(),
): ParsedLevel {
  const context = openLevel(input, locateInFile);
  const { json, reporter, diagnostics, textures } = context;
  const types = new Map<string, CellType>();
  for (const [symbol, cell] of Object.entries(json.legend ?? {}))
    types.set(symbol, readCell(cell, ['legend', symbol], reporter));
  const typeOf = json.legend ? (symbol: string) => types.get(symbol) : createDefaultLegend();

  const grid = retype(readGrid(json.map, typeOf, context), (type) => type ?? DEFAULT_OPEN_CELL);
  const { name, start, sky, background, fog, shading, ambientOcclusion, sun, portals } = json;
  const ambient = json.ambient ?? (json.lights?.length || sun ? DUSK : undefined);
  reporter.use(['sky'], sky);
  const level = {
    ...grid,
    ...readThings(json, grid, reporter),
    textures: readTextureSets(json, givenImages, reporter),
    ...{ name, sky, background, fog, ambient, shading, ambientOcclusion, sun, portals },
  };
  // The checks take a whole level, but read neither its start nor its images.
  const bare: Level = { ...level, start: { x: 0, y: 0, angle: 0 }, images: new Map(), warnings: [] };
  checkOptics(bare, context);
  const given = start && { ...start, angle: start.angle ?? longestView(grid, start.x, start.y) };
  if (given) {
    const under = cellTypeAt(bare, given.x, given.y);
    const where = under ? 'inside a wall' : `outside the ${grid.width}x${grid.height} map`;
    if (!under || (under.kind === 'wall' && under.height === undefined))
      reporter.warn(['start'], `(${given.x}, ${given.y}) is ${where}`);
  }

  for (const [name, set] of level.textures) if (!namesItself(name, set)) textures.delete(name);
  return {
    diagnostics,
    textures,
    build: (images) => ({ ...level, start: given ?? findStart(grid), images }),
  };
}

/**
 * Builds a level from a level object or a bare array of rows, and throws a `LevelError` if it is not valid.
 * It reads no files: `images` holds the decoded textures, by the names that the level gives them.
 */
export function buildLevel(json: unknown, images: ReadonlyMap<string, Bitmap> = new Map()): Level {
  if (!(Symbol.iterator in Object(images)))
    throw new LevelError('the images must be a Map; for an object, pass new Map(Object.entries(images))');
  const reserve = createTexelBudget();
  for (const [file, { width, height, data }] of images) {
    reserve(width, height, { file });
    if (data.length !== width * height * 4)
      throw new LevelError(`expected ${width * height * 4} bytes of RGBA, found ${data.length}`, { file });
  }
  const level = finishLevel(draftLevel(json, undefined, images), images);
  // Images that the file does not name are kept too: they may replace built-in ones, or be used in play.
  return { ...level, images: new Map([...level.images, ...images]) };
}
