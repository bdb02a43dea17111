// What each face of each skin shows, and in what light.

import {
  FULL,
  HALF_BITS,
  MATERIAL_ADDRESS,
  MATERIAL_LOGS,
  MATERIAL_SIDES,
  MATERIAL_SIZE,
  MATERIAL_TINT,
  SKIN_SIZE,
  TINT_BITS,
} from '../core/constants.ts';
import { logOf } from '../core/fixed.ts';
import { parseColor } from '../level/color.ts';
import { SKY, type Level, type TextureName } from '../level/level.ts';
import type { Skin } from '../level/solids.ts';
import { pagedLength, type Atlas, type Placed } from './atlas.ts';

/** How far each face is turned from a light high in the south-west, in the order of the FACE_ constants. */
const TURNED_AWAY = [0.35, 0.7, 1, 0.1, 0.35, 0.7, 1, 0.1, 0, 0.85, 0];

/** A skin's textures, in the order of the FACE_ constants. */
export function texturesOf({ type, room }: Skin): TextureName[] {
  const floor = type.kind === 'wall' ? type.top : type.floor;
  const step = type.kind === 'open' ? (type.side ?? floor) : floor;
  const sides =
    type.kind === 'wall' ? [type.west, type.east, type.north, type.south] : [step, step, step, step];
  const roofed = type.kind === 'open' && type.ceiling !== SKY ? type : room;
  // With no roof the slab's faces are never seen, and any texture that is there anyway will do.
  const ceiling = roofed?.ceiling ?? floor;
  const slab = roofed?.side ?? ceiling;
  return [...sides, slab, slab, slab, slab, floor, ceiling, slab];
}

/** `textures` holds `SKIN_SIZE` names for each skin. */
export function packMaterials(level: Level, textures: readonly TextureName[], atlas: Atlas): Int32Array {
  const ambient = parseColor(level.ambient ?? '#ffffff');
  const tints = TURNED_AWAY.map((turned) => {
    const light = (FULL / 255) * (1 - (level.shading ?? 0) * turned);
    return ambient.reduce(
      (tint, value, channel) => tint | (Math.round(value * light) << (channel * TINT_BITS)),
      0,
    );
  });
  const materials = new Int32Array(pagedLength(textures.length) * MATERIAL_SIZE);
  textures.forEach((name, index) => {
    const { address, width, height } = atlas.places.get(name) as Placed;
    const at = index * MATERIAL_SIZE;
    materials[at + MATERIAL_ADDRESS] = address;
    materials[at + MATERIAL_SIDES] = width | (height << HALF_BITS);
    materials[at + MATERIAL_LOGS] = logOf(width) | (logOf(height) << HALF_BITS);
    materials[at + MATERIAL_TINT] = tints[index % SKIN_SIZE];
  });
  return materials;
}
