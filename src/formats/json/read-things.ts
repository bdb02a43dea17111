// The lists of a level file: segments, decals, sprites and lights.

import {
  DEFAULT_LIGHT,
  LID_RULE,
  MAX_HEIGHT,
  noThings,
  takesLid,
  type Decal,
  type Segment,
  type Sprite,
} from '../../level/level.ts';
import { BUILT_IN_KINDS, actorNameWarning, KIND_MARKER } from '../actor-names.ts';
import { DEFAULT_WALL } from '../default-cells.ts';
import type { Grid } from '../grid.ts';
import type { LevelJson } from '../level-schema.ts';
import type { Reporter } from './read-cell.ts';

const DEFAULT_DECAL_SIZE = 0.5;
/** Each cell that a segment crosses takes memory. */
const MAX_CELLS_CROSSED = 4_000_000;

export function readThings(json: LevelJson, grid: Grid, reporter: Reporter): ReturnType<typeof noThings> {
  const { segments = [], decals = [], sprites = [], lights = [] } = json;
  segments.forEach(({ wall, lid, from, to, top }, index) => {
    reporter.use(['segments', index, 'wall'], wall);
    if (lid === undefined) return;
    reporter.use(['segments', index, 'lid'], lid);
    if (!takesLid({ from: [from[0], from[1]], to: [to[0], to[1]], top }))
      throw reporter.fault(['segments', index, 'lid'], `a segment with a lid ${LID_RULE}`);
  });
  decals.forEach(({ texture }, index) => reporter.use(['decals', index, 'texture'], texture));
  lights.forEach((light, index) => {
    const ignored = (['angle', 'pitch'] as const).find((key) => light[key] !== undefined);
    if (ignored && !light.cone)
      reporter.warn(['lights', index, ignored], 'has no effect on a light without "cone"');
  });
  const cellsCrossed = ({ from, to }: (typeof segments)[number]): number =>
    Math.min(Math.abs(to[0] - from[0]), grid.width) + Math.min(Math.abs(to[1] - from[1]), grid.height);
  if (segments.reduce((sum, segment) => sum + cellsCrossed(segment), 0) > MAX_CELLS_CROSSED) {
    throw reporter.fault(
      ['segments'],
      `together the segments cross more than the limit of ${MAX_CELLS_CROSSED} cells`,
    );
  }
  return {
    ...noThings(),
    segments: new Set(
      segments.map(({ from, to, wall = DEFAULT_WALL, ...rest }): Segment => ({
        from: [from[0], from[1]],
        to: [to[0], to[1]],
        wall,
        ...rest,
      })),
    ),
    decals: new Set(
      decals.map((decal): Decal => ({
        ...decal,
        z: decal.z ?? eyeLevel(grid, decal),
        size: decal.size ?? DEFAULT_DECAL_SIZE,
      })),
    ),
    sprites: readSprites(sprites, reporter),
    lights: lights.map((light) => ({
      ...light,
      color: light.color ?? DEFAULT_LIGHT.color,
      radius: light.radius ?? DEFAULT_LIGHT.radius,
    })),
  };
}

function readSprites(sprites: NonNullable<LevelJson['sprites']>, reporter: Reporter): Sprite[] {
  const seen = new Set<string | undefined>();
  return sprites.map((json, index) => {
    const { name, texture = KIND_MARKER } = json;
    if (!name && json.texture === undefined)
      throw reporter.fault(['sprites', index], 'expected a "texture", or the "name" of a kind of actor');
    reporter.use(['sprites', index, 'texture'], texture);
    // A name that is like no built-in kind may well be one of the game's own.
    const warning = !seen.has(name) && actorNameWarning({ name, texture: '' }, BUILT_IN_KINDS);
    if (warning) reporter.warn(['sprites', index, 'name'], warning);
    seen.add(name);
    return { ...json, texture };
  });
}

/** Half a unit above the floor in front of a decal. */
function eyeLevel(
  { width, cells, cellTypes }: Grid,
  { x, y, face }: Pick<Decal, 'x' | 'y' | 'face'>,
): number {
  const cellX = face === 'east' ? Math.round(x) : face === 'west' ? Math.round(x) - 1 : Math.floor(x);
  const cellY = face === 'south' ? Math.round(y) : face === 'north' ? Math.round(y) - 1 : Math.floor(y);
  const type = cellX >= 0 && cellX < width ? cellTypes[cells[cellY * width + cellX]] : undefined;
  return Math.min((type?.kind === 'open' ? type.floorHeight : 0) + 0.5, MAX_HEIGHT);
}
