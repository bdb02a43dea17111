// The textures that any level can use by name. Each is painted the first time that it is asked for.

import type { Bitmap, TextureSet } from '../level/level.ts';
import { beams, bookshelf, door, grate, metal, planks, wood } from './joinery.ts';
import { paint, type Painter } from './kit.ts';
import {
  brick,
  cobble,
  glaze,
  marble,
  moss,
  paving,
  plaster,
  roof,
  sandstone,
  stone,
  tile,
} from './masonry.ts';
import { bark, grass, hedge, ivy, rock, sand, water } from './nature.ts';
import { banner, carpet, column, frieze, glass, lattice, steps } from './ornament.ts';
import { sky } from './sky.ts';

// prettier-ignore
const PAINTERS: Readonly<Record<string, Painter>> = {
  brick, stone, moss, sandstone, plaster, marble, tile, cobble, paving, roof, glaze,
  grass, sand, water, rock, hedge, ivy, bark, wood, planks, beams, bookshelf,
  metal, grate, door, column, frieze, steps, lattice, glass, banner, carpet,
};

export const BUILT_IN_TEXTURES: readonly string[] = /* @__PURE__ */ Object.keys(PAINTERS).concat('sky');

const SETS = /* @__PURE__ */ new Map<string, TextureSet>();

/** The built-in animation or set of directions of that name, if there is one. */
export function builtInTextureSet(name: string): TextureSet | undefined {
  return SETS.get(name);
}

const painted = /* @__PURE__ */ new Map<string, Bitmap>();

/** The built-in texture of that name, if there is one. Callers share the bitmap, so none may change it. */
export function builtInTexture(name: string): Bitmap | undefined {
  if (!painted.has(name) && BUILT_IN_TEXTURES.includes(name))
    painted.set(name, name === 'sky' ? sky() : paint(PAINTERS[name]));
  return painted.get(name);
}
