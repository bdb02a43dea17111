// A level, packed into the tables that last from frame to frame, and kept in step with its edits.

import { tracked } from '../../level/changes.ts';
import { Journal } from '../../level/journal.ts';
import { SKY, type Level } from '../../level/level.ts';
import { sheetGridOf } from '../../level/sheet-grid.ts';
import { areaShapedBy, solidsOf, type Solids } from '../../level/solids.ts';
import { picturesOf } from '../../level/textures.ts';
import { Atlas } from './atlas.ts';
import { checkFlatness, findFlatness, type Flatness } from './flatness.ts';
import { Materials } from './materials.ts';
import type { Patch, Patches } from './patches.ts';

export interface Scene {
  readonly solids: Solids;
  readonly flatness: Flatness;
  readonly atlas: Atlas;
  readonly materials: Materials;
  readonly patches: Patches;
}

export const sceneOf = /* @__PURE__ */ tracked(
  (level): Scene => {
    const solids = solidsOf(level);
    const patches = new Journal<Patch>();
    const atlas = new Atlas(level, patches);
    // Any picture can be placed later, but placing these now keeps the work out of play.
    const sheets = [...sheetGridOf(level).lists.values()].flat();
    for (const name of new Set([...sheets, ...level.sprites].map(({ texture }) => texture))) {
      for (const picture of picturesOf(level, name)) atlas.place(picture, true);
    }
    return {
      solids,
      flatness: findFlatness(solids, level.width, level.height),
      atlas,
      materials: new Materials(),
      patches,
    };
  },
  ({ solids, flatness, atlas, materials, patches }, change, level) => {
    if (change.kind === 'texture') for (const table of [atlas, materials]) table.refresh(change.name);
    if (solidsOf(level) !== solids) return false;
    if (change.kind !== 'cell') return true;
    const area = areaShapedBy(level, change.x, change.y);
    checkFlatness(flatness, solids, level.width, area);
    patches.record({ table: 'cells', area });
    return true;
  },
);

export function backgroundOf(level: Level): string {
  return level.background ?? level.fog?.color ?? '#000000';
}

export function skyOf(level: Level): string {
  return (
    level.sky ??
    (level.cellTypes.some((type) => type.kind === 'open' && type.ceiling === SKY) ? SKY : backgroundOf(level))
  );
}
