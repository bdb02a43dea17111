// A level, packed into the tables that stay the same from frame to frame.

import { CELL_CEILING, CELL_FLOOR, DEPTH_BITS, FOG_SHIFT, FULL, NO_FLOOR } from '../core/constants.ts';
import { cached } from '../level/cached.ts';
import { parseColor } from '../level/color.ts';
import { SKY, type Level } from '../level/level.ts';
import { CELL_SIZE, solidsOf, type Solids } from '../level/solids.ts';
import { packAtlas, type Placed } from './atlas.ts';
import { packMaterials, texturesOf } from './materials.ts';

export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly cells: Int16Array;
  readonly highest: number;
  readonly materials: Int32Array;
  readonly texels: Int32Array;
  readonly sky: Placed;
  readonly background: Placed;
  readonly fogDensity: number;
  readonly fogColor: number;
  /** Whether light or fog changes any texel. */
  readonly lit: boolean;
  /** To an eye below this height (Q6), the level is one floor, one ceiling, and walls that hide all behind them. */
  readonly flatBelow: number;
}

/** The largest factor that `mulShift` takes. Fog this dense hides all within 1/500 of a unit. */
const MAX_FOG_DENSITY = 2 ** 29 - 1;

export const sceneOf = /* @__PURE__ */ cached((level: Level): Scene => {
  const solids = solidsOf(level);
  const { fog } = level;
  const background = level.background ?? fog?.color ?? '#000000';
  const outdoors = level.cellTypes.some((type) => type.kind === 'open' && type.ceiling === SKY);
  const sky = level.sky ?? (outdoors ? SKY : background);
  const textures = solids.skins.flatMap(texturesOf);
  const atlas = packAtlas(level, [...textures, background, sky]);
  const [red, green, blue] = parseColor(fog?.color ?? background);
  return {
    width: level.width,
    height: level.height,
    cells: solids.cells,
    highest: solids.highest,
    materials: packMaterials(level, textures, atlas),
    texels: atlas.texels,
    sky: atlas.places.get(sky) as Placed,
    background: atlas.places.get(background) as Placed,
    fogDensity: fog
      ? Math.min(Math.ceil((FULL << (FOG_SHIFT - DEPTH_BITS)) / fog.distance), MAX_FOG_DENSITY)
      : 0,
    fogColor: red | (green << 8) | (blue << 16),
    lit: Boolean(fog ?? level.ambient ?? level.shading),
    flatBelow: flatBelow(solids),
  };
});

/** A level is flat if every cell is like its lowest one, or is solid up to that one's ceiling or to the very top. */
function flatBelow({ cells, highest }: Solids): number {
  let room = 0;
  for (let cell = 0; cell < cells.length; cell += CELL_SIZE) {
    if (cells[cell + CELL_FLOOR] < cells[room + CELL_FLOOR]) room = cell;
  }
  const floor = cells[room + CELL_FLOOR];
  const ceiling = cells[room + CELL_CEILING];
  const walls = Math.min(ceiling, highest);
  for (let cell = 0; cell < cells.length; cell += CELL_SIZE) {
    const alike = cells[cell + CELL_FLOOR] === floor && cells[cell + CELL_CEILING] === ceiling;
    if (!alike && cells[cell + CELL_FLOOR] < walls) return NO_FLOOR;
  }
  return walls;
}
